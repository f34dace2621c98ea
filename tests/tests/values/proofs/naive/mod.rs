//! A second checker, written from docs/certificate-format.md alone, and tests that it agrees with the real one.
//!
//! It works on the oracle's plain grid. Where the two disagree, the page or a checker is wrong.

mod checker;
mod file;
mod pairing;

use std::collections::{BTreeMap, HashSet};
use std::sync::LazyLock;

use connect4::proof::{ProofFile, Prover, SOLUTION, check_draft, check_win, scratch_len};
use connect4::puzzle::{Checker, Draft, PuzzleFile, Verdict};
use connect4::solver::Solver;
use connect4::{Claim, Colour, Position, Record, Size};
use connect4_tests::games::{quiet_game, random_game};
use connect4_tests::oracle::{Grid, Minimax};
use fastrand::Rng;

use checker::{Answers, Puzzle, check_puzzle};

/// Widths and heights, odd and even, on both sides of the width at which a column takes 4 bits.
const SIZES: [(usize, usize); 8] =
    [(4, 4), (5, 4), (4, 7), (6, 5), (7, 6), (8, 4), (9, 5), (10, 6)];

/// Unfinished games with few cells left. In most of them, the mover cannot win at once.
fn games(rng: &mut Rng) -> Vec<Record> {
    let mut games = Vec::new();
    for (width, height) in SIZES {
        let size = Size::new(width, height).unwrap();
        for room in 1..=16 {
            let start = Position::new(size, if rng.bool() { Colour::Red } else { Colour::Yellow });
            games.extend((0..50).find_map(|_| quiet_game(rng, start, size.cells() - room)));
            let about_to_end = random_game(rng, start).undo();
            games.extend(about_to_end.filter(|game| Grid::of(&game.position()).room() <= room));
        }
    }
    games
}

/// Best play to the end of the game, with ties broken at random.
fn best_line(rng: &mut Rng, position: &Position) -> Vec<usize> {
    let (mut grid, mut minimax, mut line) = (Grid::of(position), Minimax::default(), Vec::new());
    loop {
        let mut moves = grid.legal_moves();
        rng.shuffle(&mut moves);
        let best = moves.into_iter().max_by_key(|&column| minimax.score_of_move(&grid, column));
        let Some(column) = best else { return line };
        line.push(column);
        grid = grid.play(column);
    }
}

/// A claim about the end of `game`, with random conditions. It may well be false.
fn random_puzzle(rng: &mut Rng, game: Record, claim: Claim) -> Puzzle {
    let (mut draft, last_move) = if rng.bool() {
        (Draft::from_game(game, claim), game.last_square().map(|square| square.column()))
    } else {
        (Draft::new(game.position(), claim), None)
    };
    draft.composed = rng.u8(..3) == 0;
    draft.unique = rng.u8(..4) == 0;
    draft.only_move = rng.u8(..4) == 0;
    draft.no_duals = matches!(claim, Claim::WinsIn(_)) && rng.bool();
    Puzzle { draft, last_move }
}

/// True puzzles, with the library's certificates.
static CERTIFIED: LazyLock<Vec<(Puzzle, Vec<u8>)>> = LazyLock::new(|| {
    let (rng, mut checker, mut certified) = (&mut Rng::with_seed(1), Checker::new(), Vec::new());
    for game in games(rng) {
        let position = game.position();
        let line = (Grid::of(&position).room() <= 9).then(|| best_line(rng, &position));
        let mut claims = vec![Claim::Wins, Claim::Draws];
        claims
            .extend((1..=8).flat_map(|n| [Claim::WinsIn(n), Claim::WinsIn(n), Claim::LosesIn(n)]));
        claims.extend([rng.usize(1..8), 300].map(Claim::WinsWithin));
        claims.extend([rng.usize(1..8), 300].map(Claim::Survives));
        for claim in claims {
            let mut puzzle = random_puzzle(rng, game, claim);
            let Verdict::Proved(proof) = checker.check(&puzzle.draft) else { continue };
            puzzle.draft.keys = rng.bool().then_some(proof.keys);
            puzzle.draft.line = line.clone().filter(|_| rng.bool());
            let prover = Prover::new().with_pairing(rng.bool());
            let certificate = prover.prove(&puzzle.draft, &mut checker).unwrap();
            certified.push((puzzle, certificate));
        }
    }
    certified
});

fn answers(verdict: Verdict) -> Option<Answers> {
    let Verdict::Proved(proof) = verdict else { return None };
    let line = proof.line.map(|line| line.iter().collect());
    Some(Answers { keys: proof.keys.iter().collect(), line })
}

/// Whether the checkers accept. They must agree, and what they accept a search must find too.
fn both_accept(puzzle: &Puzzle, certificate: &[u8], search: &mut Checker) -> bool {
    let naive = check_puzzle(puzzle, certificate);
    let real = answers(check_draft(&puzzle.draft, certificate));
    assert_eq!(naive, real, "{puzzle:?} with {certificate:?}");
    if naive.is_some() {
        assert_eq!(naive, answers(search.check(&puzzle.draft)), "{puzzle:?} with {certificate:?}");
    }
    naive.is_some()
}

fn flipped(bytes: &[u8], bit: usize) -> Vec<u8> {
    let mut bytes = bytes.to_vec();
    bytes[bit / 8] ^= 1 << (bit % 8);
    bytes
}

/// Copies of a certificate: cut short, made longer, and with a bit flipped in the count, in each
/// flag, in the last byte and anywhere after the header.
fn damaged(rng: &mut Rng, bytes: &[u8]) -> Vec<Vec<u8>> {
    let end = 8 * bytes.len();
    let bits = [0..8, 21..22, 22..23, 23..24, end - 8..end, 23..end, 23..end];
    let mut copies = Vec::from(bits.map(|bits| flipped(bytes, rng.usize(bits))));
    copies.extend([bytes[..rng.usize(..bytes.len())].to_vec(), [bytes, &[0]].concat()]);
    copies
}

#[test]
fn both_accept_real_certificates_with_the_keys_and_line_of_a_search() {
    let (mut search, mut seen) = (Checker::new(), HashSet::new());
    for (puzzle @ Puzzle { draft, .. }, certificate) in &*CERTIFIED {
        assert!(both_accept(puzzle, certificate, &mut search), "{puzzle:?}");
        let (keys, line) = (draft.keys.is_some(), draft.line.is_some());
        let conditions =
            [keys, line, draft.composed, draft.unique, draft.only_move, draft.no_duals];
        let kind = std::mem::discriminant(&draft.claim);
        seen.extend((0..6).filter(|&index| conditions[index]).map(|index| (kind, index)));
    }
    // Six claims with five conditions each, and `wins in` with `no-duals`.
    assert_eq!(seen.len(), 6 * 5 + 1);
}

#[test]
fn damaged_certificates_get_the_same_verdict() {
    let (rng, mut search, mut verdicts) = (&mut Rng::with_seed(2), Checker::new(), HashSet::new());
    for (puzzle, certificate) in &*CERTIFIED {
        for copy in damaged(rng, certificate) {
            verdicts.insert(both_accept(puzzle, &copy, &mut search));
        }
    }
    assert_eq!(verdicts.len(), 2, "some damage is harmless, and some is not");
}

#[test]
fn a_certificate_for_another_puzzle_gets_the_same_verdict() {
    let (rng, mut search, mut verdicts) = (&mut Rng::with_seed(3), Checker::new(), HashSet::new());
    for (puzzle, certificate) in &*CERTIFIED {
        let (n, column) = (rng.usize(..8), rng.usize(..puzzle.draft.position.size().width()));
        let edits: [&dyn Fn(&mut Draft); 14] = [
            &|draft| draft.claim = Claim::WinsIn(n),
            &|draft| draft.claim = Claim::WinsWithin(n),
            &|draft| draft.claim = Claim::Wins,
            &|draft| draft.claim = Claim::Draws,
            &|draft| draft.claim = Claim::LosesIn(n),
            &|draft| draft.claim = Claim::Survives(n),
            &|draft| draft.unique ^= true,
            &|draft| draft.only_move ^= true,
            &|draft| draft.no_duals ^= true,
            &|draft| draft.composed ^= true,
            &|draft| draft.keys = Some(draft.keys.unwrap_or_default().with(column)),
            &|draft| draft.line.get_or_insert_default().push(column),
            &|draft| draft.line.iter_mut().for_each(|line| line[0] = column),
            &|draft| draft.line.iter_mut().for_each(|line| line.truncate(line.len() - 1)),
        ];
        for edit in edits {
            let mut other = puzzle.clone();
            edit(&mut other.draft);
            verdicts.insert(both_accept(&other, certificate, &mut search));
        }
        let (stranger, _) = rng.choice(&*CERTIFIED).unwrap();
        both_accept(stranger, certificate, &mut search);
    }
    assert_eq!(verdicts.len(), 2, "some edits are harmless, and some are not");
}

#[test]
fn a_game_must_end_with_the_last_move_that_the_puzzle_gives() {
    let [puzzle, transposed] = [[3, 6, 2, 0], [2, 0, 3, 6]].map(|moves| {
        let play = |game: Record, column| game.play(column).unwrap();
        let game = moves.into_iter().fold(Record::new(Position::START), play);
        Puzzle { draft: Draft::from_game(game, Claim::WinsIn(2)), last_move: Some(moves[3]) }
    });
    let mut search = Checker::new();
    let certificate = Prover::new().prove(&puzzle.draft, &mut search).unwrap();
    assert!(both_accept(&puzzle, &certificate, &mut search));
    assert!(!both_accept(&transposed, &certificate, &mut search));
}

#[test]
fn certificates_of_a_win_get_the_same_verdict() {
    let both_accept = |position: &Position, bytes: &[u8]| {
        let real = check_win(position, bytes, &mut vec![0; scratch_len(bytes)]).ok();
        assert_eq!(checker::check_win(position, bytes), real, "{position:?} with {bytes:?}");
        real.is_some()
    };
    let (rng, mut solver, mut wins) = (&mut Rng::with_seed(4), Solver::new(), 0);
    let positions: Vec<_> = games(rng).iter().map(Record::position).collect();
    for position in &positions {
        let prover = Prover::new().with_pairing(rng.bool());
        let Ok(certificate) = prover.prove_win(position, &mut solver) else { continue };
        assert!(both_accept(position, &certificate), "{position:?}");
        both_accept(rng.choice(&positions).unwrap(), &certificate);
        for copy in damaged(rng, &certificate) {
            both_accept(position, &copy);
        }
        wins += 1;
    }
    assert!(wins >= 20, "only {wins} positions are won");
}

#[test]
#[ignore = "takes 8 seconds on a plain grid"]
fn the_first_player_wins() {
    assert_eq!(checker::check_win(&Position::START, SOLUTION), Some(()));
}

fn file_of(certified: &[(Puzzle, Vec<u8>)]) -> Vec<u8> {
    let (mut proofs, mut bytes) = (ProofFile::new(), Vec::new());
    for (puzzle, certificate) in certified {
        proofs.insert(&puzzle.draft, certificate.clone());
    }
    proofs.write(&mut bytes).unwrap();
    bytes
}

fn find<'a>(records: &[(u64, &'a [u8])], puzzle: &Puzzle) -> Option<&'a [u8]> {
    let fingerprint = file::fingerprint(puzzle);
    records.iter().find(|record| record.0 == fingerprint).map(|record| record.1)
}

#[test]
fn a_file_has_each_certificate_under_its_fingerprint_in_rising_order() {
    let bytes = file_of(&CERTIFIED);
    let expected: BTreeMap<_, _> =
        CERTIFIED.iter().map(|(puzzle, bytes)| (file::fingerprint(puzzle), &bytes[..])).collect();
    assert_eq!(file::records(&bytes), Some(Vec::from_iter(expected)));
}

#[test]
fn a_damaged_file_loses_the_same_records() {
    let certified = &CERTIFIED[..4];
    let whole = file_of(certified);
    let cuts = (0..whole.len()).map(|length| whole[..length].to_vec());
    for bytes in cuts.chain((0..8 * whole.len()).map(|bit| flipped(&whole, bit))) {
        let (naive, real) = (file::records(&bytes), ProofFile::read(&bytes[..]).ok());
        for (puzzle, _) in certified {
            let found = real.as_ref().and_then(|proofs| proofs.get(&puzzle.draft));
            assert_eq!(
                naive.as_ref().and_then(|records| find(records, puzzle)),
                found,
                "{bytes:?}"
            );
        }
    }
}

#[test]
fn a_stored_file_proves_its_puzzles() {
    let puzzles = include_str!("../../../../promises/proofs.toml");
    let proofs = include_bytes!("../../../../promises/format1.proofs");
    let (records, mut search) = (file::records(proofs).unwrap(), Checker::new());
    let puzzles = PuzzleFile::parse(puzzles).unwrap();
    assert_eq!(records.len(), puzzles.entries().len());
    for entry in puzzles.entries() {
        // Where the file gives moves, `find_game` returns those. Its boards mark no last move.
        let draft = entry.draft.clone().unwrap();
        let game = draft.find_game().ok().filter(|_| draft.to_toml(None).contains("moves ="));
        let last_move = game.and_then(|game| game.last_square()).map(|square| square.column());
        let puzzle = Puzzle { draft, last_move };
        let certificate = find(&records, &puzzle).expect(&entry.name);
        assert!(both_accept(&puzzle, certificate, &mut search), "{}", entry.name);
    }
}
