// A refusal must still stop the build. So unwrap it with one last bound, and put that bound's error
// into your users' words.

use course::{Cells, Landed, Red};
use refusals::TryFall;

/// `Result::unwrap`, with a compiler error for a panic.
#[diagnostic::on_unimplemented(
    message = "this column is full",
    label = "there is no room for this disc",
    note = "`TryFall` gives `{Self}` here, in place of an error"
)]
trait Legal {
    type Output;
}

// Without this attribute the error would go on to suggest `Landed`, which is no help to a player.
#[diagnostic::do_not_recommend]
impl<Column> Legal for Landed<Column> {
    type Output = Column;
}

type Fall<Column, Mover> = <<Column as TryFall<Mover>>::Output as Legal>::Output;

// To read your message, uncomment this line. Then comment it out again.
// struct Overfull(Fall<Cells![Y R Y], Red>);

// Your own answer to the last exercise.
#[path = "refusals.rs"]
mod refusals;

// ---- Checks: leave these as they are. ----

course::check!(
    fall,
    |Column, Mover| => Fall<Column, Mover> where Column: TryFall<Mover, Output: Legal>
);

course::assert_same!(Fall<Cells![Y . .], Red>, Cells![Y R .]);

// No type can see an error's wording. So this overfills a column, and reads what the compiler says.
fn main() {
    let misuse = "struct Overfilled(Fall<Cells![Y R Y], Red>);";
    course::Compiler::new(file!()).assert_refuses(misuse, "column is full");
}
