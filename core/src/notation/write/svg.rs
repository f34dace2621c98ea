//! A board as a diagram.

use super::to_rows;
use crate::rules::{Board, Colour, Setup, Square, letter};

/// The side of a cell, and the room for labels and the caption, in pixels.
const CELL: usize = 48;
const MARGIN: usize = 28;
/// The width that the longest caption needs.
const MIN_WIDTH: usize = 152;
const INK: &str = "#1c2333";

/// An SVG diagram with labels, the status, the winning line and a ring round the last move.
///
/// Each disc bears its colour's initial, so it reads in black and white. It has no ids and no style
/// sheet, so an HTML page can hold any number of them inline.
pub fn to_svg(setup: &Setup) -> String {
    let (board, size) = (&setup.board, setup.board.size());
    let (across, down) = (size.width() * CELL, size.height() * CELL);
    let (width, height) = ((across + 2 * MARGIN).max(MIN_WIDTH), down + 3 * MARGIN);
    let (left, top) = ((width - across) / 2, MARGIN / 2);
    let (frame_width, frame_height) = (across + 8, down + 8);
    let status = setup.status().map_or("Two winners", |status| status.as_str());
    let rows = to_rows(board).join(" ");
    let centre = |it: Square| (it.column() * CELL + CELL / 2, down - it.row() * CELL - CELL / 2);
    let mut svg = format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" role="img" font-family="sans-serif" font-size="16" text-anchor="middle">
<title>Connect 4: {status}</title>
<desc>Rows from the top: {rows}</desc>
<rect width="{width}" height="{height}" fill="white"/>
<g transform="translate({left} {top})" fill="{INK}">
<rect x="-4" y="-4" width="{frame_width}" height="{frame_height}" rx="10" fill="#dbe6f7" stroke="{INK}" stroke-width="1.5"/>"##
    );
    let mut add = |element: String| svg += &format!("\n{element}");

    // A dark halo stands behind each winning disc, and a bar goes through each four.
    for start in board.winning_squares() {
        let (x, y) = centre(start);
        add(format!(r#"<circle cx="{x}" cy="{y}" r="23"/>"#));
        for (x2, y2) in ends_of_fours(board, start).map(centre) {
            let ends = format!(r#"x1="{x}" y1="{y}" x2="{x2}" y2="{y2}""#);
            add(format!(r#"<line {ends} stroke="{INK}" stroke-width="14"/>"#));
        }
    }
    for square in board.rows().flatten() {
        let (x, y) = centre(square);
        let circle = format!(r#"<circle cx="{x}" cy="{y}""#);
        if let Some(colour) = board.get(square) {
            let (fill, ink, initial) = match colour {
                Colour::Yellow => ("#ffd23f", INK, 'Y'),
                Colour::Red => ("#c1121f", "white", 'R'),
            };
            add(format!(r#"{circle} r="18" fill="{fill}" stroke="{INK}" stroke-width="1.5"/>"#));
            let style = format!(r#"fill="{ink}" font-weight="bold""#);
            add(format!(r#"<text x="{x}" y="{}" {style}>{initial}</text>"#, y + 6));
        } else {
            add(format!(r##"{circle} r="18" fill="white" stroke="#9aa8bf"/>"##));
        }
        if setup.last == Some(square) {
            add(format!(r#"{circle} r="21.5" fill="none" stroke="{INK}" stroke-width="3"/>"#));
        }
        if square.row() == 0 {
            add(format!(r#"<text x="{x}" y="{}">{}</text>"#, down + 24, letter(square.column())));
        }
        if square.column() == 0 {
            add(format!(r#"<text x="-16" y="{}">{}</text>"#, y + 6, square.row() + 1));
        }
    }
    let (x, y) = (across / 2, down + 2 * MARGIN - 2);
    add(format!(r#"<text x="{x}" y="{y}" font-weight="bold">{status}</text>"#));
    svg + "\n</g>\n</svg>"
}

/// The last square of each four that goes up or to the right from `start`.
fn ends_of_fours(board: &Board, start: Square) -> impl Iterator<Item = Square> {
    [(1, 0), (0, 1), (1, 1), (1, -1)].into_iter().filter_map(move |(across, up)| {
        let along = |step: usize| {
            let row = start.row().checked_add_signed(up * step as isize)?;
            let place = (start.column() + across * step, row);
            board.discs(board.get(start)?).iter().find(|it| (it.column(), it.row()) == place)
        };
        along(1).and(along(2)).and(along(3))
    })
}
