//! None, one or several: the question that every solver answers.

use serde::Serialize;

use crate::{Status, Stop};

/// When a search has found enough.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Goal {
    /// Find a solution, and then a second one or a proof that there is none.
    #[default]
    Uniqueness,
    /// Stop at one solution.
    FirstSolution,
}

/// What a search found out about a puzzle.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Verdict<S> {
    /// How many solutions the puzzle has, as far as that is known.
    pub status: Status,
    /// The solutions found: at most two.
    pub solutions: Vec<S>,
    /// What stopped the search, if the status is [`Status::Unknown`].
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stopped: Option<Stop>,
}

impl<S> Verdict<S> {
    #[doc(hidden)]
    pub fn none() -> Self {
        Self { status: Status::None, solutions: Vec::new(), stopped: None }
    }

    #[doc(hidden)]
    pub fn stopped(stop: Stop) -> Self {
        Self { status: Status::Unknown, solutions: Vec::new(), stopped: Some(stop) }
    }

    #[doc(hidden)]
    pub fn map<T>(self, convert: impl FnMut(S) -> T) -> Verdict<T> {
        let Self { status, solutions, stopped } = self;
        Verdict { status, solutions: solutions.into_iter().map(convert).collect(), stopped }
    }

    /// The verdict of an engine whose `next` finds a new solution each time, or proves that none is
    /// left.
    #[doc(hidden)]
    pub fn settle<E>(
        goal: Goal,
        mut next: impl FnMut() -> Result<Result<Option<S>, Stop>, E>,
    ) -> Result<Self, E> {
        let mut solutions = Vec::new();
        let (status, stopped) = loop {
            match next()? {
                Err(stop) => break (Status::Unknown, Some(stop)),
                Ok(None) if solutions.is_empty() => break (Status::None, None),
                Ok(None) => break (Status::Unique, None),
                Ok(Some(solution)) => solutions.push(solution),
            }
            if goal == Goal::FirstSolution {
                break (Status::Solved, None);
            } else if solutions.len() == 2 {
                break (Status::Multiple, None);
            }
        };
        Ok(Self { status, solutions, stopped })
    }
}
