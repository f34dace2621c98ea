use core::str::FromStr;

use crate::rules::Colour;

/// What a board writes for its cells, where that is not what the reader knows.
///
/// It is parsed from a list such as `yellow=B,red=R,empty=e`. A symbol may be several characters,
/// and its case counts. A cell may have several symbols, or be left to its usual ones.
///
/// ```
/// # use connect4_core::notation::{Reader, to_rows};
/// let reader = Reader::new().with_symbols("yellow=@,red=O,empty=*".parse()?);
/// assert_eq!(to_rows(&reader.read("*O*\n*@@")?.setup.board), [".r.", ".yy"]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Symbols(pub(super) Vec<(String, Option<Colour>)>);

impl FromStr for Symbols {
    type Err = SymbolsError;

    fn from_str(text: &str) -> Result<Self, SymbolsError> {
        let mut symbols = Vec::<(String, _)>::new();
        for item in text.split(',') {
            let (cell, symbol) = item.split_once('=').ok_or(SymbolsError::Malformed)?;
            let disc = cell.parse().ok();
            // Chats add a variation selector to some emoji, and not every time.
            let symbol = symbol.trim().trim_end_matches('\u{fe0f}');
            if disc.is_none() && !cell.trim().eq_ignore_ascii_case("empty") {
                return Err(SymbolsError::UnknownCell);
            } else if symbol.is_empty() {
                return Err(SymbolsError::Blank);
            } else if symbols.iter().any(|(other, cell)| other == symbol && *cell != disc) {
                return Err(SymbolsError::Clash);
            }
            // The longest come first, so that none is taken for a shorter one that starts it.
            let place = symbols.partition_point(|(other, _)| other.len() >= symbol.len());
            symbols.insert(place, (symbol.into(), disc));
        }
        Ok(Self(symbols))
    }
}

error_table! {
    /// Why a text is not a list of [`Symbols`].
    SymbolsError {
        Malformed => "symbols are listed as in `yellow=B,red=R,empty=e`";
        UnknownCell => "the cells are `yellow`, `red` and `empty`";
        Blank => "a symbol is missing after `=`: a blank is always empty";
        Clash => "one symbol cannot stand for two cells";
    }
}
