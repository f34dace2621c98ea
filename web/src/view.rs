//! What the page is told, in a form that it can draw without knowing the rules.

use std::{cmp::Ordering, iter};

use connect4::notation::to_rows;
use connect4::solver::Outcome;
use connect4::{Claim, Colour, Position, Record, Square};
use connect4_compose::review::{Move, Review};
use connect4_play::{Command, Session};
use serde_json::{Value, json};

/// The position at the end of `game`.
fn frame(game: &Record) -> Value {
    let position = game.position();
    let winning = position.board().winning_squares().iter();
    json!({
        "rows": to_rows(position.board()),
        "last": game.last_square().as_ref().map(Square::to_string),
        "winning": winning.map(|square| square.to_string()).collect::<Vec<_>>(),
        "legal": position.legal_moves().iter().collect::<Vec<_>>(),
        "turn": position.turn().map(|colour| colour.to_string()),
        "status": position.status().as_str(),
        "moves": game.moves().to_string(),
    })
}

/// A frame for the start, and for each move.
pub fn replay(game: &Record) -> Value {
    let games: Vec<_> = iter::successors(Some(*game), Record::undo).collect();
    games.iter().rev().map(frame).collect()
}

/// The side that played the first disc of `position`, or that is about to.
fn find_starter(position: &Position) -> Colour {
    let count_discs = |colour| position.board().discs(colour).len();
    match count_discs(Colour::Yellow).cmp(&count_discs(Colour::Red)) {
        Ordering::Greater => Colour::Yellow,
        Ordering::Less => Colour::Red,
        Ordering::Equal => {
            position.turn().or(position.winner().map(Colour::other)).unwrap_or(Colour::Yellow)
        }
    }
}

pub fn session(session: &Session, remark: Option<String>) -> Value {
    let ending = session.ending();
    json!({
        "frame": frame(&session.game()),
        "first": find_starter(&session.game().start()).to_string(),
        "canUndo": session.clone().obey(Command::Undo).is_ok(),
        "isSearching": session.request().is_some(),
        "isSolved": matches!(session, Session::Training(training) if training.attempt().is_solved()),
        "ending": ending.map(|ending| json!({"title": ending.title, "text": ending.text})),
        "remark": remark,
    })
}

pub fn forecast(forecast: Option<Claim>) -> Value {
    let (outcome, short) = match forecast {
        Some(Claim::WinsIn(moves)) => ("win", format!("W{moves}")),
        Some(Claim::LosesIn(moves)) => ("loss", format!("L{moves}")),
        Some(_) => ("draw", "D".into()),
        None => ("unknown", "?".into()),
    };
    let words = forecast.map_or("out of reach".into(), |value| value.to_string());
    json!({"outcome": outcome, "short": short, "words": words})
}

pub fn judgement(judged: &Move, review: &Review) -> Value {
    let course = match (judged.outcome(), judged.position.turn()) {
        (Some(Outcome::Win), Some(mover)) => mover.to_string(),
        (Some(Outcome::Loss), Some(mover)) => mover.other().to_string(),
        (Some(_), _) => "draw".into(),
        (None, _) => "unknown".into(),
    };
    json!({
        "number": judged.number,
        "course": course,
        "after": judged.after.map(|value| value.to_string()),
        "best": judged.best,
        "isMistake": judged.mistake == Some(true),
        "headline": judged.headline(),
        "why": judged.why,
        "summary": review.summary(),
    })
}
