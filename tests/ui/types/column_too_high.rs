use connect4::typenum::{U1, tarr};
use connect4::types::{BoardFrom, Red, Yellow};

connect4::show!(BoardFrom<tarr![tarr![Yellow, Red]], U1>);

fn main() {}
