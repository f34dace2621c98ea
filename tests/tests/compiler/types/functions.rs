//! The total functions against Rust's own operators, and the homework that is built on them.

use connect4_tests::spelling::{PRELUDE, list, number, same, truth};
use fastrand::Rng;

use crate::rustc::{BOTH, assert_compiles};

fn arithmetic(a: usize, b: usize) -> String {
    let column = if a < 10 { number(a) } else { "NoColumn".to_owned() };
    let (calls, answers): (Vec<_>, Vec<_>) = [
        (format!("Plus<U{a}, U{b}>"), number(a + b)),
        (format!("Minus<U{a}, U{b}>"), number(a.saturating_sub(b))),
        (format!("Times<U{a}, U{b}>"), number(a * b)),
        (format!("Larger<U{a}, U{b}>"), number(a.max(b))),
        (format!("Smaller<U{a}, U{b}>"), number(a.min(b))),
        (format!("Less<U{a}, U{b}>"), truth(a < b).to_owned()),
        (format!("AtMost<U{a}, U{b}>"), truth(a <= b).to_owned()),
        (format!("Is<U{a}, U{b}>"), truth(a == b).to_owned()),
        (format!("Maximum<tarr![U{a}, U7, U{b}]>"), number(a.max(b).max(7))),
        (format!("Minimum<tarr![U{a}, U7, U{b}]>"), number(a.min(b).min(7))),
        (format!("Half<U{a}>"), number(a / 2)),
        (format!("AsColumn<U{a}>"), column),
        (format!("Total<Range<U{b}>>"), number((0..b).sum())),
    ]
    .into_iter()
    .unzip();
    same(&list(calls), &list(answers))
}

/// No two of these are the same type.
const VALUES: &str = "U0; U1; False; True; Yellow; Red; Empty; OffBoard; NoColumn; Draw; \
    YellowToPlay; RedToPlay; YellowWon; RedWon; tarr![]; tarr![NoColumn]; tarr![U0, U1]; (U0, U1); \
    NewGameOn<1, 1>; NewGameOn<1, 2>; AfterPass<NewGameOn<1, 2>>; tarr![tarr![]]";

#[test]
fn each_function_agrees_with_rust() {
    let mut rng = Rng::with_seed(27);
    let small = (0..5).flat_map(|a| (0..5).map(move |b| (a, b)));
    let pairs = small.chain((0..30).map(|_| (rng.usize(..32), rng.usize(..32))));
    let mut source = String::from_iter(pairs.map(|(a, b)| arithmetic(a, b)));
    for a in VALUES.split("; ") {
        let asked = list(VALUES.split("; ").map(|b| format!("Is<{a}, {b}>")));
        source += &same(&asked, &list(VALUES.split("; ").map(|b| truth(a == b).to_owned())));
    }
    for solver in BOTH {
        assert_compiles(&format!("{PRELUDE}use connect4::types::functions::*;\n{source}"), solver);
    }
}

#[test]
fn the_homework_is_right_on_both_solvers() {
    for solver in BOTH {
        assert_compiles(include_str!("homework.rs"), solver);
    }
}
