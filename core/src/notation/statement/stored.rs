//! Titles in a stored `board` or `moves`, which format 1 of the puzzle file reads more leniently.
//!
//! A stored file must keep its positions. In that format a statement may be a part of a clause, and
//! a title such as `Red vs Yellow` is no error. The words here are frozen with the format.

use super::title::contains_pattern;
use super::{Rule, Statement, match_statement};

/// The statements within the clauses of `line`, unless a clause may deny its statement.
pub(super) fn find_embedded_statements(line: &[&str]) -> Vec<Statement> {
    const NEGATION: &str =
        "not|t|no|never|false|0|last|previous|was|over|ended|if|unless|after|before";
    let mut statements = Vec::new();
    for clause in line.split(|token| matches!(*token, "," | ";")) {
        let has_just = clause.contains(&"just");
        let (is_negated, has_o) = (contains_pattern(clause, NEGATION), clause.contains(&"o"));
        let is_accepted = |statement: &Statement, rest: &[&str]| match (statement.rule, rest) {
            (Rule::Turn, ["won" | "wins", ..]) => false,
            // In `Red x Yellow`, the `x` means "against".
            (Rule::Legend, ["red" | "yellow", ..]) => has_o,
            (Rule::Turn, _) => !is_negated,
            (Rule::LastPlayer, _) => !is_negated || !has_just,
            (Rule::Prompt, _) => line.last().is_some_and(|reply| reply.parse::<u8>().is_err()),
            (rule, _) => matches!(rule, Rule::First | Rule::Legend | Rule::Size),
        };
        let mut tokens = clause;
        while let [_, after_first @ ..] = tokens {
            let found = match_statement(tokens, &is_accepted);
            statements.extend(found.map(|(statement, _)| statement));
            tokens = found.map_or(after_first, |(_, rest)| rest);
        }
    }
    statements
}

/// Whether `line` names only the second player, or names a player beside a word for the turn.
/// A line that `has_legend` names its players for another reason.
pub(super) fn names_mover(line: &[&str], has_legend: bool) -> bool {
    let contains = |pattern| contains_pattern(line, pattern);
    let names_player = (contains("red|o") && !contains("yellow|x") && !contains("player 1"))
        || (contains("PLAYER") && contains("turn|move|moves|moved|next|play|plays|played"))
        || (contains("rot|rouge|rojo|rosso") && contains("zug|trait|joue|juega|tocca"));
    (names_player && !has_legend) || contains("to move|play") || contains("s turn|move")
}
