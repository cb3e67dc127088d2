//! Solutions one by one, each passed by the rule checker.

use std::ops::ControlFlow;

use quadrat_core::{Budget, Count, Error, Meter};

use crate::solver::Walk;
use crate::{Puzzle, Solution};

/// Hands `visit` each solution of a board once, until it breaks off. Memory does not grow with
/// their number.
pub fn list(
    puzzle: &Puzzle,
    budget: &Budget,
    mut visit: impl FnMut(Solution) -> ControlFlow<()>,
) -> Result<Count, Error> {
    let mut list = List::new(puzzle, Walk::small_first(puzzle));
    list.go_on(&mut Meter::start(budget), |solution, _, _| visit(solution))
}

pub(super) struct List<'a> {
    puzzle: &'a Puzzle,
    walk: Walk,
    count: u128,
}

impl<'a> List<'a> {
    pub(super) fn new(puzzle: &'a Puzzle, walk: Walk) -> Self {
        Self { puzzle, walk, count: 0 }
    }

    /// Visits more solutions, each with the count so far and the steps spent. If `visit` breaks off,
    /// this can be called again.
    pub(super) fn go_on(
        &mut self,
        meter: &mut Meter,
        mut visit: impl FnMut(Solution, u128, u64) -> ControlFlow<()>,
    ) -> Result<Count, Error> {
        // The rule checker reads every cell.
        let steps = self.puzzle.width() * self.puzzle.height() / 4;
        let outcome = loop {
            match meter.spend(steps).and_then(|()| self.walk.next(meter)) {
                Ok(Some(squares)) => {
                    self.count += 1;
                    meter.found(1);
                    let solution = Solution::checked(self.puzzle, squares)?;
                    if visit(solution, self.count, meter.steps()).is_break() {
                        break Ok(false);
                    }
                }
                Ok(None) => break Ok(true),
                Err(stop) => break Err(stop),
            }
        };
        Ok(Count::new(self.count, outcome))
    }
}
