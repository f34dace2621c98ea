// A board that holds values, of a size that its type fixes. Stable Rust refuses arithmetic on a
// const parameter inside a type, and allows it wherever the result is only a value.

type Cell = Option<char>;

// TODO: The compiler refuses `WIDTH * HEIGHT` here and in `new`. Hold the same cells, with no
// `Vec` and no arithmetic. Then mend `new` and `cells` to match.
struct Grid<const WIDTH: usize, const HEIGHT: usize>([Cell; WIDTH * HEIGHT]);

impl<const WIDTH: usize, const HEIGHT: usize> Grid<WIDTH, HEIGHT> {
    /// This product is a value, so it is allowed.
    const CELLS: usize = WIDTH * HEIGHT;

    // TODO: Make a call fail to build, with the words "too big", if `CELLS` is over 100.
    fn new() -> Self {
        Self([None; WIDTH * HEIGHT])
    }

    fn cells(&self) -> &[Cell] {
        &self.0
    }
}

// ---- Checks: leave these as they are. ----

static_assertions::assert_eq_size!(Grid<7, 6>, [Cell; 42]);
static_assertions::assert_eq_size!(Grid<3, 5>, [Cell; 15]);

fn main() {
    assert_eq!(Grid::<7, 6>::new().cells(), [None; 42]);
    assert_eq!(Grid::<10, 10>::new().cells(), [None; 100]);
    assert_eq!(Grid::<50, 2>::new().cells(), [None; 100]);

    let compiler = course::Compiler::new(file!());
    compiler.assert_refuses("pub fn user() { Grid::<101, 1>::new(); }", "too big");
    compiler.assert_refuses("pub fn user() { Grid::<10, 11>::new(); }", "too big");
}
