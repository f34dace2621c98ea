// An alias is only an abbreviation. The compiler does not look inside one until something uses it,
// and it ignores any bound on an alias's parameters. From here on, games are the library's.

use connect4::{Connect4, Moves, NewGame, Play, PlayAll};

/// Both players take the centre. Nothing here says for which games that is legal.
type Unchecked<G> = Connect4<Connect4<G, 3>, 3>;

/// Eight discs in a column of six, and yet this compiles.
type Nonsense = Unchecked<Unchecked<Unchecked<Unchecked<NewGame>>>>;

// A field's type is checked. To see the error, uncomment this line. Then comment it out again.
// struct Forced(Nonsense);

/// The same two moves, as a trait. An impl is checked where it is written, and a caller can ask
/// whether it applies.
trait CentreTwice {
    type Output;
}

// Leave out either bound, and the error is here, whether or not anything uses the impl.
impl<G, Halfway> CentreTwice for G
where
    G: Play<3, Next = Halfway>,
    Halfway: Play<3>,
{
    type Output = Halfway::Next;
}

// ---- Checks: leave these as they are. ----

course::check!(centre_twice, |G| G: CentreTwice);

course::assert_same!(<NewGame as CentreTwice>::Output, PlayAll<NewGame, Moves![3, 3]>);

fn main() {}
