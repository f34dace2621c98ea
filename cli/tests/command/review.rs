//! `review`. The manual's test runs the text of a whole review.

use serde_json::json;

use crate::common::{connect4, json_lines, stdout};

#[test]
fn json_gives_each_moves_value_for_its_player() {
    // The first moves are worth 1 in the centre, and 0 beside it.
    let run = connect4(&["review", "3", "--json"], "").success();
    let first = &json_lines(&stdout(&run))[0]["moves"][0];
    let expected = json!({
        "move": "c", "best": "d", "before": "wins in 21", "after": "draws", "mistake": true,
        "why": first["why"].as_str().unwrap(),
    });
    assert_eq!(*first, expected);
}

#[test]
fn a_large_board_says_what_is_out_of_reach() {
    connect4(&["review", "ejfadcg", "--size", "10x10", "--budget", "1000"], "")
        .code(3)
        .stdout_eq(
            "yellow wins     ####\n       draw  ???----\n...\nMove 4: red's a may be a mistake.\n...\n\
             Yellow wins. Mistakes: 0 by yellow, 0 by red. Out of reach: 4 of the 7 moves.\n",
        )
        .stderr_eq("warning: some moves are out of reach\n...");
}

#[test]
fn only_a_game_can_be_reviewed() {
    connect4(&["review", "......./......./......./......./...r.../...y..."], "")
        .code(2)
        .stderr_eq("error: a board does not say in what order its discs were played\n...");
    connect4(&["review", "ddddddd"], "").code(2).stdout_eq("");
    connect4(&["review", ""], "").success().stdout_eq("There is no move to review.\n");
}
