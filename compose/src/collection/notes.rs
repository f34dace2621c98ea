//! The table of notes: headings whose values describe a position and do not determine it.

/// Words that make a heading a note's. `docs/headings.md` lists them, and a test compares the two.
const NOTE_WORDS: &str = "\
    added annotation annotator attempts author book by category chapter checked class club code \
    collection comment composer copyright count created creator credit date day description \
    difficulty diagram duration edition editor elo email event explanation favorite favourite file \
    grade group hint id idea image index info issue keyword kind label language lesson level \
    licence license link location loser match meta metadata modified month motif name no nodes note \
    nr num number opening order origin outcome page plies ply points popularity published publisher \
    rank rated rating ref reference remark result reviewed reviewer round row score season section \
    seed series set setter site slug solved source stars status submitted summary tag theme time \
    timestamp topic total tournament type unnamed updated url uuid valid venue verified version \
    volume week winner year";

/// Words that may accompany those, as in `Puzzle ID` or `Date of game`.
const QUALIFIERS: &str = "at black first game last of on puzzle red second white yellow";

/// Whole headings, without their spaces. Most hold the names of the people who played.
const NOTE_HEADINGS: &str = "\
    black blackplayer linenumber movecount nummoves numberofmoves opponent player1 player2 \
    playername players problem puzzle red redplayer secondplayer white whiteplayer yellow yellowplayer";

/// Whether `heading` names a note: it has a word of the table, in the singular or the plural, and
/// otherwise only qualifiers and numbers. A heading of punctuation, such as `#`, is a note too.
pub(super) fn is_note_heading(heading: &str) -> bool {
    let is_listed = |list: &str, word: &str| list.split(' ').any(|listed| listed == word);
    let is_note_word = |word: &str| {
        is_listed(NOTE_WORDS, word)
            || word.strip_suffix('s').is_some_and(|stem| is_listed(NOTE_WORDS, stem))
    };
    let words = split_heading(heading);
    let is_qualifier = |word: &str| is_listed(QUALIFIERS, word) || word.parse::<u32>().is_ok();
    words.is_empty()
        || is_listed(NOTE_HEADINGS, &words.concat())
        || is_note_word(&words.concat())
        || (words.iter().any(|word| is_note_word(word))
            && words.iter().all(|word| is_note_word(word) || is_qualifier(word)))
}

/// The lowercase words of `heading`. `puzzleId`, `puzzle_id` and `hint2` are two words each.
pub(super) fn split_heading(heading: &str) -> Vec<String> {
    let mut spaced = String::new();
    for (previous, current) in " ".chars().chain(heading.chars()).zip(heading.chars()) {
        let starts_word =
            previous.is_lowercase() && (current.is_uppercase() || current.is_numeric());
        spaced.extend(starts_word.then_some(' '));
        spaced.push(if current.is_alphanumeric() { current } else { ' ' });
    }
    spaced.to_lowercase().split_whitespace().map(String::from).collect()
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_manual_lists_every_note_word() {
        let page = std::fs::read_to_string("../docs/headings.md").unwrap();
        let listed = page.split("```text\n").skip(1).filter_map(|block| block.split("```").next());
        let tables =
            [super::NOTE_WORDS, super::QUALIFIERS].map(str::split_whitespace).map(Vec::from_iter);
        assert!(listed.map(|block| block.split_whitespace().collect::<Vec<_>>()).eq(tables));
    }
}
