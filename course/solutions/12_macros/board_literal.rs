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

fn row(token: TokenTree) -> Option<Vec<char>> {
    let TokenTree::Literal(literal) = token else { return None };
    // A literal's text is its source, quotes and all. To read escapes, use litrs or syn.
    Some(literal.to_string().trim_matches('"').chars().collect())
}

fn spell(rows: &[Vec<char>]) -> String {
    let column = |index: usize| {
        // Without the spaces, `Y R` would be one token, and so would `. .`.
        let cells: Vec<String> = rows.iter().rev().map(|row| row[index].to_string()).collect();
        format!("[{}]", cells.join(" "))
    };
    let columns: String = (0..rows[0].len()).map(column).collect();
    format!("::course::Lines![{columns}]")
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
