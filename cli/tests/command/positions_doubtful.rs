//! What settles a doubt about a position, and `convert --to digits`.

use crate::common::{connect4, stdout};

#[test]
fn every_command_refuses_a_doubt_and_names_the_flag_that_settles_it() {
    let tall = ".......\n".repeat(6) + "yyy.rrr";
    for (text, flag) in
        [(&*tall, ["--size", "7x7"]), ("Blue to move\n....\n.yr.", ["--first", "red"])]
    {
        for command in [&["status"][..], &["solve"], &["convert", "--to", "ascii"]] {
            let help = format!("error: [..]\n...\n[..]`{}[..]\n", flag[0]);
            connect4(command, text).code(2).stdout_eq("").stderr_eq(help);
        }
        connect4(&["status", flag[0], flag[1]], text).success().stderr_eq("");
    }
}

#[test]
fn only_a_search_asks_for_the_size_of_a_short_board() {
    let board = "y....../y....../yrr...r";
    connect4(&["solve", board], "").code(2).stderr_eq("...\n[..]`--size 7x3`\n");
    for command in [&["status"][..], &["validate"], &["solve", "--size", "7x3"]] {
        connect4(command, board).success().stderr_eq("");
    }
}

#[test]
fn the_message_for_a_symbol_has_a_flag_that_reads_the_board() {
    for (board, list) in [
        ("⚪⚪⚪⚪\n🔴🔵🔴⚪", "yellow=🔵"),
        ("⚪⚪⚪⚪\n🔴⚫🔴⚪", "yellow=⚫"),
        ("eeee\nRYRe", "empty=e"),
        ("* * * *\nO @ O *", "'empty=*,yellow=@,red=O'"),
    ] {
        let run = connect4(&["status"], board);
        let message = String::from_utf8_lossy(&run.get_output().stderr);
        assert!(message.contains(&format!("`--symbols {list}`")), "{message}");
        connect4(&["convert", "--to", "ascii", "--symbols", list.trim_matches('\'')], board)
            .stdout_eq(". . . .\nr y r .\na b c d\n")
            .stderr_eq("");
    }
    connect4(&["status", "--symbols", "blue=B", "4"], "").code(2);
}

#[test]
fn digits_read_back_as_the_same_game() {
    for (game, digits) in [
        ("ddec", "4453\n"),
        ("ab\nfirst: red", "12\nfirst: red\n"),
        ("abab\nsize: 4x4", "1212\nsize: 4x4\n"),
        ("aia\nsize: 10x4", "191\nsize: 10x4\n"),
        ("j\nsize: 10x4", "10\nsize: 10x4\n"),
        ("ajab\nfirst: red\nsize: 10x4", "1 10 1 2\nfirst: red\nsize: 10x4\n"),
    ] {
        connect4(&["convert", "--to", "digits"], game).success().stdout_eq(digits);
        assert_eq!(stdout(&connect4(&["convert", "--to", "moves"], digits)).trim_end(), game);
    }
}
