//! The type that an assertion is about, written so that an error in it is reported once.

use proc_macro::{Span, TokenStream};

use crate::emit::{Crate, rust};
use crate::error::Result;
use crate::value::flatten;

/// `{ type __Operand = input; |_: __Operand<>| () }`: a closure whose parameter has that type.
///
/// The next trait solver reports an illegal move once for each step that evaluates the type, and
/// merges only the reports that have the same span. An alias is not evaluated where it is declared.
/// A closure evaluates its parameter twice, so both get the span of `input`. Stable Rust cannot join
/// two spans, but the parser joins those of the first and the last token, which is what `<>` is for.
pub(crate) fn expand(root: &Crate, input: TokenStream) -> Result<TokenStream> {
    let tokens = flatten(input.clone());
    let [start, end] = [tokens.first(), tokens.last()]
        .map(|token| token.map_or_else(Span::call_site, |token| token.span()));
    let parts = [input, with_span("|_: __Operand", start), with_span("<> | ()", end)];
    Ok(root.quote("{ type __Operand = #; # # }", &parts))
}

fn with_span(code: &str, span: Span) -> TokenStream {
    let mut tokens = Vec::from_iter(rust(code));
    tokens.iter_mut().for_each(|token| token.set_span(span));
    TokenStream::from_iter(tokens)
}
