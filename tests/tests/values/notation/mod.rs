//! Reading and writing positions.

mod doubts;
mod forms;
mod plain;
mod properties;
mod prose;
mod read;
mod slips;
mod statements;
