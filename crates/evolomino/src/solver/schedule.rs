//! The models of one board, from the cheapest up to the exact one, built as they are needed.
//!
//! A finished puzzle leaves its blocks little room, and its first model is exact. On an open board
//! the exact model is huge, and a search in it strays among huge blocks. There, models that keep
//! the blocks small find solutions quickly, and models that leave out the widest arrows find
//! contradictions among the others.

use quadrat_core::{Meter, Stop};

use super::confinement::confined;
use super::domains::Halt;
use super::model::Model;
use super::presolve::Presolve;
use crate::Puzzle;

/// The weight of links that a model may have. It then takes some hundreds of megabytes.
pub(super) const BOARD_LIMIT: usize = 24 << 20;
/// A presolve is *tight* if a block has at most this many cells to choose from, on average.
const TIGHT_ROOM: usize = 32;

/// How a model's solutions relate to the board's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Coverage {
    /// They are the same.
    Exact,
    /// The model has only some of them.
    Confined,
    /// The model has them all, and others that break rules.
    Relaxed,
}

#[derive(Clone, Debug)]
pub(super) struct Stage {
    pub(super) coverage: Coverage,
    /// `None` if the presolve alone showed that it has no solution.
    pub(super) model: Option<Model>,
}

#[derive(Clone, Copy, Debug)]
pub enum Step {
    /// Lists the links of the arrows that weigh at most this much, and goes on to the exact model
    /// if that is all of them and the presolve is tight.
    ListIfTight(usize),
    /// The same, however loose the presolve.
    List(usize),
    /// Keeps the blocks within this many cells of the least radius.
    Confine(usize),
    /// Leaves out the arrows whose links are not listed.
    Relax,
}

/// Small blocks first, unless the board is tight.
pub(super) const SMALL_FIRST: &[Step] = EXACT_FIRST.split_at(1).1;

/// For work that has to end in the exact model anyway, such as counting all solutions.
pub(super) const EXACT_FIRST: &[Step] = &[
    Step::List(100_000),
    Step::ListIfTight(8_000),
    Step::Confine(0),
    Step::Confine(1),
    Step::ListIfTight(100_000),
    Step::Confine(2),
    Step::Confine(4),
    Step::List(100_000),
    Step::Relax,
    Step::Confine(7),
    Step::List(1_000_000),
    Step::Confine(12),
    Step::Relax,
    Step::List(BOARD_LIMIT),
    Step::Relax,
    Step::Confine(24),
];

#[derive(Clone, Debug)]
pub struct Schedule {
    presolve: Presolve,
    steps: &'static [Step],
}

impl Schedule {
    pub fn new(puzzle: &Puzzle, steps: &'static [Step]) -> Self {
        Self { presolve: Presolve::new(puzzle), steps }
    }

    /// Tells it, before the first model, of the only cells in each row that an arrow can cover.
    pub(super) fn keep_within(&mut self, arrow: usize, cells: impl Fn(usize) -> u128) {
        for may in self.presolve.arrows[arrow].may.chunks_mut(self.presolve.height) {
            may.iter_mut().enumerate().for_each(|(row, may)| *may &= cells(row));
        }
    }

    /// Builds the next model. Returns `None` after the exact one, or when no other fits in memory.
    /// A call that ran out of budget can be repeated.
    pub(super) fn next_stage(&mut self, meter: &mut Meter) -> Result<Option<Stage>, Stop> {
        while let Some((&step, later)) = self.steps.split_first() {
            let coverage = match step {
                Step::ListIfTight(_) | Step::List(_) => Coverage::Exact,
                Step::Confine(_) => Coverage::Confined,
                Step::Relax => Coverage::Relaxed,
            };
            let stage = match self.take(step, meter) {
                Ok(model) => model.map(|model| Stage { coverage, model: Some(model) }),
                Err(Halt::Contradiction) => Some(Stage { coverage, model: None }),
                Err(Halt::Stop(Stop::MemoryLimit)) => None,
                Err(Halt::Stop(stop)) => return Err(stop),
            };
            self.steps = if stage.is_some() && coverage == Coverage::Exact { &[] } else { later };
            if stage.is_some() {
                return Ok(stage);
            }
        }
        Ok(None)
    }

    fn take(&mut self, step: Step, meter: &mut Meter) -> Result<Option<Model>, Halt> {
        let mut narrowed;
        let presolve = match step {
            Step::ListIfTight(limit) | Step::List(limit) => {
                self.presolve.propagate(limit, BOARD_LIMIT, meter)?;
                let wanted =
                    matches!(step, Step::List(_)) || self.presolve.mean_room() <= TIGHT_ROOM;
                if !wanted || !self.presolve.is_complete() {
                    return Ok(None);
                }
                self.presolve.probe(meter)?;
                Some(&self.presolve)
            }
            Step::Confine(slack) => {
                narrowed = confined(&self.presolve, slack);
                narrowed.propagate(BOARD_LIMIT, BOARD_LIMIT, meter)?;
                Some(&narrowed).filter(|presolve| presolve.is_complete())
            }
            Step::Relax => Some(&self.presolve),
        };
        Ok(presolve.map(|presolve| Model::of(presolve, meter)).transpose()?)
    }
}
