//! The ways to write a board or a list of moves.

// The macros must find the crate under any name.
extern crate connect4 as renamed;

use renamed::{Colour, Game, Moves, NewGame, PlayAll, Position, RedFirst, Status, position};
use static_assertions::assert_type_eq_all;

fn played(columns: &[usize]) -> Position {
    columns.iter().fold(Position::START, |position, &column| position.play(column).unwrap())
}

assert_type_eq_all!(
    PlayAll<NewGame, Moves![0, 0, 6, 5]>,
    Game! {
        state: '🟡',
        board: [
            "⚪️⚪️⚪️⚪️⚪️⚪️⚪️", // with the emoji selector that keyboards add
            "       ",
            r".......",
            ["", " ", "⚪️", "⚪", ".", " ", " "],
            ['🔴', ' ', ' ', ' ', ' ', ' ', ' ',],
            "🟡⚪⚪⚪⚪🔴🟡"
        ]
    },
    Game! {
        board: "
            . . . . . . .
            . . . . . . .
            . . . . . . .
            . . . . . . .
            r . . . . . .
            y . . . . r y",
        state: "🟡",
    },
);

// With equal counts, the state says who started.
assert_type_eq_all!(
    PlayAll<RedFirst, Moves![0, 1]>,
    Game! { board: [".......", ".......", ".......", ".......", ".......", "ry....."], state: "🔴" },
);

const CENTRE: usize = 3;
assert_type_eq_all!(Moves![3, 4, 2], Moves![CENTRE, CENTRE + 1, 2_usize,]);
assert_type_eq_all!(PlayAll<NewGame, Moves![]>, NewGame);

#[test]
fn a_position_is_a_constant() {
    const OPENING: Position = position!("ddec");
    assert_eq!(OPENING, played(&[3, 3, 4, 2]));
    assert_eq!(position!("4453",), OPENING);
    assert_eq!(position!(""), Position::START);
    assert_eq!(position!(".......\n.......\n.......\n.......\n...r...\n..ryy.."), OPENING);
}

#[test]
fn the_turn_says_who_started() {
    let position = position! { moves: "d", turn: '🟡' };
    assert_eq!(position.status(), Status::Next(Colour::Yellow));
    assert_eq!(position.board().discs(Colour::Red).len(), 1);
}

#[test]
fn equal_counts_give_red_the_move_only_if_yellow_cannot_have_started() {
    assert_eq!(position!(".y../.r..").turn(), Some(Colour::Red));
    assert_eq!(position!("..../.ry.").turn(), Some(Colour::Yellow));
}

#[test]
fn values_pass_through_other_macros() {
    macro_rules! on_an_empty_board {
        ($bottom:expr, $state:literal) => {
            Game! {
                board: [".......", ".......", ".......", ".......", ".......", $bottom],
                state: $state,
            }
        };
    }
    macro_rules! both_ways {
        ($text:expr, $($column:expr),*) => {
            (position!($text), <PlayAll<NewGame, Moves![$($column),*]>>::POSITION)
        };
    }
    type Cells = on_an_empty_board!([' ', '🟡', ' ', ' ', ' ', ' ', ' '], "🔴");
    assert_eq!(Cells::POSITION, played(&[1]));
    assert_eq!(both_ways!("dg", 3, 2 * (1 + 2)), (played(&[3, 6]), played(&[3, 6])));
}

#[test]
fn names_of_the_caller_do_not_get_in_the_way() {
    #[allow(dead_code)]
    struct Position;
    #[allow(dead_code)]
    enum Status {}
    assert_eq!(position!("a"), played(&[0]));
}
