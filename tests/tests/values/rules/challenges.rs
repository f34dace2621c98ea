//! The examples of the three run-time challenges.

use connect4::{
    Colour::{Red, Yellow},
    Position, PositionError, Record, Setup, Square, Status,
    notation::{ReadErrorKind, Reader, grid_status},
};

#[test]
fn grid_status_answers_its_examples() {
    for (grid, sentence) in [
        ("......./......./......./......./......./.......", "Red plays next"),
        ("......./......./.R...../.r...../.ry..../.ryyy..", "Red wins"),
        ("......./......./......./.yy..../.rrRr../.ryyy..", "Red wins"),
        ("......./......./....r../...ry../..Ryr../.ryyyr.", "Red wins"),
        ("......./......./...y.../...ry../...ryy./...rrrY", "Yellow wins"),
        ("......./......./......./...ry../...ryy./..yrrrY", "Red plays next"),
        ("......./......./......./...ry../..Rryy./..yrrry", "Yellow plays next"),
        ("yyyryyY/rrryrrr/yyrrryr/rryyrry/yyrryyr/yyrryry", "Draw"),
        // The marker outweighs the counts, and a line does not wrap round an edge.
        ("ryY./ryry", "Red plays next"),
        ("......./......./......./.....y./r....y./y...rrr", "Yellow plays next"),
    ] {
        assert_eq!(grid_status(&Vec::from_iter(grid.split('/'))), Ok(sentence), "{grid}");
    }
}

#[test]
fn grid_status_refuses_what_has_no_status() {
    let error = grid_status(&["rrrr", "yyyy"]).unwrap_err();
    assert!(matches!(error.kind(), ReadErrorKind::Position(PositionError::TwoWinners { .. })));
    let error = grid_status(&["....", "RY.."]).unwrap_err();
    assert_eq!(
        (error.kind(), error.row(), error.span()),
        (ReadErrorKind::SeveralMarkers, Some(1), 1..2)
    );
}

#[test]
fn state_validity_answers_its_example() {
    let state = r#"game_state = [
      [None, None, None, None, None, None, None],
      [None, None, None, None, None, None, None],
      [None, None, "y", "r", None, None, None],
      [None, None, "r", "y", None, None, None],
      ["r", "y", "y", "y", "r", "r", "y"],
      ["r", "r", "y", "y", "r", "y", "r"],
    ]"#;
    let setup = Reader::new().with_first(Yellow).read(state).unwrap().setup;
    let position = setup.position().unwrap();
    assert_eq!((position.turn(), position.winner()), (Some(Yellow), None));
    assert_eq!(setup.find_game().map(|game| game.position()), Ok(position));

    let after = Setup::from_grid("......./......./..yr.../.yry.../ryyyrry/rryyryr").unwrap();
    assert_eq!(position.play_as(Yellow, 1).ok(), after.position().ok());
}

#[test]
fn immutable_board_answers_its_example() {
    let start = Record::new(Position::START);
    let game = start.play(3).unwrap().play(4).unwrap();
    let discs = [3, 4].map(|column| game.position().board().get(Square::new(column, 0)));
    assert_eq!(discs, ["black".parse().ok(), Some(Red)]);
    assert_eq!(
        (Vec::from_iter(game.moves().iter()), game.last_square()),
        (vec![3, 4], Some(Square::new(4, 0)))
    );
    assert_eq!(start.position().board().disc_count(), 0);

    let won = start.play_moves("ddeeffg").unwrap().position();
    let places = won.board().winning_squares().iter().map(|square| [square.column(), square.row()]);
    assert_eq!(Vec::from_iter(places), [[3, 0], [4, 0], [5, 0], [6, 0]]);
    assert_eq!((won.status(), won.legal_moves().len()), (Status::Won(Yellow), 0));
}
