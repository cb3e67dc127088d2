//! Takes clues away from a board with one solution, as long as that stays the only one.

use quadrat_core::{Cell, Grid, Meter, Status, Stop};
use quadrat_milp::Solver;

use super::SetterError;
use crate::deduction::Grader;
use crate::{Clue, Goal, Grade, Inquiry, Puzzle, ilp};

/// This many clues at a time are left off the board and supposed instead, so that one model, and
/// what it learns, serves all their questions. More would leave the model's board too open.
const CLUES_PER_MODEL: usize = 24;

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
        let mut is_minimal = true;
        let known: Vec<_> = self.solution.cells().map(|cell| (cell, self.solution[cell])).collect();
        for chunk in order.chunks(CLUES_PER_MODEL) {
            chunk.iter().for_each(|&cell| self.put(cell, Clue::Blank));
            let mut inquiry = Inquiry::for_proofs(&self.puzzle);
            // Finding the known solution first has every search start out from it.
            inquiry.find(&known, meter)?;
            let mut clues: Vec<_> =
                chunk.iter().rev().map(|&cell| (cell, self.solution[cell])).collect();
            for index in (0..clues.len()).rev() {
                clues[index].1 ^= true;
                let rival = meter.within_steps(steps, |meter| inquiry.find(&clues, meter))?;
                clues[index].1 ^= true;
                is_minimal &= rival.is_some();
                if rival == Some(None) {
                    clues.remove(index);
                }
            }
            clues.into_iter().for_each(|(cell, is_square)| self.put(cell, clue_for(is_square)));
        }
        Ok(is_minimal)
    }

    /// The same, with the integer programme.
    pub(super) fn by_programme(
        &mut self,
        order: &[Cell],
        steps: u64,
        solver: &mut dyn Solver,
        meter: &mut Meter,
    ) -> Result<bool, SetterError> {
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

    /// Removes each clue that techniques up to `grade` get back from the others. What they then
    /// deduce includes the board as it was, so they still solve it.
    pub(super) fn by_reasoning(
        &mut self,
        order: &[Cell],
        grade: Grade,
        grader: &dyn Grader,
        meter: &mut Meter,
    ) -> Result<(), Stop> {
        for &cell in order {
            self.put(cell, Clue::Blank);
            if grader.needs(&self.puzzle, Some(cell), grade, meter)?.is_none() {
                self.put(cell, clue_for(self.solution[cell]));
            }
        }
        Ok(())
    }

    /// Whether every clue is proved to be needed, within `steps` for each.
    pub(super) fn is_minimal(&self, steps: u64, meter: &mut Meter) -> Result<bool, Stop> {
        for cell in self.puzzle.clued_cells() {
            let flipped = self.puzzle.with_clue(cell, clue_for(!self.solution[cell]));
            if !matches!(
                meter.within_steps(steps, |meter| Inquiry::new(&flipped).find(&[], meter))?,
                Some(Some(_))
            ) {
                return Ok(false);
            }
        }
        Ok(true)
    }
}
