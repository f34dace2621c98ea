//! The procedural macros behind the `connect4` crate.
//!
//! They read tokens, call core, and write types, values and errors. They hold no rules. Use them
//! through `connect4`, whose wrappers pass `$crate` as the first token, so that it can be renamed.

mod emit;
mod error;
mod game;
mod moves;
mod operand;
mod plain;
mod position;
mod strategy;
mod value;

#[cfg(feature = "puzzles")]
mod assert_puzzle;
#[cfg(feature = "puzzles")]
mod assert_solution;
#[cfg(feature = "puzzles")]
mod fields;
#[cfg(feature = "puzzles")]
mod file;
#[cfg(feature = "puzzles")]
mod puzzles;

/// Stands in for each module above, so that its macro says what is missing.
#[cfg(not(feature = "puzzles"))]
macro_rules! missing {
    ($($name:ident),*) => {$(
        mod $name {
            use super::{Crate, Error, Result, TokenStream};

            pub(crate) fn expand(_: &Crate, _: TokenStream) -> Result<TokenStream> {
                let name = concat!(stringify!($name), "!");
                Err(Error::needs_puzzles(proc_macro::Span::call_site(), name))
            }
        }
    )*};
}

#[cfg(not(feature = "puzzles"))]
missing!(assert_puzzle, assert_solution, puzzles);

use proc_macro::TokenStream;

use emit::Crate;
use error::{Error, Result};

/// The body of `connect4::Game!`.
#[proc_macro]
pub fn game(input: TokenStream) -> TokenStream {
    run(input, game::expand, Error::into_type)
}

/// The body of `connect4::Moves!`.
#[proc_macro]
pub fn moves(input: TokenStream) -> TokenStream {
    run(input, moves::expand, Error::into_type)
}

/// Passes a type to the function behind an assertion.
#[proc_macro]
pub fn operand(input: TokenStream) -> TokenStream {
    run(input, operand::expand, Error::into_value)
}

/// The body of `connect4::position!`.
#[proc_macro]
pub fn position(input: TokenStream) -> TokenStream {
    run(input, position::expand, Error::into_value)
}

/// The body of `connect4::assert_puzzle!`.
#[proc_macro]
pub fn assert_puzzle(input: TokenStream) -> TokenStream {
    run(input, assert_puzzle::expand, Error::into_item)
}

/// The body of `connect4::assert_solution!`.
#[proc_macro]
pub fn assert_solution(input: TokenStream) -> TokenStream {
    run(input, assert_solution::expand, Error::into_item)
}

/// The body of `connect4::puzzles!`.
#[proc_macro]
pub fn puzzles(input: TokenStream) -> TokenStream {
    run(input, puzzles::expand, Error::into_value)
}

/// The body of `connect4::strategy!`.
#[proc_macro]
pub fn strategy(input: TokenStream) -> TokenStream {
    run(input, strategy::expand, strategy::in_error)
}

/// Takes `$crate` off the front of `input`, and expands the rest.
fn run(
    input: TokenStream,
    expand: fn(&Crate, TokenStream) -> Result<TokenStream>,
    report: fn(Error, &Crate) -> TokenStream,
) -> TokenStream {
    let mut tokens = input.into_iter();
    let root = Crate(tokens.next().expect("the macros of `connect4` pass `$crate` first"));
    expand(&root, tokens.collect()).unwrap_or_else(|error| report(error, &root))
}
