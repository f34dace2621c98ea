//! Draws the words: who is playing, whose turn it is, the dialog and the buttons.

use std::iter;

use connect4::{Colour, Status};
use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Paragraph, Widget, Wrap};

use super::theme::{self, Theme, shades};
use super::{app::App, layout::Layout};
use connect4_play::{Ending, Seat, Session};

const SPINNER: [char; 4] = ['◐', '◓', '◑', '◒'];

pub fn draw(buffer: &mut Buffer, layout: &Layout, app: &App<'_>, theme: Theme) {
    let (panel, below) = (layout.panel, layout.dialog.y);
    Paragraph::new(heading(app, theme)).render(panel, buffer);
    match app.dialog() {
        Some(ending) => dialog(buffer, layout, app, &ending, theme),
        None => {
            let area = Rect { y: below, height: panel.bottom() - below, ..panel };
            Paragraph::new(commentary(app, theme)).wrap(Wrap { trim: true }).render(area, buffer);
        }
    }
    for button in &layout.shortcuts {
        let (key, name) = button.label.split_at(2);
        let key = Span::styled(key, theme.ink(theme::BRIGHT).bold());
        let label = Line::from_iter([key, Span::raw(name)]);
        label.style(theme.paint(theme::QUIET, theme::RAISED)).render(button.area, buffer);
    }
}

fn heading<'a>(app: &'a App<'_>, theme: Theme) -> Vec<Line<'a>> {
    let (title, quiet) = (theme.ink(theme::BRIGHT).bold(), theme.ink(theme::QUIET));
    match &*app.session {
        Session::Contest(contest) => {
            let seat = |colour: Colour| {
                let is_next = app.session.game().position().turn() == Some(colour);
                let mark =
                    if theme == Theme::Plain && colour == Colour::Red { "○ " } else { "● " };
                let player = match contest.seat(colour) {
                    Seat::Human => "human".into(),
                    Seat::Computer(level) => format!("{level:?}").to_lowercase(),
                };
                Line::from_iter([
                    Span::styled(mark, theme.ink(shades(colour).full)),
                    Span::styled(format!("{colour:#8}"), if is_next { title } else { quiet }),
                    Span::styled(player, quiet),
                    Span::raw(if is_next { " ◀" } else { "" }),
                ])
            };
            let name = Line::styled("C O N N E C T   4", title);
            vec![name, Line::default(), seat(Colour::Yellow), seat(Colour::Red)]
        }
        Session::Training(training) => vec![
            Line::styled(training.place(), quiet),
            Line::styled(training.name(), title),
            Line::styled(training.tally(), quiet),
            Line::default(),
            Line::styled(training.task(), title),
        ],
    }
}

fn commentary<'a>(app: &'a App<'_>, theme: Theme) -> Vec<Line<'a>> {
    let (game, quiet) = (app.session.game(), theme.ink(theme::QUIET));
    let status = game.position().status();
    let mut turn = Line::styled(status.as_str(), accent(status, theme).bold());
    if app.request().is_some() {
        turn.push_span(format!(" {}", SPINNER[app.ticks / 3 % SPINNER.len()]));
    }
    let last = game.last_square().map(|square| format!("Last move: {square}"));
    let mut lines = vec![turn, Line::styled(last.unwrap_or_default(), quiet)];
    let mut paragraph = |line| lines.extend([Line::default(), line]);
    if let Some(remark) = &app.remark {
        paragraph(Line::styled(remark, theme.ink(theme::BRIGHT)));
    }
    if app.analysis.is_some() {
        let legend =
            "Below each column: W wins in so many moves, L loses, D draws, ? is undecided.";
        paragraph(Line::styled(legend, quiet));
    } else if game.moves().is_empty() && app.session.awaits_move() {
        paragraph(Line::styled("Click a column, type its letter, or use ← → and Enter.", quiet));
    }
    if !game.moves().is_empty() {
        paragraph(Line::styled(format!("Moves: {}", game.moves()), quiet));
    }
    lines
}

fn dialog(buffer: &mut Buffer, layout: &Layout, app: &App<'_>, ending: &Ending, theme: Theme) {
    let accent = match &*app.session {
        Session::Contest(_) => accent(app.session.game().position().status(), theme),
        Session::Training(training) if training.attempt().is_solved() => theme.ink(theme::GOOD),
        Session::Training(_) => theme.ink(theme::BAD),
    };
    let frame = Block::bordered().border_type(BorderType::Rounded).border_style(accent);
    frame.render(layout.dialog, buffer);

    let title = Line::styled(&ending.title, accent.bold());
    let inside = layout.dialog.inner(Margin::new(2, 1));
    let words = Paragraph::new(vec![title, Line::default(), Line::raw(&ending.text)]);
    let above_buttons = Rect { height: inside.height - 1, ..inside };
    words.centered().wrap(Wrap { trim: true }).render(above_buttons, buffer);

    let usual = theme.paint(theme::FRAME, theme::BRIGHT).reversed().bold();
    let styles = iter::once(usual).chain(iter::repeat(theme.paint(theme::BRIGHT, theme::RAISED)));
    for (button, style) in layout.choices.iter().zip(styles) {
        Line::styled(&button.label, style).render(button.area, buffer);
    }
}

fn accent(status: Status, theme: Theme) -> Style {
    match status {
        Status::Next(colour) | Status::Won(colour) => theme.ink(shades(colour).full),
        Status::Draw => theme.ink(theme::BRIGHT),
    }
}
