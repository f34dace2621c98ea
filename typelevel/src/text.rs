//! A `String` for const evaluation, where `format!` does not run.
//!
//! A `const` that panics stops the build with its message, so this is how an error draws a board.

use connect4_core::rules::{Board, Square};

/// Text of up to a few screens. What does not fit is left out, and an ellipsis says so.
pub(crate) struct Text {
    bytes: [u8; 8192],
    len: usize,
    is_cut: bool,
}

impl Text {
    pub(crate) const fn new() -> Self {
        Self { bytes: [0; 8192], len: 0, is_cut: false }
    }

    pub(crate) const fn push(&mut self, more: &str) -> &mut Self {
        if !self.is_cut {
            self.is_cut = self.len + more.len() + "…".len() > self.bytes.len();
            let more = if self.is_cut { "…" } else { more };
            let (_, free) = self.bytes.split_at_mut(self.len);
            free.split_at_mut(more.len()).0.copy_from_slice(more.as_bytes());
            self.len += more.len();
        }
        self
    }

    pub(crate) const fn push_char(&mut self, symbol: char) -> &mut Self {
        self.push(symbol.encode_utf8(&mut [0; 4]))
    }

    pub(crate) const fn push_number(&mut self, number: usize) -> &mut Self {
        if number >= 10 {
            self.push_number(number / 10);
        }
        self.push_char((b'0' + (number % 10) as u8) as char)
    }

    /// Draws boards side by side on new lines, above the column numbers that `Connect4` takes.
    pub(crate) const fn push_boards(&mut self, boards: &[&Board]) -> &mut Self {
        let (mut line, mut index) = (0, 0);
        while index < boards.len() {
            let height = boards[index].size().height();
            line = if height > line { height } else { line };
            index += 1;
        }
        loop {
            let mut index = 0;
            while index < boards.len() {
                self.push(if index == 0 { "\n" } else { "    " });
                self.push_line(boards[index], line);
                index += 1;
            }
            self.trim_end();
            if line == 0 {
                return self;
            }
            line -= 1;
        }
    }

    /// Line 0 holds the numbers, and the rows stand on it. An emoji is as wide as two characters.
    const fn push_line(&mut self, board: &Board, line: usize) {
        let mut column = 0;
        while column < board.size().width() {
            match line {
                0 => self.push_number(column).push(" "),
                _ if line > board.size().height() => self.push("  "),
                _ => match board.get(Square::new(column, line - 1)) {
                    Some(colour) => self.push_char(colour.emoji()),
                    None => self.push("⚪"),
                },
            };
            column += 1;
        }
    }

    const fn trim_end(&mut self) {
        self.len = self.bytes.split_at(self.len).0.trim_ascii_end().len();
    }

    const fn as_str(&self) -> &str {
        match str::from_utf8(self.bytes.split_at(self.len).0) {
            Ok(text) => text,
            Err(_) => panic!("only whole strings are pushed"),
        }
    }

    /// Stops the build, with this text as the error.
    #[track_caller]
    pub(crate) const fn fail(&self) -> ! {
        panic!("{}", self.as_str())
    }
}
