//! Many questions about one board, answered by searches that keep what they have learnt.

use quadrat_core::{Cell, Grid, Meter, Stop};

use super::ladder::{self, Coverage, Ladder, Rung};
use super::model::Finding;
use crate::Puzzle;

/// A model's turn lasts this many steps, and as many as the question has taken so far. So no model
/// that is stuck holds up the others for long.
const SHORTEST_TURN: u64 = 100_000;

/// Finds solutions of one board under changing assumptions.
///
/// To ask about clues that come and go, leave them off the board and assume them: the presolve and
/// the learnt clauses then serve every question. Answers are not yet checked against the rules.
#[derive(Clone, Debug)]
pub struct IncrementalSolver {
    ladder: Ladder,
    /// The latest model of each coverage.
    rungs: Vec<Rung>,
    excluded: Vec<Grid<bool>>,
}

impl IncrementalSolver {
    /// No work is done until the first question.
    pub fn new(puzzle: &Puzzle) -> Self {
        Self::on(Ladder::new(puzzle, ladder::SMALL_FIRST))
    }

    /// For questions of which most have no solution, and so need the exact model.
    pub fn for_proofs(puzzle: &Puzzle) -> Self {
        Self::on(Ladder::new(puzzle, ladder::EXACT_FIRST))
    }

    pub(super) fn on(ladder: Ladder) -> Self {
        Self { ladder, rungs: Vec::new(), excluded: Vec::new() }
    }

    /// The squares of a solution in which each `assumptions` cell of the board is full (true) or
    /// empty (false), or `None` if there is proved to be none. Running out of budget loses nothing.
    pub fn find(
        &mut self,
        assumptions: &[(Cell, bool)],
        meter: &mut Meter,
    ) -> Result<Option<Grid<bool>>, Stop> {
        let start = meter.steps();
        // The models that may still answer this question, newest first.
        let mut hopeful: Vec<_> = self.rungs.iter().rev().map(|rung| rung.coverage).collect();
        let mut waiting = hopeful.clone();
        loop {
            for coverage in waiting {
                let turn_end =
                    meter.steps() + SHORTEST_TURN + (meter.steps() - start) / hopeful.len() as u64;
                let rung = self.rungs.iter_mut().find(|rung| rung.coverage == coverage);
                let finding = match rung.and_then(|rung| rung.model.as_mut()) {
                    Some(model) => model.find(assumptions, turn_end, meter)?,
                    None => Finding::Impossible,
                };
                match (coverage, finding) {
                    (_, Finding::Undecided) => {}
                    (Coverage::Confined, Finding::Impossible)
                    | (Coverage::Relaxed, Finding::Found(_)) => {
                        hopeful.retain(|&other| other != coverage);
                    }
                    (_, Finding::Impossible) => return Ok(None),
                    (_, Finding::Found(squares)) => return Ok(Some(squares)),
                }
            }
            waiting = match self.climb(meter)? {
                Some(coverage) => {
                    hopeful.retain(|&other| other != coverage);
                    hopeful.insert(0, coverage);
                    vec![coverage]
                }
                None if hopeful.is_empty() => return Err(Stop::MemoryLimit),
                None => hopeful.clone(),
            };
        }
    }

    /// Keeps this set of squares from being found again.
    pub fn exclude(&mut self, squares: &Grid<bool>) {
        for model in self.rungs.iter_mut().filter_map(|rung| rung.model.as_mut()) {
            model.exclude(squares);
        }
        self.excluded.push(squares.clone());
    }

    fn climb(&mut self, meter: &mut Meter) -> Result<Option<Coverage>, Stop> {
        let Some(mut rung) = self.ladder.climb(meter)? else { return Ok(None) };
        if let Some(model) = &mut rung.model {
            self.excluded.iter().for_each(|squares| model.exclude(squares));
        }
        let coverage = rung.coverage;
        self.rungs.retain(|old| old.coverage != coverage);
        self.rungs.push(rung);
        Ok(Some(coverage))
    }
}
