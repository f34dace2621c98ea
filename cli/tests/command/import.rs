//! `import`.

use std::fs;

use snapbox::str;

use crate::common::{connect4, json_lines, stdout};

const SHEET: &str =
    "name,moves,claim,key,level\nOpen three,4731,wins in 2,e,1\n\"Two, ways\",4433,,,2.5\n";
const PUZZLES: &str = r#"[[puzzle]]
name = "Open three"
moves = "dgca"
turn = "yellow"
claim = "wins in 2"
key = "e"
[puzzle.meta]
level = 1

[[puzzle]]
name = "Two, ways"
moves = "ddcc"
turn = "yellow"
claim = "wins in 2"
[puzzle.meta]
level = 2.5

"#;

#[test]
fn a_collection_gives_the_same_file_however_it_was_saved() {
    let (header, rows) = SHEET.split_once('\n').unwrap();
    let objects = [
        r#"{"Name": "Open three", "moves": 4731, "claim": "wins in 2", "key": "e", "level": 1}"#,
        r#"{"name": "Two, ways", "position": "d1 d2 c1 c2", "claim": null, "meta": {"level": 2.5}}"#,
    ];
    let separated = |by| SHEET.replace(", ", "\0").replace(',', by).replace('\0', ", ");
    for text in [
        SHEET.to_owned(),
        separated(";").replace('\n', "\r\n"),
        separated("\t").replace('\n', "\r"),
        format!(
            "\u{feff}[Draft] My moves,,,,\n\nMoves\n{}\n,,,,\n{rows}{header}\n",
            header.to_uppercase()
        ),
        objects.join("\n\n"),
        format!("```json\r// Mine\r{}\r```", objects.join("\r")),
        format!("[\n{}\n]", objects.join(",\n")),
    ] {
        connect4(&["import", "-"], &text).success().stdout_eq(PUZZLES).stderr_eq("");
    }
}

#[test]
fn a_bad_row_is_named_and_the_rest_go_on() {
    let sheet = "Puzzles\n\nmoves,claim,note\ndgca,wins in 1,\"two\nlines\"\ndgcz,,\n\n4.45E+15,,\n\
                 ddcc,tricky,\ndadadad,,\n,wins,\nd,,a,b\nddcc,,\n";
    let run = connect4(&["import", "-"], sheet).code(2).stderr_eq(str![[r#"
error: <stdin>, row 5: `z` is not a column
...
error: <stdin>, row 7: in `moves`, the game has become a number and lost digits: store it as text
error: <stdin>, row 8: `claim` cannot be "tricky": [..]
...
error: <stdin>, row 9: the game is already over
error: <stdin>, row 10: there is no `moves`, `board` or `position`
error: <stdin>, row 11: there are more fields than headings: [..]

"#]]);
    let verdicts = json_lines(&stdout(&connect4(&["verify", "--json", "-"], stdout(&run))));
    assert_eq!(
        verdicts.iter().map(|line| &line["verdict"]).collect::<Vec<_>>(),
        ["refuted", "proved"]
    );

    connect4(&["import", "-"], "[\n{\n\"moves\": \"d\",\n},\n]")
        .code(2)
        .stderr_eq("error: <stdin>: this is not JSON: [..] at line 4 column 1\n");
    let lines =
        "{\"moves\": \"dgca\"}\n{\"moves\": \n{\"moves\": \"d\", \"board\": [\"y.\", \"r.\"]}";
    connect4(&["import", "-"], lines)
        .code(2)
        .stderr_eq("error: <stdin>, line 2: [..]\nerror: <stdin>, line 3: [..]\n...");
}

#[test]
fn flags_say_what_a_column_holds_and_how_to_read_it() {
    let sheet = "Opening,Answer,Key\n3620,4,k-1\n";
    connect4(&["import", "-"], sheet)
        .code(2)
        .stderr_eq("error: <stdin>: there is no `moves`[..]\n...");
    connect4(&["import", "-", "--map", "moves=opening", "--map", "key=Anser"], sheet)
        .code(2)
        .stdout_eq("");
    let args = ["import", "-", "--from", "moves0", "--map", "moves=opening", "--map", "key=answer"];
    let file = stdout(&connect4(&args, sheet).success());
    assert!(
        file.contains("\"dgca\"")
            && file.contains("key = \"e\"\n[puzzle.meta]\n\"key (note)\" = \"k-1\""),
        "{file}"
    );

    let sheet = "board,to move,solution\n\"eeeee\neRRee\neBBee\",yellow,d\n";
    let run =
        connect4(&["import", "-", "--symbols", "yellow=B,red=R,empty=e", "--size", "5x3"], sheet);
    assert!(stdout(&run.success().stderr_eq("")).contains(".....\n.rr..\n.yy..\n"));
}

#[test]
fn a_game_that_a_spreadsheet_may_have_rounded_is_refused() {
    let from_zero =
        |games| connect4(&["import", "-", "--from", "moves0"], format!("moves\n{games}"));
    from_zero("333243436535222000")
        .code(2)
        .stdout_eq("")
        .stderr_eq("[..]row 2: only zeros follow the 15th digit[..]\n");
    // The second game shows that nothing has been rounded.
    from_zero("333243436535222000\n333243436535222244").success().stderr_eq("");
}

#[test]
fn a_markdown_table_is_read() {
    let table = "| Moves | Claim |\n|:--|---:|\n| dgca | wins in 2 |\n";
    let plain = stdout(&connect4(&["import", "-"], "moves,claim\ndgca,wins in 2"));
    connect4(&["import", "-"], table).success().stdout_eq(plain);
}

#[test]
fn exporting_and_importing_again_loses_nothing() {
    let more = "[[puzzle]]\nmoves = 'dgca'\nclaim = 'survives 2'\nbudget = 9000\n\
                meta = { 'Odd \"key\"' = '', n = '7', x = 1.0 }\n\
                [[puzzle]]\nboard = ['.....', '.yy..', '.rr..']\nturn = 'red'\nclaim = 'wins in 2'\n\
                line = 'dea'\nno-duals = true\n";
    for file in [fs::read_to_string("../tests/promises/format1.toml").unwrap(), more.into()] {
        let export =
            |file: &str| stdout(&connect4(&["export", "-", "--to", "json"], file).success());
        let imported = stdout(&connect4(&["import", "-"], export(&file)).success());
        assert_eq!(export(&imported), export(&file));
        assert_eq!(imported.matches("\nline = ").count(), file.matches("\nline = ").count());
    }
}
