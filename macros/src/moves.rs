//! `Moves!`: a list of columns, spelled as a type. It plays none of them.

use proc_macro::TokenStream;

use crate::emit::Crate;
use crate::error::Result;

/// One move more than the largest board holds is sure to be refused. Any after it could only
/// overflow the compiler's recursion limit, and hide that error.
const MOST_MOVES: usize = 10 * 10 + 1;

/// `TArr<U3, TArr<NumberAt<{ LAST }>, ATerm>>`, from `{ 3 } { LAST }`.
pub(crate) fn expand(root: &Crate, input: TokenStream) -> Result<TokenStream> {
    let (mut opening, mut closing, mut constants) = (String::new(), String::new(), Vec::new());
    for column in input.into_iter().take(MOST_MOVES) {
        // To name a digit's number outright saves the trait solver a tenth of a game's cost.
        if let Ok(digit @ 0..=9_u8) = column.to_string().trim_matches(['{', ' ', '}']).parse() {
            opening += &format!("crate::typenum::TArr<crate::typenum::U{digit},");
        } else {
            opening += "crate::typenum::TArr<crate::__private::NumberAt<#>,";
            constants.push(column.into());
        }
        closing += ">";
    }
    Ok(root.quote(&format!("{opening} crate::typenum::ATerm {closing}"), &constants))
}
