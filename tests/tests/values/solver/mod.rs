//! The solver and the computer player.

mod player;
mod scores;
