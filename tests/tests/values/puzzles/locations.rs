//! The line and column that a report points to.

use connect4::puzzle::{Checker, PuzzleFile};

/// Asserts that the last puzzle of `text` fails where `text` has the marker `»`.
#[track_caller]
fn assert_located(text: &str) {
    let (before, _) = text.split_once('»').unwrap();
    let last_line = before.rsplit('\n').next().unwrap().trim_start_matches('\u{feff}');
    let expected = (before.matches('\n').count() + 1, last_line.chars().count() + 1);
    for text in [text.to_owned(), text.replace('\n', "\r\n")] {
        let file = PuzzleFile::parse(&text.replace('»', "")).unwrap();
        let verdict = file.check(&mut Checker::new()).pop().unwrap();
        assert!(!verdict.is_proved(), "{text}");
        let location = file.entries().last().unwrap().locate_error(&verdict);
        assert_eq!((location.line(), location.column()), expected, "{text}");
    }
}

#[test]
fn refutation_points_to_the_false_value() {
    assert_located("[[puzzle]]\nmoves = 'ddcc'\n\n# Note\n\tclaim   = »'wins in 3'\nkey = 'b'");
    for conditions in [
        "key = »'b'",
        "key = 'be'\nunique = »true",
        "unique = false\nonly-move = »true",
        "no-duals = »true",
        "line = »'''\ne\n'''",
        "meta.by = 'me'\nmeta.key = »'b'",
        "key = 'be'\n[puzzle.meta]\nz = 1\nKey = »'a'\na = 2",
        "meta = { by = 'Élan 🔴', solution = »'a' }",
        "[puzzle.meta]\nwins-in = »3",
        "no-duals = false\n[puzzle.meta]\nno_duals = »true",
        "line = 'ebf'\n[puzzle.meta]\nline = »'eba'",
        "[puzzle.meta]\nline = »'eba'",
    ] {
        assert_located(&format!("[[puzzle]]\nmoves = 'ddcc'\nclaim = 'wins in 2'\n{conditions}"));
    }
}

#[test]
fn invalid_puzzle_points_to_its_cause() {
    for keys in [
        "claim = 'wins'\nmoves = »'dadadad'",
        "moves = ''\nclaim = 'wins'\nno-duals = »true",
        "moves = ''\n  »cliam = 'wins'",
        "moves = ''\nclaim = »'mates'",
        "board = ['....', »'.?..']",
        "board = '''\n....\n».?..\n....'''",
        "claim = »wins",
    ] {
        assert_located(&format!("[[puzzle]]\n{keys}"));
    }
}

#[test]
fn column_counts_characters_in_a_list_of_any_length() {
    let item = "{ board = ['⚪⚪⚪⚪', '🟡🔴⚪⚪'], claim = 'draws' }, ";
    for count in [0, 2000] {
        let items = item.repeat(count);
        assert_located(&format!(
            "\u{feff}puzzle = [{items}{{ moves = 'd', claim = »'wins in 1' }}]"
        ));
    }
}
