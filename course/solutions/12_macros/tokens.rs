// A procedural macro is a function from tokens to tokens. Unlike `macro_rules!` it can look inside
// a literal, and count. This file is a macro crate: its `main` builds it as one, and then uses it.

extern crate proc_macro;

use proc_macro::TokenStream;

/// `peano!(2)` is the type `Succ<Succ<Zero>>`, with the course's `Succ` and `Zero`.
#[cfg_attr(proc_macro, proc_macro)]
pub fn peano(input: TokenStream) -> TokenStream {
    let number = input.to_string().parse().expect("the input is one number");
    spell(number).parse().expect("the output is Rust")
}

// A path that starts with `::` names a crate, whatever the user has imported or defined.
fn spell(number: usize) -> String {
    format!("{}::course::Zero{}", "::course::Succ<".repeat(number), ">".repeat(number))
}

// ---- Checks: leave these as they are. ----

#[cfg(not(proc_macro))]
fn main() {
    let compiler = course::Compiler::new(file!()).with_macro_crate();
    compiler.assert_accepts(
        "course::assert_same!(yours::peano!(0), course::Zero);
         course::assert_same!(yours::peano!(1), course::One);
         course::assert_same!(yours::peano!(6), course::Six);
         course::assert_same!(yours::peano!(41), course::Succ<yours::peano!(40)>);",
    );
    // A user may have a module of their own with the name of your crate.
    compiler.assert_accepts("mod course {} type Two = yours::peano!(2);");
}
