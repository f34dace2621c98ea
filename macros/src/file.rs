//! A file or directory that a macro's argument names.

use std::env;
use std::fmt::Display;
use std::path::{self, Path, PathBuf};

use proc_macro::{Span, TokenTree};

use crate::error::{Error, Result};
use crate::value::{Value, flatten, is};

#[derive(Clone)]
pub(crate) struct File {
    /// The path as the user wrote it.
    pub(crate) name: String,
    /// The absolute path.
    pub(crate) path: PathBuf,
    pub(crate) span: Span,
}

impl File {
    /// Parses `tokens` as a path. If there are none, the error is at `previous_span`.
    pub(crate) fn parse(tokens: &[TokenTree], previous_span: Span, expected: &str) -> Result<Self> {
        if let [.., bang, TokenTree::Group(_)] = tokens
            && is(bang, '!')
        {
            return Err(describe_macro_call(tokens));
        }
        Self::named(&Value::parse(tokens, previous_span)?, expected)
    }

    /// The path is relative to the directory of Cargo.toml or, after `$OUT_DIR`, to the output
    /// directory of the build script.
    pub(crate) fn named(argument: &Value, expected: &str) -> Result<Self> {
        let (name, span) = (argument.text(expected)?, argument.span);
        let path = match Path::new(name).strip_prefix("$OUT_DIR") {
            Ok(rest) => {
                let unset = || Error::new(span, "only a crate with a build script has `$OUT_DIR`");
                Path::new(&env::var_os("OUT_DIR").ok_or_else(unset)?).join(rest)
            }
            Err(_) => get_manifest_directory().join(name),
        };
        Ok(Self { name: name.to_owned(), path: path::absolute(&path).unwrap_or(path), span })
    }

    /// The file at `relative_path` in this directory.
    pub(crate) fn join(&self, relative_path: &Path) -> Self {
        let name = Path::new(&self.name).join(relative_path).display().to_string();
        Self { name, path: self.path.join(relative_path), span: self.span }
    }

    /// The file of the same name with another `extension`.
    pub(crate) fn with_extension(&self, extension: &str) -> Self {
        let name = Path::new(&self.name).with_extension(extension).display().to_string();
        Self { name, path: self.path.with_extension(extension), span: self.span }
    }

    /// Whether this file is in `directory` or below it.
    pub(crate) fn is_within(&self, directory: &Path) -> bool {
        match (self.path.canonicalize(), directory.canonicalize()) {
            (Ok(path), Ok(directory)) => path.starts_with(directory),
            _ => false,
        }
    }

    /// An error about the whole file, with a hint if the file does not exist.
    pub(crate) fn error(&self, message: impl Display) -> Error {
        let hint = match &self.name {
            _ if self.path.exists() => "",
            name if name.contains(|symbol: char| symbol == '\\' || symbol.is_control()) => {
                "\nwrite `/` between directories, which works on every system"
            }
            name if name.starts_with("$OUT_DIR/") => "\nthe build script has not written it",
            _ => "\nthe path is relative to the directory of Cargo.toml",
        };
        Error::new(self.span, format!("{message}{hint}"))
    }

    /// An item that includes the file, so that Cargo compiles the crate again when it changes.
    pub(crate) fn watch(&self) -> String {
        track_files([self])
    }
}

/// One item that includes all the `files`, which is cheaper than an item for each.
pub(crate) fn track_files<'a>(files: impl IntoIterator<Item = &'a File>) -> String {
    let include = |file: &File| {
        format!("let _ = connect4::include_bytes!({:?});", file.path.to_string_lossy())
    };
    format!("const _: () = {{ {} }};", files.into_iter().map(include).collect::<String>())
}

pub(crate) fn get_manifest_directory() -> PathBuf {
    env::var_os("CARGO_MANIFEST_DIR").unwrap_or_default().into()
}

/// The error for a path such as `concat!(env!("OUT_DIR"), "/a.toml")`, with the literal to write.
fn describe_macro_call(tokens: &[TokenTree]) -> Error {
    let mut path = String::new();
    append_strings(tokens, &mut path);
    let help = match path.strip_prefix("CARGO_MANIFEST_DIR/") {
        Some(relative_path) => format!("write {relative_path:?}"),
        None if path.starts_with("OUT_DIR") => format!("write {:?}", format!("${path}")),
        None => "it is relative to the directory of Cargo.toml, or starts with `$OUT_DIR/`".into(),
    };
    let cause = "the path must be a string literal, since a macro cannot expand another macro";
    Error::new(tokens[0].span(), format!("{cause}: {help}"))
}

/// Appends the value of every string literal in `tokens`, at any depth, to `text`.
fn append_strings(tokens: &[TokenTree], text: &mut String) {
    for token in tokens {
        if let TokenTree::Group(group) = token {
            append_strings(&flatten(group.stream()), text);
        } else if let Ok(literal) = litrs::StringLit::parse(token.to_string()) {
            text.push_str(literal.value());
        }
    }
}
