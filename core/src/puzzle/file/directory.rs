//! Directories of puzzle files.

use core::{error::Error, fmt};
use std::collections::{HashMap, HashSet};
use std::path::{Component, Path, PathBuf};
use std::{fs, io};

use super::entries::make_unique_name;
use super::{Entry, PuzzleFile, STRICT_NOTE};
use crate::puzzle::ValueId;
use crate::text::{abridged, printable};

/// Why the puzzle files of a directory cannot be listed. The message does not name the directory.
#[derive(Debug)]
#[non_exhaustive]
pub enum DirectoryError {
    /// There is no `.toml` file below the directory.
    Empty,
    /// This path, which is relative to the directory, ends in `.toml` but is not a regular file.
    NotAFile(PathBuf),
    /// This path, which is relative to the directory, cannot be read.
    Io(PathBuf, io::Error),
}

impl PuzzleFile {
    /// Lists every `.toml` file below `directory`, in order of path. The paths are relative to
    /// `directory`. It follows symbolic links, and visits each subdirectory once.
    ///
    /// ```no_run
    /// # use connect4_core::puzzle::{Checker, PuzzleFile};
    /// let directory = std::path::Path::new("puzzles");
    /// let paths = PuzzleFile::list_directory(directory)?;
    /// let files = paths.iter().map(|path| PuzzleFile::load(directory.join(path)));
    /// let mut files = files.collect::<Result<Vec<_>, _>>()?;
    /// PuzzleFile::validate_directory(paths.iter().zip(&mut files));
    /// let verdicts = Checker::new().check_files(&files);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If there is no such file, or if a part of the directory cannot be read.
    pub fn list_directory(directory: impl AsRef<Path>) -> Result<Vec<PathBuf>, DirectoryError> {
        let mut walk =
            Walk { root: directory.as_ref(), visited: HashSet::new(), paths: Vec::new() };
        walk.visit_directory(Path::new(""))?;
        if walk.paths.is_empty() { Err(DirectoryError::Empty) } else { Ok(walk.paths) }
    }

    /// Applies the rules that hold across the `files` of one directory. Each file comes with its
    /// path from [`list_directory`](Self::list_directory).
    ///
    /// - A puzzle with the name of an earlier one becomes invalid.
    /// - So does a puzzle with the position of an earlier one, if either file is `strict`.
    /// - A puzzle with no name gets one such as `puzzle 2 of traps/easy`, for `traps/easy.toml`.
    pub fn validate_directory<'a>(
        files: impl IntoIterator<Item = (impl AsRef<Path>, &'a mut Self)>,
    ) {
        let (paths, files): (Vec<_>, Vec<_>) = files.into_iter().unzip();
        let mut members = Vec::new();
        for (path, file) in paths.iter().zip(files) {
            let (path, is_strict) = (path.as_ref(), file.is_strict);
            let entries = file.entries.iter_mut().zip(1..);
            members.extend(entries.map(|(entry, number)| Member {
                entry,
                number,
                path,
                is_strict,
            }));
        }
        validate_names(&mut members);
        validate_positions(&mut members);
    }
}

/// The state of a depth-first traversal of `root`.
struct Walk<'a> {
    root: &'a Path,
    /// The canonical path of each directory so far, so that a cycle of links ends.
    visited: HashSet<PathBuf>,
    paths: Vec<PathBuf>,
}

impl Walk<'_> {
    fn visit_directory(&mut self, directory: &Path) -> Result<(), DirectoryError> {
        let to_error = |error| DirectoryError::Io(directory.into(), error);
        let full_path = self.root.join(directory);
        if !self.visited.insert(fs::canonicalize(&full_path).map_err(to_error)?) {
            return Ok(());
        }
        let mut children = Vec::new();
        for child in fs::read_dir(full_path).map_err(to_error)? {
            let child = child.map_err(to_error)?;
            children.push((child.file_name(), child.file_type().map_err(to_error)?));
        }
        children.sort_by(|(left, _), (right, _)| left.cmp(right));

        for (name, mut file_type) in children {
            let path = directory.join(&name);
            if file_type.is_symlink() {
                file_type = match fs::metadata(self.root.join(&path)) {
                    Ok(target) => target.file_type(),
                    // Emacs locks a file that it is editing with a dangling link of such a name.
                    Err(_) if name.as_encoded_bytes().starts_with(b".#") => continue,
                    Err(error) => return Err(DirectoryError::Io(path, error)),
                };
            }
            if file_type.is_dir() {
                self.visit_directory(&path)?;
            } else if path.extension().is_some_and(|suffix| suffix.eq_ignore_ascii_case("toml")) {
                if !file_type.is_file() {
                    return Err(DirectoryError::NotAFile(path));
                }
                self.paths.push(path);
            }
        }
        Ok(())
    }
}

/// One puzzle of a directory.
struct Member<'a> {
    entry: &'a mut Entry,
    /// Its number within its file, from 1.
    number: usize,
    path: &'a Path,
    is_strict: bool,
}

impl Member<'_> {
    /// Such as `line 4 of traps/easy.toml`.
    fn describe_line(&self) -> String {
        format!("line {} of {}", self.entry.line_number, printable(&join_with_slashes(self.path)))
    }
}

fn validate_names(members: &mut [Member]) {
    let mut first_indices = HashMap::new();
    for index in 0..members.len() {
        let entry = &members[index].entry;
        if !entry.has_default_name() {
            let first_index = *first_indices.entry(entry.name.clone()).or_insert(index);
            if first_index != index {
                let line = members[first_index].describe_line();
                let message = format!("the puzzle on {line} has the same name");
                members[index].entry.invalidate(Some(ValueId::Name), message);
            }
        }
    }
    for (index, member) in members.iter_mut().enumerate() {
        if member.entry.has_default_name() {
            let stem = join_with_slashes(&member.path.with_extension(""));
            let name = format!("puzzle {} of {stem}", member.number);
            member.entry.name = make_unique_name(name, &first_indices);
            first_indices.insert(member.entry.name.clone(), index);
        }
    }
}

fn validate_positions(members: &mut [Member]) {
    if !members.iter().any(|member| member.is_strict) {
        return;
    }
    for (first_index, index) in Entry::repeats(members.iter().map(|member| &*member.entry)) {
        let (first, later) = (&members[first_index], &members[index]);
        if first.is_strict || later.is_strict {
            let (name, line) = (abridged(&first.entry.name), first.describe_line());
            let note = if later.is_strict { STRICT_NOTE } else { "that file is `strict`" };
            let message = format!("it is a duplicate of \"{name}\", on {line}\n{note}");
            members[index].entry.invalidate(Some(ValueId::Position), message);
        }
    }
}

/// A relative `path` as text that is the same on every operating system.
fn join_with_slashes(path: &Path) -> String {
    let names = path.components().map(Component::as_os_str).map(|name| name.to_string_lossy());
    names.collect::<Vec<_>>().join("/")
}

impl fmt::Display for DirectoryError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let describe = |path: &Path| printable(&path.to_string_lossy());
        match self {
            Self::Empty => f.write_str("there is no `.toml` file in the directory or below it"),
            Self::NotAFile(path) => write!(f, "{} is not a regular file", describe(path)),
            Self::Io(path, error) if path.as_os_str().is_empty() => error.fmt(f),
            Self::Io(path, error) => write!(f, "cannot read {}: {error}", describe(path)),
        }
    }
}

impl Error for DirectoryError {}
