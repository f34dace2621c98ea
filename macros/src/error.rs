//! An error at a place in the user's code.

use std::fmt::Display;

use proc_macro::{Span, TokenStream};

use crate::emit::{Crate, rust};

pub(crate) type Result<T> = std::result::Result<T, Error>;

#[derive(Debug)]
pub(crate) struct Error {
    span: Span,
    message: String,
}

impl Error {
    pub(crate) fn new(span: Span, message: impl Display) -> Self {
        Self { span, message: message.to_string() }
    }

    /// An error about the whole call of the macro.
    pub(crate) fn at_call(message: impl Display) -> Self {
        Self::new(Span::call_site(), message)
    }

    /// The error for `name`, which this build has left out.
    #[cfg(not(feature = "puzzles"))]
    pub(crate) fn needs_puzzles(span: Span, name: &str) -> Self {
        Self::new(span, format!("`{name}` needs the feature `puzzles` of connect4"))
    }

    /// The error in place of a value. It is its own stub, so nothing more is reported about its uses.
    ///
    /// A user's own `compile_error!` could swallow the error, and so pass a false puzzle. So it is
    /// raised through our crate too. The compiler prints the two as one, and the bare one keeps
    /// several errors in their order.
    pub(crate) fn into_value(self, root: &Crate) -> TokenStream {
        let call = format!("compile_error!({:?})", self.message);
        let mut calls = Vec::from_iter(rust(&format!("connect4::{call}; {call}")));
        for token in &mut calls {
            token.set_span(self.span);
        }
        root.block(TokenStream::from_iter(calls))
    }

    /// The error in place of an item.
    pub(crate) fn into_item(self, root: &Crate) -> TokenStream {
        root.quote("const _: () = #;", &[self.into_value(root)])
    }

    /// The error in place of a type: `[(); error]`. The compiler says nothing more about an array
    /// whose length is in error.
    pub(crate) fn into_type(self, root: &Crate) -> TokenStream {
        root.quote("[(); #]", &[self.into_value(root)])
    }
}
