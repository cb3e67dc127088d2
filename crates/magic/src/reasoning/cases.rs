//! When nothing follows directly: suppose each value of one cell, and follow it to a contradiction.

use quadrat_core::{Cell, Grade, Meter, Stop};

use super::board::Board;
use super::finding::{Finding, Outcome, Why};
use crate::{Number, Square};

/// Nobody reads a longer refutation of one value.
const MAX_STEPS_IN_A_CASE: usize = 30;
const CELLS_TRIED: usize = 4;

impl Board {
    /// The shortest analysis of a few cells. The board must have `solution` as its only one, or none.
    pub(super) fn by_cases(
        &self,
        solution: Option<&Square>,
        meter: &mut Meter,
    ) -> Result<Option<Finding>, Stop> {
        let mut analyses = Vec::new();
        for (cell, values) in self.cells_by_fewest_candidates(meter)?.into_iter().take(CELLS_TRIED)
        {
            let right = solution.map(|solution| &solution.0[cell]);
            let mut cases = Vec::new();
            for value in values.into_iter().filter(|value| Some(value) != right) {
                let steps = self.refutation(cell, &value, &mut { MAX_STEPS_IN_A_CASE }, meter)?;
                cases.push((
                    value,
                    steps.unwrap_or_else(|| {
                        vec![self.finding(Why::Search, [], Outcome::Impossible)]
                    }),
                ));
            }
            let searches =
                cases.iter().filter(|(_, steps)| matches!(steps[0].why, Why::Search)).count();
            analyses.push((
                searches,
                self.analysis(
                    cell,
                    cases,
                    right.map_or(Outcome::Impossible, |right| Outcome::Place(cell, right.clone())),
                ),
            ));
        }
        Ok(analyses
            .into_iter()
            .min_by_key(|(searches, analysis)| (*searches, analysis.length()))
            .map(|(_, analysis)| analysis))
    }

    /// The blanks with the values that they can take, those with the fewest first.
    pub(super) fn cells_by_fewest_candidates(
        &self,
        meter: &mut Meter,
    ) -> Result<Vec<(Cell, Vec<Number>)>, Stop> {
        let needs = self.needs(self.max_blanks(), meter)?;
        let mut cells: Vec<(_, Vec<_>)> = self
            .candidates(&needs)
            .into_iter()
            .map(|(cell, values, _)| (cell, values.into_iter().collect()))
            .collect();
        cells.sort_by_key(|(_, values)| values.len());
        Ok(cells)
    }

    fn analysis(&self, cell: Cell, cases: Vec<(Number, Vec<Finding>)>, result: Outcome) -> Finding {
        let lines = self.task.lines().filter(|line| line.contains(cell, self.order()));
        self.finding(Why::Cases(cell, cases), lines, result)
    }

    /// `None` if it takes more than `steps_left`.
    fn refutation(
        &self,
        cell: Cell,
        value: &Number,
        steps_left: &mut usize,
        meter: &mut Meter,
    ) -> Result<Option<Vec<Finding>>, Stop> {
        let mut board = self.clone();
        let mut steps = Vec::new();
        board.task.partial.0[cell] = Some(value.clone());
        let is_open = board.propagate(Grade::Hard, &mut steps, meter)?;
        let Some(left) = steps_left.checked_sub(steps.len() + 1) else { return Ok(None) };
        *steps_left = left;
        if is_open {
            let Some((cell, values)) = board.cells_by_fewest_candidates(meter)?.into_iter().next()
            else {
                return Ok(None);
            };
            let mut cases = Vec::new();
            for value in values {
                let Some(steps) = board.refutation(cell, &value, steps_left, meter)? else {
                    return Ok(None);
                };
                cases.push((value, steps));
            }
            steps.push(board.analysis(cell, cases, Outcome::Impossible));
        }
        Ok(Some(steps))
    }
}
