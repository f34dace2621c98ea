//! What a strategy from `search` or `read` says about itself, so that it can be played.

use core::marker::PhantomData;

use super::sealed::Reaches;
use crate::types::Yellow;
use crate::types::play::NewGame;

/// The claim that a strategy proves `Result` for the side to move in the game `Start`. `Holder` is
/// the colour that it plays by default. To state a claim proves nothing.
#[derive(Debug)]
pub struct Claim<Result, Holder, Start>(PhantomData<(Result, Holder, Start)>);

/// A [`Claim`] that the trait solver checked in the crate that defines the strategy.
#[derive(Debug)]
pub struct Checked<Claim>(PhantomData<Claim>);

/// A strategy by hand has no claim, as it names no starting position.
#[derive(Debug)]
pub struct NoClaim;

/// A [`Claim`], a [`Checked`] one, or [`NoClaim`].
pub trait AnyClaim {
    /// The colour that the strategy plays by default.
    type Holder;
    /// The game that it starts from.
    type Start;
}

impl<Result, Holder, Start> AnyClaim for Claim<Result, Holder, Start> {
    type Holder = Holder;
    type Start = Start;
}

impl<Claim: AnyClaim> AnyClaim for Checked<Claim> {
    type Holder = Claim::Holder;
    type Start = Claim::Start;
}

// These are placeholders, so that the only error is the one that says why it cannot be played.
impl AnyClaim for NoClaim {
    type Holder = Yellow;
    type Start = NewGame;
}

/// The claims that the strategy `S` may state.
///
/// The compiler checks the bound of an associated type at the `impl`, and trusts it from then on.
/// So this bound on [`Strategy::Claim`](super::Strategy::Claim) carries a check to other crates.
#[diagnostic::on_unimplemented(
    message = "the trait solver does not accept the proof of `{S}`",
    label = "this strategy is `checked`"
)]
pub trait IsAdmissible<S> {}

impl<S> IsAdmissible<S> for NoClaim {}
impl<S, Result, Holder, Start> IsAdmissible<S> for Claim<Result, Holder, Start> {}

#[diagnostic::do_not_recommend]
impl<S, Result, Holder, Start: Reaches<Result, S>> IsAdmissible<S>
    for Checked<Claim<Result, Holder, Start>>
{
}
