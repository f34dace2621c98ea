//! Proofs files. `docs/certificate-format.md` has the format.

use core::{error::Error, fmt};
use std::collections::{HashMap, HashSet};
use std::io::{self, Read, Write};
use std::{fs::File, path::Path, sync::Arc};

use connect4_proof::{Claim, Origin};

use super::draft::{check_certificate, check_variant, explain_verdict};
#[cfg(feature = "toml")]
use crate::puzzle::PuzzleFile;
use crate::puzzle::checker::{CertificateStore, with_variants};
use crate::puzzle::{Checker, Draft, Proof, Verdict};
use crate::solver::searcher::Searcher;

/// The first line, up to its number.
const TITLE: &str = "connect4 proofs, format ";
/// The newest format that this version reads.
const FORMAT: u32 = 1;
const MAX_MEGABYTES: usize = 1024;

/// The certificates of some puzzles, each found by what its puzzle says.
///
/// A puzzle keeps its certificate when its name, its location, its budget or a note in its `meta`
/// changes. A change to its position, its claim or its conditions needs a new one.
///
/// ```
/// # use connect4_core::{proof::{ProofFile, Prover}, puzzle::*, rules::Position};
/// let draft = Draft::new(Position::from_moves("dgca")?, Claim::WinsIn(2));
/// let mut proofs = ProofFile::new();
/// proofs.insert(&draft, Prover::new().prove(&draft, &mut Checker::new()).unwrap());
///
/// let mut bytes = Vec::new();
/// proofs.write(&mut bytes)?;
/// let mut checker = Checker::new().with_proofs(ProofFile::read(&bytes[..])?);
/// assert!(checker.check(&draft).is_proved());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ProofFile {
    /// By the fingerprint of the puzzle.
    certificates: HashMap<u64, Vec<u8>>,
}

/// Why a whole proofs file cannot be read. The message does not name the file.
#[derive(Debug)]
#[non_exhaustive]
pub enum ProofFileError {
    /// Reading failed, or the file is over 1 GB.
    Io(io::Error),
    /// It does not start as a proofs file does.
    NotProofs,
    /// It is in this format, which is newer than this version reads.
    NewerFormat(u32),
}

impl ProofFile {
    /// The extension of the proofs file that stands beside a puzzle file.
    pub const EXTENSION: &'static str = "proofs";

    /// No certificates.
    pub fn new() -> Self {
        Self::default()
    }

    /// Reads the file at `path`.
    ///
    /// # Errors
    ///
    /// As [`read`](Self::read).
    pub fn load(path: impl AsRef<Path>) -> Result<Self, ProofFileError> {
        Self::read(File::open(path)?)
    }

    /// Reads a file of up to 1 GB. A damaged certificate is no error here: it is left out, so that
    /// its puzzle is the one to fail. A record that is cut short loses those after it too.
    ///
    /// # Errors
    ///
    /// If reading fails, or the first line is not that of a format that this version reads.
    pub fn read(mut source: impl Read) -> Result<Self, ProofFileError> {
        let mut bytes = Vec::new();
        source.by_ref().take(TITLE.len() as u64).read_to_end(&mut bytes)?;
        if bytes != TITLE.as_bytes() {
            return Err(ProofFileError::NotProofs);
        }
        source.take((MAX_MEGABYTES << 20) as u64).read_to_end(&mut bytes)?;
        if bytes.len() > MAX_MEGABYTES << 20 {
            let message = format!("it is over the limit of {MAX_MEGABYTES} MB");
            return Err(io::Error::new(io::ErrorKind::FileTooLarge, message).into());
        }

        let end = bytes.iter().position(|&byte| byte == b'\n').ok_or(ProofFileError::NotProofs)?;
        match str::from_utf8(&bytes[TITLE.len()..end]).ok().and_then(|number| number.parse().ok()) {
            Some(FORMAT) => {}
            Some(format @ FORMAT..) => return Err(ProofFileError::NewerFormat(format)),
            _ => return Err(ProofFileError::NotProofs),
        }
        let (mut records, mut this) = (&bytes[end + 1..], Self::new());
        while let Some((fingerprint, certificate, checksum)) = take_record(&mut records) {
            if checksum == hash(certificate) {
                this.certificates.insert(fingerprint, certificate.to_vec());
            }
        }
        Ok(this)
    }

    /// Writes the file. The same certificates give the same bytes.
    ///
    /// # Errors
    ///
    /// If `sink` fails.
    pub fn write(&self, mut sink: impl Write) -> io::Result<()> {
        let mut records: Vec<_> = self.certificates.iter().collect();
        records.sort_unstable();
        writeln!(sink, "{TITLE}{FORMAT}")?;
        for (fingerprint, certificate) in records {
            let len = u32::try_from(certificate.len()).map_err(io::Error::other)?;
            sink.write_all(&fingerprint.to_le_bytes())?;
            sink.write_all(&len.to_le_bytes())?;
            sink.write_all(certificate)?;
            sink.write_all(&hash(certificate).to_le_bytes())?;
        }
        Ok(())
    }

    /// The certificate that is kept for `draft`, as yet unchecked.
    pub fn get(&self, draft: &Draft) -> Option<&[u8]> {
        self.certificates.get(&fingerprint(draft)).map(Vec::as_slice)
    }

    /// Keeps `certificate` for `draft`, in place of any other.
    pub fn insert(&mut self, draft: &Draft, certificate: Vec<u8>) {
        self.certificates.insert(fingerprint(draft), certificate);
    }

    /// Removes the certificates that none of `drafts` uses, and returns how many there were.
    pub fn prune<'a>(&mut self, drafts: impl IntoIterator<Item = &'a Draft>) -> usize {
        let mut used = HashSet::new();
        for draft in drafts {
            used.insert(fingerprint(draft));
            used.extend(draft.variants().iter().map(fingerprint));
        }
        self.certificates.extract_if(|fingerprint, _| !used.contains(fingerprint)).count()
    }

    /// Adds the certificates of `other`. Each replaces the one for the same puzzle, if there is one.
    pub fn merge(&mut self, other: Self) {
        self.certificates.extend(other.certificates);
    }

    /// Makes a certificate for each true puzzle that lacks one, on the threads of `checker`. It
    /// removes none, since other files may use them.
    ///
    /// It returns the verdict on each entry, in order.
    #[cfg(all(feature = "toml", feature = "tools"))]
    pub fn update(&mut self, puzzles: &PuzzleFile, checker: &mut Checker) -> Vec<Verdict> {
        let (verdicts, proofs) = checker.certify_files(&[(puzzles, self)]).remove(0);
        self.merge(proofs);
        verdicts
    }

    /// The verdict on `draft` and, if it is proved, the certificates that it needs. Each is taken
    /// from this file if it is valid, and is otherwise made.
    #[cfg(all(feature = "toml", feature = "tools"))]
    fn certify_draft(&self, searcher: &mut Searcher, draft: &Draft) -> (Verdict, Self) {
        let mut proofs = Self::new();
        let verdict = with_variants(draft, &mut |variant| {
            if let Some(proof) = proofs.check_stored(draft, variant) {
                return Verdict::Proved(proof);
            }
            let result = match (self.get(variant), self.check_stored(variant, variant)) {
                (Some(certificate), Some(proof)) => {
                    Ok((certificate.to_vec(), Verdict::Proved(proof)))
                }
                _ => super::Prover::new().certify(variant, searcher),
            };
            match result {
                Ok((certificate, verdict)) => {
                    proofs.insert(variant, certificate);
                    verdict
                }
                Err(verdict) => *verdict,
            }
        });
        if verdict.is_proved() { (verdict, proofs) } else { (verdict, Self::new()) }
    }

    /// Checks `variant` by the certificate that is stored for `draft`.
    fn check_stored(&self, draft: &Draft, variant: &Draft) -> Option<Proof> {
        check_certificate(variant, self.get(draft)?)
    }
}

impl Checker {
    /// Checks each puzzle by its certificate in `proofs`, as [`check_draft`](super::check_draft) does.
    ///
    /// Only a certificate makes a puzzle pass. A puzzle without a valid one gets a search of up to a
    /// million nodes, so that it is [refuted](Verdict::Refuted) if that shows it to be false.
    #[must_use]
    pub fn with_proofs(mut self, proofs: ProofFile) -> Self {
        self.certificates = Some(Arc::new(proofs));
        self
    }

    /// As [`check_files`](Self::check_files) after [`with_proofs`](Self::with_proofs), but each of
    /// the puzzle `files` has its own certificates.
    #[cfg(feature = "toml")]
    pub fn check_certified_files(
        &mut self,
        files: &[(&PuzzleFile, &ProofFile)],
    ) -> Vec<Vec<Verdict>> {
        let puzzle_files: Vec<_> = files.iter().map(|&(puzzles, _)| puzzles).collect();
        self.map_files(&puzzle_files, &|searcher, index, draft| {
            files[index].1.check_draft(searcher, draft)
        })
    }

    /// Certifies each true puzzle of the `files`, which come with their existing certificates. It
    /// reuses those that are valid.
    ///
    /// For each file it returns the verdicts, and the certificates of its proved puzzles.
    #[cfg(all(feature = "toml", feature = "tools"))]
    pub fn certify_files(
        &mut self,
        files: &[(&PuzzleFile, &ProofFile)],
    ) -> Vec<(Vec<Verdict>, ProofFile)> {
        let puzzle_files: Vec<_> = files.iter().map(|&(puzzles, _)| puzzles).collect();
        let outputs = std::sync::Mutex::new(vec![ProofFile::new(); files.len()]);
        let verdicts = self.map_files(&puzzle_files, &|searcher, index, draft| {
            let (verdict, proofs) = files[index].1.certify_draft(searcher, draft);
            let output = &mut outputs.lock().expect("no thread has panicked")[index];
            for (fingerprint, certificate) in proofs.certificates {
                // Two puzzles with one fingerprint may differ in their games. Keeping the lesser
                // certificate makes the result independent of the order of the threads.
                if output.certificates.get(&fingerprint).is_none_or(|other| certificate < *other) {
                    output.certificates.insert(fingerprint, certificate);
                }
            }
            verdict
        });
        verdicts.into_iter().zip(outputs.into_inner().expect("no thread has panicked")).collect()
    }
}

impl CertificateStore for ProofFile {
    fn check_draft(&self, searcher: &mut Searcher, draft: &Draft) -> Verdict {
        // The puzzle's certificate also proves a `key` or `unique` under its `meta`. A claim or a
        // line there has a certificate of its own.
        let verdict =
            with_variants(draft, &mut |variant| match self.check_stored(draft, variant) {
                Some(proof) => Verdict::Proved(proof),
                None => check_variant(variant, self.get(variant).unwrap_or_default()),
            });
        explain_verdict(searcher, draft, verdict)
    }
}

/// Takes a fingerprint, a certificate and a checksum off the front of `bytes`, if they are whole.
fn take_record<'a>(bytes: &mut &'a [u8]) -> Option<(u64, &'a [u8], u64)> {
    let (fingerprint, rest) = bytes.split_first_chunk()?;
    let (len, rest) = rest.split_first_chunk()?;
    let (certificate, rest) = rest.split_at_checked(u32::from_le_bytes(*len) as usize)?;
    let (checksum, rest) = rest.split_first_chunk()?;
    *bytes = rest;
    Some((u64::from_le_bytes(*fingerprint), certificate, u64::from_le_bytes(*checksum)))
}

/// A hash of all that a puzzle says. It only finds the certificate, so a collision proves nothing.
fn fingerprint(draft: &Draft) -> u64 {
    let puzzle = super::draft::puzzle(draft);
    let (claim, moves) = match puzzle.claim {
        Claim::WinsIn(moves) => (0, moves),
        Claim::WinsWithin(moves) => (1, moves),
        Claim::Wins => (2, 0),
        Claim::Draws => (3, 0),
        Claim::LosesIn(moves) => (4, moves),
        Claim::Survives(moves) => (5, moves),
    };
    let origin = match puzzle.origin {
        Origin::Composed => 0,
        Origin::Game => 1,
        Origin::GameEndingIn(column) => 2 + column as u8,
    };
    let (board, conditions) = (puzzle.board, [puzzle.unique, puzzle.only_move, puzzle.no_duals]);
    let mut bytes = vec![board.width as u8, board.height as u8, origin, claim, moves];
    bytes.extend_from_slice(&conditions.map(u8::from));
    bytes.extend_from_slice(&board.mover.to_le_bytes());
    bytes.extend_from_slice(&board.other.to_le_bytes());
    bytes.extend_from_slice(&puzzle.keys.unwrap_or(0).to_le_bytes());
    bytes.extend(puzzle.line.unwrap_or_default().iter().map(|&column| column as u8));
    hash(&bytes)
}

/// FNV-1a, of 64 bits.
fn hash(mut bytes: &[u8]) -> u64 {
    let mut hash: u64 = 0xcbf2_9ce4_8422_2325;
    while let [byte, rest @ ..] = bytes {
        (hash, bytes) = ((hash ^ *byte as u64).wrapping_mul(0x100_0000_01b3), rest);
    }
    hash
}

impl From<io::Error> for ProofFileError {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

impl fmt::Display for ProofFileError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Io(error) => error.fmt(f),
            Self::NotProofs => f.write_str("it is damaged, or not a proofs file"),
            Self::NewerFormat(format) => write!(
                f,
                "the file is in format {format}, and this version of connect4 reads format \
                 {FORMAT}: update connect4"
            ),
        }
    }
}

impl Error for ProofFileError {}
