//! The engine of the exported page. It takes a request as JSON, and answers as JSON.
//!
//! All that the page knows of the rules comes from here. `engine.js` among the page's scripts has
//! the types of the same requests and answers.

mod request;
mod view;

use std::error::Error;

use connect4::notation::column_letter;
use connect4::puzzle::{Attempt, Draft};
use connect4::solver::Solver;
use connect4::{Record, Size};
use connect4_compose::review::Review;
use connect4_play::{Command, Contest, Effort, SearchRequest, SearchResult, Session, Training};
use serde_json::{Value, json};

use request::{Request, bad_value};

/// The bytes for a search's tables. A page runs three engines at most, and a growing table briefly
/// needs its old room too, so this keeps a page under 64 MB.
const MEMORY: usize = 10 << 20;

type Answer<T> = Result<T, Box<dyn Error>>;

/// What one worker is doing: a game, a puzzle or a review.
#[cfg_attr(target_family = "wasm", wasm_bindgen::prelude::wasm_bindgen)]
#[derive(Debug, Default)]
pub struct Engine {
    session: Option<Session>,
    review: Option<(Review, Solver)>,
}

#[cfg_attr(target_family = "wasm", wasm_bindgen::prelude::wasm_bindgen)]
impl Engine {
    /// An engine with nothing open.
    pub fn new() -> Self {
        Self::default()
    }

    /// Gives `{"answer": …}`, or `{"refusal": "…"}` with words for the person.
    pub fn ask(&mut self, request: &str) -> String {
        match self.answer(request) {
            Ok(answer) => json!({ "answer": answer }).to_string(),
            Err(refusal) => json!({ "refusal": refusal.to_string() }).to_string(),
        }
    }
}

impl Engine {
    fn answer(&mut self, request: &str) -> Answer<Value> {
        match serde_json::from_str(request)? {
            Request::Game { game, yellow, red, seed } => {
                let (yellow, red) =
                    (request::seat("yellow", &yellow)?, request::seat("red", &red)?);
                Ok(self.open(Session::Contest(Contest::new(game.read()?, yellow, red, seed))))
            }
            Request::Puzzle { game, claim, budget, line } => {
                let game = game.read()?;
                let mut draft = Draft::new(game.start(), claim.parse()?);
                draft.budget = budget as u64;
                draft.line =
                    Some(Record::new(game.start()).play_moves(&line)?.moves().iter().collect());
                let training = Training::new(vec![(String::new(), Attempt::from(&draft))]);
                let mut session = Session::Training(training.expect("there is a puzzle"));
                resume(&mut session, &game)
                    .map_err(|error| bad_value("moves", &game.moves().to_string(), error))?;
                Ok(self.open(session))
            }
            Request::Drop { column } => self.obey(Command::Drop(column)),
            Request::Undo => self.obey(Command::Undo),
            Request::Search => self.search(),
            Request::Hint => self.hint(),
            Request::Replay { game } => Ok(view::replay(&game.read()?)),
            Request::Forecast { game, column } => {
                match SearchRequest::Forecast(game.read()?.position(), column).run(effort()) {
                    SearchResult::Forecast(_, forecast) => Ok(view::forecast(forecast)),
                    _ => Err("There is no forecast.".into()),
                }
            }
            Request::Review { game } => Ok(self.start_review(game.read()?)),
            Request::Judge => self.judge(),
        }
    }

    fn open(&mut self, session: Session) -> Value {
        view::session(self.session.insert(session), None)
    }

    fn session(&mut self) -> Answer<&mut Session> {
        Ok(self.session.as_mut().ok_or("No game is open.")?)
    }

    fn obey(&mut self, command: Command) -> Answer<Value> {
        let session = self.session()?;
        session.obey(command)?;
        Ok(view::session(session, None))
    }

    /// Runs the search that play is waiting for.
    fn search(&mut self) -> Answer<Value> {
        let session = self.session()?;
        let request = session.request().ok_or("There is nothing to search for.")?;
        let remark = session.accept(request.run(effort()));
        if session.request() == Some(request) {
            return Err(remark.unwrap_or_default().into());
        }
        Ok(view::session(session, remark))
    }

    fn hint(&mut self) -> Answer<Value> {
        let session = self.session()?;
        session.obey(Command::Hint)?;
        let result = session.hint().run(effort());
        let remark = session.accept(result);
        let column =
            if let SearchResult::Hint { column, .. } = result { Some(column) } else { None };
        Ok(json!({ "column": column, "remark": remark }))
    }

    fn start_review(&mut self, game: Record) -> Value {
        let review = Review::new(game).with_budgets(game.start().size() != Size::STANDARD);
        self.review = Some((review, effort().solver().with_recall(true)));
        view::replay(&game)
    }

    fn judge(&mut self) -> Answer<Value> {
        let (review, solver) = self.review.as_mut().ok_or("No review is open.")?;
        let judged = review.step(solver).ok_or("Every move is judged.")?.clone();
        Ok(view::judgement(&judged, review))
    }
}

/// Plays the person's moves of `game` in a puzzle. The replies to right moves must match `game`.
fn resume(session: &mut Session, game: &Record) -> Answer<()> {
    for (ply, column) in game.moves().iter().enumerate() {
        match session.game().moves().get(ply) {
            Some(reply) if reply == column => {}
            // A wrong move may have several refutations, and a link may have any of them.
            Some(_) if is_refuted(session) => {}
            Some(reply) => {
                let (number, reply) = (ply + 1, column_letter(reply));
                return Err(format!("move {number} is the puzzle’s reply, which is {reply}").into());
            }
            None if session.ending().is_some() => {
                return Err(format!("the puzzle ends before move {}", ply + 1).into());
            }
            None => {
                session.obey(Command::Drop(column))?;
                let result = session.request().expect("a move is judged").run(effort());
                if let SearchResult::Failed(error) = result {
                    return Err(error.into());
                }
                session.accept(result);
            }
        }
    }
    Ok(())
}

/// Whether the board shows a wrong move and its refutation.
fn is_refuted(session: &Session) -> bool {
    matches!(session, Session::Training(training) if training.attempt().game() != session.game())
}

fn effort() -> Effort {
    let mut effort = Effort::default();
    effort.memory = Some(MEMORY);
    effort
}
