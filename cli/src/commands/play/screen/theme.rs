//! The colours. They come from the 256 that nearly every terminal has.

use connect4::Colour;
use ratatui::style::{Color, Style};

pub const PAGE: Color = Color::Indexed(234);
pub const FRAME: Color = Color::Indexed(26);
pub const BRIGHT: Color = Color::Indexed(231);
pub const QUIET: Color = Color::Indexed(246);
pub const RAISED: Color = Color::Indexed(237);
pub const GOOD: Color = Color::Indexed(78);
pub const BAD: Color = Color::Indexed(210);
const TEXT: Color = Color::Indexed(253);

/// The shades of one side's discs.
pub struct Shades {
    pub full: Color,
    /// For the letter on a disc, and for discs that are not part of the win.
    pub dull: Color,
    /// For a disc that is yet to be dropped.
    pub faint: Color,
    /// For a mark that must stand out on `full`.
    pub mark: Color,
}

pub fn shades(colour: Colour) -> Shades {
    let indices = match colour {
        Colour::Yellow => [220, 136, 58, 16],
        Colour::Red => [196, 124, 52, 231],
    };
    let [full, dull, faint, mark] = indices.map(Color::Indexed);
    Shades { full, dull, faint, mark }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Theme {
    Colour,
    /// No colour at all: shapes and letters tell the sides apart.
    Plain,
}

impl Theme {
    pub fn page(self) -> Style {
        self.paint(TEXT, PAGE)
    }

    pub fn ink(self, ink: Color) -> Style {
        if self == Self::Colour { Style::new().fg(ink) } else { Style::new() }
    }

    pub fn paint(self, ink: Color, paper: Color) -> Style {
        if self == Self::Colour { Style::new().fg(ink).bg(paper) } else { Style::new() }
    }
}
