// The holder follows the defender up a closed column only if the number of empty cells is even.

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
    type Proof = ByPatterns<Move<0, Cite<Full>>, Cite<Full>>;
    type Claim = NoClaim;
    const SOURCE: &str = "";
    const FOUND: Option<(connect4::Position, connect4::Status)> = None;
}

// The control: for the side to move the parity is even.
connect4::assert_holds_by!(connect4::NewGameOn<1, 3>, Forged);
connect4::assert_draws_by!(connect4::NewGameOn<1, 3>, Forged);

fn main() {}
