fn main() {
    let _ = connect4::puzzles!(concat!(env!("OUT_DIR"), "/made.toml"));
    let _ = connect4::puzzles!(concat!(env!("CARGO_MANIFEST_DIR"), "/puzzles.toml"));
    let _ = connect4::puzzles!("puzzles.toml", proofs = std::env!("PROOFS"));
}
