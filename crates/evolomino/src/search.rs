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
    let mut solutions: Vec<Solution> = Vec::new();
    let (status, stopped) = loop {
        match inquiry.find(&[], &mut meter) {
            Err(stop) => break (Status::Unknown, Some(stop)),
            Ok(None) if solutions.is_empty() => break (Status::None, None),
            Ok(None) => break (Status::Unique, None),
            Ok(Some(squares)) => solutions.push(Solution::checked(puzzle, squares)?),
        }
        match (goal, &solutions[..]) {
            (Goal::FirstSolution, _) => break (Status::Solved, None),
            (_, [first]) => inquiry.exclude(first.squares()),
            (_, [first, second]) if first != second => break (Status::Multiple, None),
            _ => return Err(CheckerVeto::new("The same solution was found twice.")),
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
