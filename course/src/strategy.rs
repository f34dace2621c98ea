//! The strategies of chapter 14.

use std::marker::PhantomData;

/// The strategy "play `COLUMN`, which makes four in a row".
pub struct Finish<const COLUMN: usize>;

/// The strategy "play `COLUMN`, after which the game goes on". `Plans` is a list of strategies: one
/// for each legal reply, from the left.
pub struct Branch<const COLUMN: usize, Plans>(PhantomData<Plans>);
