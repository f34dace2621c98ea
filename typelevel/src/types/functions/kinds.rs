//! The signatures of the methods behind [the functions](super), in the manner of
//! [the game's](crate::types::kinds). They are here to be read, and may change.

use super::{Function, Measure, Step};
use crate::types::kinds::{
    AnyCell, AnyColumn, AnyGrid, Choice, Chooser, List, Number, Question, Truth,
};
use crate::types::play::AnyGame;
use crate::types::sealed::Sealed;

/// A number, a truth, a column, a cell, a state, a game, a list or a pair: the kind of whatever may
/// be any of them, such as an item of a list.
///
/// [`AsNumber`](super::AsNumber) and its like read a value as the kind that a function needs.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not known to be a value",
    label = "expected a number, a boolean, a column, a cell, a state, a game, a list or a pair",
    note = "`Not`, `Both` and `Either` take questions: for booleans, use `IsFalse`, `And` and `Or`"
)]
pub trait Value: Sealed {
    /// Its kind, as an error message names it.
    const KIND: &str;
    /// `mem::discriminant(self)`
    type Tag: Number;
    /// The values that it is made of, which [`Is`](super::Is) compares.
    type Fields: List;
    /// `False` for an [invalid value](crate::types::engine::invalid).
    type IsValid: Truth;
    /// [`AsNumber`](super::AsNumber)
    type AsNumber: Number;
    /// [`AsTruth`](super::AsTruth)
    type AsTruth: Truth;
    /// [`AsColumn`](super::AsColumn)
    type AsColumn: Choice;
    /// [`AsCell`](super::AsCell)
    type AsCell: AnyCell;
    /// [`AsList`](super::AsList)
    type AsList: List;
    /// [`AsGame`](super::AsGame)
    type AsGame: AnyGame;
    /// `self == other`. As a method, this and the next wait while `self` is generic. As plain aliases
    /// they would be unrolled, and double in size at each step.
    type Is<Other: Value>: Truth;
    /// `list.fold(self, step)`
    type Folds<L: Sequence, S: Step>: Value;
}

/// More methods of a [`Number`], for valid operands.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not known to be a number",
    label = "expected one of typenum's `U0`, `U1` and so on",
    note = "check the order of the arguments, or convert a `Value` with `AsNumber<…>`"
)]
pub trait Arithmetic: Sealed {
    /// `self > 0`
    type IsPositive: Truth;
    /// `self % 2 == 1`
    type IsOdd: Truth;
    /// `self / 2`
    type Half: Number;
    /// `2 * self + usize::from(digit)`
    type Append<Digit: Truth>: Number;
    /// `self.saturating_sub(1)`
    type Previous: Number;
    /// `self < other`
    type IsBelow<Other: Number>: Truth;
    /// `other + self`
    type AddedTo<Other: Number>: Number;
    /// `other.saturating_sub(self)`
    type TakenFrom<Other: Number>: Number;
    /// `self * other`
    type Times<Other: Number>: Number;
    /// `(0..self).chain(rest)`
    type CountUp<Rest: List>: List;
}

/// More methods of a [`Number`], which propagate an invalid operand.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not known to be a number",
    label = "expected one of typenum's `U0`, `U1` and so on",
    note = "check the order of the arguments, or convert a `Value` with `AsNumber<…>`"
)]
pub trait CheckedArithmetic: Sealed {
    /// `self`
    type Operand: Number;
    /// `self < other`
    type Less<Other: Number>: Truth;
    /// `self <= other`
    type AtMost<Other: Number>: Truth;
    /// `self + other`
    type Sum<Other: Number>: Number;
    /// `self.saturating_sub(other)`
    type Difference<Other: Number>: Number;
    /// `self * other`
    type Product<Other: Number>: Number;
    /// `max(self, other)`
    type Larger<Other: Number>: Number;
    /// `min(self, other)`
    type Smaller<Other: Number>: Number;
    /// `self / 2`
    type Halved: Number;
    /// `0..self`
    type Range: List;
}

/// More methods of a [`List`].
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not known to be a list",
    label = "expected a list such as `tarr![U1, U2]`",
    note = "check the order of the arguments, or convert a `Value` with `AsList<…>`"
)]
pub trait Sequence: Sealed {
    /// `self.first().unwrap_or(NoColumn)`
    type Head: Value;
    /// `self.iter().skip(1)`
    type Tail: List;
    /// `zip(self, other).all(|(ours, theirs)| ours == theirs)`, if `other` is no shorter.
    type Starts<Other: List>: Truth;
    /// `zip(here.., self).find(|(here, _)| here == index).map_or(default, |(_, item)| item)`
    type Nth<Index: Value, Here: Number, Default: Value>: Value;
    /// `self.iter().chain(rest)`
    type Chain<Rest: List>: List;
    /// `self.iter().rev().chain(rest)`
    type Reversed<Rest: List>: List;
    /// `self.iter().map(function)`
    type Map<F: Function>: List;
    /// `self.iter().filter(function)`
    type Filter<F: Function>: List;
    /// `self.iter().fold(start, step)`
    type Fold<Start: Value, S: Step>: Value;
}

/// More methods of a [`Truth`]: the three forms of [`LazyIf`](super::LazyIf).
pub trait Branch: Sealed {
    /// `if self { then } else { otherwise }`, for measures.
    type SelectMeasure<Then: Measure, Otherwise: Measure>: Measure;
    /// The same, for questions.
    type SelectQuestion<Then: Question, Otherwise: Question>: Question;
    /// The same, for choosers.
    type SelectChooser<Then: Chooser, Otherwise: Chooser>: Chooser;
}

/// More methods of [`AnyWidth`](crate::types::kinds::AnyWidth): the loops over a board's columns.
pub trait ColumnLoop: Sealed {
    /// `board.windows().map(function).sum()`
    type SumWindows<Board: AnyGrid, F: Function>: Number;
    /// `(0..self).flat_map(|column| board.threats_in(column, disc))`
    type Threats<Board: AnyGrid, Disc: AnyCell>: List;
}

/// More methods of [`AnyHeight`](crate::types::kinds::AnyHeight): the loops over a board's rows.
pub trait RowLoop: Sealed {
    /// The sum of `F` over the vertical windows of `Stack`.
    type SumVertical<F: Function, Stack: AnyColumn>: Number;
    /// The sum of `F` over the horizontal and diagonal windows of four adjacent columns.
    type SumAcross<F: Function, A: AnyColumn, B: AnyColumn, C: AnyColumn, D: AnyColumn>: Number;
    /// The threats in `Stack`, whose index is `Column`, given the three columns on either side.
    #[rustfmt::skip]
    type Threats<
        Disc: AnyCell, Column: Number,
        Left3: AnyColumn, Left2: AnyColumn, Left1: AnyColumn, Stack: AnyColumn,
        Right1: AnyColumn, Right2: AnyColumn, Right3: AnyColumn,
    >: List;
}
