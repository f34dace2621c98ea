//! Cargo's JSON messages, which are the only source of the paths in a target directory.

use std::path::Path;

use serde_json::Value;

/// Parses one JSON value from each line.
///
/// # Panics
///
/// If a line is not JSON.
pub fn parse_json_lines(lines: &str) -> impl Iterator<Item = Value> {
    lines.lines().map(|line| serde_json::from_str(line).unwrap_or_else(|_| panic!("{line}")))
}

/// The arguments with which rustc finds `libraries` and their dependencies, from Cargo's `messages`.
pub fn find_libraries(messages: &str, libraries: &[&str]) -> Vec<String> {
    let mut arguments = Vec::new();
    for artifact in parse_json_lines(messages).filter(|event| event["executable"].is_null()) {
        let name = artifact["target"]["name"].as_str().filter(|name| libraries.contains(name));
        for file in artifact["filenames"].as_array().into_iter().flatten().filter_map(Value::as_str)
        {
            let directory = Path::new(file).parent().expect("a file is in a directory");
            arguments.push(format!("-Ldependency={}", directory.display()));
            arguments.extend(name.map(|name| format!("--extern={name}={file}")));
        }
    }
    arguments
}
