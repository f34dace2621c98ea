//! Puzzles at run time.

pub(crate) mod against_oracle;
mod file;
mod locations;
mod reports;
mod writing;
