//! The exit statuses.

use std::process::ExitCode;

use connect4::ReachError;

pub const HELP: &str = "Exit status: 0 for success, 1 when the answer is no, 2 for input or usage \
                        that cannot be understood, 3 when a budget ran out.";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exit {
    Success = 0,
    /// The answer is no: not valid, or not all proved.
    No = 1,
    /// The input or the usage cannot be understood. clap exits with the same.
    BadInput = 2,
    /// A budget ran out, and nothing else failed.
    Undecided = 3,
}

impl Exit {
    /// The status of a run in which both happened.
    pub fn and(self, other: Self) -> Self {
        let gravest_first = [Self::BadInput, Self::No, Self::Undecided];
        gravest_first.into_iter().find(|&exit| exit == self || exit == other).unwrap_or(self)
    }
}

impl From<Exit> for ExitCode {
    fn from(exit: Exit) -> Self {
        Self::from(exit as u8)
    }
}

impl From<ReachError> for Exit {
    fn from(error: ReachError) -> Self {
        if matches!(error, ReachError::OutOfBudget { .. }) { Self::Undecided } else { Self::No }
    }
}
