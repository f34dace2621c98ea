// A lemma about three rows says nothing of a board with five.

use connect4::types::patterns::*;
use connect4::types::strategy::{ByPatterns, NoClaim, Strategy};

enum Full {}

impl Lemma for Full {
    type Pattern = Pattern<(Given, (Given, (Given, Wall)))>;
    type Stops = NoStop;
    type Plan = Replies<Skip>;
}

struct Forged;

impl Strategy for Forged {
    type Proof = ByPatterns<Move<0, Cite<Full>>, ()>;
    type Claim = NoClaim;
    const SOURCE: &str = "";
    const FOUND: Option<(connect4::Position, connect4::Status)> = None;
}

// The control: this is its size.
connect4::assert_holds_by!(connect4::NewGameOn<1, 3>, Forged);
connect4::assert_holds_by!(connect4::NewGameOn<1, 5>, Forged);

fn main() {}
