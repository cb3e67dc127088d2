//! Finds the next step on any board that has a solution, and gives up in time on one that is wide open.

use quadrat_core::{Cell, Grade, Grid, Meter, Stop};

use super::finding::Finding;
use super::path::Path;
use crate::shapes::{Bitboard, Place};
use crate::{IncrementalSolver, Puzzle};

/// On a board with several solutions, each way of finding a step gives up after this much work for
/// each arrow. An open board has no end of cases, and all that matters is that it is open.
const PATIENCE: u64 = 1_000_000;
/// The solver's steps are shorter than those of reasoning.
const PATIENCE_WITH_SOLVER: u64 = 5 * PATIENCE;

/// The ways of finding a step that have been given up.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct GivenUp {
    suppositions: bool,
    /// The solutions may then share more than the steps decide.
    pub(super) search: bool,
}

pub(super) struct Stepper<'a> {
    puzzle: &'a Puzzle,
    /// The player's marks.
    known: &'a [(Cell, bool)],
    /// A solution that agrees with them.
    solution: &'a Grid<bool>,
    is_unique: bool,
    pub(super) given_up: GivenUp,
    solver: Option<IncrementalSolver>,
    /// Cells that have been seen both full and empty.
    varying: Grid<bool>,
}

impl<'a> Stepper<'a> {
    pub(super) fn new(
        puzzle: &'a Puzzle,
        known: &'a [(Cell, bool)],
        solution: &'a Grid<bool>,
        is_unique: bool,
    ) -> Self {
        let (given_up, varying) = (GivenUp::default(), solution.map(|_| false));
        Self { puzzle, known, solution, is_unique, given_up, solver: None, varying }
    }

    pub(super) fn next<B: Bitboard>(
        &mut self,
        path: &mut Path<B>,
        meter: &mut Meter,
    ) -> Result<Option<Finding<B>>, Stop> {
        if path.study.undecided.is_empty() {
            return Ok(None);
        }
        for sight in path.sights(Grade::Expert) {
            if let Some(step) = path.direct(sight, meter)? {
                return Ok(Some(step));
            } else if !self.given_up.suppositions {
                match meter
                    .within_steps(self.allowance(PATIENCE), |meter| path.indirect(sight, meter))?
                {
                    Some(Some(step)) => return Ok(Some(step)),
                    found => self.given_up.suppositions = found.is_none(),
                }
            }
        }
        let places = path.worth_searching();
        if self.is_unique || self.given_up.search {
            return Ok(self.is_unique.then(|| path.searched(places[0])));
        }
        let steps = self.allowance(PATIENCE_WITH_SOLVER);
        let shared = meter.within_steps(steps, |meter| self.first_shared(&places, meter))?;
        self.given_up.search = shared.is_none();
        Ok(shared.flatten().map(|place| path.searched(place)))
    }

    fn allowance(&self, steps: u64) -> u64 {
        // A step floods the board, which takes longer the further it has to go.
        let reach = self.puzzle.width().max(self.puzzle.height()).div_ceil(20);
        let steps = steps * self.puzzle.arrows().len().clamp(1, 32) as u64 / reach as u64;
        if self.is_unique { u64::MAX } else { steps }
    }

    /// The first of `places` where all solutions with the known cells agree.
    fn first_shared(&mut self, places: &[Place], meter: &mut Meter) -> Result<Option<Place>, Stop> {
        let solver = self.solver.get_or_insert_with(|| IncrementalSolver::new(self.puzzle));
        for &place in places {
            let cell = place.cell();
            if self.varying[cell] {
                continue;
            }
            let question = [self.known, &[(cell, !self.solution[cell])]].concat();
            let Some(rival) = solver.find(&question, meter)? else { return Ok(Some(place)) };
            rival.cells().for_each(|cell| self.varying[cell] |= rival[cell] != self.solution[cell]);
            meter.spend(rival.values().len())?;
        }
        Ok(None)
    }
}
