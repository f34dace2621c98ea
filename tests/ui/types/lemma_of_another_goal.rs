// A lemma that only holds cannot be cited on the way to a win.

use connect4::types::patterns::*;
use connect4::types::strategy::{ByPatterns, NoClaim, Strategy};

enum Follow {}

impl Lemma for Follow {
    type Pattern = Pattern<(Held, (Playable, (Empty, Wall)))>;
    type Stops = NoStop;
    type Plan = Replies<Skip, Blocked>;
}

struct Forged;

impl Strategy for Forged {
    type Proof = ByPatterns<Move<0, Cite<Follow>>, ()>;
    type Claim = NoClaim;
    const SOURCE: &str = "";
    const FOUND: Option<(connect4::Position, connect4::Status)> = None;
}

// The control: this is its goal.
connect4::assert_holds_by!(connect4::NewGameOn<1, 3>, Forged);
connect4::assert_wins_by!(connect4::NewGameOn<1, 3>, Forged);

fn main() {}
