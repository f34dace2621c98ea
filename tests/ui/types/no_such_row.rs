use connect4::types::{CellAt, Empty};

static_assertions::assert_type_eq_all!(CellAt<connect4::NewGame, 0, 10>, Empty);

fn main() {}
