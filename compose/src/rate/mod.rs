//! A puzzle's themes, and an estimate of its difficulty. `docs/themes.md` defines both.

pub(crate) mod line;
pub(crate) mod players;
pub(crate) mod pool;
mod theme;
pub(crate) mod threats;

use connect4::solver::{Solver, is_open};
use connect4::{Claim, Columns, Position};

use line::Line;
use players::Panel;
pub use theme::{Theme, ThemeError};

/// What kind of puzzle one is, and how hard.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Rating {
    /// From 1 to 5, by how often simulated players fail. No person has calibrated it.
    pub difficulty: u8,
    /// The themes, in the order of [`Theme::ALL`].
    pub themes: Vec<Theme>,
    /// Whether every search finished. If not, themes may be missing, and the difficulty is rougher.
    pub is_complete: bool,
}

impl Rating {
    /// The names of the themes, joined by commas, as `themes` under a puzzle's `meta` has them.
    pub fn theme_names(&self) -> String {
        self.themes.iter().map(|theme| theme.name()).collect::<Vec<_>>().join(", ")
    }

    /// The new value of `themes` for a puzzle that has the comma-separated list `existing`: the
    /// author's own names, which are no [`Theme`], and then the themes of this rating.
    pub fn merge_theme_names(&self, existing: &str) -> String {
        let is_custom = |name: &&str| !name.is_empty() && name.parse::<Theme>().is_err();
        let custom_names = existing.split(',').map(str::trim).filter(is_custom);
        let names = custom_names.chain(self.themes.iter().map(|theme| theme.name()));
        names.collect::<Vec<_>>().join(", ")
    }
}

/// Rates a puzzle whose `claim` is proved, and whose proof gave these `keys`.
///
/// A solver [with recall](Solver::with_recall) is faster. One with a budget bounds the work.
///
/// ```
/// use connect4::{Claim, Position, solver::Solver};
/// use connect4_compose::rate::rate;
///
/// let (position, claim) = (Position::from_moves("dgca")?, Claim::WinsIn(2));
/// let mut solver = Solver::new();
/// let keys = claim.keys(&position, &mut solver)?;
/// let rating = rate(&position, claim, keys, &mut solver);
/// assert_eq!((rating.difficulty, &*rating.theme_names()), (1, "forcing, double-threat"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn rate(position: &Position, claim: Claim, keys: Columns, solver: &mut Solver) -> Rating {
    let keys: Columns = position.legal_moves().iter().filter(|&key| keys.contains(key)).collect();
    let lines = Line::main_lines(position, claim, solver);
    let has_lines = lines.is_ok();
    let lines = lines.unwrap_or_default();

    let is_in_keys = |theme| {
        !keys.is_empty() && keys.iter().all(|key| key_shows(theme, position, key) == Some(true))
    };
    let is_in_lines = |theme| !lines.is_empty() && lines.iter().all(|line| line.shows(theme));
    let themes =
        Theme::ALL.iter().copied().filter(|&theme| is_in_keys(theme) || is_in_lines(theme));

    let mut panel = Panel::new(solver);
    let failure_rate = panel.failure_rate(position, claim, keys, &lines);
    let difficulty = (1 + (5.0 * failure_rate) as u8).min(5);
    Rating { difficulty, themes: themes.collect(), is_complete: has_lines && panel.is_complete }
}

/// The nodes to allow each search of a rating. On an [open](is_open) board, more are seldom enough.
pub fn usual_budget(position: &Position) -> u64 {
    if is_open(position) { 5_000_000 } else { 100_000_000 }
}

/// Calls [`rate`] for each position, claim and keys, on so many `threads`, and keeps their order.
///
/// Each puzzle has a `new_solver` to itself, so no rating depends on another. `on_rated` is called
/// after each, from any thread.
pub fn rate_all(
    puzzles: &[(Position, Claim, Columns)],
    threads: usize,
    new_solver: impl Fn(&Position) -> Solver + Sync,
    on_rated: impl Fn() + Sync,
) -> Vec<Rating> {
    pool::map_on_threads(threads, puzzles, |(position, claim, keys)| {
        let rating = rate(position, *claim, *keys, &mut new_solver(position).with_recall(true));
        on_rated();
        rating
    })
}

/// Whether `key` has a theme. `None` if the theme is not of one move.
pub(crate) fn key_shows(theme: Theme, position: &Position, key: usize) -> Option<bool> {
    let wins = threats::wins(position).contains(key);
    let blocks = !wins && threats::blocks(position).contains(key);
    let forces = threats::is_forcing(position, key);
    Some(match theme {
        Theme::WinAtOnce => wins,
        Theme::Block => blocks,
        Theme::Forcing => forces,
        Theme::Quiet => !wins && !blocks && !forces,
        Theme::Sacrifice => !wins && !blocks && threats::gives_up_a_threat(position, key),
        _ => return None,
    })
}
