//! What the tests and benchmarks share.

pub mod artifacts;
pub mod games;
pub mod generated;
pub mod oracle;
pub mod proof_games;
pub mod proof_player;
pub mod puzzles;
pub mod scratch;
pub mod spelling;
pub mod type_cases;
pub mod windows;

/// The puzzles that the command ships. Building the workspace proves them.
pub static SHIPPED_PUZZLES: &[connect4::Puzzle] = connect4::puzzles!("../cli/puzzles.toml");

/// Every Rust block in the manual is a test.
#[cfg(doctest)]
mod pages {
    macro_rules! pages {
        ($($name:ident: $path:literal,)*) => {$(
            #[doc = include_str!(concat!("../../", $path))]
            struct $name;
        )*};
    }

    pages! {
        Readme: "README.md",
        Architecture: "docs/architecture.md",
        CertificateFormat: "docs/certificate-format.md",
        Compiler: "docs/compiler.md",
        Engine: "docs/engine.md",
        Functions: "docs/functions.md",
        Notation: "docs/notation.md",
        Opponent: "docs/opponent.md",
        Patterns: "docs/patterns.md",
        Performance: "docs/performance.md",
        Play: "docs/play.md",
        Proofs: "docs/proofs.md",
        PuzzleReference: "docs/puzzle-reference.md",
        Puzzles: "docs/puzzles.md",
        Solution: "docs/solution.md",
        Solver: "docs/solver.md",
        Strategy: "docs/strategy.md",
        StrategyFormat: "docs/strategy-format.md",
        Types: "docs/types.md",
    }
}
