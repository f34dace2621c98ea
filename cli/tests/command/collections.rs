//! What `import`, `solve --batch` and `generate --games` make of a collection.
//!
//! By Pons's solver, `dgca` is a win in 2 with `e` and scores 18, and `4453` scores -2.

use snapbox::cmd::OutputAssert;

use crate::common::{connect4, stdout};

const EMPTY_ROWS: &str = "......./......./......./......./.......";

fn run(command: &str, text: &str) -> OutputAssert {
    connect4(&Vec::from_iter(command.split(' ')), text)
}

/// A board in JSON, with discs only in its bottom row.
fn board(bottom: &str) -> String {
    format!("[{}[{bottom}]]", "[0,0,0,0,0,0,0],".repeat(5))
}

#[test]
fn keys_and_statements_in_notes_are_used() {
    let two_wins = board("1,0,2,2,0,0,1");
    for (text, lines) in [
        ("Title,Moves,Task,Solution\nA,dgca,Win in 3,a", "claim = \"wins in 3\"\nkey = \"a\"\n"),
        ("moves,Remarks\ndgca,Mate in 3", "claim = \"wins in 3\"\n"),
        ("name,moves\nWin in 3,dgca", "claim = \"wins in 3\"\n"),
        ("moves,Chapter\ndgca,Win in three", "claim = \"wins in 3\"\n"),
        ("moves,Moves to win\ndgca,3", "claim = \"wins in 3\"\n"),
        ("name,moves\nRed to play and draw,dgca", "turn = \"red\"\nclaim = \"draws\"\n"),
        ("Red to play and win\nmoves,claim\ndgca,wins in 2", "claim = \"wins in 2\"\n"),
        ("moves,Notes\ndgca,Red plays next", "turn = \"red\"\n"),
        ("Red starts\ndgca", "turn = \"red\"\n"),
        ("# Red always starts\ndgca", "turn = \"red\"\n"),
        ("# Yellow (X), Red (O)\ndgca", "turn = \"yellow\"\n"),
        (r#"{"mate_in_3": [{"moves": "dgca"}]}"#, "claim = \"wins in 3\"\n"),
        ("moves,key\nddcc,b or e", "key = \"be\"\n"),
        ("moves,key,Puzzle\ndgca,e,A1", "key = \"e\"\n[puzzle.meta]\npuzzle = \"A1\"\n"),
        ("moves,Solution\ndgca,1. e1 b1 2. f1", "line = \"ebf\"\n"),
        ("moves,Answer\nddcc,e or b", "key = \"be\"\n"),
        ("# unique: yes\ndgca # key: e", "key = \"e\"\nunique = true\n"),
        ("size,8x7\nmoves,claim\ndgca,wins", "size = \"8x7\"\n"),
        (r#"["D_Red", "G_Yellow", "C_Red", "A_Yellow"]"#, "moves = \"dgca\"\nturn = \"red\"\n"),
        (
            &format!("board,url\n{EMPTY_ROWS}/y.rr..y,https://example.org/?pos=4731"),
            "turn = \"red\"\n",
        ),
        ("moves,win_in\ndgca,3", "claim = \"wins in 3\"\n"),
        (
            "moves,Description\ndgca,Red to play and win in 4.",
            "turn = \"red\"\nclaim = \"wins in 4\"\n",
        ),
        ("Red to move\nWins in 3\n\nmoves\ndgca", "turn = \"red\"\nclaim = \"wins in 3\"\n"),
        ("moves,cols,rows,claim\ndgca,8,5,wins", "size = \"8x5\"\n"),
        ("# size: 8x7\ndgca wins in 2", "size = \"8x7\"\n"),
        (
            r#"{"size": "8x7", "first": "red", "data": [{"moves": "dgca", "claim": "wins"}]}"#,
            "size = \"8x7\"\nturn = \"red\"\n",
        ),
        (
            &format!(r#"{{"observation": {{"board": {two_wins}, "mark": 2}}, "inarow": 4}}"#),
            "y.rr..y\n\"\"\"\nturn = \"red\"\nclaim = \"wins in 2\"\n",
        ),
        (
            r#"{"moves": "dgca", "difficulty": "5", "themes": ["quiet", "block"]}"#,
            "difficulty = 5\nthemes = \"quiet, block\"\n",
        ),
    ] {
        let file = stdout(&run("import -", text).success().stderr_eq(""));
        assert!(file.contains(lines), "{text}\n{file}");
    }
}

#[test]
fn unknown_headings_are_listed_in_one_error() {
    let sheet = "moves,Breedte,Aan zet,Author\n4453,6,,Ann\n";
    let lines = "{\"moves\": \"4453\", \"Breedte\": 6}\n{\"moves\": \"4\", \"Aan zet\": null}\n";
    for command in ["import -", "solve --batch -", "generate --games -"] {
        for text in [sheet, lines] {
            run(command, text).code(2).stdout_eq("").stderr_eq(
                "error: <stdin>: the headings `Breedte`, `Aan zet` are unknown\n...\n\
                 [..]`--map meta=Breedte --map meta='Aan zet'`[..]\n",
            );
        }
    }
}

#[test]
fn a_value_must_parse_as_its_key() {
    for (heading, value) in [
        ("turn", "rood"),
        ("first player", "Ann"),
        ("size", "large"),
        ("width", "wide"),
        ("Task", "Find the trap"),
        ("Mate in", "soon"),
        ("Solution", "Make an open three"),
        ("unique", "perhaps"),
        ("budget", "lots"),
    ] {
        let sheet = format!("moves,{heading}\nddcc,\ndgca,{value}\n");
        let run = run("import -", &sheet)
            .code(2)
            .stderr_eq(format!("error: <stdin>, row 3: [..]{value}[..]\n..."));
        assert_eq!(stdout(&run).matches("[[puzzle]]").count(), 1);
    }
    // A batch has no use for an answer.
    run("solve --batch -", "moves,best_move\ndgca,4").success().stdout_eq("dgca 18\n");
}

#[test]
fn notes_go_to_meta_without_loss() {
    let sheet = ",Moves,Winner,First player,Second player,Puzzle ID,Date added,Hint\n\
                 0,dgca,red,Ann,Red,007,1.50,Red cannot win in 1\n";
    run("import -", sheet).success().stderr_eq("").stdout_eq(
        "...\nturn = \"yellow\"\nclaim = \"wins in 2\"\n[puzzle.meta]\n\"field 1\" = 0\nwinner = \"red\"\n\
         \"first player\" = \"Ann\"\n\"second player\" = \"Red\"\n\"puzzle id\" = \"007\"\n\
         \"date added\" = \"1.50\"\nhint = \"Red cannot win in 1\"\n\n",
    );
    for text in
        ["# Final score 0-6\n4731", "# Yellow starts, and red is lost\ndgca", "# dgcb\ndgca"]
    {
        run("import -", text).success().stdout_eq("...\nclaim = \"wins in 2\"\n...");
    }
}

#[test]
fn a_file_is_checked_to_its_end_before_the_first_answer() {
    let padding = format!("#{}\n", " ".repeat(1000)).repeat(5000);
    for contents in [format!("4453\n{padding}03620\n").into_bytes(), b"4453\n\xff\n".to_vec()] {
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&file, contents).unwrap();
        connect4(&["solve", "--batch", file.path().to_str().unwrap()], "").code(2).stdout_eq("");
    }
}

#[test]
fn a_single_json_object_has_the_schema_of_a_row() {
    let object = r#"{"zetten": "4453", "breedte": 6, "hoogte": 5}"#;
    run("status", object).code(2).stdout_eq("");
    run("convert --to moves --map moves=zetten --map width=breedte --map height=hoogte", object)
        .success()
        .stdout_eq("ddec\nsize: 6x5\n");
    run("status --size 7x6", r#"{"moves": "4453", "size": "6x5"}"#).code(2).stdout_eq("");
    run("status --map meta=id", "4453").code(2).stdout_eq("");
}

#[test]
fn every_command_refuses_what_may_be_another_position() {
    let by_colour = format!(r#"{{"board": "{EMPTY_ROWS}/r.yy..r", "turn": 1}}"#);
    for text in [
        "",
        "moves,claim\n",
        "dg ca",
        "12 4731",
        "12,4731",
        "4,4",
        "dgca then e",
        "4453 # on 6x5",
        "ddec\nsize: 6x5",
        "3344\n03620",
        "name,moves\nA,3344\nB,03620",
        "# Columns count from 0\n3344",
        "# Columns 0-6\n3344",
        "moves,best_move\n3344,2\n3322,0",
        "Start,Moves\ndgca,ebf",
        "Game,Width\n4453,6",
        r#"{"moves": "dgca", "inarow": 5}"#,
        r#"{"moves": ["dgca", "ddcc"]}"#,
        r#"{"meta": {"connect": 5}, "puzzles": [{"moves": "dgca"}]}"#,
        r#"{"6x5": [{"moves": "4453"}]}"#,
        r#"{"easy": [{"moves": "dgca"}], "hard": [{"moves": "ccdd"}]}"#,
        r#"{"oneBased": false, "games": [{"moves": "3344"}]}"#,
        r#"{"moves": "3344", "legal_moves": [0, 1, 2, 3, 4, 5, 6]}"#,
        "# Rot am Zug\ndgca",
        "# Les rouges commencent\ndgca",
        "# Red starts: no\ndgca",
        "# Red never starts\ndgca",
        "# Red has the first move\ndgca",
        "# Eight columns, seven rows\ndgca",
        "id,game\n1,dgca",
        "dgca\n# Rot am Zug",
        "moves,,Author\ndgca,red,Ann",
        "Ambush,ddcc\nName,Moves\nOpen,dgca",
        "Name,Moves,Notes\nOne,dgca,\"Nice\nTwo,ddcc,\"Good",
        r#"{"daily": {"moves": "ccdd", "size": "6x5"}, "puzzles": [{"moves": "ddec"}]}"#,
        r#"{"puzzles": [{"moves": "dgca"}], "puzzles": [{"moves": "ddcc"}]}"#,
        &by_colour,
    ] {
        for command in ["import -", "solve --batch -", "generate --games -"] {
            let output = run(command, text).get_output().clone();
            assert_eq!((output.status.code(), output.stdout), (Some(2), vec![]), "{text}");
        }
    }
}

#[test]
fn a_game_may_have_a_score_a_result_and_a_comment() {
    let lines = "# Games\n4453 -2\n4453,-2,0-1\n4453 red wins # in the end\n4 4 5 3\n\
                 1. d1 d2 2. e1 c1 1/2-1/2\n7 2\r\"\" 1";
    run("solve --batch -", lines)
        .success()
        .stdout_eq("4453 -2\n4453 -2\n4453 -2\nddec -2\nddec -2\n7 2\n\"\" 1\n");
}

#[test]
fn keys_count_from_zero_only_when_that_is_stated() {
    let cells = format!("{}2,0,1,1,0,0,2", "0,".repeat(35));
    let rows =
        format!("{{\"board\": [{cells}], \"key\": 4}}\n{{\"board\": [{cells}], \"key\": 0}}");
    run("import - --from rows", &rows).code(2).stdout_eq("").stderr_eq("...\n[..]key0=[..]\n");
    run("import - --from rows --map key0=key", &rows)
        .success()
        .stdout_eq("...\nkey = \"e\"\n...\nkey = \"a\"\n\n");
    // Keys from 0 put a game in digits in doubt too.
    let sheet = "moves,key\n3344,2";
    run("import - --map key0=key", sheet).code(2).stderr_eq("...\n[..]--from moves0[..]\n");
    run("import - --map key0=key --from moves", sheet)
        .success()
        .stdout_eq("...\nmoves = \"ccdd\"\n...\nkey = \"c\"\n\n");
}

#[test]
fn the_mappings_that_an_error_names_settle_it() {
    run("import - --map position=Start --map line=Moves", "Start,Moves\ndgca,ebf")
        .success()
        .stdout_eq("...\nmoves = \"dgca\"\n...\nline = \"ebf\"\n\n");
    for (truth, turn) in [("1", "red"), ("false", "yellow")] {
        run("import - --map turn=red_to_move", &format!("moves,red_to_move\ndgca,{truth}"))
            .success()
            .stdout_eq(format!("...\nturn = \"{turn}\"\n..."));
    }
    run("import - --map key=Drop", "moves,Drop\ndgca,Column 5")
        .success()
        .stdout_eq("...\nkey = \"e\"\n\n");
    run("solve --batch - --map meta=side", r#"{"moves": "dgca", "info": {"side": "red"}}"#)
        .success()
        .stdout_eq("dgca 18\n");
    run("solve --batch - --map meta=comment", "Connect 5\ndgca").success().stdout_eq("dgca 18\n");
}

#[test]
fn a_data_set_has_a_field_for_each_cell_and_then_a_label() {
    let by_rows = format!("{}-1,0,1,1,0,0,-1,1", "0,".repeat(35));
    let by_columns = ["o", "b", "x", "x", "b", "b", "o"].map(|foot| format!("{foot},b,b,b,b,b,"));
    let numbered = String::from_iter((1..=42).map(|cell| format!("pos_{cell:02},")));
    let squares = ('a'..='g').flat_map(|column| (1..=6).map(move |row| format!("{column}{row},")));
    for (form, header, row) in [
        ("rows", numbered + "winner", by_rows),
        ("columns", String::from_iter(squares) + "class", by_columns.concat() + "win"),
    ] {
        for text in [format!("{header}\n{row}\n"), row] {
            run("solve --batch -", &text).code(2).stdout_eq("");
            run(&format!("solve --batch - --from {form}"), &text)
                .success()
                .stdout_eq(format!("{EMPTY_ROWS}/r.yy..r 18\n"));
            run(&format!("import - --from {form}"), &text)
                .success()
                .stdout_eq("...\nclaim = \"wins in 2\"\n[puzzle.meta]\n...");
        }
    }
}

#[test]
fn an_error_is_printed_once_and_its_other_rows_are_listed() {
    run("solve --batch -", &format!("dgca\n{}", "dg ca\n".repeat(50)))
        .code(2)
        .stdout_eq("dgca 18\n")
        .stderr_eq(
            "error: <stdin>, line 2: [..]\nerror: <stdin>, also line 3, [..] and 29 more: [..]\n",
        );
}

#[test]
fn games_are_mined_from_a_sheet() {
    let sheet = "date,first player,second player,moves,result\n1,P,Q,ddecfgdeccdgfddffc,1-0\n";
    run("generate --claim winsin3 --duals --games -", sheet)
        .success()
        .stdout_eq("...\nsource = \"standard input, row 2\"\n\n");
}
