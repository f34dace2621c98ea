//! No bytes make the checker panic, or prove what a search does not.
//!
//! The input spells a puzzle on a small board, and the rest of it is the certificate.

#![no_main]

use connect4::proof::{ProofFile, check_draft, check_win};
use connect4::puzzle::{Checker, Draft};
use connect4::solver::{Outcome, Solver};
use connect4::{Claim, Colour, Position, Size};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let _ = ProofFile::read(bytes);
    let Some((draft, certificate)) = puzzle(bytes) else { return };
    if check_win(&draft.position, certificate, &mut [0; 512]).is_ok() {
        assert_eq!(Solver::new().outcome(&draft.position), Ok(Outcome::Win));
    }
    // A large count of positions would only spend the time on clearing memory.
    if connect4::proof::scratch_len(certificate) <= 512 {
        let verdict = check_draft(&draft, certificate);
        assert!(!verdict.is_proved() || verdict == Checker::new().check(&draft));
    }
});

fn puzzle(bytes: &[u8]) -> Option<(Draft, &[u8])> {
    let (&[size, claim, flags, moves, line], rest) = bytes.split_first_chunk()?;
    let (moves, rest) = rest.split_at_checked(moves.into())?;
    let (line, certificate) = rest.split_at_checked(line.into())?;
    let size = Size::new((size % 16).into(), (size / 16).into()).ok()?;
    let column = |&byte: &u8| usize::from(byte) % size.width();
    let play = |position: Position, byte| position.play(column(byte)).unwrap_or(position);
    let position = moves.iter().fold(Position::new(size, Colour::Yellow), play);

    let count = usize::from(claim / 8);
    let counted = [Claim::WinsIn, Claim::WinsWithin, Claim::LosesIn, Claim::Survives];
    let claim = match usize::from(claim % 8) {
        kind @ 0..4 => counted[kind](count),
        4 | 5 => Claim::Wins,
        _ => Claim::Draws,
    };
    let mut draft = Draft::new(position, claim);
    [draft.composed, draft.unique, draft.only_move, draft.no_duals] =
        [1, 2, 4, 8].map(|flag| flags & flag != 0);
    draft.line = (flags & 16 != 0).then(|| line.iter().map(column).collect());
    Some((draft, certificate))
}
