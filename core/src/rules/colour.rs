use core::{error::Error, fmt, str::FromStr};

/// The colour of a disc, and of the player who drops it.
///
/// It prints as `yellow` or `red`, or with `{:#}` as `Yellow` or `Red`. It parses from those in any
/// case, from their initials and emoji, and from `black`, which is yellow.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Colour {
    /// 🟡, who starts unless told otherwise.
    Yellow,
    /// 🔴
    Red,
}

impl Colour {
    /// The opponent.
    #[must_use]
    pub const fn other(self) -> Self {
        match self {
            Self::Yellow => Self::Red,
            Self::Red => Self::Yellow,
        }
    }

    /// The opponent if `swaps`, and otherwise this colour.
    pub(crate) const fn other_if(self, swaps: bool) -> Self {
        if swaps { self.other() } else { self }
    }

    /// `'🟡'` or `'🔴'`.
    pub const fn emoji(self) -> char {
        match self {
            Self::Yellow => '🟡',
            Self::Red => '🔴',
        }
    }

    /// `==`, which a `const fn` cannot call.
    pub(crate) const fn is(self, other: Self) -> bool {
        self as u8 == other as u8
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let names = if f.alternate() { ["Yellow", "Red"] } else { ["yellow", "red"] };
        f.pad(names[*self as usize])
    }
}

impl FromStr for Colour {
    type Err = ColourError;

    fn from_str(text: &str) -> Result<Self, ColourError> {
        let text = text.trim().trim_end_matches('\u{fe0f}');
        let is_any = |names: &[&str]| names.iter().any(|name| name.eq_ignore_ascii_case(text));
        if is_any(&["yellow", "y", "🟡", "black"]) {
            Ok(Self::Yellow)
        } else if is_any(&["red", "r", "🔴"]) {
            Ok(Self::Red)
        } else {
            Err(ColourError)
        }
    }
}

/// The text is not the name of a [`Colour`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ColourError;

impl fmt::Display for ColourError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a colour is `red` or `yellow`")
    }
}

impl Error for ColourError {}
