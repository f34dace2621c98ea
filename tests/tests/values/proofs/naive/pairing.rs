//! "The pairing rule", a cell at a time.

use connect4::Colour;
use connect4_tests::oracle::Grid;

/// A column and a row.
type Cell = (usize, usize);

const DIRECTIONS: [(isize, isize); 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];

/// What the rule gives the side that is not to move, if anything.
pub fn holder_scores_at_least(grid: &Grid) -> Option<i64> {
    if grid.room().is_multiple_of(2) {
        return result(grid, None);
    }
    let is_threat = |&cell: &Cell| completes_four(grid, other(grid.mover), cell);
    let odd_cells = empty_cells(grid).filter(|&cell| is_upper(grid, cell, Some(cell.0)));
    odd_cells.filter(is_threat).filter_map(|(column, _)| result(grid, Some(column))).max()
}

fn result(grid: &Grid, shifted: Option<usize>) -> Option<i64> {
    let holder = other(grid.mover);
    let upper: Vec<_> = empty_cells(grid).filter(|&cell| is_upper(grid, cell, shifted)).collect();
    let threats: Vec<_> =
        upper.iter().filter(|&&cell| completes_four(grid, holder, cell)).collect();
    let is_ending = |cell: &Cell| threats.iter().any(|low| low.0 == cell.0 && low.1 <= cell.1);
    let rest: Vec<_> =
        empty_cells(grid).filter(|cell| !upper.contains(cell) && !is_ending(cell)).collect();
    if makes_four(grid, grid.mover, &rest) {
        None
    } else if threats.is_empty() {
        Some(makes_four(grid, holder, &upper).into())
    } else {
        Some(upper.iter().filter(|cell| is_ending(cell)).count() as i64)
    }
}

fn empty_cells(grid: &Grid) -> impl Iterator<Item = Cell> {
    let columns = grid.columns.iter().enumerate();
    columns.flat_map(|(column, discs)| (discs.len()..grid.height).map(move |row| (column, row)))
}

fn is_upper(grid: &Grid, (column, row): Cell, shifted: Option<usize>) -> bool {
    let above = grid.height - 1 - row;
    row > grid.columns[column].len() && above % 2 == usize::from(shifted == Some(column))
}

pub fn completes_four(grid: &Grid, colour: Colour, cell: Cell) -> bool {
    makes_four(grid, colour, &[cell])
}

/// Whether one of `cells` would be in a row of four, if `colour` had them all.
fn makes_four(grid: &Grid, colour: Colour, cells: &[Cell]) -> bool {
    let is_own = |&(column, row): &(isize, isize)| {
        grid.get(column, row) == Some(colour) || cells.contains(&(column as usize, row as usize))
    };
    let run = |(column, row): Cell, across: isize, up: isize| {
        let cell_at = |step| (column as isize + step * across, row as isize + step * up);
        (1..4).map(cell_at).take_while(is_own).count()
    };
    cells.iter().any(|&cell| {
        DIRECTIONS.iter().any(|&(across, up)| run(cell, across, up) + run(cell, -across, -up) >= 3)
    })
}

pub fn other(colour: Colour) -> Colour {
    if colour == Colour::Red { Colour::Yellow } else { Colour::Red }
}
