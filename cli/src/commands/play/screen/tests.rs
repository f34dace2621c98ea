//! Whole games by clicks and keys. Where to click is read from the screen, as a person would.

use clap::Parser;
use ratatui::crossterm::event::{
    Event, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use ratatui::{Terminal, backend::TestBackend, style::Color};

use super::*;
use crate::commands::play::{Args, session};

/// A drawn game on 7×6.
const DRAW: &str = "ababbabaababcdcddcdccdcdefeffefeefefgggggg";

#[derive(Parser)]
struct CommandLine {
    #[command(flatten)]
    args: Args,
}

struct Screen<'a> {
    app: App<'a>,
    terminal: Terminal<TestBackend>,
    theme: Theme,
}

/// Runs `test` on the 80×24 screen that these arguments open.
fn play(arguments: &str, test: impl FnOnce(&mut Screen<'_>)) {
    let args = CommandLine::parse_from(format!("play {arguments}").split_whitespace()).args;
    let mut session = session(&args).unwrap();
    let terminal = Terminal::new(TestBackend::new(80, 24)).unwrap();
    test(&mut Screen {
        app: App::new(&mut session, args.effort.settings()),
        terminal,
        theme: Theme::Colour,
    });
}

impl Screen<'_> {
    /// Sends an event, and does not wait for the computer.
    fn send(&mut self, event: &Event) {
        input::handle(&mut self.app, event, self.terminal.backend().buffer().area);
    }

    fn settle(&mut self) {
        while self.app.is_busy() {
            self.app.tick(Duration::from_secs(1));
        }
    }

    fn press(&mut self, code: KeyCode) {
        self.send(&Event::Key(code.into()));
        self.settle();
    }

    fn write(&mut self, keys: &str) {
        keys.chars().for_each(|key| self.press(KeyCode::Char(key)));
    }

    fn click_at(&mut self, (column, row): (u16, u16)) {
        let (kind, modifiers) = (MouseEventKind::Down(MouseButton::Left), KeyModifiers::NONE);
        self.send(&Event::Mouse(MouseEvent { kind, column, row, modifiers }));
        self.settle();
    }

    fn click(&mut self, text: &str) {
        let place = self.find(text);
        self.click_at(place);
    }

    /// The middle of a cell, on the largest board.
    fn cell(&mut self, column: u16, row: u16) -> (u16, u16) {
        let (x, y) = self.find("a      b");
        (x + 7 * column, y - 2 - 3 * row)
    }

    fn symbol(&mut self, column: u16, row: u16) -> String {
        let place = self.cell(column, row);
        self.terminal.backend().buffer()[place].symbol().into()
    }

    fn text(&mut self) -> String {
        let frame = self.terminal.draw(|frame| draw(frame, &self.app, self.theme)).unwrap();
        let rows = frame.buffer.content.chunks(frame.area.width.max(1).into());
        rows.flat_map(|row| row.iter().map(|cell| cell.symbol()).chain(["\n"])).collect()
    }

    #[track_caller]
    fn find(&mut self, wanted: &str) -> (u16, u16) {
        let text = self.text();
        let column = |line: &str| Some(line[..line.find(wanted)?].chars().count() as u16);
        let place = text.lines().zip(0..).find_map(|(line, row)| Some((column(line)?, row)));
        place.unwrap_or_else(|| panic!("no {wanted:?} in\n{text}"))
    }

    #[track_caller]
    fn shows(&mut self, phrases: &[&str]) {
        for phrase in phrases {
            self.find(phrase);
        }
    }

    fn moves(&self) -> String {
        self.app.session.game().moves().to_string()
    }
}

#[test]
fn clicks_win_a_game_and_restart_it() {
    play("--red human", |screen| {
        for (column, row) in [(0, 5), (0, 0), (1, 3), (1, 1), (2, 2), (2, 4), (3, 5)] {
            let cell = screen.cell(column, row);
            screen.click_at(cell);
        }
        screen.shows(&["Yellow wins", "Four in a row"]);
        assert_eq!([0, 1, 2, 3, 4].map(|column| screen.symbol(column, 0)).concat(), "★★★★ ");
        screen.write("e");
        assert_eq!(screen.moves(), "aabbccd");

        screen.click("[ Restart ]");
        screen.shows(&["Yellow plays next"]);
        assert_eq!(screen.symbol(0, 0), " ");
    });
}

#[test]
fn keys_draw_a_game() {
    play("--red human", |screen| {
        screen.write(DRAW);
        screen.shows(&["Draw", "The board is full", "[ Restart ]"]);
        screen.press(KeyCode::Enter);
        assert_eq!(screen.moves(), "");
    });
}

#[test]
fn arrows_digits_and_letters_name_columns() {
    play("--red human --size 10x4", |screen| {
        [KeyCode::Right; 12].into_iter().for_each(|key| screen.press(key));
        [KeyCode::Left, KeyCode::Enter, KeyCode::Down].into_iter().for_each(|k| screen.press(k));
        screen.write("10hB ");
        assert_eq!(screen.moves(), "iiajhbb");
        screen.shows(&["Red plays next", "Last move: b2"]);
    });
}

#[test]
fn a_full_or_missing_column_is_refused() {
    play("--red human dddddd", |screen| {
        screen.write("d");
        screen.shows(&["Column d is full", "Yellow plays next"]);
        screen.write("8");
        screen.shows(&["There is no column h"]);
        assert_eq!([4, 5].map(|row| screen.symbol(3, row)).concat(), "Y●");
    });
}

#[test]
fn undo_takes_back_the_reply_too() {
    play("--seed 1", |screen| {
        screen.write("d");
        let first_round = screen.moves();
        assert_eq!(first_round.len(), 2);
        screen.write("d");
        screen.click("Undo");
        assert_eq!(screen.moves(), first_round);
        screen.write("uu");
        screen.shows(&["no move to take"]);
        assert_eq!(screen.moves(), "");
    });
}

#[test]
fn two_computers_play_to_the_end() {
    play("--yellow medium --red easy --seed 1", |screen| {
        screen.settle();
        screen.click("[ Quit ]");
        assert!(screen.app.leaving.is_some() && screen.app.session.game().position().is_over());
    });
}

#[test]
fn the_hint_and_the_analysis_find_the_win() {
    play("--red human dgca", |screen| {
        screen.write("?");
        screen.shows(&["Hint: play e."]);
        screen.press(KeyCode::Enter);
        screen.write("bv");
        let (x, y) = screen.cell(5, 0);
        assert_eq!(screen.find("W1 "), (x - 1, y + 3));
        screen.write("v");
        assert!(!screen.text().contains("W1"));
    });
}

#[test]
fn the_analysis_of_the_empty_board_is_the_published_one() {
    play("", |screen| {
        screen.write("v");
        screen.shows(&["L20    L21     D     W21     D     L21    L20"]);
    });
}

#[test]
fn the_screen_answers_while_the_computer_thinks() {
    play("--size 10x10 --red perfect", |screen| {
        screen.send(&Event::Key(KeyCode::Char('e').into()));
        (0..20).for_each(|_| screen.app.tick(Duration::ZERO));
        screen.send(&Event::Key(KeyCode::Char('a').into()));
        screen.shows(&["Red plays next", "One moment"]);
        screen.write("u");
        assert_eq!(screen.moves(), "");
        screen.send(&Event::Key(KeyEvent::new(KeyCode::Char('c'), KeyModifiers::CONTROL)));
        assert!(screen.app.leaving.is_some());
    });
}

#[test]
fn an_analysis_out_of_reach_is_undecided() {
    play("--size 10x10 --budget 1000 --red human ejfa", |screen| {
        screen.write("v");
        screen.shows(&["?    ?    ?   W2    ?    ?   W2    ?"]);
    });
}

#[test]
fn a_puzzle_is_failed_and_then_solved() {
    play("--puzzles", |screen| {
        screen.write("nnn");
        screen.shows(&["Puzzle 4 of", "Yellow to win in 2"]);
        screen.write("g");
        screen.shows(&["Not that one", "After g, red plays"]);
        screen.click("[ Retry ]");
        screen.write("d");
        screen.shows(&["Right. Red answers"]);
        screen.write("? ");
        screen.shows(&["Solved 1 of", "★"]);
        screen.click("[ Next ]");
        screen.shows(&["Puzzle 5 of"]);
    });
}

#[test]
fn without_colour_letters_tell_the_sides_apart() {
    play("--red human abc", |screen| {
        screen.theme = Theme::Plain;
        screen.shows(&["▕  Y  ▏", "│ R │", " ● "]);
        let cells = &screen.terminal.backend().buffer().content;
        assert!(cells.iter().all(|cell| (cell.fg, cell.bg) == (Color::Reset, Color::Reset)));
    });
}

#[test]
fn every_size_fits_80_by_24() {
    for (width, height) in (1..=10).flat_map(|width| [1, 6, 7, 10].map(|height| (width, height))) {
        play(&format!("--size {width}x{height}"), |screen| screen.shows(&["plays next", "q Quit"]));
    }
}

#[test]
fn any_window_can_be_drawn_and_clicked() {
    for arguments in ["--puzzles", "--size 10x10", "--size 1x1 a", "abababa"] {
        play(arguments, |screen| {
            for width in [0, 1, 25, 26, 40, 58, 79] {
                for height in [0, 1, 15, 16, 23, 40] {
                    screen.terminal.backend_mut().resize(width, height);
                    screen.click_at((0, 0));
                    screen.text();
                }
            }
            screen.shows(&["q Quit"]);
            screen.terminal.backend_mut().resize(40, 10);
            screen.shows(&["too small"]);
        });
    }
}
