//! A value of the wrong kind proves nothing: each assertion about one fails, and names the cause.

use crate::rustc::{BOTH, assert_compiles, check};

const DEFINITIONS: &str = "
use connect4::types::prelude::*;
use connect4::*;
use static_assertions::assert_type_eq_all;

type Trap = PlayAll<NewGame, Moves![3, 6, 2, 0]>;
type Bad = AfterMove<Trap, Moves![4]>;
type BadList = AsList<U4>;
type BadNumber = AsNumber<Yellow>;

struct Playing;
impl Step for Playing {
    type Next<G: Value, Column: Value> = AfterMove<AsGame<G>, Column>;
}
struct Swapped;
impl Step for Swapped {
    type Next<Column: Value, G: Value> = AfterMove<AsGame<G>, Column>;
}
struct Identity;
impl Function for Identity {
    type Of<Item: Value> = Item;
}
strategy! { OpenThree = 4 { 1 => 5, _ => 1 } }
strategy! { Found = search { moves: \"dgca\" } }
";

const LIST_AS_COLUMN: &str = "expected a column, found a list";
const NUMBER_AS_LIST: &str = "expected a list, found a number";

/// Asserts that each of `assertions` gives exactly one error, whose first line contains its message.
#[track_caller]
fn assert_each_fails(assertions: &[(String, &str)]) {
    let lines = Vec::from_iter(assertions.iter().map(|(assertion, _)| assertion.as_str()));
    for solver in BOTH {
        let errors = check(&format!("{DEFINITIONS}{}", lines.join("\n")), solver);
        for (line, (assertion, message)) in (DEFINITIONS.lines().count() + 1..).zip(assertions) {
            let found = Vec::from_iter(errors.iter().filter(|error| error.line == Some(line)));
            let is_expected = matches!(found[..], [error] if error.first_line.contains(message));
            assert!(is_expected, "{solver:?}: {assertion}\nexpected: {message}\n{errors:#?}");
        }
    }
}

#[test]
fn claims_about_a_converted_value_fail() {
    let cases = [
        ("assert_claim!(AfterMove<Trap, Moves![4]>, wins in 2);", LIST_AS_COLUMN),
        ("assert_claim!(AfterMove<Trap, AsColumn<Moves![4]>>, wins in 2);", LIST_AS_COLUMN),
        ("assert_claim!(PlayAt<Trap, AsColumn<Moves![4]>>, wins in 2);", LIST_AS_COLUMN),
        ("assert_claim!(AfterMove<Trap, False>, wins in 2);", "a column, found a boolean"),
        ("assert_claim!(AfterMove<Trap, BadNumber>, Always);", "found an invalid number"),
        ("assert_claim!(AfterMove<Trap, Nth<Moves![4], Red>>, Always);", "a number, found a cell"),
        (
            "assert_claim!(AsGame<Nth<tarr![Connect4<Trap, 4>], U1>>, survives 3);",
            "expected a game, found `NoColumn`",
        ),
        (
            "assert_claim!(AsGame<Fold<Moves![4, 1], Trap, Swapped>>, survives 3);",
            "expected a game, found a number",
        ),
        ("assert_claim!(AsGame<Fold<BadList, Trap, Playing>>, wins in 2);", NUMBER_AS_LIST),
        (
            "assert_claim!(PlayOut<NewGame, Constant<U0>, Constant<U0>>, Not<IsWon>);",
            "gave no legal column",
        ),
        (
            "assert_claim!(PlayOut<NewGame, Central<Always>, Central<IsWon>>, Not<IsWon>);",
            "gave no legal column",
        ),
        ("assert_value_eq!(CountDiscs<NewGame, Empty>, U0);", "not equal"),
    ];
    assert_each_fails(&cases.map(|(assertion, message)| (assertion.to_owned(), message)));
}

#[test]
fn every_assertion_reports_an_invalid_game_after_further_moves() {
    let games = [
        "Bad",
        "Connect4<Bad, 3>",
        "TryConnect4<Bad, 9>",
        "PlayAll<Bad, Moves![0, 1, 2, 3]>",
        "PlayAt<Bad, BestColumn<Bad, 2>>",
        "AfterMove<Bad, NoColumn>",
        "AfterMove<Bad, Yellow>",
        "AfterPass<Bad>",
        "AsGame<Bad>",
        "connect4::PlayAgainst<Found, tarr![AsColumn<Moves![4]>, U1]>",
        "PlayOut<Bad, Central<Always>, Central<Always>>",
        "PlayOut<Trap, Constant<AsColumn<Moves![4]>>, Central<Always>>",
    ];
    let assertions = [
        "show!(Bad);",
        "assert_game_eq!(Bad, Bad);",
        "assert_game_eq!(Trap, Bad);",
        "assert_claim!(Bad, Not<IsWon>);",
        "assert_claim!(Bad, draws);",
        "assert_wins_by!(Bad, OpenThree);",
        "assert_holds_by!(Bad, OpenThree);",
        "assert_draws_by!(Bad, OpenThree);",
        "assert_loses_by!(Bad, OpenThree);",
    ];
    let legality = games.map(|game| format!("assert_legal!({game});"));
    let all = legality.into_iter().chain(assertions.map(String::from));
    let message = format!("invalid game: {LIST_AS_COLUMN}");
    assert_each_fails(&Vec::from_iter(all.map(|assertion| (assertion, message.as_str()))));
}

#[test]
fn invalid_values_propagate_and_equal_nothing() {
    let numbers = "BadNumber; AsNumber<Nth<tarr![U1], U1>>; Total<tarr![U1, Red]>; Len<BadList>; \
        Plus<U0, BadNumber>; Plus<BadNumber, U2>; Minus<BadNumber, U0>; Minus<U0, BadNumber>; \
        Times<U0, BadNumber>; Half<BadNumber>; Larger<U1, BadNumber>; Smaller<BadNumber, U1>; \
        Maximum<tarr![]>; Minimum<tarr![U0, Red]>; \
        Count<tarr![U0], BadNumber>; Count<tarr![BadNumber], U0>; CountDiscs<NewGame, U3>; \
        SumWindows<Trap, Identity>; SumWindows<Bad, Identity>; DiscCount<Bad>; \
        CountDiscs<Bad, Red>; ColumnHeight<Bad, 0>; HeightIn<Trap, Red>; Score<Bad, Constant<U1>>";
    let from_game = "StateOf<Bad>; Mover<Bad>; Opponent<LastMover<Bad>>; ColumnsOf<Bad>; \
        LegalColumns<Bad>; WinningColumns<Bad, 1>; WinningLine<Bad>; Threats<Bad, Red>; \
        CellAt<Bad, 0, 0>; CellIn<Bad, U0, U0>; Choose<Bad, Constant<U0>>; BestColumn<Bad, 1>; \
        MoveScores<Bad, Constant<U1>>; Choose<Trap, OrElse<Constant<AsColumn<tarr![]>>, Best<1>>>";
    let from_list = "BadList; Nth<BadList, U0>; Map<BadList, Identity>; Reversed<BadList>; \
        Filter<BadList, Identity>; Chain<BadList, tarr![]>; Chain<tarr![U1], BadList>";
    let others = [
        ("AsCell<U0>", "expected a cell, found a number"),
        ("Threats<Trap, U0>", "expected a cell, found a number"),
        ("CellIn<Trap, U0, Yellow>", "expected a number, found a cell"),
        ("Filter<tarr![Red], Identity>", "expected a boolean, found a cell"),
        ("Range<BadNumber>", "found an invalid number"),
        ("Choose<Trap, Least<Constant<BadNumber>>>", "found an invalid number"),
    ];
    let groups =
        [(numbers, "invalid number"), (from_game, LIST_AS_COLUMN), (from_list, NUMBER_AS_LIST)];
    let grouped = groups
        .iter()
        .flat_map(|(values, message)| values.split("; ").map(|value| (value, *message)));
    let mut assertions = Vec::new();
    let mut comparisons = String::new();
    for (value, message) in grouped.chain(others) {
        assertions.push((format!("show!({value});"), message));
        assertions.push((format!("assert_value_eq!({value}, {value});"), "not equal"));
        comparisons += &format!("assert_value_eq!(Is<{value}, {value}>, False);\n");
    }
    assert_each_fails(&assertions);
    for solver in BOTH {
        assert_compiles(&format!("{DEFINITIONS}{comparisons}"), solver);
    }
}

#[test]
fn an_invalid_value_does_not_convert_to_a_constant() {
    for constant in ["Position = Bad::POSITION", "Option<usize> = BestColumn::<Bad, 1>::COLUMN"] {
        for solver in BOTH {
            let errors = check(&format!("{DEFINITIONS}const _: {constant};"), solver);
            assert!(errors[0].first_line.contains(LIST_AS_COLUMN), "{errors:#?}");
        }
    }
}

#[test]
fn tests_of_an_invalid_value_are_false_and_documented_defaults_remain() {
    let assertions = "
        assert_type_eq_all!(False, Ask<Bad, Always>, Ask<Bad, EveryMove<IsWon>>, Survives<Bad, 1>);
        assert_type_eq_all!(False, Wins<Bad>, Draws<Bad>, CanPlay<Bad, U0>, IsLegal<Bad, 0>);
        assert_type_eq_all!(False, CanPlay<Trap, Moves![4]>, Is<Bad, Bad>, AsTruth<BadNumber>);
        assert_type_eq_all!(False, Less<BadNumber, U1>, AtMost<BadNumber, U1>, AtMost<U0, BadNumber>);
        static_assertions::assert_not_impl_any!(Bad: InProgress);
        static_assertions::assert_not_impl_any!(Bad: WinsBy<OpenThree>);

        assert_type_eq_all!(Trap, AfterMove<Trap, NoColumn>, AfterMove<Trap, U7>, AfterMove<Trap, U12>);
        assert_type_eq_all!(NoColumn, Nth<tarr![U1], U1>, Nth<tarr![U1], NoColumn>, AsColumn<U10>);
        assert_type_eq_all!(tarr![], DiscsIn<Trap, U7>, DiscsIn<Trap, NoColumn>);
        assert_value_eq!(If<True, U1, BadNumber>, U1);
        assert_value_eq!(tarr![CountDiscs<NewGame, Empty>, CountDiscs<Trap, Empty>], tarr![U42, U38]);
        assert_claim!(PlayAll<Trap, Moves![4, 1, 5]>, EveryMove<Never>);
    ";
    for solver in BOTH {
        assert_compiles(&format!("{DEFINITIONS}{assertions}"), solver);
    }
}
