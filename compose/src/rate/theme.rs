//! The themes, and their words.

use std::{error::Error, fmt, str::FromStr};

/// Defines [`Theme`] from the table below.
macro_rules! themes {
    ($($(#[$doc:meta])* $theme:ident: $name:literal, $title:literal, $description:literal;)*) => {
        /// An idea that a puzzle shows. It prints as its [name](Self::name), and is read from that.
        ///
        /// `docs/themes.md` has a diagram for each. A *threat* is an empty cell that would complete a
        /// player's four. It is *playable* if a disc can land there now.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        pub enum Theme {$($(#[$doc])* $theme,)*}

        impl Theme {
            /// Every theme.
            pub const ALL: &[Self] = &[$(Self::$theme),*];

            /// Its name in files and flags, such as `double-threat`.
            pub const fn name(self) -> &'static str {
                [$($name),*][self as usize]
            }

            /// Its name for a reader, such as `Double threat`.
            pub const fn title(self) -> &'static str {
                [$($title),*][self as usize]
            }

            /// A sentence that tells a reader the idea, and so serves as a hint.
            pub const fn description(self) -> &'static str {
                [$($description),*][self as usize]
            }
        }
    };
}

themes! {
    /// The key makes four in a row.
    WinAtOnce: "win-at-once", "Win at once", "One disc makes four in a row.";
    /// The key does not win at once, and fills a playable threat of the opponent's.
    Block: "block", "Block", "The opponent is about to make four.";
    /// The key leaves its player with a playable threat.
    Forcing: "forcing", "Forcing move",
        "The first move makes a threat that must be blocked at once.";
    /// The key does not win at once, and is neither a block nor forcing.
    Quiet: "quiet", "Quiet move", "The first move is no block, and forces none.";
    /// The key neither wins nor blocks, and lands directly below a threat of its own player's,
    /// which the opponent can then fill without losing at once.
    Sacrifice: "sacrifice", "Sacrifice", "Give up a threat of your own, by playing below it.";
    /// The win takes three moves or more, and each but the last leaves a playable threat.
    Chain: "chain", "Chain of threats", "Keep making threats that must be blocked at once.";
    /// At its last turn the loser faces playable threats in two columns or more.
    DoubleThreat: "double-threat", "Double threat", "Threaten four in two columns at once.";
    /// At its last turn the loser faces a playable threat with another directly above it.
    StackedThreats: "stacked-threats", "Stacked threats",
        "Have one threat directly above another, so that the block opens the way.";
    /// At its last turn the loser faces no playable threat, and loses because it must move.
    Zugzwang: "zugzwang", "Zugzwang", "Leave the opponent nowhere to play but below your threat.";
    /// A zugzwang that is won on an odd row, in a cell that has been a threat ever since the key.
    OddThreat: "odd-threat", "Odd threat", "A threat on an odd row wins as the board fills.";
    /// The same, on an even row. The bottom row is the first.
    EvenThreat: "even-threat", "Even threat", "A threat on an even row wins as the board fills.";
}

impl fmt::Display for Theme {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Theme {
    type Err = ThemeError;

    /// Reads a name in any letter case, with a space or `_` for `-`.
    fn from_str(text: &str) -> Result<Self, ThemeError> {
        let name = text.trim().to_ascii_lowercase().replace([' ', '_'], "-");
        Self::ALL.iter().copied().find(|theme| theme.name() == name).ok_or(ThemeError)
    }
}

/// A text is not the name of a [`Theme`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ThemeError;

impl fmt::Display for ThemeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let names: Vec<_> = Theme::ALL.iter().map(|theme| theme.name()).collect();
        write!(f, "the themes are {}", names.join(", "))
    }
}

impl Error for ThemeError {}
