//! The command, run as a user runs it.

mod atomic_writes;
mod book;
mod collections;
#[path = "../common/mod.rs"]
mod common;
mod directories;
mod export;
mod fix;
mod generate;
mod help;
mod import;
mod manual;
mod memory;
mod message_format;
mod misread;
mod play;
mod play_terminal;
mod positions;
mod positions_doubtful;
mod positions_shared;
mod proofs;
mod pull_requests;
mod puzzles;
mod rate;
mod review;
mod sandbox;
mod solve;
mod stored;
mod strategy;
