//! Counts solutions by listing them.

use std::ops::ControlFlow;

use quadrat_core::{Grid, Meter, Stop};

use super::model::SatResult;
use super::schedule::{self, Coverage, Schedule};
use crate::Puzzle;

/// A count under way.
pub struct Tally {
    schedule: Schedule,
    limit: Option<u128>,
    /// The most solutions that any one model has had. Each model is counted from zero, so none has
    /// to remember the solutions of another.
    pub count: u128,
}

impl Tally {
    pub fn new(puzzle: &Puzzle, limit: Option<u128>) -> Self {
        let steps = if limit.is_some() { schedule::SMALL_FIRST } else { schedule::EXACT_FIRST };
        Self { schedule: Schedule::new(puzzle, steps), limit, count: 0 }
    }

    /// Counts until the limit, or until `inspect` refuses a solution. Says whether it counted all.
    pub fn run(
        &mut self,
        meter: &mut Meter,
        mut inspect: impl FnMut(Grid<bool>) -> ControlFlow<()>,
    ) -> Result<bool, Stop> {
        while self.limit != Some(self.count) {
            let stage = self.schedule.next_stage(meter)?.ok_or(Stop::MemoryLimit)?;
            match (stage.coverage, stage.model) {
                (Coverage::Confined, None) => {}
                (_, None) => return Ok(true),
                (Coverage::Relaxed, Some(mut model)) => {
                    if self.count == 0
                        && matches!(model.find(&[], 2 * meter.steps(), meter)?, SatResult::Unsat)
                    {
                        return Ok(true);
                    }
                }
                (coverage, Some(mut model)) => {
                    let mut walk = model.start_walk();
                    let mut listed = 0;
                    while let Some(squares) = model.advance(&mut walk, meter)? {
                        // The rule checker reads every cell.
                        meter.spend(squares.width() * squares.height() / 4)?;
                        if inspect(squares).is_break() {
                            return Ok(false);
                        }
                        listed += 1;
                        if listed > self.count {
                            self.count = listed;
                            meter.found(1);
                        }
                        if self.limit == Some(listed) {
                            return Ok(false);
                        }
                    }
                    if coverage == Coverage::Exact {
                        return Ok(true);
                    }
                }
            }
        }
        Ok(false)
    }
}
