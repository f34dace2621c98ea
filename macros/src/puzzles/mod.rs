//! `puzzles!`: a file or directory of puzzles, proved and turned into constant data.

mod array;
mod build_script;
mod load;

use connect4_core::proof::ProofFile;
use connect4_core::puzzle::{Checker, Draft, Obstacle, PuzzleFile, Verdict};
use connect4_core::text::printable;
use proc_macro::{Span, TokenStream, TokenTree};

use crate::emit::{Crate, rust};
use crate::error::{Error, Result};
use crate::file::{File, track_files};
use crate::value::{is, split_at_commas};
use array::PuzzleArray;
use load::Loader;

const EXPECTED: &str = "the path of a puzzle file or a directory, such as \"puzzles.toml\"";
/// The number of warnings to show. The rest are only counted.
const MAX_WARNING_COUNT: usize = 5;

pub(crate) fn expand(root: &Crate, input: TokenStream) -> Result<TokenStream> {
    let arguments = split_at_commas(input)?;
    let [argument, options @ ..] = &arguments[..] else {
        return Err(Error::at_call(format!("expected {EXPECTED}")));
    };
    let source = File::parse(argument, Span::call_site(), EXPECTED)?;
    let proofs = parse_proofs_option(options)?;

    let mut loader = Loader::default();
    let files = loader.load_puzzles(&source)?;
    let mut checker = Checker::new().with_threads(0);
    let verdicts = match proofs {
        None => checker.check_files(files.iter().map(|(_, file)| file)),
        Some(proofs) => check_certificates(&mut checker, &mut loader, &source, &files, proofs)?,
    };

    let (mut array, mut errors) = (PuzzleArray::default(), loader.errors);
    let has_unreadable_file = !errors.is_empty();
    for ((source, file), verdicts) in files.iter().zip(&verdicts) {
        for (entry, verdict) in file.entries().iter().zip(verdicts) {
            match (&entry.draft, verdict) {
                (Ok(draft), Verdict::Proved(proof)) => {
                    array.push(&entry.name, draft, proof);
                }
                // An unreadable proofs file is one error, and not one for each of its puzzles.
                (_, Verdict::Undecided { obstacle: Obstacle::NoCertificate, .. })
                    if has_unreadable_file => {}
                _ => errors.push(Error::new(source.span, entry.report(&source.name, verdict))),
            }
        }
    }
    if let Some(last) = errors.pop() {
        let others = errors.into_iter().map(|error| error.into_item(root)).collect();
        return Ok(root.quote("{ # # }", &[others, last.into_value(root)]));
    }

    let includes = track_files(files.iter().map(|(source, _)| source).chain(&loader.proof_sources));
    let code = format!("{includes} {} PUZZLES", array.into_code());
    Ok(root.quote("{ # # }", &[emit_warnings(root, &files, source.span), root.block(rust(&code))]))
}

/// The path that `proofs = "…"` names, which is the only option.
fn parse_proofs_option(options: &[Vec<TokenTree>]) -> Result<Option<File>> {
    const EXAMPLE: &str = "`proofs = \"puzzles.proofs\"`";
    const EXPECTED: &str = "the path of a proofs file or a directory, such as \"puzzles.proofs\"";
    let [option, rest @ ..] = options else { return Ok(None) };
    match (&option[..], rest) {
        (_, [extra, ..]) => {
            Err(Error::new(extra[0].span(), format!("only {EXAMPLE} may follow the path")))
        }
        ([key, equals, path @ ..], _) if key.to_string() == "proofs" && is(equals, '=') => {
            File::parse(path, equals.span(), EXPECTED).map(Some)
        }
        _ => Err(Error::new(option[0].span(), format!("expected {EXAMPLE}"))),
    }
}

/// The verdicts on the `files` of `source`, by the certificates in the file or directory `proofs`.
fn check_certificates(
    checker: &mut Checker,
    loader: &mut Loader,
    source: &File,
    files: &[(File, PuzzleFile)],
    proofs: File,
) -> Result<Vec<Vec<Verdict>>> {
    let proof_files: Vec<ProofFile> = if !proofs.path.is_dir() {
        vec![loader.load_shared_proofs(proofs, source)]
    } else if source.is_within(&proofs.path) {
        files.iter().map(|(source, _)| loader.load_adjacent_proofs(source)).collect()
    } else {
        let (directory, puzzles) = (printable(&proofs.name), printable(&source.name));
        return Err(proofs.error(format!(
            "the directory `{directory}` does not contain `{puzzles}`: in a directory, each proofs \
             file stands beside its puzzle file"
        )));
    };
    let pairs = files.iter().map(|(_, file)| file).zip(proof_files.iter().cycle());
    Ok(checker.check_certified_files(&pairs.collect::<Vec<_>>()))
}

/// A repeated position gets no warning: it may be intended, and every build would print it.
fn emit_warnings(root: &Crate, files: &[(File, PuzzleFile)], span: Span) -> TokenStream {
    let mut warnings = files.iter().flat_map(|(source, file)| {
        file.entries().iter().flat_map(|entry| {
            let warnings = entry.draft.iter().flat_map(Draft::warnings);
            warnings.map(|warning| format!("{}: {warning}", entry.label(&source.name)))
        })
    });
    let mut messages: Vec<_> = warnings.by_ref().take(MAX_WARNING_COUNT).collect();
    if let omitted_count @ 1.. = warnings.count() {
        messages.push(format!("there are {omitted_count} more warnings"));
    }
    messages.iter().map(|message| root.warning(span, message)).collect()
}
