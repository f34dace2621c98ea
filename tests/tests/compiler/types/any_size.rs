//! Cases on boards of every size, for `against_core`.

use connect4::{Colour, MoveError, Position, Record, Size, Square};
use connect4_tests::games::random_game;
use connect4_tests::spelling::{check_aliases, check_play_all, game, list, number, same, truth};
use connect4_tests::type_cases::{full_games, long_game};
use fastrand::Rng;

/// A random game on each of the 100 sizes. Either colour starts.
fn on_every_size(rng: &mut Rng) -> Vec<Record> {
    let sizes = (1..=10).flat_map(|width| (1..=10).map(move |height| Size::new(width, height)));
    let play = |size: Result<_, _>| {
        let first = if rng.bool() { Colour::Yellow } else { Colour::Red };
        random_game(rng, Position::new(size.unwrap(), first))
    };
    sizes.map(play).collect()
}

/// A draw on the largest board. The discs of each column alternate, and its neighbours go in twos.
pub fn longest_game() -> Record {
    let pair = |(first, second)| [vec![first], vec![second; 10], vec![first; 9]].concat();
    let pairs = [(0, 2), (1, 3), (4, 6), (5, 7)].into_iter().flat_map(pair);
    let start = Record::new(Position::new(Size::new(10, 10).unwrap(), Colour::Yellow));
    pairs.chain([8; 10]).chain([9; 10]).fold(start, |game, column| game.play(column).unwrap())
}

pub fn games() -> String {
    let mut rng = Rng::with_seed(9);
    let mut source = check_play_all(&longest_game());
    for (index, game) in on_every_size(&mut rng).iter().enumerate() {
        source += &match index % 3 {
            0 => check_aliases(&format!("Game{index}"), game),
            _ => check_play_all(game),
        };
    }
    source
}

/// Every fact about positions from empty to full, and about won ones.
pub fn facts() -> String {
    let mut rng = Rng::with_seed(6);
    let mut games = vec![full_games()[0], longest_game().undo().unwrap()];
    games.extend([0, 20].map(|moves| long_game(&mut rng, Position::START, moves)));
    let ended = on_every_size(&mut rng);
    games.extend(ended.iter().skip(1).step_by(14).filter_map(Record::undo));

    let mut source = String::new();
    for (index, position) in games.iter().chain(&ended[99..]).map(Record::position).enumerate() {
        let name = format!("Game{index}");
        source += &format!("type {name} = {};\n", game(&position));
        source += &whole_board(&name, &position);
        source.extend((0..10).map(|column| one_column(&name, &position, column)));
    }
    source.extend(ended.iter().step_by(3).map(|game| winning_line(&game.position())));
    source
}

fn winning_line(position: &Position) -> String {
    let pair = |square: Square| format!("(U{}, U{})", square.column(), square.row());
    let mut squares: Vec<_> = position.board().winning_squares().iter().collect();
    squares.sort_by_key(|square| (square.column(), square.row()));
    same(&format!("WinningLine<{}>", game(position)), &list(squares.into_iter().map(pair)))
}

fn cell(disc: Option<Colour>) -> String {
    format!("Cell<{:?}>", disc.map_or(' ', Colour::emoji))
}

fn whole_board(name: &str, position: &Position) -> String {
    let (board, size) = (position.board(), position.size());
    let discs = |column| {
        list((0..board.column_height(column)).map(|row| cell(board.get(Square::new(column, row)))))
    };
    let columns = list((0..size.width()).map(discs));
    let facts = [
        ("DiscCount", number(board.disc_count())),
        ("WidthOf", number(size.width())),
        ("HeightOf", number(size.height())),
        ("LegalColumns", list(position.legal_moves().iter().map(number))),
        ("BoardOf", format!("BoardFrom<{columns}, U{}>", size.height())),
        ("ColumnsOf", columns),
    ];
    facts.iter().map(|(fact, answer)| same(&format!("{fact}<{name}>"), answer)).collect()
}

fn one_column(name: &str, position: &Position, column: usize) -> String {
    let (board, size) = (position.board(), position.size());
    let outcome = match position.play(column) {
        Ok(next) => game(&next),
        Err(MoveError::ColumnFull { .. }) => format!("ColumnFull<{column}>"),
        Err(MoveError::GameOver) => format!("GameOver<{column}>"),
        Err(_) => format!("NoSuchColumn<{column}, {}>", size.width() - 1),
    };
    let height = if column < size.width() { board.column_height(column) } else { 0 };
    let cells = (0..10).map(|row| match column < size.width() && row < size.height() {
        true => cell(board.get(Square::new(column, row))),
        false => "OffBoard".to_owned(),
    });
    let of = |fact: &str| format!("{fact}<{name}, {column}>");
    [
        same(&format!("{}, TryPlayAt<{name}, U{column}>", of("TryConnect4")), &outcome),
        same(&of("IsLegal"), truth(position.play(column).is_ok())),
        same(&of("ColumnHeight"), &number(height)),
        same(&list((0..10).map(|row| format!("CellAt<{name}, {column}, {row}>"))), &list(cells)),
    ]
    .concat()
}
