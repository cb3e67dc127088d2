//! Solving, with every solution passed by the rule checker.

use quadrat_core::{Budget, CheckerVeto, Error, Goal, Meter, pick};

use crate::solver::Solutions;
use crate::{Puzzle, Solution};

/// What a search found out about a board.
pub type Verdict = quadrat_core::Verdict<Solution>;

/// Solves a board. The same board always gives the same solutions, within one version.
pub fn solve(puzzle: &Puzzle, goal: Goal, budget: &Budget) -> Result<Verdict, Error> {
    solve_within(puzzle, goal, &mut Meter::start(budget))
}

/// The same as a part of other work.
pub(crate) fn solve_within(
    puzzle: &Puzzle,
    goal: Goal,
    meter: &mut Meter,
) -> Result<Verdict, Error> {
    let mut solutions = Solutions::new(puzzle, if goal == Goal::FirstSolution { 1 } else { 2 });
    let mut last: Option<Solution> = None;
    Verdict::settle(goal, || {
        let found = match solutions.next(meter) {
            Ok(found) => found.map(|squares| Solution::checked(puzzle, squares)).transpose()?,
            Err(stop) => return Ok(Err(stop)),
        };
        if found.is_some() && found == last {
            return Err(CheckerVeto::new(pick(
                "The same solution was found twice.",
                "A mesma solução foi achada duas vezes.",
            ))
            .into());
        }
        last.clone_from(&found);
        Ok(Ok(found))
    })
}
