//! Composable functions, for your own [`Question`], [`Chooser`] or [`Measure`].
//!
//! A method of those traits can have no `where` clause, so it cannot use typenum's operators, which
//! each need one. The functions here are *total*: they work for any `G: AnyGame`, and promise the
//! [kind](super::kinds) of their result. [`prelude`](super::prelude) brings them all in.
//!
//! ```
//! use connect4::types::prelude::*;
//!
//! /// Yellow holds the bottom of the middle column.
//! struct HoldsTheCentre;
//!
//! impl Question for HoldsTheCentre {
//!     type Answer<G: AnyGame> = Is<CellIn<G, Middle<G>, U0>, Yellow>;
//! }
//!
//! assert_claim!(Connect4<NewGame, 3>, HoldsTheCentre);
//! ```
//!
//! [`If`], [`Nth`] and [`Fold`] can give anything, so their kind is [`Value`], as is that of a
//! list's item. [`AsNumber`] and the other conversions give a value the kind that you know it has.
//!
//! An argument of the wrong kind gives an *invalid* value. Like NaN, it propagates through further
//! calls and equals nothing. [`show!`](crate::show) and every assertion report it, unless a
//! test has turned it into `False`.
//!
//! [`Question`]: super::question::Question
//! [`Chooser`]: super::question::Chooser

use typenum::{ATerm, U0};

use super::NoColumn;
use super::kinds::{List, Truth};

// `kinds` declares the methods behind these functions, and the rest define them.
pub mod kinds;

mod game;
mod lazy;
mod list;
mod measure;
mod number;
mod play_out;
mod value;
mod windows;

pub use game::{
    AfterMove, AfterPass, CanPlay, CellIn, CountDiscs, DiscsIn, HeightIn, LastMover, Middle, Mover,
    Opponent, RowIn,
};
#[doc(inline)]
pub use kinds::Value;
use kinds::{Arithmetic, CheckedArithmetic, Sequence};
pub use lazy::{Constant, LazyIf};
use list::{Adding, Matching, Reduce, TakeLarger, TakeSmaller};
pub use measure::{Greatest, Least, Measure, MoveScores, Score};
pub use play_out::PlayOut;
pub use windows::{SumWindows, Threats};

// ---- Values ----

/// Whether two values are the same type: two numbers, two cells, two lists, and so on.
pub type Is<A, B> = <A as Value>::Is<B>;

/// The [`Value`] `if test { then } else { otherwise }`. Both arms are evaluated, so a recursion needs
/// [`LazyIf`].
pub type If<Test, Then, Otherwise> = <Test as Truth>::If<Then, Otherwise>;

/// A value as a number. `True` converts to 1, `False` to 0, and any other kind is invalid.
pub type AsNumber<V> = <V as Value>::AsNumber;

/// A value as a boolean. A number above 0 converts to `True`, and any other non-boolean to `False`.
pub type AsTruth<V> = <V as Value>::AsTruth;

/// A value as the result of a chooser. A number above 9 converts to [`NoColumn`]. Any other kind is
/// invalid.
pub type AsColumn<V> = <V as Value>::AsColumn;

/// A value as a cell. Any other kind is invalid.
pub type AsCell<V> = <V as Value>::AsCell;

/// A value as a list. A pair converts to its two items, and a game to its columns. Any other kind is
/// invalid.
pub type AsList<V> = <V as Value>::AsList;

/// A value as a game. Any other kind is invalid.
pub type AsGame<V> = <V as Value>::AsGame;

// ---- Booleans ----

/// `a & b`
pub type And<A, B> = <A as Truth>::And<B>;

/// `a | b`
pub type Or<A, B> = <A as Truth>::Or<B>;

/// `!a`
pub type IsFalse<A> = <A as Truth>::Not;

// ---- Numbers ----

/// `N`. A non-number is one compile error here, but two as the argument of a method.
type Operand<N> = <N as CheckedArithmetic>::Operand;

/// `a < b`
pub type Less<A, B> = <A as CheckedArithmetic>::Less<Operand<B>>;

/// `a <= b`
pub type AtMost<A, B> = <A as CheckedArithmetic>::AtMost<Operand<B>>;

/// `a % 2 == 1`
pub type IsOdd<A> = <A as Arithmetic>::IsOdd;

/// `a + b`
pub type Plus<A, B> = <A as CheckedArithmetic>::Sum<Operand<B>>;

/// `a.saturating_sub(b)`. No number is below 0, so to weigh a difference, add to `a` first.
pub type Minus<A, B> = <A as CheckedArithmetic>::Difference<Operand<B>>;

/// `a * b`
pub type Times<A, B> = <A as CheckedArithmetic>::Product<Operand<B>>;

/// `a / 2`
pub type Half<A> = <A as CheckedArithmetic>::Halved;

/// `max(a, b)`
pub type Larger<A, B> = <A as CheckedArithmetic>::Larger<Operand<B>>;

/// `min(a, b)`
pub type Smaller<A, B> = <A as CheckedArithmetic>::Smaller<Operand<B>>;

// ---- Lists ----

/// The list `0..n`.
pub type Range<N> = <N as CheckedArithmetic>::Range;

/// `list.len()`
pub type Len<L> = <L as List>::Count<U0>;

/// The [`Value`] at `Index`, counted from 0, or [`NoColumn`] past the end of the list. For a cell,
/// which may be empty, use [`CellIn`].
pub type Nth<L, Index> = <L as Sequence>::Nth<Index, U0, NoColumn>;

/// How many items of the list equal `Item`.
pub type Count<L, Item> = Len<Filter<L, Matching<Item>>>;

/// `list.sum()`, with each item read [as a number](AsNumber).
pub type Total<L> = AsNumber<<L as Sequence>::Fold<U0, Adding>>;

/// The largest number in the list, or an invalid number if the list is empty.
pub type Maximum<L> = AsNumber<Reduce<L, TakeLarger>>;

/// The smallest number in the list, or an invalid number if the list is empty.
pub type Minimum<L> = AsNumber<Reduce<L, TakeSmaller>>;

/// `first.chain(second)`
pub type Chain<First, Second> = <First as Sequence>::Chain<Second>;

/// `list.rev()`
pub type Reversed<L> = <L as Sequence>::Reversed<ATerm>;

/// `list.map(f)`, for a [`Function`].
pub type Map<L, F> = <L as Sequence>::Map<F>;

/// `list.filter(f)`, for a [`Function`] that returns a boolean.
pub type Filter<L, F> = <L as Sequence>::Filter<F>;

/// The [`Value`] `list.fold(start, step)`, for a [`Step`].
pub type Fold<L, Start, S> = <Start as Value>::Folds<L, S>;

/// `fn(Item) -> Value`, for [`Map`] and [`Filter`]. A type parameter is what the closure captures.
///
/// ```
/// use connect4::types::prelude::*;
///
/// /// `|column| game.discs_in(column).len()`
/// struct Discs<G>(G);
///
/// impl<G: AnyGame> Function for Discs<G> {
///     type Of<Column: Value> = Len<DiscsIn<G, Column>>;
/// }
///
/// type Opening = PlayAll<NewGame, Moves![1, 1, 2]>;
/// assert_value_eq!(Map<Range<U3>, Discs<Opening>>, tarr![U0, U2, U1]);
/// ```
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a function of a list's items",
    label = "expected a type that implements `Function`"
)]
pub trait Function {
    /// `self(item)`
    type Of<Item: Value>: Value;
}

/// `fn(SoFar, Item) -> SoFar`, for [`Fold`].
///
/// ```
/// use connect4::types::prelude::*;
///
/// /// `|maximum, discs| max(maximum, discs.len())`
/// struct MaxHeight;
///
/// impl Step for MaxHeight {
///     type Next<SoFar: Value, Discs: Value> = Larger<AsNumber<SoFar>, Len<AsList<Discs>>>;
/// }
///
/// type Opening = PlayAll<NewGame, Moves![1, 1, 2]>;
/// assert_value_eq!(Fold<ColumnsOf<Opening>, U0, MaxHeight>, U2);
/// ```
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a step of a fold",
    label = "expected a type that implements `Step`"
)]
pub trait Step {
    /// `self(so_far, item)`
    type Next<SoFar: Value, Item: Value>: Value;
}
