//! `puzzles!` with `proofs`, as a user's build meets it.

use std::fs;

use connect4::proof::ProofFile;
use connect4::puzzle::{Checker, PuzzleFile, Verdict};
use connect4_tests::scratch::{UserCrate, shared_data};

const SCRATCH: &str = env!("CARGO_TARGET_TMPDIR");
const PRINT_PUZZLES: &str = r#"
static PUZZLES: &[connect4::Puzzle] = connect4::puzzles!("puzzles.toml", proofs = "puzzles.proofs");

fn main() {
    for puzzle in PUZZLES {
        println!("{} {:?}", puzzle.keys(), puzzle.line());
    }
}
"#;

fn proofs(puzzles: &str) -> Vec<u8> {
    let (mut proofs, mut bytes) = (ProofFile::new(), Vec::new());
    proofs.update(&PuzzleFile::parse(puzzles).unwrap(), &mut Checker::new().with_threads(0));
    proofs.write(&mut bytes).unwrap();
    bytes
}

#[test]
fn a_change_to_either_file_is_noticed() {
    const TRAP: &str = "[[puzzle]]\nname = 'Trap'\nmoves = 'dgca'\nclaim = 'wins in 2'\n";
    const STALE: &str = "error: \"Trap\" (puzzles.toml:1:1) is undecided: a search finds it true, \
                         but its certificate is missing, stale or damaged: run `connect4 prove`";
    let user = UserCrate::new(SCRATCH, "certified");
    let assert_error = |start: &str| {
        let errors = user.cargo("check").unwrap_err();
        assert!(errors.starts_with(start), "{errors}");
    };
    user.write("src/main.rs", PRINT_PUZZLES);
    user.write("puzzles.toml", TRAP);
    let whole = proofs(TRAP);

    for (damaged, error) in [
        (&whole[..whole.len() - 1], STALE),
        (&b"connect4 proofs, format 2\n"[..], "error: puzzles.proofs: the file is in format 2"),
    ] {
        user.write("puzzles.proofs", &whole);
        assert_eq!(user.cargo("check"), Ok(String::new()));
        user.write("puzzles.proofs", damaged);
        assert_error(error);
    }

    user.write("puzzles.proofs", &whole);
    assert_eq!(user.cargo("check"), Ok(String::new()));
    user.write("puzzles.toml", TRAP.replace("in 2", "in 3"));
    assert_error("error: \"Trap\" (puzzles.toml:4:9) is refuted: the claim is \"wins in 3\"");

    user.write("src/main.rs", PRINT_PUZZLES.replace("puzzles.proofs", "none.proofs"));
    let errors = user.cargo("check").unwrap_err();
    assert!(errors.contains("run `connect4 prove puzzles.toml --output none.proofs`"), "{errors}");
    assert!(errors.contains("is refuted"), "{errors}");
    user.write("src/main.rs", PRINT_PUZZLES.replace("proofs =", "proofs:"));
    assert_error("error: expected `proofs = \"puzzles.proofs\"`");
}

#[test]
#[ignore = "needs the outside test data"]
fn the_outside_puzzles_are_certified_with_the_answers_that_a_search_gives() {
    let user = UserCrate::new(SCRATCH, "outside_certified");
    user.write("src/main.rs", PRINT_PUZZLES);
    for name in ["tactics", "mixed", "deep"] {
        let text = fs::read_to_string(shared_data(&format!("puzzles/{name}.toml"))).unwrap();
        user.write("puzzles.toml", &text);
        user.write("puzzles.proofs", proofs(&text));
        let answers = |verdict| match verdict {
            Verdict::Proved(proof) => format!("{} {:?}\n", proof.keys, proof.line),
            verdict => panic!("{verdict}"),
        };
        let verdicts = PuzzleFile::parse(&text).unwrap().check(&mut Checker::new().with_threads(0));
        assert_eq!(user.cargo("run"), Ok(verdicts.into_iter().map(answers).collect()), "{name}");
    }
}
