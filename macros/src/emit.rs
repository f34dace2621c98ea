//! Writing Rust that names the items of `connect4`.

use proc_macro::{Group, TokenStream, TokenTree};

/// The `$crate` of `connect4`.
pub(crate) struct Crate(pub(crate) TokenTree);

impl Crate {
    /// The tokens of `code`, in which `crate` stands for `$crate`, and each `#` for the next of
    /// the `blanks`.
    pub(crate) fn quote(&self, code: &str, mut blanks: &[TokenStream]) -> TokenStream {
        self.fill(rust(code), &mut blanks)
    }

    fn fill(&self, code: TokenStream, blanks: &mut &[TokenStream]) -> TokenStream {
        let mut tokens = Vec::new();
        for token in code {
            match token {
                TokenTree::Group(group) => {
                    let inside = self.fill(group.stream(), blanks);
                    tokens.push(Group::new(group.delimiter(), inside).into());
                }
                TokenTree::Ident(name) if name.to_string() == "crate" => {
                    tokens.push(self.0.clone());
                }
                TokenTree::Punct(mark) if mark == '#' => {
                    tokens.extend(blanks.split_off_first().expect("each blank is given").clone());
                }
                token => tokens.push(token),
            }
        }
        TokenStream::from_iter(tokens)
    }

    /// `code`, after an import that gives our hidden items the name `connect4`. Long code is much
    /// quicker to write this way. One name, which it must use, can neither clash nor go unused.
    pub(crate) fn importing(&self, code: TokenStream) -> TokenStream {
        self.quote("use crate::__private as connect4; #", &[code])
    }

    /// The same, as a block.
    pub(crate) fn block(&self, code: TokenStream) -> TokenStream {
        self.quote("{ # }", &[self.importing(code)])
    }

    /// An item that makes the compiler warn at `span`. A stable macro can only do that by using
    /// something deprecated.
    #[cfg(feature = "puzzles")]
    pub(crate) fn warning(&self, span: proc_macro::Span, message: &str) -> TokenStream {
        let item = rust(&format!("#[deprecated = {message:?}] const WARNING: () = ();"));
        let mention = TokenTree::from(proc_macro::Ident::new("WARNING", span));
        self.quote("const _: () = { # # };", &[item, mention.into()])
    }
}

/// The tokens of `code`.
pub(crate) fn rust(code: &str) -> TokenStream {
    code.parse().expect("the macros write Rust")
}
