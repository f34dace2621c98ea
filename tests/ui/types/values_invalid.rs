use connect4::types::prelude::*;

assert_value_eq!(AsNumber<Nth<tarr![U1], U1>>, U0);

fn main() {}
