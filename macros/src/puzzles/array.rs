//! Generates the constant array of proved puzzles.

use std::fmt::Write;

use connect4_core::__private::expansion::puzzle_parts;
use connect4_core::puzzle::{Draft, Meta, Proof};

/// The compiler's lint `long_running_const_eval` limits the number of calls in one `const`. So a
/// long array is generated in chunks, each of about this many bytes of code.
const CHUNK_LEN: usize = 1 << 18;

#[derive(Default)]
pub(super) struct PuzzleArray {
    /// The code of the elements of each chunk.
    chunks: Vec<String>,
    element_count: usize,
}

impl PuzzleArray {
    pub fn push(&mut self, name: &str, draft: &Draft, proof: &Proof) {
        let element = format_element(name, draft, proof);
        match self.chunks.last_mut() {
            Some(chunk) if chunk.len() < CHUNK_LEN => *chunk += &element,
            _ => self.chunks.push(element),
        }
        self.element_count += 1;
    }

    /// Items that define `const PUZZLES: &[Puzzle]`.
    pub fn into_code(self) -> String {
        let define =
            |name: &str, value: &str| format!("const {name}: &[connect4::Puzzle] = &{value};");
        if let [elements] = &self.chunks[..] {
            return define("PUZZLES", &format!("[{elements}]"));
        }
        let (mut code, mut names) = (String::new(), String::new());
        for (index, elements) in self.chunks.iter().enumerate() {
            code += &define(&format!("CHUNK_{index}"), &format!("[{elements}]"));
            names += &format!("CHUNK_{index},");
        }
        let count = self.element_count;
        code + &define("PUZZLES", &format!("connect4::concat_puzzles::<{count}>(&[{names}])"))
    }
}

/// One element of the array. `{:?}` writes a string as a Rust literal, so it stays text.
fn format_element(name: &str, draft: &Draft, proof: &Proof) -> String {
    let (yellow, red, bytes) = puzzle_parts(&draft.position, proof);
    let mut meta = String::new();
    for (key, value) in &draft.meta {
        let _ = match value {
            Meta::Float(number) => {
                write!(meta, "({key:?}, connect4::float({})),", number.to_bits())
            }
            value => write!(meta, "({key:?}, connect4::Meta::{value:?}),"),
        };
    }
    let (bytes, claim) = (bytes.escape_ascii(), draft.claim);
    let puzzle =
        format!("connect4::puzzle({name:?}, {yellow}, {red}, \"{bytes}\", connect4::{claim:?})");
    if meta.is_empty() {
        puzzle + ","
    } else {
        format!("connect4::with_meta({puzzle}, &[{meta}]),")
    }
}
