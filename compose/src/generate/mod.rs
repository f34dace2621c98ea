//! New puzzles, from simulated games or played ones.

mod error;
mod games;
mod request;
mod sieve;
mod variety;

use std::collections::{BTreeMap, VecDeque};

use connect4::{Record, puzzle::Draft};

use crate::rate::pool::map_on_threads;
pub use error::GenerateError;
pub use request::Request;
use sieve::{Graded, Sieve};
use variety::Variety;

/// The games that are searched.
#[derive(Debug)]
enum Source {
    /// Games between simulated players.
    Plausible,
    /// Random games, for when the plausible ones have no more, as on a small board.
    Random,
    /// Real games, each with the `source` of its puzzles.
    Played(Vec<(Record, String)>),
}

/// Makes proved and rated puzzles. A request gives the same ones on any number of threads.
///
/// No two are within two moves of each other. Each has `only_move`, unless its claim is
/// `loses in N`, and has its `difficulty` and `themes` in its `meta`.
///
/// ```
/// use connect4::Claim;
/// use connect4_compose::generate::{Generator, Request};
///
/// let mut request = Request::default();
/// (request.claim, request.discs) = (Some(Claim::WinsIn(3)), Some(24..=30));
/// for puzzle in Generator::new(request)?.puzzles(2, || ()) {
///     let puzzle = puzzle?;
///     assert!(puzzle.only_move && puzzle.no_duals);
///     print!("{}", puzzle.to_toml(None));
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Generator {
    request: Request,
    source: Source,
    threads: usize,
    use_book: bool,
    memory: usize,
    /// How many more puzzles each difficulty is owed. If it is empty, any difficulty will do.
    shares: BTreeMap<u8, usize>,
    games_searched: u64,
    /// The puzzles of those games that are not yet taken or passed over, in order.
    found: VecDeque<Graded>,
    variety: Variety,
}

impl Generator {
    /// A generator on one thread, with the opening book, that simulates its own games.
    ///
    /// # Errors
    ///
    /// If no puzzle can meet the request.
    pub fn new(request: Request) -> Result<Self, GenerateError> {
        request.check()?;
        Ok(Self {
            request,
            source: Source::Plausible,
            threads: 1,
            use_book: true,
            memory: usize::MAX,
            shares: BTreeMap::new(),
            games_searched: 0,
            found: VecDeque::new(),
            variety: Variety::default(),
        })
    }

    /// Searches these `games`, in order, in place of simulated ones. Each has the text that its
    /// puzzles get as the `source` in their `meta`.
    #[must_use]
    pub fn with_games(self, games: Vec<(Record, String)>) -> Self {
        Self { source: Source::Played(games), ..self }
    }

    /// How many games to search at once, up to 256. 0 means one for each core.
    #[must_use]
    pub fn with_threads(self, threads: usize) -> Self {
        let cores = || std::thread::available_parallelism().map_or(1, usize::from);
        Self { threads: if threads == 0 { cores() } else { threads.min(256) }, ..self }
    }

    /// Whether to use the opening book.
    #[must_use]
    pub fn with_book(self, use_book: bool) -> Self {
        Self { use_book, ..self }
    }

    /// Keeps the searches' tables within so many `bytes` in all, by using fewer threads. A position
    /// that needs more than this for itself is passed over. None needs over 146 MB.
    #[must_use]
    pub fn with_memory(self, bytes: usize) -> Self {
        Self { memory: bytes, ..self }
    }

    /// A set of `count` puzzles or, if the search runs short, fewer and then the reason.
    ///
    /// With no claim and no played games, the set is shared equally among the difficulties, and
    /// comes easiest first, once all of it is found. A difficulty that a long search cannot fill
    /// leaves its share to the others. Any other set comes a puzzle at a time. Either way,
    /// `on_found` is called as each puzzle is found.
    pub fn puzzles(
        mut self,
        count: usize,
        on_found: impl Fn(),
    ) -> impl Iterator<Item = Result<Draft, GenerateError>> {
        let spreads = self.request.claim.is_none() && matches!(self.source, Source::Plausible);
        if spreads {
            for difficulty in self.request.difficulties().into_iter().cycle().take(count) {
                *self.shares.entry(difficulty).or_default() += 1;
            }
        }
        let mut has_failed = false;
        let mut found = (0..count).map_while(move |_| {
            let next = (!has_failed).then(|| self.next_graded().inspect(|_| on_found()))?;
            has_failed = next.is_err();
            Some(next)
        });
        let mut sorted = if spreads { found.by_ref().collect() } else { Vec::new() };
        sorted.sort_by_key(|next| next.as_ref().map_or(u8::MAX, |&(difficulty, _)| difficulty));
        sorted.into_iter().chain(found).map(|next| next.map(|(_, puzzle)| puzzle))
    }

    fn next_graded(&mut self) -> Result<Graded, GenerateError> {
        loop {
            match (self.search(), &self.source) {
                (Err(_), _) if !self.shares.is_empty() => self.shares.clear(),
                (Err(_), Source::Plausible) => self.source = Source::Random,
                (result, _) => return result,
            }
        }
    }

    /// The next puzzle from the present source.
    fn search(&mut self) -> Result<Graded, GenerateError> {
        // How many games, or how many times the budget, to search in vain.
        let (most_games, most_budgets) = match self.source {
            Source::Played(_) => (u64::MAX, u64::MAX),
            Source::Random => (20_000, 10),
            // Few themes occur at every difficulty, so their shares are given up sooner.
            _ if !self.shares.is_empty() && !self.request.themes.is_empty() => (1_000, 3),
            Source::Plausible => (10_000, 30),
        };
        let (mut games, mut nodes, mut was_cut_short) = (0, 0_u64, false);
        loop {
            if let Some(graded) = self.take() {
                return Ok(graded);
            }
            if games >= most_games || nodes / most_budgets > self.request.budget {
                return Err(if was_cut_short {
                    GenerateError::OutOfBudget
                } else {
                    GenerateError::Exhausted
                });
            }
            // The size of a batch decides when a share is seen to be full, so the threads have no
            // say in it. The longer the run, the less a large batch can delay its end.
            let size = (32 + self.games_searched / 16).min(1024) as usize;
            let end =
                if let Source::Played(all) = &self.source { all.len() as u64 } else { u64::MAX };
            let batch: Vec<_> = (self.games_searched..end).take(size).collect();
            self.games_searched = batch.last().ok_or(GenerateError::NoMoreGames)? + 1;

            let (threads, wanted) =
                ((self.memory / sieve::MEMORY).clamp(1, self.threads), self.wanted());
            let results = map_on_threads(threads, &batch, |&number| {
                let mut sieve = Sieve::new(self, &wanted);
                (sieve.puzzles(number), sieve.nodes(), sieve.was_cut_short)
            });
            for (puzzles, spent, was_cut) in results {
                self.found.extend(puzzles);
                (games, nodes) = (games + 1, nodes.saturating_add(spent));
                was_cut_short |= was_cut;
            }
        }
    }

    /// The difficulties that are still wanted, easiest first.
    fn wanted(&self) -> Vec<u8> {
        if self.shares.is_empty() {
            self.request.difficulties()
        } else {
            self.shares.keys().copied().collect()
        }
    }

    /// The first of the puzzles found that is still wanted, and is unlike those taken before.
    fn take(&mut self) -> Option<Graded> {
        loop {
            let (difficulty, puzzle) = self.found.pop_front()?;
            if self.wanted().contains(&difficulty) && self.variety.add_if_apart(&puzzle.position) {
                self.shares.entry(difficulty).and_modify(|share| *share -= 1);
                self.shares.retain(|_, share| *share > 0);
                return Some((difficulty, puzzle));
            }
        }
    }
}
