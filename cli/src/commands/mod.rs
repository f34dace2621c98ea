//! A module for each command: its `Args`, and a `run` that gives the exit status.

pub mod completions;
pub mod convert;
pub mod export;
pub mod generate;
pub mod import;
pub mod play;
pub mod prove;
pub mod rate;
pub mod review;
pub mod solve;
pub mod status;
pub mod strategy;
pub mod validate;
pub mod verify;
