// What both engines are given: the same games, each a nest of `Connect4`s whose end is asserted.

macro_rules! play {
    ($game:ty;) => { $game };
    ($game:ty; $first:tt $($rest:tt)*) => { play!(after!($game, $first); $($rest)*) };
}

macro_rules! assert_ending {
    ([$($column:tt),*] => $state:ty) => {
        static_assertions::assert_type_eq_all!(StateOf<play!(NewGame; $($column)*)>, $state);
    };
}

course::each_game!(assert_ending);

fn main() {}
