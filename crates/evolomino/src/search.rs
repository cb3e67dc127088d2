//! Solving and counting, with every solution passed by the rule checker.

use std::ops::ControlFlow;

use quadrat_core::{Budget, CheckerVeto, Count, Meter, Status, Stop};
use serde::Serialize;

use crate::solver::{Inquiry, Tally};
use crate::{Puzzle, Solution};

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

/// What a search found out about a board.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Verdict {
    /// How many solutions the board has, as far as that is known.
    pub status: Status,
    /// The solutions found: at most two.
    pub solutions: Vec<Solution>,
    /// What stopped the search, if the status is [`Status::Unknown`].
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stopped: Option<Stop>,
}

/// Solves a board. The same board always gives the same solutions, within one version.
pub fn solve(puzzle: &Puzzle, goal: Goal, budget: &Budget) -> Result<Verdict, CheckerVeto> {
    let mut meter = Meter::start(budget);
    let mut inquiry = Inquiry::new(puzzle);
    let mut last: Option<Solution> = None;
    settle(goal, || {
        if let Some(solution) = &last {
            inquiry.exclude(solution.squares());
        }
        let found = match inquiry.find(&[], &mut meter) {
            Ok(found) => found.map(|squares| Solution::checked(puzzle, squares)).transpose()?,
            Err(stop) => return Ok(Err(stop)),
        };
        if found.is_some() && found == last {
            return Err(CheckerVeto::new("The same solution was found twice."));
        }
        last.clone_from(&found);
        Ok(Ok(found))
    })
}

/// The verdict of an engine whose `next` finds a new solution each time, or proves that none is left.
pub(crate) fn settle<E>(
    goal: Goal,
    mut next: impl FnMut() -> Result<Result<Option<Solution>, Stop>, E>,
) -> Result<Verdict, E> {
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
    Ok(Verdict { status, solutions, stopped })
}

/// Counts the solutions of a board, stopping at `limit` if there is one.
pub fn count(puzzle: &Puzzle, limit: Option<u128>, budget: &Budget) -> Result<Count, CheckerVeto> {
    let mut tally = Tally::new(puzzle, limit);
    let mut veto = None;
    let complete = tally.run(&mut Meter::start(budget), |squares| {
        veto = Solution::checked(puzzle, squares).err();
        if veto.is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    });
    veto.map_or(Ok(Count::new(tally.count, complete)), Err)
}
