connect4::show!(String);

fn main() {}
