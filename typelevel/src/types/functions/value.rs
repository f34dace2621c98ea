//! Every value, and its conversion to each kind.

use typenum::{
    ATerm, Bit, False, TArr, True, U0, U1, U2, U3, U4, U5, U6, U7, U8, U9, U10, U11, U12, U13, U14,
    U15, U16, UInt, UTerm, tarr,
};

use super::kinds::{Arithmetic, Sequence, Value};
use super::{And, IsFalse, Len, Or, Step};
use crate::types::engine::{ToPlay, Won};
use crate::types::invalid::{
    Cause, CellKind, ColumnKind, GameKind, Invalid, InvalidGame, InvalidNumber, IsValid, ListKind,
    WrongKind,
};
use crate::types::kinds::{AnyGrid, AnyPlayer, AnyState, Choice, List, Number, Truth};
use crate::types::search::kinds::LazyTruth;
use crate::types::{Draw, Empty, Game, NoColumn, OffBoard, Red, Yellow};

/// The entry of the table below, or `$default` if the entry is `_`.
macro_rules! entry {
    (_, $default:ty) => {
        $default
    };
    (($entry:ty), $default:ty) => {
        $entry
    };
    ($entry:ty, $default:ty) => {
        $entry
    };
}

/// Writes one `impl` for each row of the table below.
macro_rules! values {
    ($(
        [$($parameter:tt)*] $value:ty: $kind:expr, $tag:tt $fields:tt $is_valid:tt
        => $number:tt $truth:tt $column:tt $cell:tt $list:tt $game:tt;
    )*) => {$(
        #[diagnostic::do_not_recommend]
        impl<$($parameter)*> Value for $value {
            const KIND: &str = $kind;
            type Tag = $tag;
            type Fields = entry!($fields, ATerm);
            type IsValid = entry!($is_valid, True);
            type AsNumber = entry!($number, InvalidNumber);
            type AsTruth = entry!($truth, False);
            type AsColumn = entry!($column, Invalid<WrongKind<ColumnKind, Self>>);
            type AsCell = entry!($cell, Invalid<WrongKind<CellKind, Self>>);
            type AsList = entry!($list, Invalid<WrongKind<ListKind, Self>>);
            type AsGame = entry!($game, InvalidGame<WrongKind<GameKind, Self>>);
            type Is<Other: Value> = And<Self::IsValid, IsSame<Self, Other>>;
            type Folds<L: Sequence, S: Step> = L::Fold<Self, S>;
        }
    )*};
}

// `_` stands for no fields, for a value that is always valid, and for an invalid conversion.
values! {
    //           Kind         Tag Fields Valid  Number Truth Column Cell List Game
    [] UTerm:    "a number",  U0  _      _   => Self   _     Self   _    _    _;
    [] False:    "a boolean", U1  _      _   => U0     Self  _      _    _    _;
    [] True:     "a boolean", U2  _      _   => U1     Self  _      _    _    _;
    [] Yellow:   "a cell",    U3  _      _   => _      _     _      Self _    _;
    [] Red:      "a cell",    U4  _      _   => _      _     _      Self _    _;
    [] Empty:    "a cell",    U5  _      _   => _      _     _      Self _    _;
    [] OffBoard: "a cell",    U6  _      _   => _      _     _      Self _    _;
    [] NoColumn: NO_COLUMN,   U7  _      _   => _      _     Self   _    _    _;
    [] ATerm:    "a list",    U8  _      _   => _      _     _      _    Self _;
    [] Draw:     "a state",   U9  _      _   => _      _     _      _    _    _;

    [High: Number, Low: Truth] UInt<High, Low>:
        if IsValid::<Self>::BOOL { "a number" } else { "an invalid number" },
        U10 (tarr![High, Low]) (Or<Low, High::IsPositive>)
        => Self (Self::IsValid) (ToColumn<Self>) _ _ _;
    [First: Value, Rest: List] TArr<First, Rest>: "a list", U11 Self _
        => _ _ _ _ Self _;
    [Left: Value, Right: Value] (Left, Right): "a pair", U12 (tarr![Left, Right]) _
        => _ _ _ _ (tarr![Left, Right]) _;
    [Mover: AnyPlayer] ToPlay<Mover>: "a state", U13 (tarr![Mover]) _
        => _ _ _ _ _ _;
    [Winner: AnyPlayer] Won<Winner>: "a state", U14 (tarr![Winner]) _
        => _ _ _ _ _ _;
    [Board: AnyGrid, State: AnyState] Game<Board, State>:
        if IsValid::<Self>::BOOL { "a game" } else { "an invalid game" },
        U15 (tarr![State, Board::Height, Board::Columns]) (State::IsValid)
        => _ _ _ _ (State::Columns<Board>) Self;
    [Error: Cause] Invalid<Error>: "an invalid value", U16 _ False
        => _ _ Self Self Self (InvalidGame<Error>);
}

const NO_COLUMN: &str = "`NoColumn`, which `Nth` gives past the end of a list";

/// Two values are the same if their tags are equal, and so are their fields.
type IsSame<A, B> = And<
    Equal<<A as Value>::Tag, <B as Value>::Tag>,
    And<Equal<Len<Fields<A>>, Len<Fields<B>>>, <Fields<A> as Sequence>::Starts<Fields<B>>>,
>;
type Fields<V> = <V as Value>::Fields;
type Equal<A, B> = IsFalse<Or<<A as Arithmetic>::IsBelow<B>, <B as Arithmetic>::IsBelow<A>>>;

/// `(1..10).find(|column| column == n)`, or an invalid column if `n` is invalid.
type ToColumn<N> = fold!([U1 U2 U3 U4 U5 U6 U7 U8 U9], IfInvalid<N>, OrIfEqual, N);
type IfInvalid<N> = Then<IsFalse<IsValid<N>>, Invalid<WrongKind<ColumnKind, N>>>;
type OrIfEqual<SoFar, Column, N> = <SoFar as Choice>::Or<Then<Equal<N, Column>, Column>>;

/// `test.then_some(column)`
type Then<Test, Column> = <Test as LazyTruth>::Then<Column>;
