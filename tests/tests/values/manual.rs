//! The manual's links lead somewhere, and none of its Rust examples is left out of the doctests.

use std::fs;
use std::path::{Path, PathBuf};

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};

const ROOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/..");

/// The files below `directory` with this `extension`, apart from hidden and generated ones.
fn list_files(directory: &Path, extension: &str) -> Vec<PathBuf> {
    let mut files = Vec::new();
    for path in fs::read_dir(directory).unwrap().map(|entry| entry.unwrap().path()) {
        let name = path.file_name().unwrap().to_string_lossy();
        if path.is_dir() && !name.starts_with('.') && name != "target" && name != "node_modules" {
            files.extend(list_files(&path, extension));
        } else if path.extension().is_some_and(|actual| actual == extension) {
            files.push(path);
        }
    }
    files
}

fn list_links(page: &Path) -> Vec<String> {
    Parser::new_ext(&fs::read_to_string(page).unwrap(), Options::ENABLE_TABLES)
        .filter_map(|event| match event {
            Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) => {
                Some(dest_url.to_string())
            }
            _ => None,
        })
        .collect()
}

/// The anchor of each heading, as GitHub makes it.
fn list_anchors(page: &Path) -> Vec<String> {
    let (mut anchors, mut text) = (Vec::new(), String::new());
    for event in Parser::new(&fs::read_to_string(page).unwrap()) {
        match event {
            Event::Start(Tag::Heading { .. }) => text.clear(),
            Event::Text(part) | Event::Code(part) => text += &part,
            Event::End(TagEnd::Heading(_)) => {
                text.retain(|symbol| symbol.is_alphanumeric() || " -_".contains(symbol));
                anchors.push(text.to_lowercase().replace(' ', "-"));
            }
            _ => {}
        }
    }
    anchors
}

#[test]
fn each_relative_link_leads_to_a_file_and_a_heading() {
    let (mut link_count, mut broken) = (0, Vec::new());
    for page in list_files(Path::new(ROOT), "md") {
        for link in list_links(&page).iter().filter(|link| !link.starts_with("https://")) {
            let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { page.clone() } else { page.with_file_name(file) };
            if !target.exists()
                || !(anchor.is_empty() || list_anchors(&target).iter().any(|name| name == anchor))
            {
                broken.push(format!("{}: {link}", page.display()));
            }
            link_count += 1;
        }
    }
    assert!(link_count > 0 && broken.is_empty(), "{broken:#?}");
}

#[test]
fn each_page_that_the_source_names_exists() {
    for file in list_files(Path::new(ROOT), "rs") {
        let source = fs::read_to_string(&file).unwrap();
        let words =
            source.split(|symbol: char| !symbol.is_alphanumeric() && !"/.-".contains(symbol));
        for page in words.filter(|word| word.starts_with("docs/") && word.ends_with(".md")) {
            assert!(Path::new(ROOT).join(page).exists(), "{} names {page}", file.display());
        }
    }
}

#[test]
fn each_page_is_in_the_readme_and_its_examples_are_doctests() {
    let index = list_links(&Path::new(ROOT).join("README.md"));
    let doctests = include_str!("../../src/lib.rs");
    for page in list_files(&Path::new(ROOT).join("docs"), "md") {
        let name = format!("docs/{}", page.file_name().unwrap().display());
        assert!(index.contains(&name), "the README does not link to {name}");
        let has_examples = fs::read_to_string(&page).unwrap().contains("```rust");
        assert!(!has_examples || doctests.contains(&name), "tests/src/lib.rs does not list {name}");
    }
}
