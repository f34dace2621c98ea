//! The rules as a grid and nested loops. It shares no logic with core, so it can judge core.

use std::collections::{BTreeSet, HashMap};

use connect4::{Colour, Position, Square, Status};

/// A game in progress.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Grid {
    /// Each column's discs, from the bottom.
    pub columns: Vec<Vec<Colour>>,
    /// The number of rows.
    pub height: usize,
    /// Who drops the next disc, if the game goes on.
    pub mover: Colour,
}

impl Grid {
    /// An empty grid.
    pub fn new(width: usize, height: usize, first: Colour) -> Self {
        Self { columns: vec![Vec::new(); width], height, mover: first }
    }

    /// A copy of an unfinished position.
    pub fn of(position: &Position) -> Self {
        let (width, height) = (position.size().width(), position.size().height());
        let discs = |column| {
            (0..height).map_while(move |row| position.board().get(Square::new(column, row)))
        };
        let columns = (0..width).map(|column| discs(column).collect()).collect();
        Self { columns, height, mover: position.turn().expect("the game goes on") }
    }

    /// The disc in a cell, which may be off the grid.
    pub fn get(&self, column: isize, row: isize) -> Option<Colour> {
        self.columns.get(usize::try_from(column).ok()?)?.get(usize::try_from(row).ok()?).copied()
    }

    /// The column and row of every disc that is part of four in a row.
    pub fn winning_cells(&self) -> BTreeSet<(usize, usize)> {
        let mut cells = BTreeSet::new();
        for (column, discs) in (0..).zip(&self.columns) {
            for (row, &colour) in (0..).zip(discs) {
                for (across, up) in [(1, 0), (0, 1), (1, 1), (1, -1)] {
                    let line = (0..4).map(|step| (column + step * across, row + step * up));
                    if line.clone().all(|(column, row)| self.get(column, row) == Some(colour)) {
                        cells.extend(line.map(|(column, row)| (column as usize, row as usize)));
                    }
                }
            }
        }
        cells
    }

    /// Where the game stands.
    pub fn status(&self) -> Status {
        if let Some(&(column, row)) = self.winning_cells().first() {
            Status::Won(self.columns[column][row])
        } else if self.columns.iter().all(|discs| discs.len() == self.height) {
            Status::Draw
        } else {
            Status::Next(self.mover)
        }
    }

    /// The columns that can be played.
    pub fn legal_moves(&self) -> Vec<usize> {
        let Status::Next(_) = self.status() else { return Vec::new() };
        (0..self.columns.len()).filter(|&column| self.columns[column].len() < self.height).collect()
    }

    /// The grid after a legal move.
    #[must_use]
    pub fn play(&self, column: usize) -> Self {
        let mut next = self.clone();
        next.columns[column].push(self.mover);
        next.mover = if self.mover == Colour::Red { Colour::Yellow } else { Colour::Red };
        next
    }

    /// Whether a legal move makes four in a row.
    pub fn wins_with(&self, column: usize) -> bool {
        let (row, column) = (self.columns[column].len() as isize, column as isize);
        let run = |across: isize, up: isize| {
            let is_own = |step: &isize| {
                self.get(column + step * across, row + step * up) == Some(self.mover)
            };
            (1..).take_while(is_own).count()
        };
        [(1, 0), (0, 1), (1, 1), (1, -1)]
            .iter()
            .any(|&(across, up)| run(across, up) + run(-across, -up) >= 3)
    }

    /// The number of empty cells.
    pub fn room(&self) -> usize {
        self.columns.iter().map(|discs| self.height - discs.len()).sum()
    }
}

/// Minimax with no pruning. It remembers every grid that it has scored.
#[derive(Debug, Default)]
pub struct Minimax(HashMap<Grid, i32>);

impl Minimax {
    /// The usual score of an unfinished grid, for the side to move.
    pub fn score(&mut self, grid: &Grid) -> i32 {
        if let Some(&score) = self.0.get(grid) {
            return score;
        }
        let open =
            (0..grid.columns.len()).filter(|&column| grid.columns[column].len() < grid.height);
        let score = open.map(|column| self.score_of_move(grid, column)).max();
        let score = score.expect("the game goes on");
        self.0.insert(grid.clone(), score);
        score
    }

    /// The usual score of a legal move, for the side that plays it.
    pub fn score_of_move(&mut self, grid: &Grid, column: usize) -> i32 {
        if grid.wins_with(column) {
            (grid.room() as i32 + 1) / 2
        } else if grid.room() == 1 {
            0
        } else {
            -self.score(&grid.play(column))
        }
    }
}

/// How the game ends for the side to move, in the words of a claim. A number counts the winner's
/// own moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// The side to move wins with this move of its own.
    WinsIn(usize),
    /// The board fills.
    Draws,
    /// The opponent wins with this move of its own.
    LosesIn(usize),
}

impl Ending {
    /// Counts moves until a win would have `score`, on a grid with `room` empty cells.
    pub fn of(score: i32, room: usize) -> Self {
        let wins_at = |ply: &usize| (room + 2 - ply) / 2 == score.unsigned_abs() as usize;
        let first_ply = if score > 0 { 1 } else { 2 };
        match (first_ply..=room).step_by(2).find(wins_at) {
            None => Self::Draws,
            Some(ply) if score > 0 => Self::WinsIn(ply.div_ceil(2)),
            Some(ply) => Self::LosesIn(ply / 2),
        }
    }
}
