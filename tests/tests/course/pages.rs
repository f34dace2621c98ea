//! The pages: their links lead somewhere, and their Rust does what they say.

use std::fs;
use std::path::PathBuf;

use crate::build::rustc;
use crate::{chapters, course, exercises, read};

fn pages() -> impl Iterator<Item = PathBuf> {
    let readmes = chapters().chain([course()]).map(|folder| folder.join("README.md"));
    readmes.chain([course().join("errors.md")])
}

/// The text and target of each link to a file, outside code blocks.
fn links(page: &str) -> impl Iterator<Item = (&str, &str)> {
    page.split("```").step_by(2).flat_map(|prose| {
        prose.match_indices("](").filter_map(move |(middle, _)| {
            let text = prose[..middle].rsplit_once('[')?.1;
            let target = prose[middle + 2..].split_once(')')?.0;
            (!target.contains("://") && !target.starts_with('#')).then_some((text, target))
        })
    })
}

/// Whether `source` has an item called `name`.
fn defines(source: &str, name: &str) -> bool {
    let words =
        Vec::from_iter(source.split(|c: char| !c.is_alphanumeric() && c != '_' && c != '!'));
    let keywords = ["trait", "type", "struct", "fn", "macro_rules!"];
    words.windows(2).any(|pair| keywords.contains(&pair[0]) && pair[1] == name)
}

/// A link whose text is code, such as ``[`Player`](kinds.rs)``, must also lead to that item.
#[test]
fn every_link_is_alive_and_every_chapter_has_one_into_the_library() {
    let root = course().join("..").canonicalize().unwrap();
    for page in pages() {
        let folder = page.parent().unwrap();
        let mut leads_into_library = folder == course();
        for (text, target) in links(&read(&page)) {
            let Ok(file) = folder.join(target.split('#').next().unwrap()).canonicalize() else {
                panic!("{}: there is no {target}", page.display());
            };
            leads_into_library |= file.starts_with(root.join("typelevel/src"));
            if let Some(name) = text.strip_prefix('`').filter(|_| target.ends_with(".rs")) {
                let name = name.trim_end_matches(['`', '!']);
                assert!(defines(&read(&file), name), "{}: no `{name}` in {target}", page.display());
            }
        }
        assert!(leads_into_library, "{} has no link into the engine", page.display());
    }
}

/// The language and the text of each code block.
fn blocks(page: &str) -> Vec<(&str, &str)> {
    page.split("```").skip(1).step_by(2).map(|block| block.split_once('\n').unwrap()).collect()
}

/// Compiles code from a page, which may use the course's types unless it has the library's prelude.
fn compile(code: &str) -> Result<(), String> {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("page.rs");
    let imports = if code.contains("prelude::*") { "" } else { "use course::*;" };
    fs::write(&file, format!("{imports}\n{code}")).unwrap();
    let kind = if code.contains("#[proc_macro]") { "proc-macro" } else { "lib" };
    rustc(&file, &["--emit=metadata", "--crate-type", kind])
}

/// A page's blocks are one crate. Those that need trybuild, which is slow to build, must instead be
/// quoted from a solution.
#[test]
fn every_rust_block_compiles() {
    let solutions: String =
        exercises().iter().map(|it| read(&course().join(&it.solution))).collect();
    for page in pages() {
        let mut code = String::new();
        for (_, block) in blocks(&read(&page)).iter().filter(|(language, _)| *language == "rust") {
            if block.contains("trybuild::") {
                assert!(block.lines().all(|line| solutions.contains(line)), "not quoted:\n{block}");
            } else {
                code += block;
            }
        }
        compile(&code).unwrap_or_else(|errors| panic!("{}:\n{errors}", page.display()));
    }
}

#[test]
fn every_failing_block_gives_the_error_printed_under_it() {
    let mut count = 0;
    for page in pages() {
        let text = read(&page);
        let blocks = blocks(&text);
        for (index, (language, code)) in blocks.iter().enumerate() {
            if *language == "rust,compile_fail" {
                let errors = compile(code).expect_err(code);
                let expected = blocks[index + 1].1.trim();
                assert!(errors.starts_with(expected), "{}: {expected}\n{errors}", page.display());
                count += 1;
            }
        }
    }
    assert!(count >= 5, "errors.md has an example of each error");
}
