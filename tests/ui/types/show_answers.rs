use connect4::typenum::tarr;
use connect4::types::{CellAt, DiscCount, LegalColumns, WinningLine};
use connect4::{BestColumn, Connect4, Moves, NewGame, PlayAll, StateOf, TryConnect4, WinsIn};

type Trap = PlayAll<NewGame, Moves![3, 6, 2, 0]>;
type Won = Connect4<PlayAll<Trap, Moves![4, 1]>, 5>;
type Answers = tarr![
    (DiscCount<Trap>, WinsIn<Trap, 2>),
    (CellAt<Trap, 0, 0>, CellAt<Trap, 0, 1>),
    (StateOf<Won>, BestColumn<Won, 1>),
    (LegalColumns<Trap>, WinningLine<Won>),
    TryConnect4<Trap, 7>
];

connect4::show!(Answers);

fn main() {}
