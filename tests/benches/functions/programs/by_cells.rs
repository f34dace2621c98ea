// Open threes without `SumWindows`: 16 offsets from each cell, and a `CellIn` for each.

type At<G, X, Y, Right, Up> = CellIn<G, Plus<X, Right>, Plus<Y, Up>>;
type WindowsAt<G, X, Y> = tarr![
    tarr![At<G, X, Y, U0, U0>, At<G, X, Y, U1, U0>, At<G, X, Y, U2, U0>, At<G, X, Y, U3, U0>],
    tarr![At<G, X, Y, U0, U0>, At<G, X, Y, U0, U1>, At<G, X, Y, U0, U2>, At<G, X, Y, U0, U3>],
    tarr![At<G, X, Y, U0, U0>, At<G, X, Y, U1, U1>, At<G, X, Y, U2, U2>, At<G, X, Y, U3, U3>],
    tarr![At<G, X, Y, U0, U3>, At<G, X, Y, U1, U2>, At<G, X, Y, U2, U1>, At<G, X, Y, U3, U0>],
];

struct SumAtCell<G, X, Colour>(G, X, Colour);
impl<G: AnyGame, X: Number, Colour: Value> Function for SumAtCell<G, X, Colour> {
    type Of<Y: Value> = Total<Map<WindowsAt<G, X, AsNumber<Y>>, IsOpenThree<Colour>>>;
}

struct SumInColumn<G, Colour>(G, Colour);
impl<G: AnyGame, Colour: Value> Function for SumInColumn<G, Colour> {
    type Of<X: Value> = Total<Map<Range<HeightOf<G>>, SumAtCell<G, AsNumber<X>, Colour>>>;
}

type OpenThrees<G, Colour> = Total<Map<Range<WidthOf<G>>, SumInColumn<G, Colour>>>;
