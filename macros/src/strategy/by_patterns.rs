//! The strategies that are proofs by patterns: found by a search, or read from a file.

use std::fs;

use connect4_core::patterns::{
    self, Answer, Citation, Found, Goal, Proof, Root, SearchError, StrategyFile,
};
use connect4_core::rules::{Colour, Position, Status};
use connect4_core::text::read_text;
use proc_macro::Group;

use super::{Expansion, spelling};
use crate::error::{Error, Result};
use crate::file::File;
use crate::value::{Fields, Value};
use crate::{game, position};

/// Far more than a proof of [`StrategyFile::MAX_MOVE_COUNT`] moves takes.
const MAX_FILE_MEGABYTES: usize = 16;

/// `search { … }`, with the keys of `position!`.
pub(super) fn search(keys: &Group) -> Result<Expansion> {
    let position = position::read(keys.stream())?;
    let refuse = |cause| Error::new(keys.span(), describe_search_error(cause));
    let mover = position.turn().ok_or_else(|| refuse(SearchError::Finished))?;
    let (ours, theirs, ending) = match patterns::search(&position).map_err(refuse)? {
        Found::Win(proof) => (Some(proof), None, Status::Won(mover)),
        Found::Draw { mover, opponent } => (Some(mover), Some(opponent), Status::Draw),
        Found::Loss(proof) => (None, Some(proof), Status::Won(mover.other())),
    };
    let items = items(ours.as_ref(), theirs.as_ref());
    let claim = expand_claim(&position, ours.as_ref(), theirs.as_ref());
    let (position, ending) = (position::constant(&position), position::status(ending));
    Ok(Expansion { items, claim, found: format!("connect4::Some(({position}, {ending}))") })
}

fn describe_search_error(cause: SearchError) -> String {
    let help = match cause {
        SearchError::Finished => "",
        _ => "\nthe command `connect4 strategy` searches further, and writes a file for `read`",
    };
    format!("no strategy was found: {cause}{help}")
}

/// `read { file: "…", amend: "…" }`
pub(super) fn read(keys: &Group) -> Result<Expansion> {
    let fields = Fields::parse(keys.stream())?;
    fields.allow_only(&["file", "amend"])?;
    let files = match fields.get("file") {
        Some(Value { items, .. }) if !items.is_empty() => &items[..],
        Some(file) => std::slice::from_ref(file),
        None => return Err(Error::new(keys.span(), "expected `file: \"…\"`")),
    };
    let (mut sides, mut watched, mut amendment) =
        ([None, None], String::new(), fields.get("amend"));
    let (mut stated_start, mut move_count) = (None, 0);
    for file in files {
        let file = File::named(file, "the path of a proof, such as \"proofs/draw.txt\"")?;
        let contents = load(&file, amendment.take())?;
        move_count += contents.move_count();
        if move_count > StrategyFile::MAX_MOVE_COUNT || !contents.is_within_read_limit() {
            let limit = StrategyFile::MAX_MOVE_COUNT;
            let proof_limit = StrategyFile::MAX_PROOF_MOVE_COUNT;
            return Err(file.error(format!(
                "the strategy has {move_count} moves, but `read` takes at most {limit}, \
                 and {proof_limit} in one proof\n\
                 the command `connect4 strategy --improve` can shrink it"
            )));
        }
        if let Some(start) = contents.start()
            && *stated_start.get_or_insert(start) != start
        {
            return Err(file.error("an earlier file has another starting position"));
        }
        for proof in contents.into_proofs() {
            // `blocked` is both an answer and a citation, so there the order of the proofs decides.
            let side = match proof.root {
                Root::Answer(_) => 0,
                Root::Citation(Citation::Blocked) => usize::from(sides[0].is_some()),
                Root::Citation(_) => 1,
            };
            if sides[side].replace(proof).is_some() {
                return Err(file.error("this is a second proof for the same side"));
            }
        }
        watched += &file.watch();
    }
    let items = watched + &items(sides[0].as_ref(), sides[1].as_ref());
    // If no file names a position, the claim is about the empty board.
    let size = sides.iter().flatten().map(|proof| proof.size).next().unwrap_or_default();
    let start = stated_start.unwrap_or(Position::new(size, Colour::Yellow));
    let claim = expand_claim(&start, sides[0].as_ref(), sides[1].as_ref());
    Ok(Expansion { items, claim, found: "connect4::None".to_owned() })
}

/// The type `Claim<Result, Holder, Start>`, of the proofs for the side to move and for its opponent.
fn expand_claim(start: &Position, ours: Option<&Proof>, theirs: Option<&Proof>) -> String {
    let mover = start.turn().unwrap_or(Colour::Yellow);
    let (result, holder) = match [ours, theirs].map(|proof| proof.map(|proof| proof.goal)) {
        [Some(Goal::Win), _] => ("ToWin", mover),
        [_, Some(Goal::Win)] => ("ToLose", mover.other()),
        [Some(_), Some(_)] => ("ToDraw", mover),
        [Some(_), None] => ("ToHold", mover),
        [None, _] => ("ToNotWin", mover.other()),
    };
    let start = game::expand_position(start);
    format!("connect4::steps::Claim<connect4::{result}, crate::types::{holder:?}, {start}>")
}

fn load(file: &File, amendment: Option<&Value>) -> Result<StrategyFile> {
    let fail = |cause: String| file.error(format!("cannot read {}: {cause}", file.name));
    let text = fs::File::open(&file.path).and_then(|file| read_text(file, MAX_FILE_MEGABYTES));
    let mut text = text.map_err(|error| fail(error.to_string()))?;
    if let Some(amendment) = amendment {
        let new = amendment.text("a lemma, as a line of the file")?;
        let number = new.split_whitespace().next();
        let old = text.lines().find(|line| line.split_whitespace().next() == number);
        let old = old.ok_or_else(|| Error::new(amendment.span, "the file has no such lemma"))?;
        text = text.replacen(&format!("\n{old}"), &format!("\n{new}"), 1);
    }
    text.parse::<StrategyFile>().map_err(|error| fail(error.to_string()))
}

/// The proofs for the side to move and for its opponent, and the type that joins them.
fn items(ours: Option<&Proof>, theirs: Option<&Proof>) -> String {
    // To name the line of a win at once would take the board, and a move by hand needs none.
    if let Some(Proof { root: Root::Answer(Answer::Win(column)), .. }) = ours {
        return format!("pub type Proof = connect4::steps::Move<{column}>;");
    }
    let module = |name, proof: Option<&Proof>| match proof {
        Some(proof) => spelling::module(name, proof),
        None => format!("pub mod {name} {{ pub type Root = (); }}"),
    };
    let (ours, theirs) = (module("mover", ours), module("opponent", theirs));
    format!(
        "{ours} {theirs} pub type Proof = connect4::steps::ByPatterns<mover::Root, opponent::Root>;"
    )
}
