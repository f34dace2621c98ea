//! Seeded properties of collections: no record is lost, and a row reads as its position does alone.

use connect4::notation::{Reader, to_rows};
use connect4::{Colour, Position, Record};
use connect4_compose::collection::Collection;
use connect4_tests::games::random_game;
use fastrand::Rng;
use serde_json::json;

/// An unfinished game of 4 to 16 moves.
fn generate_game(rng: &mut Rng) -> Record {
    let first = rng.choice([Colour::Yellow, Colour::Red]).unwrap();
    let game = random_game(rng, Position::new(Default::default(), first));
    let move_count = rng.usize(4..game.moves().len().min(17));
    (move_count..game.moves().len()).fold(game, |game, _| game.undo().unwrap())
}

/// The result for each row of `text`, or `None` if the collection is refused.
fn read_rows(text: &str) -> Option<Vec<Option<Position>>> {
    let mut rows = Vec::new();
    let result = Collection::default()
        .positions([text], |_, row| rows.push(row.ok().map(|row| row.position)));
    assert!(result.is_ok() || rows.is_empty(), "a refused collection has no rows:\n{text}");
    result.ok().map(|()| rows)
}

#[test]
fn rows_and_errors_add_up_to_the_records() {
    const NOTES: [&str; 8] =
        ["", "Nice", "Red Lion", "A1", "4453", "# 3", "moves", "\"Stray quote"];
    let (mut rng, mut accepted_count, mut error_count) = (Rng::with_seed(33), 0, 0);
    for _ in 0..400 {
        let record_count = rng.usize(1..10);
        let (format, separator) = (rng.usize(..4), rng.choice([",", ";", "\t"]).unwrap());
        let mut lines = Vec::new();
        for index in 0..record_count {
            let mut moves = generate_game(&mut rng).moves().to_string();
            // The first record is valid, so that one above the header is never only a title.
            if index > 0 && rng.usize(..6) == 0 {
                moves += rng.choice(["z", "aaaaaaa", "\"", " 4"]).unwrap();
            }
            let note = rng.choice(NOTES).unwrap();
            lines.push(match format {
                0 => moves,
                1 => [&format!("P{index}"), &moves, note].join(separator),
                _ if rng.usize(..9) == 0 => {
                    format!(r#"{{"moves": "d", "moves": {}}}"#, json!(moves))
                }
                _ => json!({"moves": moves, "notes": note}).to_string(),
            });
        }
        if format == 1 {
            // A sheet may have been sorted with its header.
            let index = if rng.usize(..5) == 0 { rng.usize(..=record_count) } else { 0 };
            lines.insert(index, ["Name", "Moves", "Notes"].join(separator));
        }
        let text = match format {
            3 => format!("{{\"puzzles\": [\n{}\n]}}", lines.join(",\n")),
            _ => lines.join(rng.choice(["\n", "\r\n", "\n\n", "\n# A comment\n"]).unwrap()),
        };
        let Some(rows) = read_rows(&text) else { continue };
        // A header within a stray quote is not found, and then every line is reported, itself too.
        let has_header_error =
            format == 1 && rows.len() == record_count + 1 && rows.iter().all(Option::is_none);
        assert_eq!(rows.len(), record_count + usize::from(has_header_error), "\n{text}");
        accepted_count += 1;
        error_count += rows.iter().filter(|row| row.is_none()).count();
    }
    assert!(accepted_count > 280 && error_count > 100, "{accepted_count}, {error_count}");
}

#[test]
fn a_position_gives_the_same_result_alone_and_as_a_row() {
    let (mut rng, mut read_count) = (Rng::with_seed(34), 0);
    for _ in 0..300 {
        let game = generate_game(&mut rng);
        let board = to_rows(game.position().board()).join("/");
        let position = match rng.usize(..4) {
            0 => game.moves().to_string(),
            1 => board,
            2 => board.replace('y', "x").replace('r', "o"),
            _ => board.replace('y', "🟡").replace('r', "🔴").replace('.', "⚪"),
        };
        let player = rng.choice(["Red", "Yellow", "X", "O", "Player 2"]).unwrap();
        let statements = [
            format!("{player} to move"),
            format!("{player} just moved"),
            format!("Puzzle 3: {player} starts"),
            format!("turn: {player}"),
            format!("Last move: {}", game.last_square().unwrap()),
            format!("size: {}", rng.choice(["7x6", "8x7"]).unwrap()),
            "O = yellow".into(),
            "inarow: 5".into(),
        ];
        let is_title = rng.usize(..5) == 0;
        let line = match is_title {
            true => rng
                .choice(["Rot am Zug", "Watch d2", "Played on 8x7", "Club night"])
                .unwrap()
                .into(),
            false => rng.choice(statements).unwrap(),
        };
        let alone = Reader::new().read(&format!("{line}\n{position}")).ok();
        let expected = alone.and_then(|reading| reading.setup.position().ok());
        read_count += usize::from(expected.is_some());

        let as_titles = [
            format!("# {line}\n{position}"),
            format!("{position} # {line}"),
            format!("{line}\nposition,id\n{position},1"),
        ];
        let as_notes = [
            format!("position,notes\n{position},{line}"),
            json!({"position": position, "comment": line}).to_string(),
            json!({"description": line, "positions": [position]}).to_string(),
        ];
        for text in as_titles.iter().chain(as_notes.iter().filter(|_| !is_title)) {
            assert_eq!(read_rows(text).and_then(|rows| rows[0]), expected, "\n{text}");
        }
    }
    assert!(read_count > 130, "{read_count}");
}
