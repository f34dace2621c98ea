//! What to say of a key that does not exist.

use crate::text::abridged;

/// The message for a key that is not `known`: the likeliest slip, or else the `advice`.
pub fn unknown_key(key: &str, known: &[impl AsRef<str>], advice: &str) -> String {
    let key = abridged(key);
    let typed = key.to_lowercase();
    let nearest =
        known.iter().map(|known| (edit_distance(&typed, known.as_ref()), known.as_ref())).min();
    match nearest {
        Some((..=2, known)) => {
            format!("there is no key `{key}`: did you mean `{known}`?")
        }
        _ => format!("there is no key `{key}`: {advice}"),
    }
}

/// How many characters must be added, dropped or changed to turn one word into the other.
fn edit_distance(from: &str, to: &str) -> usize {
    let mut row = Vec::from_iter(0..=to.chars().count());
    for old in from.chars() {
        let mut diagonal = row[0];
        row[0] += 1;
        for (index, new) in to.chars().enumerate() {
            let changed = diagonal + usize::from(old != new);
            diagonal = row[index + 1];
            row[index + 1] = changed.min(diagonal + 1).min(row[index] + 1);
        }
    }
    row[row.len() - 1]
}
