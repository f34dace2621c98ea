//! Terms written out as text during const evaluation.

use connect4::{Colour, Position, Square};

use super::term::Term;

/// A `String` for const evaluation, where `format!` does not run. It drops what does not fit.
pub struct Text {
    bytes: [u8; 4096],
    len: usize,
}

impl Text {
    pub const EMPTY: Self = Self { bytes: [0; 4096], len: 0 };

    pub const fn push(&mut self, more: &str) -> &mut Self {
        let (_, free) = self.bytes.split_at_mut(self.len);
        if let Some((room, _)) = free.split_at_mut_checked(more.len()) {
            room.copy_from_slice(more.as_bytes());
            self.len += more.len();
        }
        self
    }

    pub const fn push_term(&mut self, term: &Term) -> &mut Self {
        match term {
            Term::Nothing => self.push("no impl, so that the call does not compile"),
            Term::Word(word) | Term::Cell(word) => self.push(word),
            Term::Number(number) => self.push_number(*number),
            Term::Generic(name, parts) => self.push(name).push("<").push_terms(parts).push(">"),
            Term::Tuple(parts) => self.push("(").push_terms(parts).push(")"),
            Term::Nil | Term::Cons(..) => self.push("[").push_items(term).push("]"),
            Term::Game([board, state]) if board.board_height().is_some() => {
                self.push_term(state).push_board(board)
            }
            Term::Game(parts) => self.push_term(&Term::Generic("Game", *parts)),
            Term::Position(position) => self.push_position(position),
            Term::Finish(column) => self.push("Finish<").push_number(*column).push(">"),
            Term::Branch(column, plans) => {
                self.push("Branch<").push_number(*column).push(", ").push_term(plans).push(">")
            }
        }
    }

    /// Draws `board` on the lines below, the right way up. If it is no board, this adds nothing.
    pub const fn push_board(&mut self, board: &Term) -> &mut Self {
        let Some(height) = board.board_height() else { return self };
        let width = board.length();
        let mut cell = 0;
        while cell < width * height {
            let (column, row) = (cell % width, height - 1 - cell / width);
            self.push(if column == 0 { "\n    " } else { " " });
            self.push_term(board.item(column).unwrap().item(row).unwrap());
            cell += 1;
        }
        self
    }

    const fn push_number(&mut self, number: usize) -> &mut Self {
        if number >= 10 {
            self.push_number(number / 10);
        }
        self.push(((b'0' + (number % 10) as u8) as char).encode_utf8(&mut [0]))
    }

    const fn push_terms(&mut self, terms: &[Term]) -> &mut Self {
        match terms {
            [] => self,
            [last] => self.push_term(last),
            [first, rest @ ..] => self.push_term(first).push(", ").push_terms(rest),
        }
    }

    const fn push_items(&mut self, list: &Term) -> &mut Self {
        match list {
            Term::Nil => self,
            Term::Cons(last, Term::Nil) => self.push_term(last),
            Term::Cons(first, rest) => self.push_term(first).push(" ").push_items(rest),
            other => self.push("and, where a list should go on, ").push_term(other),
        }
    }

    const fn push_position(&mut self, position: &Position) -> &mut Self {
        self.push(position.status().as_str());
        let (width, height) = (position.size().width(), position.size().height());
        let mut cell = 0;
        while cell < width * height {
            let (column, row) = (cell % width, height - 1 - cell / width);
            self.push(if column == 0 { "\n    " } else { " " });
            self.push(match position.board().get(Square::new(column, row)) {
                Some(Colour::Yellow) => "Y",
                Some(Colour::Red) => "R",
                None => ".",
            });
            cell += 1;
        }
        self
    }

    pub const fn as_str(&self) -> &str {
        match str::from_utf8(self.bytes.split_at(self.len).0) {
            Ok(text) => text,
            Err(_) => panic!("only whole strings are pushed"),
        }
    }
}
