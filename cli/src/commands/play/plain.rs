//! The game without a screen: print the board, read a line, and so on.

use std::io::{self, BufRead, Read};

use connect4::notation::{column_letter, column_named};
use connect4::puzzle::printable;
use connect4_play::{Command, Effort, SearchRequest, SearchResult, Session};

use crate::{failure::Failure, output, source};

/// The bytes of a line that are kept. No command is nearly so long.
const LONGEST_LINE: u64 = 60;

/// Plays until the game, the puzzles or the input end.
pub fn run(session: &mut Session, effort: Effort) -> Result<(), Failure> {
    print_board(session)?;
    while !output::is_closed() {
        if let Some(request) = session.request() {
            let remark = session.accept(request.run(effort));
            if let SearchRequest::Move(position, ..) = request
                && let Some((mover, square)) = position.turn().zip(session.game().last_square())
            {
                let column = column_letter(square.column());
                output::print(format!("{mover:#} plays {column}."))?;
            }
            remark.map_or(Ok(()), output::print)?;
            print_board(session)?;
        } else if let Some(ending) = session.ending() {
            let Session::Training(training) = &*session else { break };
            output::print(format!("{}. {}\n", ending.title, ending.text))?;
            let (_, way_on) = ending.choices[0];
            if way_on == Command::Next && training.is_last() {
                break;
            }
            obey(session, way_on, effort)?;
        } else {
            match ask(session)? {
                Command::Quit => break,
                command => obey(session, command, effort)?,
            }
        }
    }
    Ok(())
}

fn obey(session: &mut Session, command: Command, effort: Effort) -> Result<(), Failure> {
    if let Err(refusal) = session.obey(command) {
        return output::print(refusal);
    }
    match command {
        Command::Hint => session.accept(session.hint().run(effort)).map_or(Ok(()), output::print),
        Command::Analyse => {
            let position = session.game().position();
            position.legal_moves().iter().try_for_each(|column| {
                let outcome = match SearchRequest::Forecast(position, column).run(effort) {
                    SearchResult::Forecast(_, Some(outcome)) => outcome.to_string(),
                    _ => "undecided".into(),
                };
                output::print(format!("{}: {outcome}", column_letter(column)))
            })
        }
        // The board follows with the verdict.
        Command::Drop(_) if matches!(session, Session::Training(_)) => Ok(()),
        _ => print_board(session),
    }
}

fn print_board(session: &Session) -> Result<(), Failure> {
    let game = session.game();
    if let Session::Training(training) = session
        && game.moves().is_empty()
    {
        output::print(format!("{}: {}. {}.", training.place(), training.name(), training.task()))?;
    }
    output::print(format_args!("{:#}\n", game.position().board()))
}

/// Asks until a line is a command. The end of the input is [`Command::Quit`].
fn ask(session: &Session) -> Result<Command, Failure> {
    let position = session.game().position();
    let last = column_letter(position.size().width() - 1);
    while !output::is_closed() {
        output::print(format!("{}. Which column, a to {last}?", position.status()))?;
        let line = read_line().map_err(|error| source::unreadable("<stdin>", &error))?;
        let Some(line) = line else { break };
        let word = line.trim_start_matches('\u{feff}').trim();
        match parse(word) {
            Some(command) => return Ok(command),
            None => output::print(format!(
                "\"{}\" is not a column. Give a letter, a number from 1, or one of undo, hint, \
                 analyse, restart and quit.",
                printable(word)
            ))?,
        }
    }
    Ok(Command::Quit)
}

fn parse(word: &str) -> Option<Command> {
    Some(match word.to_ascii_lowercase().as_str() {
        "undo" | "u" => Command::Undo,
        "hint" | "?" => Command::Hint,
        "analyse" | "analyze" | "v" => Command::Analyse,
        "restart" | "r" => Command::Restart,
        "next" | "n" => Command::Next,
        "previous" | "p" => Command::Previous,
        "quit" | "q" => Command::Quit,
        name => Command::Drop(column_named(name)?),
    })
}

fn read_line() -> io::Result<Option<String>> {
    let (mut input, mut line) = (io::stdin().lock(), Vec::new());
    input.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line)?;
    if line.len() as u64 == LONGEST_LINE && !line.ends_with(b"\n") {
        input.skip_until(b'\n')?;
        line.extend("…".bytes());
    }
    Ok((!line.is_empty()).then(|| String::from_utf8_lossy(&line).into_owned()))
}
