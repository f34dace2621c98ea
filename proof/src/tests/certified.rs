//! Real certificates, and what the solver's search says of the same puzzles.

use super::*;
use crate::check_win;

/// Its first lines describe it.
const CASES: &str = include_str!("certified.txt");

fn claim(name: &str, moves: u8) -> Claim {
    match name {
        "wins-in" => Claim::WinsIn(moves),
        "wins-within" => Claim::WinsWithin(moves),
        "wins" => Claim::Wins,
        "draws" => Claim::Draws,
        "loses-in" => Claim::LosesIn(moves),
        _ => Claim::Survives(moves),
    }
}

#[test]
fn each_certificate_proves_its_puzzle_and_nothing_false() {
    for case in CASES.lines().filter(|line| !line.starts_with('#')) {
        let fields: Vec<_> = case.split(' ').collect();
        let [width, height, moves, name, count, holds, fails, keys, line, hex] = fields[..] else {
            panic!("{case}");
        };
        let number = |text: &str| text.parse::<usize>().unwrap();
        let byte = |at| u8::from_str_radix(&hex[at..at + 2], 16).unwrap();
        let certificate: Vec<_> = (0..hex.len()).step_by(2).map(byte).collect();
        let board = board(number(width), number(height), moves);
        if name == "win" {
            let mut scratch = vec![0; scratch_len(&certificate)];
            assert_eq!(check_win(&board, &certificate, &mut scratch), Ok(()), "{case}");
            continue;
        }

        let (count, line) = (number(count) as u8, columns(line));
        let with = |conditions: &str| Puzzle {
            origin: if conditions.contains('c') { Origin::Composed } else { Origin::Game },
            keys: Some(set(keys) as u16),
            unique: conditions.contains('u'),
            only_move: conditions.contains('o'),
            no_duals: conditions.contains('d'),
            line: conditions.contains('l').then_some(&line),
            ..puzzle(board, claim(name, count))
        };
        let answers = check(&with(holds), &certificate).expect(case);
        assert_eq!(usize::from(answers.keys), set(keys), "{case}");
        assert!(
            answers.line().iter().map(|&column| usize::from(column)).eq(line.clone()),
            "{case}"
        );

        let refuses = |puzzle| assert!(check(&puzzle, &certificate).is_err(), "{case}");
        fails.chars().for_each(|condition| refuses(with(&std::format!("{holds}{condition}"))));
        refuses(Puzzle { keys: Some(answers.keys ^ 1), ..with(holds) });
        if name.ends_with("-in") {
            refuses(Puzzle { claim: claim(name, count + 1), ..with(holds) });
            refuses(Puzzle { claim: claim(name, count - 1), ..with(holds) });
        }
    }
}
