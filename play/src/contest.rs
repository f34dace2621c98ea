//! A game between two seats.

use std::iter;

use connect4::solver::{Decision, Level};
use connect4::{Colour, Record, Status};

use crate::{Command, Ending, SearchRequest};

/// Who plays a colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seat {
    /// A person, through the front end.
    Human,
    /// The computer, at this level.
    Computer(Level),
}

impl Seat {
    /// Every seat, by its name.
    pub const NAMED: [(&str, Self); 5] = [
        ("human", Self::Human),
        ("easy", Self::Computer(Level::Easy)),
        ("medium", Self::Computer(Level::Medium)),
        ("hard", Self::Computer(Level::Hard)),
        ("perfect", Self::Computer(Level::Perfect)),
    ];

    /// The seat that has this name, in any letter case.
    pub fn named(name: &str) -> Option<Self> {
        Self::NAMED.iter().find(|(own, _)| own.eq_ignore_ascii_case(name)).map(|&(_, seat)| seat)
    }
}

/// A game between two seats.
#[derive(Clone, Debug)]
pub struct Contest {
    /// Where a restart leads.
    opening: Record,
    pub(crate) game: Record,
    yellow: Seat,
    red: Seat,
    seed: u64,
}

impl Contest {
    /// Each move adds one to the seed, so games whose seeds are this far apart share no choice.
    const SEEDS_PER_GAME: u64 = 128;

    /// A game that goes on from `opening`. The same `seed` gives the same computer moves.
    pub fn new(opening: Record, yellow: Seat, red: Seat, seed: u64) -> Self {
        let seed = seed.wrapping_mul(Self::SEEDS_PER_GAME);
        Self { opening, game: opening, yellow, red, seed }
    }

    /// Who plays `colour`.
    pub fn seat(&self, colour: Colour) -> Seat {
        if colour == Colour::Yellow { self.yellow } else { self.red }
    }

    pub(crate) fn request(&self) -> Option<SearchRequest> {
        let position = self.game.position();
        let seed = self.seed.wrapping_add(self.game.moves().len() as u64);
        let Seat::Computer(level) = self.seat(position.turn()?) else { return None };
        Some(SearchRequest::Move(position, level, seed))
    }

    pub(crate) fn ending(&self) -> Option<Ending> {
        let position = self.game.position();
        let text = match position.status() {
            Status::Next(_) => return None,
            Status::Won(_) => format!("Four in a row on {}.", position.board().winning_squares()),
            Status::Draw => "The board is full, and nobody has four in a row.".into(),
        };
        let choices = [("Restart", Command::Restart), ("Quit", Command::Quit)];
        Some(Ending { title: position.status().to_string(), text, choices })
    }

    pub(crate) fn accept(&mut self, choice: Decision) -> Option<String> {
        let mover = self.game.position().turn()?;
        self.game = self.game.play(choice.column).ok()?;
        let excuse = "is playing to a budget: this board is too large to solve.";
        choice.budgeted.then(|| format!("{mover:#} {excuse}"))
    }

    /// Goes back to a person's last turn.
    pub(crate) fn undo(&mut self) -> Option<()> {
        self.game = iter::successors(self.game.undo(), Record::undo).find(|game| {
            game.position().turn().is_some_and(|turn| self.seat(turn) == Seat::Human)
        })?;
        Some(())
    }

    pub(crate) fn restart(&mut self) {
        self.game = self.opening;
        self.seed = self.seed.wrapping_add(Self::SEEDS_PER_GAME);
    }
}
