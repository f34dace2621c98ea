//! One cell of the board: a round disc, built from block characters.

use connect4::Colour;
use ratatui::{buffer::Buffer, layout::Rect, style::Color};

use super::theme::{self, Theme, shades};

/// One size of disc.
#[derive(Clone, Copy)]
pub struct Scale {
    /// A filled disc. Unicode has blocks that rise from the bottom in eighths, but few that hang
    /// from the top. So the last of several rows draws what is outside the disc, in reverse.
    solid: &'static [&'static str],
    /// Red's disc where there is no colour.
    hollow: &'static [&'static str],
}

impl Scale {
    /// From the largest.
    pub const ALL: [Self; 3] = [
        Self {
            solid: &[" ▂▅▆▅▂ ", "▕█████▏", "█▆▃▂▃▆█"],
            hollow: &[" ╭───╮ ", " │   │ ", " ╰───╯ "],
        },
        Self {
            solid: &["▗▆█▆▖", "▙▃▂▃▟"], hollow: &["╭───╮", "╰───╯"]
        },
        Self { solid: &[" ●  "], hollow: &["    "] },
    ];

    pub fn width(self) -> u16 {
        self.solid[0].chars().count() as u16
    }

    pub fn height(self) -> u16 {
        self.solid.len() as u16
    }

    /// The middle of a cell, from its left.
    pub fn middle(self) -> u16 {
        (self.width() - 1) / 2
    }
}

/// What a cell shows.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Look {
    Empty,
    /// The next disc would land here.
    Aimed(Colour),
    Disc(Colour),
    Last(Colour),
    Winning(Colour),
    /// The game is won, and not with this disc.
    Faded(Colour),
}

pub fn draw(buffer: &mut Buffer, area: Rect, scale: Scale, look: Look, theme: Theme) {
    let (fill, label, ink) = appearance(look);
    let is_tiny = scale.height() == 1;
    let (shape, is_solid) = match (theme, look) {
        (Theme::Colour, _) => (scale.solid, true),
        (_, Look::Empty | Look::Aimed(_)) => (&[][..], false),
        _ if is_tiny || colour_of(look) == Some(Colour::Red) => (scale.hollow, false),
        _ => (scale.solid, true),
    };
    let style = theme.paint(fill, theme::FRAME);
    for (y, row) in (area.y..).zip(shape) {
        let is_reversed = is_solid && !is_tiny && y + 1 == area.bottom();
        for (x, symbol) in (area.x..).zip(row.chars()) {
            // Some fonts leave gaps around a full block, but none around a background.
            let (symbol, flip) = if symbol == '█' { (' ', true) } else { (symbol, false) };
            let style = if is_reversed == flip { style } else { style.reversed() };
            buffer[(x, y)].set_char(symbol).set_style(style);
        }
    }

    let (x, y) = (area.x + scale.middle(), area.y + (scale.height() - 1) / 2);
    if is_tiny {
        let sides = match look {
            Look::Last(_) => ['(', ')'],
            Look::Winning(_) => ['*', '*'],
            _ => [' ', ' '],
        };
        for (x, side) in [x - 1, x + 1].into_iter().zip(sides) {
            buffer[(x, y)].set_char(side).set_style(theme.ink(theme::BRIGHT));
        }
    }
    let cell = &mut buffer[(x, y)];
    match (theme, colour_of(look)) {
        (Theme::Plain, None) => _ = cell.set_char(if look == Look::Empty { '·' } else { '+' }),
        (Theme::Plain, Some(colour)) if is_tiny => _ = cell.set_char(initial(colour)),
        // The cell is in reverse, so the label's ink goes in the background.
        _ if !is_tiny => _ = cell.set_char(label).set_style(theme.paint(fill, ink)),
        _ => {}
    }
}

/// The fill, the label, and the label's ink.
fn appearance(look: Look) -> (Color, char, Color) {
    match look {
        Look::Empty => (theme::PAGE, ' ', theme::PAGE),
        Look::Aimed(side) => (shades(side).faint, ' ', theme::PAGE),
        Look::Disc(side) => (shades(side).full, initial(side), shades(side).dull),
        Look::Last(side) => (shades(side).full, '●', shades(side).mark),
        Look::Winning(side) => (shades(side).full, '★', shades(side).mark),
        Look::Faded(side) => (shades(side).dull, initial(side), shades(side).faint),
    }
}

fn colour_of(look: Look) -> Option<Colour> {
    match look {
        Look::Empty | Look::Aimed(_) => None,
        Look::Disc(side) | Look::Last(side) | Look::Winning(side) | Look::Faded(side) => Some(side),
    }
}

fn initial(colour: Colour) -> char {
    if colour == Colour::Yellow { 'Y' } else { 'R' }
}
