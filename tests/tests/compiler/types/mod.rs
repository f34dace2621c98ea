//! The trait engine.

mod against_core;
mod any_size;
mod api;
mod challenge;
mod claims;
mod errors;
mod fail_closed;
mod functions;
mod generic;
mod homework;
mod invalid;
mod limits;
mod one_file;
mod opponent;
mod patterns;
mod printed;
mod recursion;
mod strategies;
mod windows;
