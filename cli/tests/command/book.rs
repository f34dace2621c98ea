//! Every result that an answer in the book states, against the solver's score for that move.

use std::collections::HashMap;
use std::fs;

use connect4::notation::column_named;
use connect4::puzzle::PuzzleFile;
use connect4::solver::Solver;
use connect4::{Claim, Position, Square};

use crate::common::{connect4, shared_data, stdout};

/// Checks the answer to one puzzle.
struct AnswerChecker<'a> {
    solver: &'a mut Solver,
    start: Position,
    claim: Claim,
    /// The answer's HTML, with plain spaces.
    html: &'a str,
}

/// The text between `prefix` and the next `suffix`.
fn find_between<'a>(text: &'a str, prefix: &str, suffix: &str) -> Option<&'a str> {
    Some(text.split_once(prefix)?.1.split_once(suffix)?.0)
}

/// The words of `text` that name a square, such as `e1`.
fn parse_squares(text: &str) -> Vec<Square> {
    let parse_square = |word: &str| {
        let (column, row) =
            word.split_at_checked(1).filter(|_| word.starts_with(char::is_lowercase))?;
        Some(Square::new(column_named(column)?, row.parse::<usize>().ok()? - 1))
    };
    text.split(|character: char| !character.is_ascii_alphanumeric())
        .filter_map(parse_square)
        .collect()
}

/// The first word of `text` that is a number.
fn parse_count(text: &str) -> usize {
    text.split(' ').find_map(|word| word.parse().ok()).expect(text)
}

/// Plays moves that are given as the squares on which their discs must land.
fn play_squares(start: Position, squares: &[Square]) -> Position {
    squares.iter().fold(start, |position, square| {
        assert_eq!(position.board().column_height(square.column()), square.row(), "{square}");
        position.play(square.column()).unwrap()
    })
}

/// Whether a move with this exact `score` is good enough for `claim`.
fn satisfies(score: Claim, claim: Claim) -> bool {
    match (score, claim) {
        (Claim::WinsIn(count), Claim::WinsIn(limit) | Claim::WinsWithin(limit)) => count <= limit,
        (Claim::WinsIn(_), _) => true,
        (_, Claim::WinsIn(_) | Claim::WinsWithin(_) | Claim::Wins) => false,
        (Claim::LosesIn(count), Claim::LosesIn(limit)) => count >= limit,
        (Claim::LosesIn(count), Claim::Survives(limit)) => count > limit,
        _ => score == Claim::Draws,
    }
}

impl AnswerChecker<'_> {
    /// The exact score of the first of `squares`, if the rest are played after it and then best play.
    fn score_line(&mut self, start: Position, squares: &[Square]) -> Claim {
        let end = play_squares(start, squares);
        let score = match end.winner() {
            Some(_) => Claim::LosesIn(0),
            None if end.is_over() => Claim::Draws,
            None => self.solver.score(&end).unwrap().into(),
        };
        squares.iter().fold(score, |score, _| match score {
            Claim::WinsIn(count) => Claim::LosesIn(count),
            Claim::LosesIn(count) => Claim::WinsIn(count + 1),
            draws => draws,
        })
    }

    /// Checks the line, its ending, the other key moves, and "Just as fast".
    fn check_line(&mut self, line: &[Square]) {
        let (html, start) = (self.html, self.start);
        let (ending, end) =
            (find_between(html, "</b>", "</p>").unwrap(), play_squares(start, line));
        assert_eq!(ending.contains(" wins."), end.winner() == start.turn(), "{html}");
        assert_eq!(ending.contains("a draw."), end.is_over() && end.winner().is_none(), "{html}");
        for key_move in parse_squares(ending).into_iter().chain([line[0]]) {
            assert!(satisfies(self.score_line(start, &[key_move]), self.claim), "{html}");
        }
        let duals = find_between(html, "Just as fast:</i> ", ".</p>");
        for dual in duals.iter().flat_map(|duals| duals.split("; ")) {
            let index = parse_count(&dual.replace('.', "")) - 1;
            let position = play_squares(start, &line[..2 * index]);
            let expected = Claim::WinsIn(line.len().div_ceil(2) - index);
            for square in parse_squares(dual).into_iter().chain([line[2 * index]]) {
                assert_eq!(self.score_line(position, &[square]), expected, "{html}");
            }
        }
    }

    /// Checks each sentence of "Other defences".
    fn check_defences(&mut self, line: &[Square]) {
        let html = self.html;
        let Some(text) = find_between(html, "Other defences:</i> After ", ".</p>") else { return };
        let position = play_squares(self.start, &line[..1]);
        let get_square = |column| Square::new(column, position.board().column_height(column));
        let mut remaining = Vec::from_iter(position.legal_moves().iter().map(get_square));
        remaining.retain(|&reply| reply != line[1]);
        for sentence in text.split(". After ") {
            let (replies, result) = sentence.split_once(", 2. ").unwrap();
            let replies = if replies == "any other reply" {
                remaining.clone()
            } else {
                parse_squares(replies)
            };
            remaining.retain(|reply| !replies.contains(reply));
            for reply in replies {
                let squares = [line[0], reply, parse_squares(result)[0]];
                let score = self.score_line(self.start, &squares);
                match result.split_once(' ').unwrap().1 {
                    "holds" => assert!(satisfies(score, self.claim), "{html}"),
                    "wins at once" => assert_eq!(score, Claim::WinsIn(2), "{html}"),
                    result => assert_eq!(score, Claim::WinsIn(parse_count(result) + 1), "{html}"),
                }
            }
        }
    }

    /// Checks "Tempting". Returns whether the answer has it, with an exact result.
    fn check_trap(&mut self) -> bool {
        let (html, claim) = (self.html, self.claim);
        let Some(text) = find_between(html, "Tempting:</i> ", ".</p>") else { return false };
        let (moves, result) = text.split_once(", and ").unwrap();
        let squares = parse_squares(moves);
        // The result must be true of the move alone, and also of the move with the stated reply.
        let scores = [1, 2].map(|length| self.score_line(self.start, &squares[..length]));
        assert!(!scores.iter().any(|&score| satisfies(score, claim)), "{html}");
        let assert_satisfies = |claim, expected| {
            assert_eq!(scores.map(|score| satisfies(score, claim)), [expected; 2], "{html}");
            false
        };
        let expected = match result.split_once(' ').unwrap().1 {
            "cannot win in time" | "wins too soon" => return false,
            "cannot force a win" => return assert_satisfies(Claim::Wins, false),
            "can force a win" => return assert_satisfies(Claim::Draws, false),
            "still wins, but too slowly" => return assert_satisfies(Claim::Wins, true),
            "is only a draw" => Claim::Draws,
            "has four in a row" => Claim::LosesIn(1),
            "wins on the next move" => Claim::LosesIn(2),
            result if result.ends_with(" more") => Claim::LosesIn(parse_count(result) + 1),
            result if result.ends_with(" moves in all") => Claim::WinsIn(parse_count(result)),
            result => panic!("unknown result: {result}"),
        };
        assert_eq!(scores, [expected; 2], "{html}");
        true
    }
}

/// Exports a file of named puzzles and checks every answer.
fn check_book(toml: &str) {
    let file = PuzzleFile::parse(toml).unwrap();
    let mut drafts: HashMap<_, _> =
        file.entries().iter().map(|entry| (&*entry.name, entry.draft.as_ref().unwrap())).collect();
    let book = stdout(&connect4(&["export", "-", "--to", "html"], toml).success());
    let book = book.replace('\u{a0}', " ").replace("&#39;", "'");
    let (mut solver, mut exact_trap_count) = (Solver::new().with_recall(true), 0);
    for article in book.split("<article id=\"answer-").skip(1) {
        let html = find_between(article, "</svg>", "</article>").unwrap();
        let draft = drafts.remove(find_between(html, "<bdi>", "</bdi>").unwrap()).unwrap();
        let mut checker =
            AnswerChecker { solver: &mut solver, start: draft.position, claim: draft.claim, html };
        let line = parse_squares(find_between(html, "<b>", "</b>").unwrap());
        checker.check_line(&line);
        checker.check_defences(&line);
        exact_trap_count += usize::from(checker.check_trap());
    }
    assert!(drafts.is_empty(), "no answer for {:?}", drafts.keys());
    assert!(exact_trap_count > file.entries().len() / 2, "{exact_trap_count}");
}

#[test]
fn shipped_answers_match_solver_scores() {
    check_book(include_str!("../../puzzles.toml"));
}

#[test]
#[ignore = "needs the outside test data"]
fn tactics_answers_match_solver_scores() {
    check_book(&fs::read_to_string(shared_data("puzzles/tactics.toml")).unwrap());
}

#[test]
#[ignore = "needs the outside test data"]
fn mixed_answers_match_solver_scores() {
    check_book(&fs::read_to_string(shared_data("puzzles/mixed.toml")).unwrap());
}

#[test]
fn book_omits_default_names_from_a_directory() {
    let directory = tempfile::tempdir().unwrap();
    let toml = "[[puzzle]]\nmoves = 'dgca'\nclaim = 'wins in 2'\n\
                [[puzzle]]\nname = 'puzzle 9 of 10'\nmoves = 'ababab'\nclaim = 'wins in 1'\n";
    fs::write(directory.path().join("traps.toml"), toml).unwrap();
    let args = ["export", directory.path().to_str().unwrap(), "--to", "html"];
    let book = stdout(&connect4(&args, "").success());
    assert!(!book.contains("traps") && book.contains("puzzle 9 of 10"));
}
