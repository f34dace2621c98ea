//! The tools, through their public items.

mod collection;
mod generate;
mod rate;
mod review;
