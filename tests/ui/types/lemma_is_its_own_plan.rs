// A generic lemma can define its plan as its own plan. The loop is found when it is cited.

use connect4::types::patterns::*;
use connect4::types::strategy::{ByPatterns, NoClaim, Strategy};

struct Loop<T>(T);

trait Helper {
    type Plan;
}

impl<T> Helper for T
where
    Loop<T>: Lemma,
{
    type Plan = <Loop<T> as Lemma>::Plan;
}

impl<T: Helper> Lemma for Loop<T> {
    type Pattern = Pattern<(Held, (Playable, (Empty, Wall)))>;
    type Stops = NoStop;
    type Plan = T::Plan;
}

struct Forged;

impl Strategy for Forged {
    type Proof = ByPatterns<Move<0, Cite<Loop<()>>>, ()>;
    type Claim = NoClaim;
    const SOURCE: &str = "";
    const FOUND: Option<(connect4::Position, connect4::Status)> = None;
}

connect4::assert_wins_by!(connect4::NewGameOn<1, 3>, Forged);

fn main() {}
