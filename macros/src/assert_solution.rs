//! `assert_solution!`: the first player's win, checked by its certificate.

use connect4_core::proof::{SOLUTION, check_win, scratch_len};
use connect4_core::rules::Position;
use proc_macro::TokenStream;

use crate::emit::Crate;
use crate::error::{Error, Result};

pub(crate) fn expand(_: &Crate, _: TokenStream) -> Result<TokenStream> {
    let mut scratch = vec![0; scratch_len(SOLUTION)];
    check_win(&Position::START, SOLUTION, &mut scratch).map_err(Error::at_call)?;
    Ok(TokenStream::new())
}
