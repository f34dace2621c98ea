//! `strategy!`: a strategy, expanded to a type. It vouches for nothing.

mod by_hand;
#[cfg(feature = "puzzles")]
mod by_patterns;
#[cfg(feature = "puzzles")]
mod spelling;

use proc_macro::{Delimiter, Group, Ident, TokenStream, TokenTree};

use crate::emit::{Crate, rust};
use crate::error::{Error, Result};
use crate::value::flatten;

/// What a `Strategy` needs from the macro.
struct Expansion {
    /// The items that end with `pub type Proof = …;`.
    items: String,
    /// The type `Strategy::Claim`, in which `crate` stands for `$crate`.
    claim: String,
    /// The value of `Strategy::FOUND`.
    found: String,
}

/// The types `Proof` and `Claim` and the constant `FOUND`, from what follows the `=` of a strategy.
pub(crate) fn expand(root: &Crate, input: TokenStream) -> Result<TokenStream> {
    let Expansion { items, claim, found } = match &flatten(input)[..] {
        [TokenTree::Ident(modifier), TokenTree::Ident(source), TokenTree::Group(keys)]
            if modifier.to_string() == "checked" && keys.delimiter() == Delimiter::Brace =>
        {
            let unchecked = expand_patterns(source, keys)?;
            let claim = format!("connect4::steps::Checked<{}>", unchecked.claim);
            Expansion { claim, ..unchecked }
        }
        [TokenTree::Ident(source), TokenTree::Group(keys)]
            if keys.delimiter() == Delimiter::Brace =>
        {
            expand_patterns(source, keys)?
        }
        tokens => Expansion {
            items: format!("use connect4::steps::*; pub type Proof = {};", by_hand::spell(tokens)?),
            claim: "connect4::steps::NoClaim".to_owned(),
            found: "connect4::None".to_owned(),
        },
    };
    let items = rust(&format!("{items} pub const FOUND: connect4::Found = {found};"));
    Ok(root.quote(&format!("# pub type Claim = {claim};"), &[root.importing(items)]))
}

/// `search { … }` or `read { … }`
#[cfg_attr(not(feature = "puzzles"), expect(unused_variables))]
fn expand_patterns(source: &Ident, keys: &Group) -> Result<Expansion> {
    match source.to_string().as_str() {
        #[cfg(feature = "puzzles")]
        "search" => by_patterns::search(keys),
        #[cfg(feature = "puzzles")]
        "read" => by_patterns::read(keys),
        #[cfg(not(feature = "puzzles"))]
        name @ ("search" | "read") => Err(Error::needs_puzzles(source.span(), name)),
        _ => Err(Error::new(source.span(), "expected a column, `search` or `read`")),
    }
}

/// The error as each item that a strategy needs, so that nothing which uses it adds another.
pub(crate) fn in_error(error: Error, root: &Crate) -> TokenStream {
    let items = "pub type Proof = #; pub type Claim = crate::__private::steps::NoClaim; \
                 pub const FOUND: crate::__private::Found = { let _: Proof; crate::__private::None };";
    root.quote(items, &[error.into_type(root)])
}
