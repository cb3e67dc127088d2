//! Solving and counting, with every solution passed by the rule checker.

use std::ops::ControlFlow;

use quadrat_core::{Budget, CheckerVeto, Count, Error, Goal, Meter};

use crate::solver::{IncrementalSolver, Tally};
use crate::{Puzzle, Solution};

/// What a search found out about a board.
pub type Verdict = quadrat_core::Verdict<Solution>;

/// Solves a board. The same board always gives the same solutions, within one version.
pub fn solve(puzzle: &Puzzle, goal: Goal, budget: &Budget) -> Result<Verdict, Error> {
    let mut meter = Meter::start(budget);
    let mut solver = IncrementalSolver::new(puzzle);
    let mut last: Option<Solution> = None;
    Verdict::settle(goal, || {
        if let Some(solution) = &last {
            solver.exclude(solution.squares());
        }
        let found = match solver.find(&[], &mut meter) {
            Ok(found) => found.map(|squares| Solution::checked(puzzle, squares)).transpose()?,
            Err(stop) => return Ok(Err(stop)),
        };
        if found.is_some() && found == last {
            return Err(CheckerVeto::new("The same solution was found twice.").into());
        }
        last.clone_from(&found);
        Ok(Ok(found))
    })
}

/// Counts the solutions of a board, stopping at `limit` if there is one.
pub fn count(puzzle: &Puzzle, limit: Option<u128>, budget: &Budget) -> Result<Count, Error> {
    let mut tally = Tally::new(puzzle, limit);
    let mut veto = None;
    let complete = tally.run(&mut Meter::start(budget), |squares| {
        veto = Solution::checked(puzzle, squares).err();
        if veto.is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    });
    veto.map_or(Ok(Count::new(tally.count, complete)), |veto| Err(veto.into()))
}
