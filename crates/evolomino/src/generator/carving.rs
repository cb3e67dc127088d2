//! Takes clues away from a board with one solution, as long as that stays the only one.

use quadrat_core::{Cell, Error, Grid, Meter, Status, Stop};
use quadrat_milp::Solver;

use crate::solver::Solutions;
use crate::{Clue, Goal, IncrementalSolver, Puzzle, ilp};

/// A share of the clues at a time is left off the board and passed as assumptions, so that one model,
/// and what it learns, serves all their questions. More would leave the model's board too open.
const CLUES_PER_SUPPOSED: usize = 4;
const MIN_SUPPOSED: usize = 12;
/// A question that takes more steps is put off until the others are answered. Meanwhile its clue
/// keeps their searches short; later, with fewer clues round it, it is often quickly shown to be needed.
const QUICK_STEPS: u64 = 200_000;

pub(crate) fn clue_for(is_square: bool) -> Clue {
    if is_square { Clue::Square } else { Clue::Shaded }
}

/// A board whose clues agree with its one solution.
pub(crate) struct Carving<'a> {
    pub(crate) puzzle: Puzzle,
    pub(crate) solution: &'a Grid<bool>,
}

impl Carving<'_> {
    fn put(&mut self, cell: Cell, clue: Clue) {
        self.puzzle.clues_mut()[cell] = clue;
    }

    /// Removes each clue of `order` that is not needed: no solution of the others has its cell the
    /// other way. One that was needed stays needed, as fewer clues only allow more solutions.
    /// Says whether every question was answered within `steps`.
    pub(crate) fn by_search(
        &mut self,
        order: &[Cell],
        steps: u64,
        meter: &mut Meter,
    ) -> Result<bool, Stop> {
        let put_off = self.ask_all(order, steps.min(QUICK_STEPS), meter)?;
        if steps <= QUICK_STEPS {
            return Ok(put_off.is_empty());
        }
        let mut is_minimal = true;
        // A hard question is several times quicker with every other clue on the board.
        for cell in put_off {
            let rival = self.has_rival_at(cell, steps, meter)?;
            is_minimal &= rival.is_some();
            if rival == Some(false) {
                self.put(cell, Clue::Blank);
            }
        }
        Ok(is_minimal)
    }

    /// Whether the other clues allow a solution with `cell` the other way, if `steps` are enough to tell.
    pub(super) fn has_rival_at(
        &self,
        cell: Cell,
        steps: u64,
        meter: &mut Meter,
    ) -> Result<Option<bool>, Stop> {
        let turned = self.puzzle.with_clue(cell, clue_for(!self.solution[cell]));
        meter.within_steps(steps, |meter| Ok(Solutions::new(&turned, 1).next(meter)?.is_some()))
    }

    /// Returns the clues that are kept because their question took more than `steps`.
    fn ask_all(
        &mut self,
        mut order: &[Cell],
        steps: u64,
        meter: &mut Meter,
    ) -> Result<Vec<Cell>, Stop> {
        let mut undecided = Vec::new();
        let known: Vec<_> = self.solution.cells().map(|cell| (cell, self.solution[cell])).collect();
        let clues_to_ask = order.len();
        while !order.is_empty() {
            let size = MIN_SUPPOSED.max(self.puzzle.clued_cells().len() / CLUES_PER_SUPPOSED);
            let batch;
            (batch, order) = order.split_at(size.min(order.len()));
            batch.iter().for_each(|&cell| self.put(cell, Clue::Blank));
            let mut solver = IncrementalSolver::for_proofs(&self.puzzle);
            // Finding the known solution first makes it the saved phases, from which every search starts.
            solver.find(&known, meter)?;
            let mut clues: Vec<_> =
                batch.iter().rev().map(|&cell| (cell, self.solution[cell])).collect();
            for index in (0..clues.len()).rev() {
                meter.reached(clues_to_ask - order.len() - index - 1, clues_to_ask);
                clues[index].1 ^= true;
                let rival = meter.within_steps(steps, |meter| solver.find(&clues, meter))?;
                clues[index].1 ^= true;
                match rival {
                    Some(Some(_)) => {}
                    Some(None) => _ = clues.remove(index),
                    None => undecided.push(clues[index].0),
                }
            }
            clues.into_iter().for_each(|(cell, is_square)| self.put(cell, clue_for(is_square)));
        }
        Ok(undecided)
    }

    /// The same, with the integer programme.
    pub(super) fn by_programme(
        &mut self,
        order: &[Cell],
        steps: u64,
        solver: &mut dyn Solver,
        meter: &mut Meter,
    ) -> Result<bool, Error> {
        let mut is_minimal = true;
        for &cell in order {
            self.put(cell, clue_for(!self.solution[cell]));
            let budget = meter.remaining()?.with_step_limit(steps);
            let status = ilp::solve(&self.puzzle, Goal::FirstSolution, solver, &budget)?.status;
            is_minimal &= status != Status::Unknown;
            self.put(
                cell,
                if status == Status::None { Clue::Blank } else { clue_for(self.solution[cell]) },
            );
        }
        meter.remaining()?;
        Ok(is_minimal)
    }

    /// Whether every clue is proved to be needed, within `steps` for each.
    pub(super) fn is_minimal(&self, steps: u64, meter: &mut Meter) -> Result<bool, Stop> {
        for cell in self.puzzle.clued_cells() {
            if self.has_rival_at(cell, steps, meter)? != Some(true) {
                return Ok(false);
            }
        }
        Ok(true)
    }
}
