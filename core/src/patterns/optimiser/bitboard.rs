//! One interface to the two bitboard layouts of the solver's kernel.

use core::ops::{BitAnd, BitOr, BitXor, Not, Shl, Shr};

use crate::rules::Squares;
use crate::solver::kernel::{narrow, wide};

/// A set of cells. `solver/kernel/bitboard.rs` documents the operations.
pub trait Bitboard:
    Copy
    + Eq
    + Into<u128>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Not<Output = Self>
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
{
    const NONE: Self;
    /// The highest bit, which is no cell and is in no line.
    const SPARE: Self;
    const STRIDE: u32;

    /// Converts `cells` from the layout of a pattern with `width` columns.
    fn pack(cells: u128, width: usize) -> Self;
    fn count_ones(self) -> u32;
    fn trailing_zeros(self) -> u32;
    fn lowest(self) -> Self;
    fn above(self) -> Self;
    fn has_four(self) -> bool;
    fn threats(self, empty: Self) -> Self;
    fn safe_moves(self, enemy_threats: Self) -> Self;
    /// Whether the player who has the discs `self`, and has just moved, scores at least `target` by
    /// the kernel's follow-up rule.
    fn follows_up(self, position: FollowUpQuery<Self>, target: i32) -> bool;
}

/// The other inputs of the follow-up rule.
pub struct FollowUpQuery<Bits> {
    pub enemy: Bits,
    pub threats: Bits,
    pub empty: Bits,
    pub playable: Bits,
    pub top_rows: Bits,
    pub has_even_move_count: bool,
}

macro_rules! impl_bitboard {
    ($bits:ty, $layout:ident) => {
        impl Bitboard for $bits {
            const NONE: Self = 0;
            const SPARE: Self = 1 << (Self::BITS - 1);
            const STRIDE: u32 = $layout::STRIDE;

            fn pack(cells: u128, width: usize) -> Self {
                let pack_column = |column: usize| {
                    (Squares(cells).in_column(column) as Self) << (column as u32 * Self::STRIDE)
                };
                (0..width).map(pack_column).sum()
            }

            #[inline(always)]
            fn count_ones(self) -> u32 {
                self.count_ones()
            }

            #[inline(always)]
            fn trailing_zeros(self) -> u32 {
                self.trailing_zeros()
            }

            #[inline(always)]
            fn lowest(self) -> Self {
                $layout::bitboard::lowest(self)
            }

            #[inline(always)]
            fn above(self) -> Self {
                $layout::bitboard::above(self)
            }

            #[inline(always)]
            fn has_four(self) -> bool {
                $layout::bitboard::has_four(self)
            }

            #[inline(always)]
            fn threats(self, empty: Self) -> Self {
                $layout::bitboard::threats(self, empty)
            }

            #[inline(always)]
            fn safe_moves(self, enemy_threats: Self) -> Self {
                $layout::bitboard::safe_moves(self, enemy_threats)
            }

            #[inline(always)]
            fn follows_up(self, query: FollowUpQuery<Self>, target: i32) -> bool {
                let FollowUpQuery { enemy, threats, empty, playable, .. } = query;
                let rule =
                    $layout::follow_up::FollowUp { own: self, enemy, threats, empty, playable };
                rule.bound(query.top_rows, query.has_even_move_count, target) >= target
            }
        }
    };
}

impl_bitboard!(u64, narrow);
impl_bitboard!(u128, wide);
