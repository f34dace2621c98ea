//! The lines of four cells on a board, by nested loops.

use connect4::{Size, Square};

/// The cells of every window. A vertical one starts at the bottom, and any other at the left.
pub fn list_windows(size: Size) -> Vec<[Square; 4]> {
    let mut windows = Vec::new();
    for (column, row) in (0..size.width()).flat_map(|x| (0..size.height()).map(move |y| (x, y))) {
        for (right, up) in [(1, 0), (0, 1), (1, 1), (1, -1)] {
            let cells = (0..4).map_while(|step| {
                let (column, row) =
                    (column + step * right, row.checked_add_signed(step as isize * up)?);
                (column < size.width() && row < size.height()).then(|| Square::new(column, row))
            });
            windows.extend(<[Square; 4]>::try_from(Vec::from_iter(cells)));
        }
    }
    windows
}
