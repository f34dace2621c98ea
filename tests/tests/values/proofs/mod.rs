//! Certificates.

mod against_oracle;
mod closing_rules;
mod file;
mod naive;
mod solution;
