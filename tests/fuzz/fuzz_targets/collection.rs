//! No text makes the reader of collections panic, a refused collection gives no rows, and every
//! imported puzzle reads back from its puzzle file.

#![no_main]

use connect4::notation::{Form, Reader};
use connect4::puzzle::PuzzleFile;
use connect4_compose::collection::Collection;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let [flags, bytes @ ..] = bytes else { return };
    let Ok(text) = str::from_utf8(bytes) else { return };
    let forms = [Form::Moves, Form::Moves0, Form::Rows];
    let mappings = ["meta=*", "moves=2", "key0=key"].iter().enumerate();
    let mappings = mappings.filter(|(index, _)| flags >> (index + 2) & 1 == 1);
    let collection = Collection {
        reader: Reader::new().with_form(forms.get(usize::from(flags & 3)).copied()),
        mappings: mappings.map(|(_, mapping)| mapping.parse().unwrap()).collect(),
    };
    let _ = collection.read_object(text);

    let mut position_count = 0;
    let positions = collection.positions([text], |_, _| position_count += 1);
    assert_eq!(positions.is_ok(), position_count > 0);
    assert_eq!(positions, collection.check_positions([text]));

    let mut puzzles = Vec::new();
    let result = collection.puzzles(text, |_, puzzle| puzzles.push(puzzle));
    assert_eq!(puzzles.len(), if result.is_ok() { position_count } else { 0 });
    for puzzle in puzzles.into_iter().flatten() {
        let file = PuzzleFile::parse(&puzzle.draft.to_toml(puzzle.name.as_deref())).unwrap();
        if let Ok(draft) = &file.entries()[0].draft {
            assert_eq!((draft.position, draft.claim), (puzzle.draft.position, puzzle.draft.claim));
        }
    }
});
