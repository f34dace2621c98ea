connect4::assert_legal!(connect4::Connect4<connect4::EmptyBoard, 0>);

fn main() {}
