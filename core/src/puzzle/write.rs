//! A draft as the text of a puzzle file.

use core::fmt::Display;

use super::{Draft, Meta};
use crate::rules::{Size, letter};
use crate::{notation::to_rows, text::steers_terminal};

impl Draft {
    /// One `[[puzzle]]` of a puzzle file, with a line end. Any number can be joined into a file.
    /// The name and the `meta` are escaped, so they read back as they are.
    ///
    /// The position is written as `moves` if the draft was made from a game, and otherwise as a
    /// `board`.
    ///
    /// ```
    /// # use connect4_core::{puzzle::{Claim, Draft}, rules::{Position, Record}};
    /// let game = Record::new(Position::START).play_moves("dgca")?;
    /// let text = Draft::from_game(game, Claim::WinsIn(2)).to_toml(Some("An \"open\" three"));
    /// assert_eq!(text, r#"[[puzzle]]
    /// name = "An \"open\" three"
    /// moves = "dgca"
    /// turn = "yellow"
    /// claim = "wins in 2"
    /// "#);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn to_toml(&self, name: Option<&str>) -> String {
        let text = |key, value: &dyn Display| format!("{key} = {}", quoted(&value.to_string()));
        let mut lines = vec!["[[puzzle]]".to_string()];
        lines.extend(name.map(|name| text("name", &name)));

        let size = self.position.size();
        match self.reading().record.filter(|game| game.start().board().disc_count() == 0) {
            Some(game) => lines.push(text("moves", game.moves())),
            None => {
                let rows = to_rows(self.position.board()).join("\n");
                lines.push(format!("board = \"\"\"\n{rows}\n\"\"\""));
            }
        }
        lines.extend((size != Size::STANDARD).then(|| text("size", &size)));
        lines.extend(self.position.turn().map(|turn| text("turn", &turn)));

        lines.push(text("claim", &self.claim));
        lines.extend(self.keys.map(|keys| text("key", &keys)));
        let letters = |line: &[usize]| line.iter().copied().map(letter).collect::<String>();
        lines.extend(self.line.as_deref().map(|line| text("line", &letters(line))));
        for (key, is_set) in [
            ("unique", self.unique),
            ("only-move", self.only_move),
            ("no-duals", self.no_duals),
            ("composed", self.composed),
        ] {
            lines.extend(is_set.then(|| format!("{key} = true")));
        }
        if self.budget != Self::DEFAULT_BUDGET {
            lines.push(format!("budget = {}", self.budget.min(i64::MAX as u64)));
        }

        if !self.meta.is_empty() {
            lines.push("[puzzle.meta]".into());
        }
        lines.extend(self.meta.iter().map(|(key, value)| meta_line(key, value)));
        lines.join("\n") + "\n"
    }
}

fn meta_line(key: &str, value: &Meta<String>) -> String {
    let is_bare = |byte: u8| byte.is_ascii_alphanumeric() || b"-_".contains(&byte);
    let key = if !key.is_empty() && key.bytes().all(is_bare) { key.into() } else { quoted(key) };
    match value {
        Meta::Text(text) => format!("{key} = {}", quoted(text)),
        // `{:?}` keeps the point in `1.0`, and TOML spells `NaN` in small letters.
        Meta::Float(number) => format!("{key} = {}", format!("{number:?}").to_lowercase()),
        _ => format!("{key} = {value}"),
    }
}

/// A TOML string. toml's own writer would add a crate to every user's build.
fn quoted(text: &str) -> String {
    let escaped = text.chars().map(|symbol| match symbol {
        '"' | '\\' | '\n' | '\t' => symbol.escape_default().to_string(),
        _ if steers_terminal(symbol) => format!("\\u{:04X}", u32::from(symbol)),
        _ => symbol.to_string(),
    });
    format!("\"{}\"", escaped.collect::<String>())
}
