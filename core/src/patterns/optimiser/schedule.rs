//! The annealing schedule.

/// The temperature that a long run starts from.
const MAX_TEMPERATURE: usize = 100;
/// The most by which the temperature falls in a pass. A short run therefore starts cooler, since it
/// has no time to recover from a high temperature.
const MAX_COOLING_RATE: usize = 4;

/// How hard one pass tries.
#[derive(Clone, Copy)]
pub struct PassLimits {
    /// The greatest cost of an answer, with the lemmas that only it needs, at which other moves are
    /// tried for it.
    pub max_rebuild_cost: usize,
    /// The most nodes for one query to the search.
    pub node_budget: u64,
    /// Each candidate has a random penalty, so that a worse one may be chosen and lead out of a
    /// local minimum. This is about the greatest, as a percentage of the cost at issue.
    pub temperature: usize,
}

/// The limits for the pass `pass_index`, from 0, of `pass_count`.
pub fn get_pass_limits(pass_index: usize, pass_count: usize) -> PassLimits {
    // The first two passes are cheap, because the proof is still large.
    match pass_index {
        0 => PassLimits { max_rebuild_cost: 0, node_budget: 2_048, temperature: 0 },
        1 => PassLimits { max_rebuild_cost: 100, node_budget: 2_048, temperature: 0 },
        _ => {
            let initial = pass_count.saturating_mul(MAX_COOLING_RATE).min(MAX_TEMPERATURE);
            let temperature = initial.saturating_mul(pass_count - 1 - pass_index) / pass_count;
            PassLimits { max_rebuild_cost: usize::MAX, node_budget: 16_384, temperature }
        }
    }
}
