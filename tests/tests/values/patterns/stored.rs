//! Proof files that users stored with a release. The results are John Tromp's.

use connect4::{NewGameOn, assert_draws_by, assert_loses_by, strategy};

strategy! {
    Drawn = read { file: ["promises/5x4-first-holds.txt", "promises/5x4-second-holds.txt"] }
}
assert_draws_by!(NewGameOn<5, 4>, Drawn);

strategy! { Lost = read { file: "promises/6x4-second-wins.txt" } }
assert_loses_by!(NewGameOn<6, 4>, Lost);
