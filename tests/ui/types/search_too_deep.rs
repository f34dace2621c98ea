use connect4::{NewGame, WinsWithin, typenum::True};

static_assertions::assert_type_eq_all!(WinsWithin<NewGame, 21>, True);

fn main() {}
