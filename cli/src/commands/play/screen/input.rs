//! Keys and clicks, turned into commands.

use ratatui::crossterm::event::{
    Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use ratatui::layout::{Position, Rect};

use super::{app::App, layout::Layout, layout::SHORTCUTS};
use connect4::notation::column_named;
use connect4_play::Command;

/// Acts on an event in a window of the size `area`. A resize needs only the next drawing.
pub fn handle(app: &mut App<'_>, event: &Event, area: Rect) {
    match event {
        Event::Key(key) if key.kind != KeyEventKind::Release => press(app, key),
        Event::Mouse(mouse) => point(app, mouse, area),
        _ => {}
    }
}

/// A terminal in raw mode sends no signal for it.
pub fn is_ctrl_z(event: &Event) -> bool {
    let key = event.as_key_press_event();
    key.is_some_and(|key| (key.code, key.modifiers) == (KeyCode::Char('z'), KeyModifiers::CONTROL))
}

fn press(app: &mut App<'_>, key: &KeyEvent) {
    match key.code {
        KeyCode::Char(symbol) if key.modifiers == KeyModifiers::CONTROL => {
            if matches!(symbol, 'c' | 'd') {
                app.obey(Command::Quit);
            }
        }
        KeyCode::Esc => app.obey(Command::Quit),
        KeyCode::Left => app.point_at(app.cursor.saturating_sub(1)),
        KeyCode::Right => app.point_at(app.cursor + 1),
        KeyCode::Down => app.obey(Command::Drop(app.cursor)),
        KeyCode::Enter | KeyCode::Char(' ') => {
            app.obey(app.dialog().map_or(Command::Drop(app.cursor), |dialog| dialog.choices[0].1));
        }
        KeyCode::Backspace => app.obey(Command::Undo),
        KeyCode::Char(symbol) => {
            if let Some(command) = command_for(symbol.to_ascii_lowercase()) {
                app.obey(command);
            }
        }
        _ => {}
    }
}

fn command_for(symbol: char) -> Option<Command> {
    match SHORTCUTS.iter().find(|(key, ..)| *key == symbol) {
        Some(&(.., command)) => Some(command),
        None if symbol == '0' => Some(Command::Drop(9)),
        None => column_named(&symbol.to_string()).map(Command::Drop),
    }
}

fn point(app: &mut App<'_>, mouse: &MouseEvent, area: Rect) {
    let Some(layout) = Layout::new(area, app) else { return };
    let place = Position::new(mouse.column, mouse.row);
    let column = layout.column_at(place);
    if mouse.kind == MouseEventKind::Down(MouseButton::Left) {
        if let Some(command) = column.map(Command::Drop).or(layout.button_at(place)) {
            app.obey(command);
        }
    } else if let Some(column) = column {
        app.point_at(column);
    }
}
