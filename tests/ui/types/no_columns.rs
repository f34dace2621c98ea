use connect4::typenum::{U1, tarr};

connect4::show!(connect4::types::BoardFrom<tarr![], U1>);

fn main() {}
