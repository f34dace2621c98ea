//! Arithmetic, a binary digit at a time. `UTerm` is 0, and `UInt<High, Low>` is `2 * high + low`.

use typenum::{ATerm, False, TArr, True, U0, UInt, UTerm};

use super::kinds::{Arithmetic, CheckedArithmetic};
use super::{And, AsList, AsNumber, If, IsFalse, IsOdd};
use crate::types::invalid::{Invalid, InvalidNumber, IsValid, NumberKind, WrongKind};
use crate::types::kinds::{List, Number, Truth};

impl Arithmetic for UTerm {
    type IsPositive = False;
    type IsOdd = False;
    type Half = Self;
    // A number has no leading zero, so that it has only one representation.
    type Append<Digit: Truth> = Digit::AsNumber;
    type Previous = Self;
    type IsBelow<Other: Number> = Other::IsPositive;
    type AddedTo<Other: Number> = Other;
    type TakenFrom<Other: Number> = Other;
    type Times<Other: Number> = Self;
    type CountUp<Rest: List> = Rest;
}

impl<High: Number, Low: Truth> Arithmetic for UInt<High, Low> {
    type IsPositive = True;
    type IsOdd = Low;
    type Half = High;
    type Append<Digit: Truth> = UInt<Self, Digit>;
    type Previous = Append<Pick<Low, High, High::Previous>, Low::Not>;
    type IsBelow<Other: Number> = High::IsBelow<Half<Pick<Low, Other, Other::Next>>>;
    type AddedTo<Other: Number> = PlusTwice<Pick<Low, Other::Next, Other>, High>;
    type TakenFrom<Other: Number> = MinusTwice<Pick<Low, Other::Previous, Other>, High>;
    type Times<Other: Number> = PlusTwice<Pick<Low, Other, U0>, High::Times<Other>>;
    type CountUp<Rest: List> = <Self::Previous as Arithmetic>::CountUp<TArr<Self::Previous, Rest>>;
}

type Pick<Test, Then, Otherwise> = AsNumber<If<Test, Then, Otherwise>>;
type Append<N, Digit> = <N as Arithmetic>::Append<Digit>;
type Half<N> = <N as Arithmetic>::Half;
type IsBelow<N, M> = <N as Arithmetic>::IsBelow<M>;

/// `n + 2 * m`, which leaves the last digit of `n` as it is.
type PlusTwice<N, M> = Append<<M as Arithmetic>::AddedTo<Half<N>>, IsOdd<N>>;

/// `n.saturating_sub(2 * m)`
type MinusTwice<N, M> =
    Pick<IsBelow<Half<N>, M>, U0, Append<<M as Arithmetic>::TakenFrom<Half<N>>, IsOdd<N>>>;

/// Writes the `impl` that checks the operands. A blanket `impl` would be expanded in generic code.
macro_rules! checked_arithmetic {
    ($([$($parameter:tt)*] $number:ty),*) => {$(
        impl<$($parameter)*> CheckedArithmetic for $number {
            type Operand = Self;
            type Less<Other: Number> = And<AreValid<Self, Other>, IsBelow<Self, Other>>;
            type AtMost<Other: Number> = And<AreValid<Self, Other>, IsFalse<Other::IsBelow<Self>>>;
            type Sum<Other: Number> = Checked<Self, Other, Other::AddedTo<Self>>;
            type Difference<Other: Number> = Checked<Self, Other, Other::TakenFrom<Self>>;
            type Product<Other: Number> = Checked<Self, Other, <Self as Arithmetic>::Times<Other>>;
            type Larger<Other: Number> =
                Checked<Self, Other, If<IsBelow<Self, Other>, Other, Self>>;
            type Smaller<Other: Number> =
                Checked<Self, Other, If<IsBelow<Self, Other>, Self, Other>>;
            type Halved = Checked<Self, Self, Half<Self>>;
            type Range = AsList<
                If<
                    IsValid<Self>,
                    <Self as Arithmetic>::CountUp<ATerm>,
                    Invalid<WrongKind<NumberKind, Self>>,
                >,
            >;
        }
    )*};
}

checked_arithmetic!([] UTerm, [High: Number, Low: Truth] UInt<High, Low>);

type AreValid<A, B> = And<IsValid<A>, IsValid<B>>;
type Checked<A, B, Output> = Pick<AreValid<A, B>, Output, InvalidNumber>;
