//! Booleans, players, numbers and lists, as chapters 1 to 3 build them.

use std::marker::PhantomData;

/// `true`
pub struct True;
/// `false`
pub struct False;

/// `self & right`
pub trait And<Right> {
    /// `True` or `False`.
    type Output;
}

impl<Right> And<Right> for True {
    type Output = Right;
}

impl<Right> And<Right> for False {
    type Output = False;
}

/// `self | right`
pub trait Or<Right> {
    /// `True` or `False`.
    type Output;
}

impl<Right> Or<Right> for True {
    type Output = True;
}

impl<Right> Or<Right> for False {
    type Output = Right;
}

/// `if self { then } else { otherwise }`
pub trait If<Then, Otherwise> {
    /// One of the two.
    type Output;
}

impl<Then, Otherwise> If<Then, Otherwise> for True {
    type Output = Then;
}

impl<Then, Otherwise> If<Then, Otherwise> for False {
    type Output = Otherwise;
}

/// The player who starts.
pub struct Yellow;
/// The other player.
pub struct Red;

/// `self.other()`
pub trait Other {
    /// The opponent.
    type Output;
}

impl Other for Yellow {
    type Output = Red;
}

impl Other for Red {
    type Output = Yellow;
}

/// `0`
pub struct Zero;
/// `fewer + 1`
pub struct Succ<Fewer>(PhantomData<Fewer>);

/// `1`
pub type One = Succ<Zero>;
/// `2`
pub type Two = Succ<One>;
/// `3`
pub type Three = Succ<Two>;
/// `4`
pub type Four = Succ<Three>;
/// `5`
pub type Five = Succ<Four>;
/// `6`
pub type Six = Succ<Five>;

/// The empty list.
pub struct Nil;
/// `First`, then the list `Rest`.
pub struct Cons<First, Rest>(PhantomData<(First, Rest)>);

/// `List![A, B]` is `Cons<A, Cons<B, Nil>>`.
#[macro_export]
macro_rules! List {
    () => { $crate::Nil };
    ($first:ty $(, $rest:ty)* $(,)?) => { $crate::Cons<$first, $crate::List![$($rest),*]> };
}

/// This list backwards, in front of `Done`.
pub trait Reverse<Done = Nil> {
    /// A list.
    type Output;
}

impl<Done> Reverse<Done> for Nil {
    type Output = Done;
}

impl<First, Rest: Reverse<Cons<First, Done>>, Done> Reverse<Done> for Cons<First, Rest> {
    type Output = Rest::Output;
}
