//! A conditional that evaluates only one arm, which a recursion needs for its base case.
//!
//! The compiler evaluates every argument of an associated type before it selects an `impl`. So the
//! arms are passed as closures, and the `impl` for `True` or `False` selects one of them.
//! The selection returns before the call, so it adds nothing to the depth of a recursion.

use core::marker::PhantomData;

use typenum::{False, True};

use super::Measure;
use super::kinds::Branch;
use crate::types::kinds::{Choice, Chooser, Number, Question, Truth};
use crate::types::play::AnyGame;

/// `|game| if test { then(game) } else { otherwise(game) }`, which evaluates only the selected arm.
///
/// `Test` is `True` or `False`. The arms are two [`Measure`]s, two [`Question`]s or two
/// [`Chooser`]s, and this type then implements the same trait.
///
/// ```
/// use connect4::types::prelude::*;
///
/// /// How many sequences of `Depth` moves can be played.
/// struct Sequences<Depth>(Depth);
///
/// impl<Depth: Number> Measure for Sequences<Depth> {
///     type Of<G: AnyGame> = Score<G, LazyIf<Is<Depth, U0>, Constant<U1>, Recurse<Depth>>>;
/// }
///
/// struct Recurse<Depth>(Depth);
///
/// impl<Depth: Number> Measure for Recurse<Depth> {
///     type Of<G: AnyGame> = Total<MoveScores<G, Sequences<Minus<Depth, U1>>>>;
/// }
///
/// assert_value_eq!(Score<NewGame, Sequences<U2>>, U49);
/// ```
#[derive(Debug)]
pub struct LazyIf<Test, Then, Otherwise>(PhantomData<(Test, Then, Otherwise)>);

impl<Test: Truth, Then: Measure, Otherwise: Measure> Measure for LazyIf<Test, Then, Otherwise> {
    type Of<G: AnyGame> = <Test::SelectMeasure<Then, Otherwise> as Measure>::Of<G>;
}

impl<Test: Truth, Then: Question, Otherwise: Question> Question for LazyIf<Test, Then, Otherwise> {
    type Answer<G: AnyGame> = <Test::SelectQuestion<Then, Otherwise> as Question>::Answer<G>;
}

impl<Test: Truth, Then: Chooser, Otherwise: Chooser> Chooser for LazyIf<Test, Then, Otherwise> {
    type Column<G: AnyGame> = <Test::SelectChooser<Then, Otherwise> as Chooser>::Column<G>;
}

impl Branch for True {
    type SelectMeasure<Then: Measure, Otherwise: Measure> = Then;
    type SelectQuestion<Then: Question, Otherwise: Question> = Then;
    type SelectChooser<Then: Chooser, Otherwise: Chooser> = Then;
}

impl Branch for False {
    type SelectMeasure<Then: Measure, Otherwise: Measure> = Otherwise;
    type SelectQuestion<Then: Question, Otherwise: Question> = Otherwise;
    type SelectChooser<Then: Chooser, Otherwise: Chooser> = Otherwise;
}

/// `|_| value`: a [`Measure`] if `V` is a number, a [`Question`] if it is a boolean, and a
/// [`Chooser`] if it is a column.
///
/// Like any type argument, `V` is evaluated even in an arm that [`LazyIf`] does not select.
#[derive(Debug)]
pub struct Constant<V>(PhantomData<V>);

impl<V: Number> Measure for Constant<V> {
    type Of<G: AnyGame> = V;
}

impl<V: Truth> Question for Constant<V> {
    type Answer<G: AnyGame> = V;
}

impl<V: Choice> Chooser for Constant<V> {
    type Column<G: AnyGame> = V;
}
