connect4::strategy! { Drawn = search { size: "4x1", moves: "" } }
connect4::assert_legal!(connect4::PlayAgainst<Drawn, connect4::Moves![0, 0]>);

fn main() {}
