// Two players for yellow. The benchmark adds a definition of `OpenThrees`, and an assertion.

use connect4::Game;
use connect4::types::prelude::*;

struct IsOpenThree<Colour>(Colour);
impl<Colour: Value> Function for IsOpenThree<Colour> {
    type Of<W: Value> = And<Is<Count<AsList<W>, Colour>, U3>, Is<Count<AsList<W>, Empty>, U1>>;
}

struct Threes<Colour>(Colour);
impl<Colour: Value> Measure for Threes<Colour> {
    type Of<G: AnyGame> = OpenThrees<G, Colour>;
}

struct Balance;
impl Measure for Balance {
    type Of<G: AnyGame> = Minus<Plus<U100, Score<G, Threes<Yellow>>>, Score<G, Threes<Red>>>;
}

struct AfterReply;
impl Measure for AfterReply {
    type Of<G: AnyGame> = Minimum<MoveScores<G, Balance>>;
}

type Greedy = Greatest<Threes<Yellow>>;
type Minimax = Greatest<AfterReply>;
