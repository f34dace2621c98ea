//! Rewrites a puzzle file, for `verify --fix` and `rate --write`.

use std::{fs::File, io::Read, path::Path};

use connect4::notation::read_text;
use connect4::puzzle::{PuzzleFile, printable};
use connect4_compose::fix::{Fixed, NotToml};

use crate::{failure::Failure, output, puzzle_file::CheckedFile, source};

const UTF_8_BOM: &str = "\u{feff}";
const UTF_16_BOMS: [&[u8]; 2] = [b"\xff\xfe", b"\xfe\xff"];

/// Writes what `edit` makes of the text of `file`, and returns [`Fixed::changes`].
pub fn rewrite(
    file: &CheckedFile,
    edit: impl FnOnce(&str) -> Result<Fixed, NotToml>,
) -> Result<Vec<(usize, String)>, Failure> {
    let name = printable(&file.origin);
    let to_failure = |message: String| Failure::new(message).in_file(&file.origin);
    let (prefix, text) = read_with_prefix(&file.path)
        .map_err(|error| source::unreadable(&file.origin, &error).in_file(&file.origin))?;
    let require_unchanged = || {
        if file.is_unchanged() {
            return Ok(());
        }
        let failure = to_failure(format!("{name} changed while it was being checked"));
        Err(failure.help("it is not written: run the command again"))
    };
    require_unchanged()?;
    let Fixed { text: mut new_text, changes, .. } =
        edit(&text).map_err(|error| to_failure(format!("{name}: {error}")))?;
    if new_text == text {
        return Ok(changes);
    }
    drop(text);

    if prefix == UTF_8_BOM.as_bytes() {
        new_text.insert_str(0, UTF_8_BOM);
    }
    output::update_file(&file.path, |_| require_unchanged().map(|()| new_text.into_bytes()))?;
    if UTF_16_BOMS.iter().any(|bom| prefix.starts_with(bom)) {
        to_failure(format!("{name} is now saved as UTF-8")).warn();
    }
    Ok(changes)
}

/// The first bytes of a file, which may be a byte-order mark, and its text without that mark.
fn read_with_prefix(path: &Path) -> std::io::Result<(Vec<u8>, String)> {
    let (file, mut prefix) = (File::open(path)?, Vec::new());
    (&file).take(UTF_8_BOM.len() as u64).read_to_end(&mut prefix)?;
    let text = read_text(prefix.chain(file), PuzzleFile::MOST_MEGABYTES)?;
    Ok((prefix, text))
}

/// Fails if `path` is `-`, which `flag` cannot rewrite.
pub fn reject_standard_input(path: &Path, flag: &str) -> Result<(), Failure> {
    let message = format!("`{flag}` rewrites a file, so it cannot take standard input");
    if path == Path::new("-") { Err(Failure::new(message)) } else { Ok(()) }
}
