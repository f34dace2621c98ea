// People draw a board in rows from the top. Your engine wants columns from the bottom. A procedural
// macro can turn one into the other with ordinary loops.

extern crate proc_macro;

use proc_macro::{TokenStream, TokenTree};

/// `board!["R..", "YY."]` is the type `Lines![[Y R] [Y .] [. .]]`.
#[cfg_attr(proc_macro, proc_macro)]
pub fn board(input: TokenStream) -> TokenStream {
    let rows: Vec<Vec<char>> = input.into_iter().filter_map(row).collect();
    spell(&rows).parse().expect("the output is Rust")
}

// TODO: The tokens are string literals and commas. Give a literal's cells, and `None` for a comma.
fn row(token: TokenTree) -> Option<Vec<char>> {
    course::todo!("read one row")
}

// TODO: Spell the board's type. The output of a macro may call another, such as `::course::Lines!`.
fn spell(rows: &[Vec<char>]) -> String {
    course::todo!("write the columns from the left, each from the bottom")
}

// ---- Checks: leave these as they are. ----

#[cfg(not(proc_macro))]
fn main() {
    let mut code = String::new();
    // Boards from real games.
    for (rows, columns) in course::BOARD_LITERALS {
        code += &format!("course::assert_same!(yours::board![{rows}], course::{columns});\n");
    }
    course::Compiler::new(file!()).with_macro_crate().assert_accepts(&code);
}
