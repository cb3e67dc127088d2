//! Goes through the solutions of a board, each once.

use quadrat_core::{Grid, Meter, Stop};
use quadrat_sat::Enumeration;

use super::model::{Model, SatResult};
use super::schedule::{self, Coverage, Schedule};
use crate::Puzzle;

/// A walk under way. Its solutions are not yet checked against the rules.
pub struct Walk {
    schedule: Schedule,
    current: Option<(Coverage, Model, Enumeration)>,
    /// The confined models that have been walked. A later model has their solutions again.
    walked: Vec<Model>,
    has_found_any: bool,
    is_over: bool,
}

impl Walk {
    /// A walk that is meant to reach the end.
    pub fn new(puzzle: &Puzzle) -> Self {
        Self::on(Schedule::new(puzzle, schedule::EXACT_FIRST))
    }

    /// One that finds its first solutions soon, even on an open board.
    pub fn small_first(puzzle: &Puzzle) -> Self {
        Self::on(Schedule::new(puzzle, schedule::SMALL_FIRST))
    }

    pub fn on(schedule: Schedule) -> Self {
        Self { schedule, current: None, walked: Vec::new(), has_found_any: false, is_over: false }
    }

    /// The squares of another solution, or `None` if there is none. After an error it cannot go on.
    pub fn next(&mut self, meter: &mut Meter) -> Result<Option<Grid<bool>>, Stop> {
        while !self.is_over {
            let Some((coverage, model, enumeration)) = &mut self.current else {
                self.start_model(meter)?;
                continue;
            };
            if let Some(squares) = model.advance(enumeration, meter)? {
                if self.is_new(&squares, meter)? {
                    self.has_found_any = true;
                    return Ok(Some(squares));
                }
            } else {
                self.is_over = *coverage == Coverage::Exact;
                let walked = self.current.take().filter(|_| self.has_found_any);
                self.walked.extend(walked.map(|(_, model, _)| model));
            }
        }
        Ok(None)
    }

    fn start_model(&mut self, meter: &mut Meter) -> Result<(), Stop> {
        let stage = self.schedule.next_stage(meter)?.ok_or(Stop::MemoryLimit)?;
        match (stage.coverage, stage.model) {
            (Coverage::Confined, None) => {}
            (_, None) => self.is_over = true,
            (Coverage::Relaxed, Some(mut model)) => {
                self.is_over = !self.has_found_any
                    && matches!(model.find(&[], 2 * meter.steps(), meter)?, SatResult::Unsat);
            }
            (coverage, Some(model)) => {
                let enumeration = model.start_walk();
                self.current = Some((coverage, model, enumeration));
            }
        }
        Ok(())
    }

    fn is_new(&mut self, squares: &Grid<bool>, meter: &mut Meter) -> Result<bool, Stop> {
        for model in self.walked.iter_mut().rev() {
            let cells: Vec<_> = squares.cells().map(|cell| (cell, squares[cell])).collect();
            if matches!(model.find(&cells, u64::MAX, meter)?, SatResult::Sat(_)) {
                return Ok(false);
            }
        }
        Ok(true)
    }
}
