//! Proofs, played against every defence. The expected results are John Tromp's.

use connect4::solver::StrategyFile;
use connect4::{Colour, Position, Size};
use connect4_core::patterns::{Answer, Found, Goal, Proof, Root, search};
use connect4_tests::oracle::Grid;
use connect4_tests::proof_player::play_every_defence;

fn parse_proof(text: &str) -> Proof {
    text.parse::<StrategyFile>().unwrap().into_proofs().remove(0)
}

#[test]
#[ignore = "it visits more than a million positions"]
fn first_player_wins_7x6() {
    let proof = parse_proof(include_str!("../../../../solution/proofs/7x6-first-wins.txt"));
    assert_eq!(proof.goal, Goal::Win);
    let count = play_every_defence(&proof, &Grid::new(7, 6, Colour::Yellow), Colour::Yellow);
    println!("{} positions", count.unwrap());
}

#[test]
fn second_player_wins_6x4() {
    let proof = parse_proof(include_str!("../../../../solution/proofs/6x4-second-wins.txt"));
    assert_eq!(proof.goal, Goal::Win);
    play_every_defence(&proof, &Grid::new(6, 4, Colour::Yellow), Colour::Red).unwrap();
}

#[test]
fn neither_player_loses_5x4() {
    let start = Position::new(Size::new(5, 4).unwrap(), Colour::Yellow);
    let Ok(Found::Draw { mover, opponent }) = search(&start) else { panic!("5x4 is a draw") };
    for (proof, holder) in [(mover, Colour::Yellow), (opponent, Colour::Red)] {
        play_every_defence(&proof, &Grid::of(&start), holder).unwrap();
    }
}

/// The control. The first player loses 6×4, so no player of any proof can save it.
#[test]
fn false_proof_is_beaten() {
    let size = Size::new(6, 4).unwrap();
    let proof =
        Proof { size, goal: Goal::Hold, root: Root::Answer(Answer::Blocked), lemmas: Vec::new() };
    let end = play_every_defence(&proof, &Grid::new(6, 4, Colour::Yellow), Colour::Yellow);
    assert_eq!(end.unwrap_err().status(), connect4::Status::Won(Colour::Red));
}
