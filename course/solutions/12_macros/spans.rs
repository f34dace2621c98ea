// A macro that panics gets an error under its whole call. To point at one row, expand to a
// `compile_error!` whose tokens have that row's span.

extern crate proc_macro;

use proc_macro::{Span, TokenStream, TokenTree};

struct Row {
    cells: Vec<char>,
    /// Where the row's literal is, in the user's source.
    span: Span,
}

/// `assert_board!["R..", "YY."];` expands to nothing if the rows are a board, and else to an error.
#[cfg_attr(proc_macro, proc_macro)]
pub fn assert_board(input: TokenStream) -> TokenStream {
    let row = |token: TokenTree| Row {
        cells: token.to_string().trim_matches('"').chars().collect(),
        span: token.span(),
    };
    let literals = input.into_iter().filter(|token| matches!(token, TokenTree::Literal(_)));
    let rows: Vec<Row> = literals.map(row).collect();

    if let Some(row) = rows.iter().find(|row| row.cells.len() != rows[0].cells.len()) {
        return error_at(row.span, "this row is not as wide as the first");
    }
    match floating(&rows) {
        Some(row) => error_at(row.span, "a disc in this row has nothing under it"),
        None => TokenStream::new(),
    }
}

fn error_at(span: Span, message: &str) -> TokenStream {
    // `{:?}` writes the message as a string literal, with any quotes in it escaped.
    let tokens: TokenStream = format!("::core::compile_error!({message:?});").parse().unwrap();
    // The error runs from the call's first token to its last, so both ends need the span.
    let at_span = |mut token: TokenTree| {
        token.set_span(span);
        token
    };
    tokens.into_iter().map(at_span).collect()
}

// The row to blame is the one with the disc, which is the upper of the two.
fn floating(rows: &[Row]) -> Option<&Row> {
    let floats = |(&upper, &lower): (&char, &char)| upper != '.' && lower == '.';
    let pair = rows.windows(2).find(|pair| pair[0].cells.iter().zip(&pair[1].cells).any(floats))?;
    Some(&pair[0])
}

// ---- Checks: leave these as they are. ----

#[cfg(not(proc_macro))]
fn main() {
    let compiler = course::Compiler::new(file!()).with_macro_crate();
    // Each row has a line of its own, so the first is on line 2.
    let call = |rows: &[&str]| format!("yours::assert_board![\n\"{}\"\n];", rows.join("\",\n\""));

    compiler.assert_refuses_line(&call(&["...", "R.", "YY."]), 3, "not as wide");
    compiler.assert_refuses_line(&call(&["R..", "...", "YY."]), 2, "nothing under it");
    compiler.assert_refuses_line(&call(&["...", "R..", "R.Y", "YY."]), 4, "nothing under it");
    compiler.assert_refuses_line(&call(&[".R", ".Y", "Y.", ".."]), 3, "nothing under it");

    let board = |(rows, _): &(_, _)| format!("yours::assert_board![{rows}];\n");
    compiler.assert_accepts(&course::BOARD_LITERALS.iter().map(board).collect::<String>());
}
