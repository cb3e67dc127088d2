//! How a command came out.

use quadrat::{Existence, Hint, Status, Stop};

/// An exit status. They are in order of rank: over several inputs, the greatest is the command's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Exit {
    /// Yes, or done.
    Yes,
    /// A proved no.
    No,
    /// Out of time, an open problem, or no construction at hand.
    Undecided,
    /// Bad input, bad usage, or a failure.
    Error,
}

impl Exit {
    /// A search that was stopped is undecided, whatever it had found.
    pub(crate) fn of_search(status: Status, stopped: Option<Stop>) -> Self {
        match (stopped, status) {
            (Some(_), _) => Self::Undecided,
            (None, Status::None) => Self::No,
            (None, _) => Self::Yes,
        }
    }

    pub(crate) fn of_hint<S>(hint: &Hint<S>) -> Self {
        match hint {
            Hint::Wrong(_) | Hint::None => Self::No,
            Hint::Unknown { .. } => Self::Undecided,
            _ => Self::Yes,
        }
    }

    /// Its number.
    pub fn code(self) -> u8 {
        match self {
            Self::Yes => 0,
            Self::No => 1,
            Self::Error => 2,
            Self::Undecided => 3,
        }
    }
}

impl From<Existence> for Exit {
    fn from(status: Existence) -> Self {
        match status {
            Existence::Found => Self::Yes,
            Existence::None => Self::No,
            _ => Self::Undecided,
        }
    }
}
