//! The real binary, in a pseudo-terminal.
#![cfg(unix)]

use std::io::{Read, Write};
use std::sync::mpsc::{self, Receiver};
use std::{thread, time::Duration};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};
use vt100::{Color, MouseProtocolMode, Parser, Screen};

struct Terminal {
    master: Box<dyn MasterPty + Send>,
    keyboard: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    parser: Parser,
    child: Box<dyn Child + Send + Sync>,
}

impl Terminal {
    fn open(no_color: &str) -> Self {
        Self::open_after("", no_color)
    }

    /// The game, started by a shell that first runs `setup`.
    fn open_after(setup: &str, no_color: &str) -> Self {
        let pair = native_pty_system().openpty(PtySize::default()).unwrap();
        let mut command = CommandBuilder::new("/bin/sh");
        let script = format!("{setup}\nexec \"$0\" play --red human aabbc");
        command.args(["-c", &script, env!("CARGO_BIN_EXE_connect4")]);
        command.env_clear();
        command.env("TERM", "xterm-256color");
        command.env("NO_COLOR", no_color);
        let child = pair.slave.spawn_command(command).unwrap();

        let (mut reader, (sender, output)) =
            (pair.master.try_clone_reader().unwrap(), mpsc::channel());
        thread::spawn(move || {
            let mut bytes = [0; 4096];
            while let Ok(count @ 1..) = reader.read(&mut bytes) {
                _ = sender.send(bytes[..count].to_vec());
            }
        });
        let keyboard = pair.master.take_writer().unwrap();
        Self {
            master: pair.master,
            keyboard,
            output,
            parser: Parser::new(24.try_into().unwrap(), 80.try_into().unwrap(), 0),
            child,
        }
    }

    #[track_caller]
    fn await_text(&mut self, text: &str) -> &Screen {
        while !self.parser.screen().contents().contains(text) {
            // Only so that a failure does not hang.
            let Ok(bytes) = self.output.recv_timeout(Duration::from_secs(60)) else {
                panic!("no {text:?} in\n{}", self.parser.screen().contents());
            };
            self.parser.process(&bytes);
        }
        self.parser.screen()
    }

    fn send(&mut self, keys: &str) {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
    }

    fn resize(&mut self, rows: u16, cols: u16) {
        self.parser.screen_mut().set_size(rows.try_into().unwrap(), cols.try_into().unwrap());
        self.master.resize(PtySize { rows, cols, ..PtySize::default() }).unwrap();
    }

    fn signal(&self, name: &str) {
        let script = format!("kill -{name} {}", self.child.process_id().unwrap());
        assert!(std::process::Command::new("sh").args(["-c", &script]).status().unwrap().success());
    }

    /// Whether the terminal echoes, edits lines and so on.
    fn modes(&self) -> String {
        format!("{:?}", self.master.get_termios().unwrap().local_flags)
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        if let Ok(None) = self.child.try_wait() {
            _ = self.child.kill();
        }
    }
}

fn has_colour(screen: &Screen) -> bool {
    let mut cells = (0..24).flat_map(|row| (0..80).filter_map(move |x| screen.cell(row, x)));
    cells.any(|cell| (cell.fgcolor(), cell.bgcolor()) != (Color::Default, Color::Default))
}

#[test]
fn a_game_survives_a_resize_and_ctrl_c_restores_the_terminal() {
    let mut terminal = Terminal::open("");
    let screen = terminal.await_text("q Quit");
    assert!(screen.alternate_screen() && has_colour(screen));
    assert!(!terminal.modes().contains("ICANON"));

    terminal.resize(10, 40);
    terminal.await_text("too small");
    terminal.resize(24, 80);
    terminal.await_text("q Quit");
    // A key for column c, then a click in column d.
    terminal.send("3\x1b[<0;26;5M\x1b[<0;26;5m");
    terminal.await_text("[ Restart ]");

    terminal.send("\x03");
    let screen = terminal.await_text("});\n\nYellow wins");
    assert!(screen.contents().contains("Moves: aabbccd"));
    assert!(!screen.alternate_screen() && !screen.hide_cursor());
    assert_eq!(screen.mouse_protocol_mode(), MouseProtocolMode::None);
    assert!(terminal.child.wait().unwrap().success());
    assert!(terminal.modes().contains("ICANON"));
}

#[test]
fn no_color_is_respected() {
    assert!(!has_colour(Terminal::open("1").await_text("q Quit")));
}

#[test]
fn a_signal_restores_the_terminal_and_keeps_the_game() {
    for name in ["TERM", "INT", "HUP"] {
        let mut terminal = Terminal::open("");
        terminal.await_text("q Quit");
        terminal.signal(name);
        let screen = terminal.await_text("});\n\nRed plays next");
        assert!(!screen.alternate_screen() && !screen.hide_cursor(), "{name}");
        assert!(terminal.child.wait().unwrap().signal().is_some(), "{name}");
        assert!(terminal.modes().contains("ICANON"), "{name}");
    }
}

#[test]
fn ctrl_z_gives_the_terminal_back_until_the_game_is_continued() {
    let mut terminal = Terminal::open_after("echo the shell", "");
    terminal.await_text("q Quit");
    terminal.send("\x1a");
    terminal.await_text("the shell");
    assert!(terminal.modes().contains("ICANON"));
    // It may not have stopped yet, so go on waking it until it draws.
    while !terminal.parser.screen().alternate_screen() {
        terminal.signal("CONT");
        if let Ok(bytes) = terminal.output.recv_timeout(Duration::from_millis(50)) {
            terminal.parser.process(&bytes);
        }
    }
    terminal.await_text("q Quit");
    terminal.send("3d");
    terminal.await_text("[ Restart ]");
}

#[test]
fn the_game_ends_when_its_terminal_closes_and_no_signal_comes() {
    let pair = native_pty_system().openpty(PtySize::default()).unwrap();
    let mut command = CommandBuilder::new(env!("CARGO_BIN_EXE_connect4"));
    command.arg("play");
    command.env("TERM", "xterm");
    command.set_controlling_tty(false);
    let mut child = pair.slave.spawn_command(command).unwrap();
    pair.master.try_clone_reader().unwrap().read_exact(&mut [0; 100]).unwrap();
    drop(pair);
    let (sender, ended) = mpsc::channel();
    let mut killer = child.clone_killer();
    thread::spawn(move || sender.send(child.wait().unwrap().exit_code()));
    let code = ended.recv_timeout(Duration::from_secs(60)).inspect_err(|_| _ = killer.kill());
    assert_eq!(code, Ok(2));
}

#[test]
fn a_hint_comes_even_if_no_thread_can_start() {
    let mut terminal = Terminal::open_after("export RUST_MIN_STACK=1000000000000000000", "");
    terminal.await_text("q Quit");
    terminal.send("?");
    terminal.await_text("Hint: play d");
}

#[test]
fn a_game_that_has_ended_offers_its_review() {
    let mut terminal = Terminal::open("");
    terminal.await_text("q Quit");
    // crossterm can overlook keys that come at the instant of a resize, so wait for the new screen.
    terminal.resize(10, 40);
    terminal.await_text("too small");
    terminal.resize(200, 100);
    terminal.await_text("q Quit");
    terminal.send("3d");
    terminal.await_text("[ v Review ]");
    terminal.send("v");
    assert!(terminal.await_text("});\n\nYellow wins").contents().contains("Mistakes: "));
}
