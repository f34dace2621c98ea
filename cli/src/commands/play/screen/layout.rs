//! Where everything goes. Drawing and clicking both ask here, so they cannot disagree.

use connect4::{Size, Square};
use ratatui::layout::{Position, Rect};

use super::{app::App, disc::Scale};
use connect4_play::{Command, Session};

/// The key and the name of each button along the bottom. The letters `a` to `j` are columns.
pub const SHORTCUTS: [(char, &str, Command); 7] = [
    ('u', "Undo", Command::Undo),
    ('?', "Hint", Command::Hint),
    ('v', "Analysis", Command::Analyse),
    ('r', "Restart", Command::Restart),
    ('p', "Previous", Command::Previous),
    ('n', "Next", Command::Next),
    ('q', "Quit", Command::Quit),
];

const PANEL_WIDTH: u16 = 26;
/// The lines at the top of the panel that a dialog leaves in view.
const PANEL_HEAD: u16 = 6;
const DIALOG_HEIGHT: u16 = 9;
const GAP: u16 = 2;

pub struct Layout {
    size: Size,
    pub scale: Scale,
    /// The cells, and a rim of one character. The analysis goes on the line below.
    pub board: Rect,
    pub panel: Rect,
    /// In the panel, so that it never hides the winning line.
    pub dialog: Rect,
    /// The dialog's buttons, if it is open.
    pub choices: Vec<Button>,
    pub shortcuts: Vec<Button>,
}

pub struct Button {
    pub area: Rect,
    pub label: String,
    command: Command,
}

impl Layout {
    /// The layout with the largest discs that fit, if any do.
    pub fn new(area: Rect, app: &App<'_>) -> Option<Self> {
        let mut plans = Scale::ALL.into_iter().flat_map(|scale| [(scale, false), (scale, true)]);
        plans.find_map(|(scale, is_stacked)| Self::fit(area, app, scale, is_stacked))
    }

    fn fit(area: Rect, app: &App<'_>, scale: Scale, is_stacked: bool) -> Option<Self> {
        let size = app.session.game().position().size();
        let board_width = size.width() as u16 * scale.width() + 2;
        let board_height = size.height() as u16 * scale.height() + 2;
        let least_panel = PANEL_HEAD + DIALOG_HEIGHT;
        let (width, height) = if is_stacked {
            (board_width.max(PANEL_WIDTH), board_height + 1 + least_panel)
        } else {
            (board_width + GAP + PANEL_WIDTH, (board_height + 1).max(least_panel))
        };
        let rows = shortcut_rows(app.session, area.width);
        let spare_height = area.height.checked_sub(height + rows.len() as u16)?;
        let (left, top) = (area.width.checked_sub(width)? / 2, spare_height / 2);

        let mut board = Rect::new(left, top, board_width, board_height);
        let panel = if is_stacked {
            board.x += (width - board_width) / 2;
            Rect::new(
                left + (width - PANEL_WIDTH) / 2,
                board.bottom() + 1,
                PANEL_WIDTH,
                least_panel,
            )
        } else {
            let height = board_height.max(least_panel);
            let inset = u16::from(height > least_panel);
            Rect::new(board.right() + GAP, top + inset, PANEL_WIDTH, height - inset)
        };
        let dialog = Rect { y: panel.y + PANEL_HEAD, height: DIALOG_HEIGHT, ..panel };
        let choices = app.dialog().into_iter().flat_map(|dialog| dialog.choices);
        let choices = choices.map(|(name, command)| (format!("[ {name} ]"), command)).collect();
        let mut choices = button_row(choices, dialog, dialog.bottom() - 2);
        if app.offers_review() {
            let review = vec![("[ v Review ]".into(), Command::Analyse)];
            choices.extend(button_row(review, dialog, dialog.bottom() - 3));
        }
        let shortcuts = (top + height + spare_height.min(1)..).zip(rows);
        let shortcuts = shortcuts.flat_map(|(y, row)| button_row(row, area, y)).collect();
        Some(Self { size, scale, board, panel, dialog, choices, shortcuts })
    }

    pub fn cell(&self, square: Square) -> Rect {
        let (width, height) = (self.scale.width(), self.scale.height());
        let x = self.board.x + 1 + square.column() as u16 * width;
        let y = self.board.bottom() - 1 - (square.row() as u16 + 1) * height;
        Rect::new(x, y, width, height)
    }

    pub fn column_at(&self, place: Position) -> Option<usize> {
        let column = usize::from(place.x.checked_sub(self.board.x + 1)? / self.scale.width());
        (self.board.contains(place) && column < self.size.width()).then_some(column)
    }

    pub fn button_at(&self, place: Position) -> Option<Command> {
        let mut buttons = self.choices.iter().chain(&self.shortcuts);
        buttons.find(|button| button.area.contains(place)).map(|button| button.command)
    }
}

/// Labels, which are ASCII, and their commands.
type Row = Vec<(String, Command)>;

fn shortcut_rows(session: &Session, width: u16) -> Vec<Row> {
    let has_puzzles = matches!(session, Session::Training(_));
    let mut rows = Vec::<Row>::new();
    for (key, name, command) in SHORTCUTS {
        if !has_puzzles && matches!(command, Command::Next | Command::Previous) {
            continue;
        }
        let label = format!(" {key} {name} ");
        match rows.last_mut() {
            Some(row) if row_width(row) + (label.len() as u16) < width => {
                row.push((label, command));
            }
            _ => rows.push(vec![(label, command)]),
        }
    }
    rows
}

fn row_width(row: &Row) -> u16 {
    row.iter().map(|(label, _)| label.len() as u16 + 1).sum::<u16>().saturating_sub(1)
}

/// Centres a row in `area`, on line `y`.
fn button_row(row: Row, area: Rect, y: u16) -> Vec<Button> {
    let mut x = area.x + area.width.saturating_sub(row_width(&row)) / 2;
    let button = |(label, command): (String, Command)| {
        let area = Rect::new(x, y, label.len() as u16, 1);
        x = area.right() + 1;
        Button { area, label, command }
    };
    row.into_iter().map(button).collect()
}
