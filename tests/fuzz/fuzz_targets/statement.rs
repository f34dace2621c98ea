//! No text makes the statement parser panic, and a text beside a board never changes its discs.

#![no_main]

use connect4::notation::{Facts, Key, Reader};
use connect4::puzzle::PuzzleFile;
use connect4::{Colour, Setup};

const BOARD: &str = ".......\n.......\n.......\n.....r.\ny....r.\nyy...r.";

libfuzzer_sys::fuzz_target!(|text: &str| {
    let expected = Setup::from_grid(BOARD).unwrap().board;
    let mut all_facts = [Facts::default(); 4];
    let [title, note, field, game] = &mut all_facts;
    let _ = title.add_title(text);
    let _ = note.add_note(text);
    let _ = field.add_field(Key::ALL[text.len() % Key::ALL.len()], text);
    if let Err(error) = game.add_game(text, None) {
        assert!(text.get(error.span()).is_some());
    }
    for facts in all_facts {
        let _ = (facts.claim(Colour::Red), facts.size());
        let reader = Reader::new().with_facts(facts);
        if let Ok(reading) = reader.read(BOARD) {
            assert_eq!(reading.setup.board, expected);
        }
        if let Ok(reading) = reader.read("616261") {
            assert_eq!(reading.record.unwrap().moves().to_string(), "fafbfa");
        }
    }

    let with_title = format!("{text}\n{BOARD}");
    if let Err(error) = Reader::new().read(&with_title) {
        assert!(with_title.get(error.span()).is_some());
    }
    let _ = PuzzleFile::parse(&format!("[[puzzle]]\nclaim = 'wins'\nboard = '''{with_title}'''"));
});
