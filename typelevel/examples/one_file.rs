//! Connect 4, played by the Rust compiler, on one page. Paste it into the Rust Playground and run.
//!
//! It answers a TypeScript challenge by Dimitri Mitropoulos: write a type `Connect4<G, COLUMN>`
//! that is the game `G` after one more move. One idea does it all. A type such as `True` is a
//! value, a trait such as `Bool` is a kind of value, and the trait's associated types are its
//! methods. Each `impl` is then one arm of a `match self`. Each part uses only the parts above it.

use std::{any::type_name, marker::PhantomData};

/// How many discs in a line win. Try 3 or 5.
const LINE: usize = 4;

// ---- 1. Booleans. The call `left.or(right)` is `Left::Or<Right>`, which an alias shortens. ----

struct True;
struct False;
trait Bool {
    type If<Then, Else>;
    type Or<Other: Bool>: Bool;
}
impl Bool for True {
    type If<Then, Else> = Then;
    type Or<Other: Bool> = Self;
}
impl Bool for False {
    type If<Then, Else> = Else;
    type Or<Other: Bool> = Other;
}
type If<Test, Then, Else> = <Test as Bool>::If<Then, Else>;
type Or<Left, Right> = <Left as Bool>::Or<Right>;

// ---- 2. Numbers. `Succ<N>` is the successor `n + 1`, so two is `Succ<Succ<Zero>>`. ----

struct Zero;
struct Succ<N>(PhantomData<N>);
trait Number {
    type IsZero: Bool;
    /// `self - 1`, which stops at zero.
    type Previous: Number;
    type Plus<Other: Number>: Number;
    type IsAtLeast<Other: Number>: Bool;
}
impl Number for Zero {
    type IsZero = True;
    type Previous = Self;
    type Plus<Other: Number> = Other;
    type IsAtLeast<Other: Number> = Other::IsZero;
}
impl<N: Number> Number for Succ<N> {
    type IsZero = False;
    type Previous = N;
    type Plus<Other: Number> = Succ<N::Plus<Other>>;
    type IsAtLeast<Other: Number> = N::IsAtLeast<Other::Previous>;
}
type Plus<Left, Right> = <Left as Number>::Plus<Right>;
type IsAtLeast<Left, Right> = <Left as Number>::IsAtLeast<Right>;

/// Stable Rust cannot count a `const` parameter down, so a table turns it into a `Number`.
trait Digit<const D: usize> {
    type Value;
}
macro_rules! digits {
    ($value:ty; $($digit:literal $($rest:literal)*)?) => {
        $(impl Digit<$digit> for () { type Value = $value; } digits!(Succ<$value>; $($rest)*);)?
    };
}
digits!(Zero; 0 1 2 3 4 5 6 7 8 9);
type Int<const D: usize> = <() as Digit<D>>::Value;

// ---- 3. Cells. No `impl` can say "two types that differ", so one cell asks the other. ----

struct Yellow;
struct Red;
struct Empty;
trait Cell {
    type Opponent: Cell;
    type Match<IfYellow: Number, IfRed: Number, IfEmpty: Number>: Number;
    /// `if self == other { length + 1 } else { 0 }`, which counts a run of equal cells.
    type ExtendRun<Other: Cell, Length: Number>: Number;
}
impl Cell for Yellow {
    type Opponent = Red;
    type Match<IfYellow: Number, IfRed: Number, IfEmpty: Number> = IfYellow;
    type ExtendRun<Other: Cell, Length: Number> = Other::Match<Succ<Length>, Zero, Zero>;
}
impl Cell for Red {
    type Opponent = Yellow;
    type Match<IfYellow: Number, IfRed: Number, IfEmpty: Number> = IfRed;
    type ExtendRun<Other: Cell, Length: Number> = Other::Match<Zero, Succ<Length>, Zero>;
}
impl Cell for Empty {
    type Opponent = Self;
    type Match<IfYellow: Number, IfRed: Number, IfEmpty: Number> = IfEmpty;
    type ExtendRun<Other: Cell, Length: Number> = Other::Match<Zero, Zero, Succ<Length>>;
}

// ---- 4. Columns. A column is a linked list of cells, from the top. ----

struct Nil;
struct Cons<First, Rest>(PhantomData<(First, Rest)>);
trait Column {
    type First: Cell;
    type Rest: Column;
    /// How many cells equal to `C` the column starts with.
    type Run<C: Cell>: Number;
}
impl Column for Nil {
    type First = Empty;
    type Rest = Self;
    type Run<C: Cell> = Zero;
}
impl<First: Cell, Rest: Column> Column for Cons<First, Rest> {
    type First = First;
    type Rest = Rest;
    type Run<C: Cell> = C::ExtendRun<First, Rest::Run<C>>;
}

// ---- 5. Rows. A number indexes a column by counting down. Row 0 is empty, above the board. ----

trait RowIndex {
    type RowAbove: RowIndex;
    /// `cells[self]`, the cells below that one, and the column after `cells[self + 1] = new`.
    type Get<Cells: Column>: Cell;
    type Below<Cells: Column>: Column;
    type SetBelow<Cells: Column, New: Cell>: Column;
}
impl RowIndex for Zero {
    type RowAbove = Self;
    type Get<Cells: Column> = Empty;
    type Below<Cells: Column> = Cells;
    type SetBelow<Cells: Column, New: Cell> = Cons<New, Cells::Rest>;
}
impl<Y: RowIndex> RowIndex for Succ<Y> {
    type RowAbove = Y;
    type Get<Cells: Column> = <Y::Below<Cells> as Column>::First;
    type Below<Cells: Column> = <Y::Below<Cells> as Column>::Rest;
    type SetBelow<Cells: Column, New: Cell> = Cons<Cells::First, Y::SetBelow<Cells::Rest, New>>;
}

struct Up;
struct Level;
struct Down;
trait Slope {
    /// The row in which a line from row `Y` meets the next column.
    type NextRow<Y: RowIndex>: RowIndex;
}
impl Slope for Up {
    type NextRow<Y: RowIndex> = Y::RowAbove;
}
impl Slope for Level {
    type NextRow<Y: RowIndex> = Y;
}
impl Slope for Down {
    type NextRow<Y: RowIndex> = Succ<Y>;
}

// ---- 6. Boards. A board is a linked list of columns, from the left. ----

trait Board {
    type First: Column;
    type Rest: Board;
    type HasEmptyCell: Bool;
    /// How many cells equal to `C` a line starts with, if it enters from row `Y` on the slope `S`.
    type Run<C: Cell, Y: RowIndex, S: Slope>: Number;
}
impl Board for Nil {
    type First = Self;
    type Rest = Self;
    type HasEmptyCell = False;
    type Run<C: Cell, Y: RowIndex, S: Slope> = Zero;
}
impl<First: Column, Rest: Board> Board for Cons<First, Rest> {
    type First = First;
    type Rest = Rest;
    type HasEmptyCell = Or<IsAtLeast<First::Run<Empty>, Int<1>>, Rest::HasEmptyCell>;
    type Run<C: Cell, Y: RowIndex, S: Slope> =
        C::ExtendRun<<S::NextRow<Y> as RowIndex>::Get<First>, Rest::Run<C, S::NextRow<Y>, S>>;
}

trait ColumnIndex {
    /// `board[self]`, the columns to its left and right, nearest first, and `board[self] = new`.
    type Get<B: Board>: Column;
    type Left<B: Board>: Board;
    type Right<B: Board>: Board;
    type Set<B: Board, New: Column>: Board;
}
impl ColumnIndex for Zero {
    type Get<B: Board> = B::First;
    type Left<B: Board> = Nil;
    type Right<B: Board> = B::Rest;
    type Set<B: Board, New: Column> = Cons<New, B::Rest>;
}
impl<X: ColumnIndex> ColumnIndex for Succ<X> {
    type Get<B: Board> = X::Get<B::Rest>;
    type Left<B: Board> = Cons<X::Get<B>, X::Left<B>>;
    type Right<B: Board> = X::Right<B::Rest>;
    type Set<B: Board, New: Column> = Cons<B::First, X::Set<B::Rest, New>>;
}

// ---- 7. Lines. A move can win only with one of the four lines through its own disc. ----

/// The disc `C`, as it lands in column `X` and row `Y` of the board `B`.
struct Landing<B, X, Y, C>(PhantomData<(B, X, Y, C)>);

trait Move {
    type NextBoard: Board;
    /// The lengths of the vertical line, and of the line with these slopes to its left and right.
    type Vertical: Number;
    type Across<ToLeft: Slope, ToRight: Slope>: Number;
    /// Whether any line has at least `N` discs.
    type Wins<N: Number>: Bool;
}
impl<B: Board, X: ColumnIndex, Y: RowIndex, C: Cell> Move for Landing<B, X, Y, C> {
    type NextBoard = X::Set<B, <Y::RowAbove as RowIndex>::SetBelow<X::Get<B>, C>>;
    type Vertical = Succ<<Y::Below<X::Get<B>> as Column>::Run<C>>;
    type Across<ToLeft: Slope, ToRight: Slope> = Plus<
        <X::Left<B> as Board>::Run<C, Y, ToLeft>,
        Succ<<X::Right<B> as Board>::Run<C, Y, ToRight>>,
    >;
    type Wins<N: Number> = Or<
        Or<IsAtLeast<Self::Vertical, N>, IsAtLeast<Self::Across<Level, Level>, N>>,
        Or<IsAtLeast<Self::Across<Down, Up>, N>, IsAtLeast<Self::Across<Up, Down>, N>>,
    >;
}

// ---- 8. Games. Every method so far has an answer, but an illegal move has no `impl`. ----

struct Game<B, State>(PhantomData<(B, State)>);
struct ToPlay<Mover>(PhantomData<Mover>);
struct Won<Winner>(PhantomData<Winner>);
struct Draw;
type YellowWon = Won<Yellow>;
type RedWon = Won<Red>;

/// A disc falls through the empty cells of its column, so their number is the row where it lands.
type LandingRow<B, X> = <<X as ColumnIndex>::Get<B> as Column>::Run<Empty>;
type TurnOrDraw<M, C> =
    If<<<M as Move>::NextBoard as Board>::HasEmptyCell, ToPlay<<C as Cell>::Opponent>, Draw>;
/// The game after the move `M` by the player `C`, where a line of `N` wins.
type GameAfter<M, C, N> =
    Game<<M as Move>::NextBoard, If<<M as Move>::Wins<N>, Won<C>, TurnOrDraw<M, C>>>;

#[diagnostic::on_unimplemented(message = "that column is full, or off the board")]
trait NotZero {}
impl<N> NotZero for Succ<N> {}

#[diagnostic::on_unimplemented(message = "the game is over")]
trait Play<X, N> {
    type Next;
}
impl<B: Board, C: Cell, X: ColumnIndex, N: Number> Play<X, N> for Game<B, ToPlay<C>>
where
    LandingRow<B, X>: RowIndex + NotZero,
{
    type Next = GameAfter<Landing<B, X, LandingRow<B, X>, C>, C, N>;
}

/// The game `G` after a move in `COLUMN`, from 0 at the left, where a line of `N` wins.
type Connect4<G, const COLUMN: usize, const N: usize = LINE> =
    <G as Play<Int<COLUMN>, Int<N>>>::Next;

// ---- 9. Notation for games ----

trait HasState {
    type State;
}
impl<B, State> HasState for Game<B, State> {
    type State = State;
}
type StateOf<G> = <G as HasState>::State;

macro_rules! List {
    () => { Nil };
    (Y $($rest:tt)*) => { Cons<Yellow, List![$($rest)*]> };
    (R $($rest:tt)*) => { Cons<Red, List![$($rest)*]> };
    (. $($rest:tt)*) => { Cons<Empty, List![$($rest)*]> };
    ([$($cell:tt)*] $($rest:tt)*) => { Cons<List![$($cell)*], List![$($rest)*]> };
}
macro_rules! Board {
    ($([$a:tt $b:tt $c:tt $d:tt $e:tt $f:tt $g:tt])*) => {
        List![[$($a)*] [$($b)*] [$($c)*] [$($d)*] [$($e)*] [$($f)*] [$($g)*]]
    };
}
/// A game from its state and a picture in rows. Empty rows at the top may be left out.
macro_rules! Game {
    ($state:ty: $a:tt $b:tt $c:tt $d:tt $e:tt $f:tt) => { Game<Board![$a $b $c $d $e $f], $state> };
    ($state:ty: $($row:tt)*) => { Game![$state: [. . . . . . .] $($row)*] };
}
type NewGame = Game![ToPlay<Yellow>:];

// ---- 10. The challenge's examples. Make one false, and this page does not compile. ----

macro_rules! assert_is {
    ($game:ty, $($picture:tt)*) => { const _: fn($game) -> Game![$($picture)*] = |same| same; };
}
type Move01 = Connect4<NewGame, 0>;
type Move02 = Connect4<Move01, 0>;
type Move03 = Connect4<Move02, 0>;
type Move04 = Connect4<Move03, 1>;
type Move05 = Connect4<Move04, 2>;
type Move06 = Connect4<Move05, 1>;
assert_is!(Move01, ToPlay<Red>:                                    [Y . . . . . .]);
assert_is!(Move02, ToPlay<Yellow>:                 [R . . . . . .] [Y . . . . . .]);
assert_is!(Move03, ToPlay<Red>:    [Y . . . . . .] [R . . . . . .] [Y . . . . . .]);
assert_is!(Move04, ToPlay<Yellow>: [Y . . . . . .] [R . . . . . .] [Y R . . . . .]);
assert_is!(Move05, ToPlay<Red>:    [Y . . . . . .] [R . . . . . .] [Y R Y . . . .]);
assert_is!(Move06, ToPlay<Yellow>: [Y . . . . . .] [R R . . . . .] [Y R Y . . . .]);

/// A last move, with the board before and after. These are about lines of 4, whatever `LINE` is.
macro_rules! ending {
    ($mover:ident in $column:literal => $state:ty: $($before:tt $after:tt)*) => {
        assert_is!(Connect4<Game![ToPlay<$mover>: $($before)*], $column, 4>, $state: $($after)*);
    };
}
ending!(Red in 3 => RedWon:       [Y . . . . . .]   [Y . . . . . .]
                                  [Y . . . . . .]   [Y . . . . . .]
                                  [R R R . . . .]   [R R R R . . .]
                                  [Y R Y Y . . .]   [Y R Y Y . . .]);

ending!(Yellow in 1 => YellowWon: [R . . . . . .]   [R . . . . . .]
                                  [Y . . . . . .]   [Y . . . . . .]
                                  [R . R R . . .]   [R . R R . . .]
                                  [Y . Y Y . . .]   [Y Y Y Y . . .]);

ending!(Yellow in 3 => YellowWon: [. . . . . . .]   [. . . Y . . .]
                                  [. . Y R . . .]   [. . Y R . . .]
                                  [R Y R R . . .]   [R Y R R . . .]
                                  [Y R Y Y . . .]   [Y R Y Y . . .]);

ending!(Yellow in 6 => Draw:      [Y R R Y Y R .]   [Y R R Y Y R Y]
                                  [R Y Y R R Y R]   [R Y Y R R Y R]
                                  [Y R R Y Y R Y]   [Y R R Y Y R Y]
                                  [R Y Y R R Y R]   [R Y Y R R Y R]
                                  [Y R R Y Y R Y]   [Y R R Y Y R Y]
                                  [R Y Y R R Y R]   [R Y Y R R Y R]);

// ---- 11. Your turn. Every move is played before `main` starts: it only reads the type's name. ----

type Yours = Connect4<Connect4<Move06, 1>, 2>;
fn main() {
    let discs = [("Yellow", '🟡'), ("Red", '🔴'), ("Empty", '⚪')];
    let words = type_name::<Yours>().split([':', ',']);
    let cells = words.filter_map(|word| discs.iter().find(|disc| disc.0 == word));
    for row in 0..6 {
        println!("{}", cells.clone().skip(row).step_by(6).map(|disc| disc.1).collect::<String>());
    }
    println!("{}", type_name::<StateOf<Yours>>().replace(concat!(module_path!(), "::"), ""));
}
