//! The rules.

mod challenges;
mod play;
mod validity;
mod values;
