use connect4::{Game, WinsWithin, typenum::True};
use static_assertions::assert_type_eq_all;

assert_type_eq_all!(WinsWithin<Game! { board: ["⚪⚪⚪⚪⚪⚪⚪", "⚪⚪⚪⚪⚪⚪⚪", "⚪⚪⚪⚪⚪⚪⚪", "⚪⚪⚪⚪⚪⚪⚪", "⚪⚪⚪⚪⚪⚪⚪", "⚪⚪⚪⚪⚪⚪⚪"], state: "🟡" }, 1>, True);

fn main() {}
