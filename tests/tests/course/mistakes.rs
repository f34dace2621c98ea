//! Cheats and likely mistakes, each made by editing a solution, and what the learner is then told.

use std::fs;

use crate::build::{NEXT_SOLVER, command, rustc};
use crate::{course, exercises, read, solutions};

/// The first complaint about the solution of `name` after these replacements, if there is one.
fn complaint(name: &str, edits: &[(&str, &str)]) -> Option<String> {
    complaint_with(&[], name, edits)
}

fn complaint_with(flags: &[&str], name: &str, edits: &[(&str, &str)]) -> Option<String> {
    let solution = exercises().into_iter().find(|it| it.name == name).unwrap().solution;
    let mut source = read(&course().join(&solution));
    for (old, new) in edits {
        assert!(source.contains(old), "the solution of `{name}` has no `{old}`");
        source = source.replacen(old, new, 1);
    }
    let folder = solutions();
    let file = folder.path().join(solution);
    fs::write(&file, source).unwrap();

    if let Err(errors) = rustc(&file, flags) {
        return errors.split("\nerror").next().map(str::to_owned);
    }
    let run = command(file.with_extension("")).output().unwrap();
    (!run.status.success()).then(|| String::from_utf8_lossy(&run.stderr).into())
}

#[track_caller]
fn assert_caught(name: &str, edits: &[(&str, &str)], words: &str) {
    let complaint = complaint(name, edits).unwrap_or_else(|| panic!("this passes: {edits:?}"));
    println!("{complaint}");
    assert!(complaint.contains(words), "the first complaint does not say \"{words}\"");
}

#[test]
fn champion_loses_to_the_solution() {
    let last_game = "fn main() {\n    assert_eq!(course::AgainstSolution::<Champion>::POSITION.winner(), \
                     Some(connect4::Colour::Yellow));";
    assert_eq!(complaint("champion", &[("fn main() {", last_game)]), None);
}

#[test]
fn depth_is_not_solved_by_raising_the_limit() {
    let one_at_a_time = [
        ("impl<Only> IsEven", "#[cfg(false)] impl<Only> IsEven"),
        ("impl<A, B> IsEven", "#[cfg(false)] impl<A, B> IsEven"),
        ("impl<A, B, C> IsEven", "#[cfg(false)] impl<A, B, C> IsEven"),
        ("B, C, D, Rest: IsEven>", "Was: If<False, True>, Rest: IsEven<Output = Was>>"),
        ("Cons<B, Cons<C, Cons<D, Rest>>>>", "Rest>"),
        ("Rest::Output", "Was::Output"),
    ];
    for limit in ["#![recursion_limit = \"999\"]", "#![cfg_attr(true, recursion_limit = \"400\")]"]
    {
        let raised = format!("{limit}\nuse course");
        let edits = [&one_at_a_time[..], &[("use course", &raised)]].concat();
        assert_caught("depth", &edits, "must build at the default limit");
    }
}

#[test]
fn messages_is_solved_only_by_the_error_itself() {
    let words = "should say \"column is full\"";
    assert_caught("messages", &[("trait Legal {", "trait Decoy {}\ntrait Legal {")], words);
    let in_the_label = [("this column is full", "illegal"), ("no room", "column is full")];
    assert_caught("messages", &in_the_label, words);
    assert_eq!(complaint("messages", &[("this column is full", "sorry, column is full!")]), None);
}

#[test]
fn in_a_macro_is_not_solved_by_calling_a_function() {
    let sum = "0 $(+ if $played == $column { 1 } else { 0 })*";
    let count = "const fn count(moves: &[usize], column: usize) -> usize {
        let [first, rest @ ..] = moves else { return 0 };
        (*first == column) as usize + count(rest, column)
    }";
    let call = "count(&[$($played),*], $column)";
    let outside = format!("{count}\nmacro_rules! height");
    let words = "calls a function";
    assert_caught("in_a_macro", &[(sum, call), ("macro_rules! height", &outside)], words);
    assert_caught("in_a_macro", &[(sum, &format!("{{ {count} const {{ {call} }} }}"))], words);
    assert_eq!(complaint("in_a_macro", &[(sum, "0 $(+ ($played == $column) as usize)*")]), None);
}

#[test]
fn lists_are_not_solved_by_a_table() {
    let (mut reversals, mut lengths) = (String::new(), String::new());
    let (mut items, mut done, mut length) = (String::new(), "Done".to_owned(), "Zero".to_owned());
    for item in 'A'..='H' {
        items += &format!("{item}, ");
        (done, length) = (format!("Cons<{item}, {done}>"), format!("Succ<{length}>"));
        reversals += &format!(
            "impl<{items} Done> Reverse<Done> for List![{items}] {{ type Output = {done}; }}"
        );
        lengths +=
            &format!("impl<{items}> Length for List![{items}] {{ type Output = {length}; }}");
    }
    for (name, table) in [("reverse", reversals), ("length", lengths)] {
        let in_its_place = format!("{table} #[cfg(false)] impl<First");
        assert_caught(name, &[("impl<First", &in_its_place)], "yours: no impl applies");
    }
}

#[test]
fn snapshot_is_not_solved_with_columns_past_the_edge() {
    for column in [8, 9, 99] {
        let edit = ("5 6);", &*format!("5 6 {column});"));
        assert_caught("snapshot", &[edit], &format!("Column = Slot<{column}>"));
    }
}

#[test]
#[ignore = "each player is a search"]
fn the_last_chapter_is_not_solved_by_the_librarys_players() {
    let best = |depth| format!("connect4::types::question::Best<{depth}>");
    for player in [best(1), best(2), best(3)] {
        let edit = ("OrElse<Central<IsWon>, Greatest<Score>>", &*player);
        assert_caught("careful", &[edit], "wrong answer");
    }
    // With at most ten cells left, a search of five moves sees to the end.
    for player in [best(1), best(2), best(3), best(5), "Careful".into()] {
        let edit = ("OrElse<Central<IsWon>, OrElse<Central<IsTrap>, Careful>>", &*player);
        assert_caught("champion", &[edit], "win them all");
    }
}

/// If a search begins on a board that is half known, each of these runs for minutes.
#[test]
fn calls_in_chapter_5_can_be_chained() {
    let play = |moves: &[&str]| {
        let call = |game, column| format!("<{game} as Play<course::{column}>>::Output");
        moves.iter().fold("NewGame".to_owned(), call)
    };
    let column_wins = ["Zero", "One", "Zero", "One", "Zero", "One", "Zero", "Two", "Two"];
    let late_player = "<<Board06 as IsFull>::Output as If<Yellow, course::Red>>::Output";
    for (call, words) in [
        (play(&["Zero", "One"]), "Y R . . . . ."),
        (play(&column_wins), "no move in the state `Won<"),
        (play(&["Zero"; 8]), "Fall<"),
        (format!("<Board06 as HasWon<{late_player}>>::Output"), "panicked: False"),
    ] {
        let show = format!("course::show!({call}); #[cfg(false)] course::check!(challenge");
        let no_cases = ("course::check!(engine", "#[cfg(false)] course::check!(engine");
        assert_caught("engine", &[("course::check!(challenge", &show), no_cases], words);
    }
}

/// Near the limit, the next solver can skip a constant in place of failing it.
#[test]
#[ignore = "it is a build for each limit"]
fn no_wrong_answer_passes_by_an_overflow() {
    for (name, old, new) in [
        ("length", "Succ<Rest::Output>", "Rest::Output"),
        ("fall", "Cons<Disc<Owner>, Above::Output>", "Cons<Empty, Above::Output>"),
        ("in_traits", "{ 1 } else", "{ 2 } else"),
        ("strategy", "Finish<5>", "Finish<1>"),
        ("checker", "Plan: Wins<G>,", ""),
    ] {
        for limit in [16, 24, 32, 48, 64] {
            let limited = format!("#![recursion_limit = \"{limit}\"]\n//");
            for flags in [&[][..], &[NEXT_SOLVER]] {
                let complaint = complaint_with(flags, name, &[("//", &limited), (old, new)]);
                assert!(complaint.is_some(), "`{name}` passes at {limit} with {flags:?}");
            }
        }
    }
}

#[test]
fn a_wrong_answer_is_first_told_in_words() {
    assert_caught("fall", &[("Cons<Disc<Mover>, Above>", "Cons<Empty, Above>")], "yours: [.]");
    assert_caught("fall", &[("impl<Owner", "#[cfg(false)] impl<Owner")], "yours: no impl applies");
    assert_caught("four_in_line", &[("If<Fewer, Four", "If<Fewer, Fewer")], "expected: False");
}

#[test]
fn show_draws_a_board_the_right_way_up() {
    let show = "course::show!(course::Lines![[Y R] [Y .] [. .]]);\nfn main";
    let complaint = complaint("fall", &[("fn main", show)]).unwrap();
    let lines: Vec<_> = complaint.lines().map(str::trim).collect();
    assert!(lines[0].ends_with("[[Y R] [Y .] [. .]]"), "{complaint}");
    assert_eq!(lines[1..3], ["R . .", "Y Y ."]);
}

#[test]
#[ignore = "each mistake is a build or two"]
fn likely_mistakes_are_caught() {
    let mistakes = [
        ("whole_game", "Two, Six]", "Two, Six, One]", "no move in the state"),
        ("any_size", "Cons<Item, Even>", "Even", "expected: [[. .]]"),
        ("arrays", "const { assert!", "{ assert!", "This builds, and should not"),
        ("tokens", "{}::course::Zero", "{}course::Zero", "This should build"),
        ("board_literal", ".rev()", "", "your types give a wrong answer"),
        ("spans", "token.set_span(span);", "", "should point at line 3"),
        ("spans", "Some(&pair[0])", "Some(&pair[1])", "should point at line 2"),
        ("generated", "assert_type_eq_all!(State", "// (State", "builds though the engine says"),
        ("strategy", "Finish<5>", "Finish<1>", "does not make four in a row"),
        ("strategy", "Left, Left]", "Left]", "one plan for each legal reply"),
        ("checker", "GoesOn: Question<After, Output = True>,", "", "expected: no impl"),
        ("checker", "IsWon: Question<After, Output = True>,", "", "expected: no impl"),
        ("checker", "impl WinEach<Nil>", "impl<Games> WinEach<Games>", "expected: no impl"),
        ("checker", "Plan: Wins<G>,", "", "expected: no impl"),
        ("defence", "Hold = 4 {", "Hold = 0 {", "`Hold`"),
        ("defence", "0 => 0 { 3 => 3 },", "", "`Hold`"),
        ("careful", "Lowest>, LastMover<G>>", "Lowest>, Mover<G>>", "wrong answer"),
        ("champion", "IsTrap>, Careful", "IsWon>, Central<IsWon>", "no legal"),
    ];
    for (name, old, new, words) in mistakes {
        assert_caught(name, &[(old, new)], words);
    }
}
