//! Finds the lemmas that a pattern can cite.

use super::rules::Rules;
use super::{Citation, Pattern};
use crate::rules::Size;
use crate::solver::bitboard::STRIDE;

/// The branch for a closed column. Those before it are for the row of a playable cell.
const CLOSED: usize = Size::MAX_SIDE;
/// The index of a branch that has no node. No branch leads to the root, so its index is free.
const NO_NODE: u32 = 0;

/// The patterns of some lemmas and their mirror images, in a trie with a level for each column.
#[derive(Debug)]
pub struct Index {
    /// The nodes of the trie, from its root.
    nodes: Vec<Node>,
    /// The lemmas that have no live column. They are many, and few patterns can cite one.
    leaves: Bucket,
}

#[derive(Debug)]
struct Node {
    /// A pattern that may cover some entry at or below this node may also cover this signature.
    summary: Signature,
    children: [u32; CLOSED + 1],
    bucket: Bucket,
}

impl Default for Node {
    fn default() -> Self {
        let summary = Signature { held: u64::MAX, given: 0 };
        Self { summary, children: [NO_NODE; _], bucket: Bucket::default() }
    }
}

/// Patterns that have the same empty cells.
#[derive(Debug, Default)]
struct Bucket {
    /// The signature of each entry. They are stored apart, so that a scan reads little memory.
    signatures: Vec<Signature>,
    entries: Vec<(Pattern, Citation)>,
}

/// The held and the given cells of a pattern, each folded to 64 bits. Folding preserves subsets.
#[derive(Clone, Copy, Debug)]
struct Signature {
    held: u64,
    given: u64,
}

impl Signature {
    fn new(pattern: &Pattern) -> Self {
        // The shift moves the high word onto the upper rows, which most boards do not have.
        let fold = |cells: u128| cells as u64 | ((cells >> 64) as u64) << 4;
        Self { held: fold(pattern.held), given: fold(pattern.given) }
    }

    /// A necessary condition for the pattern of this signature to cover that of `cited`.
    #[inline(always)]
    fn may_cover(self, cited: Self) -> bool {
        cited.held & !self.held | self.given & !cited.given == 0
    }
}

impl Default for Index {
    fn default() -> Self {
        Self { nodes: vec![Node::default()], leaves: Bucket::default() }
    }
}

impl Index {
    /// Adds the `pattern` of lemma `number`.
    pub fn insert(&mut self, pattern: Pattern, number: usize) {
        let mirror = pattern.mirrored();
        for entry in [(pattern, Citation::Cite(number)), (mirror, Citation::Mirror(number))] {
            let bucket = self.get_bucket(&entry.0);
            bucket.signatures.push(Signature::new(&entry.0));
            bucket.entries.push(entry);
        }
    }

    /// Removes `pattern`, which must be the one that was inserted last.
    #[cfg(feature = "optimiser")]
    pub fn remove_last(&mut self, pattern: &Pattern) {
        for pattern in [*pattern, pattern.mirrored()] {
            let bucket = self.get_bucket(&pattern);
            bucket.signatures.pop();
            bucket.entries.pop();
        }
    }

    /// The bucket for `pattern`. The nodes on its path are created, or their summaries widened.
    fn get_bucket(&mut self, pattern: &Pattern) -> &mut Bucket {
        if pattern.empty == 0 {
            return &mut self.leaves;
        }
        let (mut node, signature) = (0, Signature::new(pattern));
        for column in 0..pattern.size.width() {
            let branch = pattern.playable(column).unwrap_or(CLOSED);
            if self.nodes[node].children[branch] == NO_NODE {
                self.nodes[node].children[branch] = self.nodes.len() as u32;
                self.nodes.push(Node::default());
            }
            node = self.nodes[node].children[branch] as usize;
            self.nodes[node].summary.held &= signature.held;
            self.nodes[node].summary.given |= signature.given;
        }
        &mut self.nodes[node].bucket
    }

    /// Calls `visit` with each citation that `pattern` can make of the lemmas in the `indexes`.
    pub fn find_citations(
        indexes: &[&Self],
        rules: &Rules,
        pattern: &Pattern,
        visit: &mut impl FnMut(Citation),
    ) {
        if rules.is_blocked(pattern) {
            return visit(Citation::Blocked);
        }
        let query = Query { rules, pattern, signature: Signature::new(pattern) };
        let has_leaf = rules.leaf(pattern).is_some();
        for index in indexes {
            query.search_trie(&index.nodes, 0, pattern.empty, visit);
            if has_leaf {
                query.scan_bucket(&index.leaves, visit);
            }
        }
    }
}

struct Query<'a> {
    rules: &'a Rules,
    pattern: &'a Pattern,
    signature: Signature,
}

impl Query<'_> {
    /// Searches below `nodes[index]`. `empty` has the empty cells of the remaining columns.
    fn search_trie(
        &self,
        nodes: &[Node],
        index: usize,
        empty: u128,
        visit: &mut impl FnMut(Citation),
    ) {
        let Node { children, bucket, .. } = &nodes[index];
        self.scan_bucket(bucket, visit);
        let row = empty.trailing_zeros() as usize;
        let live = if row < CLOSED { children[row] } else { NO_NODE };
        if self.may_match_below(nodes, live) {
            self.search_trie(nodes, live as usize, empty >> STRIDE, visit);
        }
        if self.may_match_below(nodes, children[CLOSED]) {
            self.search_trie(nodes, children[CLOSED] as usize, empty >> STRIDE, visit);
        }
    }

    #[inline(always)]
    fn may_match_below(&self, nodes: &[Node], child: u32) -> bool {
        child != NO_NODE && self.signature.may_cover(nodes[child as usize].summary)
    }

    #[inline(always)]
    fn scan_bucket(&self, bucket: &Bucket, visit: &mut impl FnMut(Citation)) {
        // Macros run this at opt-level 0, where each step of an iterator is a call.
        let mut signatures = &*bucket.signatures;
        while let [signature, rest @ ..] = signatures {
            if self.signature.may_cover(*signature) {
                let (cited, citation) = &bucket.entries[bucket.entries.len() - signatures.len()];
                if self.rules.covers(self.pattern, cited) {
                    visit(*citation);
                }
            }
            signatures = rest;
        }
    }
}
