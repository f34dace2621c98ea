//! The third level of trust: whether some legal game leads to a board.

use super::{
    Board, Colour, MoveList, Position, PositionError, Record, Setup, Square, Squares,
    interleave::{End, Interleaving, Paused},
};

error_table! {
    /// Why [`Setup::find_game`] found no game.
    ReachError {
        /// The board is not even a position.
        Position(error: PositionError) => "{error}";
        /// The counts, the turn or the last move show that it was not `first` that started.
        WrongStarter { first: Colour, yellow: usize, red: usize } => "{first} cannot have started: {}",
            if yellow == red { format!("the counts are equal, and {first} moved last") }
            else { format!("the discs number {yellow} yellow and {red} red") };
        /// The discs cannot be dropped with the colours taking turns. The attempt that gets furthest
        /// is stuck at move `number`, from 1, where the discs at hand are those on `squares`.
        #[non_exhaustive]
        NoOrder { first: Colour, number: usize, squares: Squares } => "no order of moves leads here: \
            with {first} starting, the best attempt needs a {} disc for move {number}, and finds \
            only {} ({squares})", first.other_if(number % 2 == 0), first.other_if(number % 2 == 1);
        /// The search stopped without an answer.
        OutOfBudget { budget: u64 } =>
            "the search for a game that leads here ran out of its {budget} nodes";
    }
}

impl Setup {
    /// The nodes that [`find_game`](Self::find_game) may spend. They settle any board up to 7×6.
    pub const REACH_BUDGET: u64 = 4_000_000;

    /// A legal game that leads here from the empty board.
    ///
    /// It agrees with the turn, the last move and the starter, as far as they are stated. Where
    /// they leave it open, either colour may start.
    ///
    /// ```
    /// # use connect4_core::rules::{Colour, Setup};
    /// let mut setup = Setup::from_grid("r./y.")?;
    /// assert_eq!(setup.find_game()?.moves().to_string(), "aa");
    /// setup.first = Some(Colour::Red);
    /// assert!(setup.find_game().is_err());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The reason that there is none, or [`ReachError::OutOfBudget`].
    pub fn find_game(&self) -> Result<Record, ReachError> {
        self.find_game_within(Self::REACH_BUDGET)
    }

    /// Like [`find_game`](Self::find_game), with a budget of one's own.
    ///
    /// # Errors
    ///
    /// As `find_game`.
    pub fn find_game_within(&self, budget: u64) -> Result<Record, ReachError> {
        let position = self.position().map_err(ReachError::Position)?;
        let mut failure = None;
        for first in self.starters(&position)? {
            for last in self.last_moves(&position) {
                // Each attempt has the whole budget, so that a hard one cannot starve an easy one.
                match search(&self.board, first, last, budget) {
                    Ok(game) => return Ok(game),
                    Err(error @ ReachError::OutOfBudget { .. }) => failure = Some(error),
                    Err(error) => failure = failure.or(Some(error)),
                }
            }
        }
        Err(failure.expect("a position has a starter and a last move"))
    }

    /// The colours that may have started: at least one.
    fn starters(&self, position: &Position) -> Result<impl Iterator<Item = Colour>, ReachError> {
        let (yellow, red) = (self.board.yellow.len(), self.board.red.len());
        let marked = self.last.and_then(|square| self.board.get(square));
        let shown = match yellow.cmp(&red) {
            core::cmp::Ordering::Greater => Some(Colour::Yellow),
            core::cmp::Ordering::Less => Some(Colour::Red),
            core::cmp::Ordering::Equal => {
                self.turn.or(marked.or(position.winner()).map(Colour::other))
            }
        };
        match (self.first, position.winner()) {
            (Some(first), Some(winner)) if yellow == red && first == winner => {
                let squares = self.board.winning_squares();
                Err(ReachError::Position(PositionError::PlayAfterWin { winner, squares }))
            }
            (Some(first), _) if shown == Some(first.other()) => {
                Err(ReachError::WrongStarter { first, yellow, red })
            }
            (first, _) => {
                let fits =
                    move |colour: &Colour| first.or(shown).is_none_or(|only| only == *colour);
                Ok([Colour::Yellow, Colour::Red].into_iter().filter(fits))
            }
        }
    }

    /// The squares that may have been played last, or one `None` if any will do.
    fn last_moves(&self, position: &Position) -> impl Iterator<Item = Option<Square>> {
        let winning = position.winner().map(|winner| self.winning_moves(winner));
        let marked = winning.is_none().then_some(self.last);
        winning.unwrap_or_default().iter().map(Some).chain(marked)
    }
}

/// Searches from both ends in turn, since a fault near one end hides behind a vast number of
/// orders from the other.
fn search(
    board: &Board,
    first: Colour,
    last: Option<Square>,
    budget: u64,
) -> Result<Record, ReachError> {
    const SLICE: u64 = 2_000;
    let board = last.map_or(*board, |square| board.with(square, None));
    let mut searches = [End::Top, End::Bottom].map(|end| Interleaving::new(&board, first, end));
    let mut left = budget;
    loop {
        for search in &mut searches {
            let mut nodes = left.min(SLICE);
            left -= nodes;
            match search.run(&mut nodes) {
                Ok(Some(order)) => return Ok(replay(&board, first, &order, search.end(), last)),
                Ok(None) => return Err(dead_end(&board, first, &search.furthest, search.end())),
                Err(Paused) if left == 0 => return Err(ReachError::OutOfBudget { budget }),
                Err(Paused) => {}
            }
        }
    }
}

fn replay(
    board: &Board,
    first: Colour,
    order: &MoveList,
    end: End,
    last: Option<Square>,
) -> Record {
    let start = Record::new(Position::new(board.size, first));
    let play = |game: Record, column| game.play(column).expect("only the last move makes a four");
    let game = match end {
        End::Top => order.iter().rev().fold(start, play),
        End::Bottom => order.iter().fold(start, play),
    };
    last.map_or(game, |square| play(game, square.column()))
}

/// The error for an attempt that is stuck after the discs `taken`.
fn dead_end(board: &Board, first: Colour, taken: &MoveList, end: End) -> ReachError {
    let mut squares = Squares::default();
    for column in 0..board.size.width() {
        let height = board.column_height(column);
        let gone = taken.iter().filter(|&other| other == column).count();
        if gone < height {
            let row = if end == End::Top { height - 1 - gone } else { gone };
            squares.0 |= Square::new(column, row).bit();
        }
    }
    let number = if end == End::Top { board.disc_count() - taken.len() } else { taken.len() + 1 };
    ReachError::NoOrder { first, number, squares }
}
