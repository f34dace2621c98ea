//! Proofs files: what an edit keeps, and what damage does.

use connect4::proof::{ProofFile, ProofFileError};
use connect4::puzzle::{Checker, Obstacle, PuzzleFile, Verdict};
use connect4_tests::puzzles::TRAP;
use connect4_tests::scratch::shared_data;

fn puzzles(keys: &str) -> PuzzleFile {
    PuzzleFile::parse(&format!("[[puzzle]]\n{keys}")).unwrap()
}

fn proved(puzzles: &PuzzleFile, checker: &mut Checker) -> ProofFile {
    let mut proofs = ProofFile::new();
    proofs.update(puzzles, checker);
    proofs
}

fn bytes(proofs: &ProofFile) -> Vec<u8> {
    let mut bytes = Vec::new();
    proofs.write(&mut bytes).unwrap();
    bytes
}

fn verdict(keys: &str, proofs: &ProofFile) -> Verdict {
    puzzles(keys).check(&mut Checker::new().with_proofs(proofs.clone())).remove(0)
}

fn lacks_certificate(verdict: &Verdict) -> bool {
    matches!(verdict, Verdict::Undecided { obstacle: Obstacle::NoCertificate, is_true: true, .. })
}

#[test]
fn only_an_edit_to_what_a_puzzle_says_makes_its_certificate_stale() {
    let proofs = proved(&puzzles(TRAP), &mut Checker::new());
    for addition in ["name = 'Trap'", "budget = 1", "meta.level = 3", "unique = false"] {
        assert!(verdict(&format!("{TRAP}{addition}"), &proofs).is_proved(), "{addition}");
    }
    let additions = ["key = 'e'", "line = 'ebf'", "turn = 'red'\nsize = '8x6'"];
    let conditions = ["unique", "no-duals", "composed"].map(|key| format!("{key} = true"));
    for addition in conditions.iter().map(String::as_str).chain(additions) {
        assert!(lacks_certificate(&verdict(&format!("{TRAP}{addition}"), &proofs)), "{addition}");
    }
    for (old, new) in [("in 2", "within 2"), ("dgca", "dgcg")] {
        assert!(lacks_certificate(&verdict(&TRAP.replace(old, new), &proofs)), "{new}");
    }
}

#[test]
fn false_puzzle_gets_the_refutation_of_a_search() {
    let proofs = proved(&puzzles(TRAP), &mut Checker::new());
    for keys in
        [format!("{TRAP}key = 'b'"), format!("{TRAP}only-move = true"), TRAP.replace('2', "3")]
    {
        let expected = puzzles(&keys).check(&mut Checker::new()).remove(0);
        assert!(matches!(expected, Verdict::Refuted(_)), "{keys}");
        assert_eq!(verdict(&keys, &proofs), expected);
    }
}

#[test]
fn search_without_a_certificate_is_short_whatever_the_budget() {
    let keys = format!("moves = ''\nsize = '10x10'\nclaim = 'wins'\nbudget = {}", i64::MAX);
    assert!(matches!(
        verdict(&keys, &ProofFile::new()),
        Verdict::Undecided { obstacle: Obstacle::NoCertificate, is_true: false, .. }
    ));
}

#[test]
fn an_invalid_puzzle_is_invalid_with_any_certificate() {
    let unreachable =
        "board = ['....', '....', 'yy..', 'rr..']\nturn = 'red'\nclaim = 'survives 1'\n";
    let composed = puzzles(&format!("{unreachable}composed = true"));
    let mut proofs = proved(&composed, &mut Checker::new());
    let certificate = proofs.get(composed.entries()[0].draft.as_ref().unwrap()).unwrap().to_vec();
    for keys in [
        &unreachable.replace("'red'", "'yellow'"),
        "moves = 'abababa'\nclaim = 'wins'",
        "moves = 'dgca'\nclaim = 'wins'\nno-duals = true",
        "moves = 'dgca'\nclaim = 'win in'",
    ] {
        let file = puzzles(keys);
        file.entries()[0].draft.iter().for_each(|draft| proofs.insert(draft, certificate.clone()));
        let searched = file.check(&mut Checker::new()).remove(0);
        assert!(matches!(searched, Verdict::Invalid(_)), "{keys}");
        assert_eq!(verdict(keys, &proofs), searched);
    }
}

#[test]
fn no_damage_to_a_file_goes_unnoticed() {
    let whole = bytes(&proved(&puzzles(TRAP), &mut Checker::new()));
    let passes =
        |bytes: &[u8]| ProofFile::read(bytes).is_ok_and(|it| verdict(TRAP, &it).is_proved());
    assert!(passes(&whole));
    for place in 0..whole.len() {
        assert!(!passes(&whole[..place]));
        for bit in 0..8 {
            let mut damaged = whole.clone();
            damaged[place] ^= 1 << bit;
            assert!(!passes(&damaged), "{place} {bit}");
        }
    }
}

#[test]
fn a_newer_format_is_told_from_another_kind_of_file() {
    let error = |text: &str| ProofFile::read(text.as_bytes()).unwrap_err();
    assert!(matches!(error("connect4 proofs, format 12\n?"), ProofFileError::NewerFormat(12)));
    for text in [
        "",
        "[[puzzle]]",
        "connect4 proofs, format 1",
        "connect4 proofs, format 0\n",
        "connect4 proofs, format 1\r\n",
    ] {
        assert!(matches!(error(text), ProofFileError::NotProofs), "{text}");
    }
}

#[test]
fn the_bytes_do_not_depend_on_the_threads_or_the_book() {
    let file = PuzzleFile::load("../cli/puzzles.toml").unwrap();
    let proofs = proved(&file, &mut Checker::new());
    assert_eq!(
        bytes(&proofs),
        bytes(&proved(&file, &mut Checker::new().with_threads(3).with_book(false)))
    );
    assert_eq!(
        file.check(&mut Checker::new().with_proofs(proofs)),
        file.check(&mut Checker::new())
    );
}

#[test]
#[ignore = "needs the outside test data"]
fn no_flawed_outside_puzzle_is_certified() {
    let file = PuzzleFile::load(shared_data("puzzles/flawed.toml")).unwrap();
    let mut proofs = ProofFile::new();
    let verdicts = proofs.update(&file, &mut Checker::new());
    assert_eq!(verdicts, file.check(&mut Checker::new()));
    assert_eq!(proofs, ProofFile::new());
}

#[test]
fn a_certificate_outlives_a_true_key_under_meta_and_never_hides_a_false_one() {
    let proofs = proved(&puzzles(TRAP), &mut Checker::new());
    let is_proved = |meta| verdict(&format!("{TRAP}\nmeta = {{ {meta} }}"), &proofs).is_proved();
    assert_eq!(["key = 'e', unique = true", "key = 'a'"].map(is_proved), [true, false]);
}

#[test]
fn claim_or_line_under_meta_gets_the_certificate_that_it_needs() {
    let long_win = "moves = 'gaecgacdbdfddbbaadggbbf'\nclaim = 'wins'\nmeta.wins-in = 3";
    let solutions = ["ebf", "eaf", "egb"].map(|line| format!("{TRAP}meta.solution = '{line}'"));
    for keys in solutions.iter().map(String::as_str).chain([long_win]) {
        let file = puzzles(keys);
        let mut proofs = proved(&file, &mut Checker::new());
        assert_eq!(proofs.prune(&file.entries()[0].draft), 0);
        assert!(verdict(keys, &proofs).is_proved(), "{keys}");
    }
    let proofs = proved(&puzzles(long_win), &mut Checker::new());
    assert!(matches!(verdict(&long_win.replace("= 3", "= 2"), &proofs), Verdict::Refuted(_)));
}
