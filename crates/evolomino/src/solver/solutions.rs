//! The first few solutions of a board: by placements if that is quick, and otherwise by the SAT solver.

use std::collections::VecDeque;

use quadrat_core::{Grid, Meter, Stop};

use super::incremental::IncrementalSolver;
use super::placing;
use crate::Puzzle;

/// Gives up to a wanted number of different solutions, which are not yet checked against the rules.
pub struct Solutions<'a> {
    /// Until the first is asked for: the board, and how many are wanted.
    request: Option<(&'a Puzzle, usize)>,
    small_first: bool,
    placed: VecDeque<Grid<bool>>,
    /// For the solutions that placements did not find, if there may be any.
    solver: Option<IncrementalSolver>,
    /// The solver's last solution, which it has yet to exclude.
    last: Option<Grid<bool>>,
}

impl<'a> Solutions<'a> {
    pub fn new(puzzle: &'a Puzzle, wanted: usize) -> Self {
        Self {
            request: Some((puzzle, wanted)),
            small_first: true,
            placed: VecDeque::new(),
            solver: None,
            last: None,
        }
    }

    /// The same without the first try of the smallest blocks, which a board with few clues gets.
    pub fn of_any_size(puzzle: &'a Puzzle, wanted: usize) -> Self {
        Self { small_first: false, ..Self::new(puzzle, wanted) }
    }

    /// Some solution of `puzzle` or a proof that it has none, if `steps` are enough for that.
    pub fn within(
        puzzle: &'a Puzzle,
        steps: u64,
        meter: &mut Meter,
    ) -> Result<Option<Option<Grid<bool>>>, Stop> {
        meter.try_steps(steps, |meter| Self::new(puzzle, 1).next(meter))
    }

    /// A solution of `puzzle` that differs from `known`.
    pub fn other_than(
        puzzle: &'a Puzzle,
        known: &Grid<bool>,
        meter: &mut Meter,
    ) -> Result<Option<Grid<bool>>, Stop> {
        let mut solutions = Self::new(puzzle, 2);
        match solutions.next(meter)? {
            Some(first) if first == *known => solutions.next(meter),
            first => Ok(first),
        }
    }

    /// The squares of another solution, or `None` if there is proved to be none.
    pub fn next(&mut self, meter: &mut Meter) -> Result<Option<Grid<bool>>, Stop> {
        if let Some((puzzle, wanted)) = self.request {
            let placing::Outcome { solutions, rest } =
                placing::solve(puzzle, wanted, self.small_first, meter)?;
            (self.request, self.placed, self.solver) = (None, solutions.into(), rest);
        }
        let Some(solver) = &mut self.solver else { return Ok(self.placed.pop_front()) };
        if let Some(last) = self.last.take() {
            solver.exclude(&last);
        }
        self.last = self
            .placed
            .pop_front()
            .map_or_else(|| solver.find(&[], meter), |placed| Ok(Some(placed)))?;
        Ok(self.last.clone())
    }
}
