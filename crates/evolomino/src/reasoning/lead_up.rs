//! The few steps from a player's marks to something worth telling them.

use quadrat_core::{Cell, Grid, Meter, Stop};

use super::finding::Finding;
use super::narrator;
use super::path::Path;
use super::position::{Board, Position};
use super::slicing::{needed_steps, replayed};
use super::step::Step;
use super::stepper::{GivenUp, Stepper};
use super::study::Study;
use super::supposing::Suppositions;
use super::technique::Technique;
use super::teller::cells;
use crate::Puzzle;
use crate::shapes::{Bitboard, BitboardFn, cells_where};

/// What the steps are to arrive at.
#[derive(Clone, Copy)]
pub(super) enum Aim {
    /// Any square, or for a player who marks empty cells, one that takes thought and leads to a square.
    Progress { marks_empty: bool },
    /// The value of a cell.
    Cell(Cell),
}

pub(super) struct LeadUp<'a> {
    pub(super) puzzle: &'a Puzzle,
    pub(super) known: &'a [(Cell, bool)],
    /// A solution that agrees with `known`.
    pub(super) solution: &'a Grid<bool>,
    pub(super) is_unique: bool,
    pub(super) aim: Aim,
    pub(super) meter: &'a mut Meter,
}

#[derive(Default)]
pub(super) struct Told {
    /// The last arrives at the aim, and needs the others. Empty if the aim is not reached.
    pub(super) steps: Vec<Step>,
    /// The cells near the steps that they take to be empty, as a square would join two blocks.
    pub(super) plainly_empty: Vec<Cell>,
    pub(super) given_up: GivenUp,
}

impl BitboardFn for LeadUp<'_> {
    type Output = Result<Told, Stop>;

    fn run<B: Bitboard>(mut self) -> Self::Output {
        let board = Board::<B>::of(self.puzzle);
        let marks = self.known.iter().map(|&(cell, full)| Position::of_cell(cell.into(), full));
        let marks = marks.fold(Position::of_clues(self.puzzle), Position::with);
        let mut path = Path::new(&board, marks, cells_where(self.solution, |&square| square));
        let start = path.study.clone();
        let mut stepper = Stepper::new(self.puzzle, self.known, self.solution, self.is_unique);
        let findings = match self.aim {
            Aim::Progress { marks_empty } => self.progress(&mut path, &mut stepper, marks_empty)?,
            Aim::Cell(cell) => self.value_of(B::single(cell.into()), &mut path, &mut stepper)?,
        };
        let mut end = start.clone();
        let mut near = B::EMPTY;
        let mut named = marks.decided();
        for (index, finding) in findings.iter().enumerate() {
            near = near | (finding.evidence | finding.cells().decided()).dilate();
            named = named | finding.cells().decided();
            if index + 1 < findings.len() {
                end.decide(finding.cells());
            }
        }
        Ok(Told {
            steps: narrator::tell(&start, &findings),
            plainly_empty: cells((end.position.empty & near) - named),
            given_up: stepper.given_up,
        })
    }
}

impl LeadUp<'_> {
    /// The steps up to the first that `arrives`, without those that only keep blocks apart.
    fn until<B: Bitboard>(
        &mut self,
        path: &mut Path<B>,
        stepper: &mut Stepper,
        arrives: impl Fn(&Path<B>, &Finding<B>) -> bool,
    ) -> Result<(Vec<Finding<B>>, bool), Stop> {
        let mut steps = Vec::new();
        while let Some(step) = stepper.next(path, self.meter)? {
            steps.push(step.clone());
            path.take(step.clone());
            if step.decides.is_none() || arrives(path, &step) {
                return Ok((steps, true));
            }
        }
        Ok((steps, false))
    }

    fn progress<B: Bitboard>(
        &mut self,
        path: &mut Path<B>,
        stepper: &mut Stepper,
        marks_empty: bool,
    ) -> Result<Vec<Finding<B>>, Stop> {
        let start = path.study.clone();
        let (mut steps, has_square) =
            self.until(path, stepper, |_, step| !step.cells().squares.is_empty())?;
        if has_square {
            let goal = steps[steps.len() - 1].cells().squares;
            steps = needed_steps(&start, steps.clone(), (goal, usize::MAX), self.meter)?
                .unwrap_or(steps);
        }
        let takes_thought = |step: &Finding<B>| {
            use Technique::*;
            !matches!(step.technique, FinishedBlock | Unreachable | TooFar)
        };
        let first = steps.iter().position(takes_thought);
        match first.filter(|&at| steps[at].cells().squares.is_empty()) {
            Some(at) if marks_empty || !has_square => {
                let cell = self.cell_that_matters(&start, &steps, at)?;
                steps.truncate(at + 1);
                steps[at].decides = Some(Position::of_empty(cell));
            }
            _ if has_square => {}
            _ => steps.clear(),
        }
        Ok(steps)
    }

    /// Of the empty cells of step number `at`, one without which the last step is not reached.
    fn cell_that_matters<B: Bitboard>(
        &mut self,
        start: &Study<B>,
        steps: &[Finding<B>],
        at: usize,
    ) -> Result<B, Stop> {
        let empty = steps[at].cells().empty;
        let before = steps[..at].iter().fold(Position::BLANK, |all, step| all.with(step.cells()));
        let (rest, goal) = (&steps[at + 1..], steps[steps.len() - 1].cells().squares);
        for cell in empty.cells() {
            let without = start.with(before.with(Position::of_empty(empty - cell)));
            if replayed(without, rest, goal, self.meter)?.is_none() {
                return Ok(cell);
            }
        }
        Ok(empty.cells().next().unwrap_or(empty))
    }

    fn value_of<B: Bitboard>(
        &mut self,
        cell: B,
        path: &mut Path<B>,
        stepper: &mut Stepper,
    ) -> Result<Vec<Finding<B>>, Stop> {
        let start = path.study.clone();
        let mut steps = Vec::new();
        if !(start.undecided & cell).is_empty() {
            let mut suppositions = Suppositions::UNTRIED;
            if let Some(refutation) =
                suppositions.refute((&start, path.solution), &cell.places(), 1, self.meter)?
            {
                return Ok(vec![refutation]);
            }
            let is_decided =
                |path: &Path<B>, _: &Finding<B>| (path.study.undecided & cell).is_empty();
            let (all, is_reached) = self.until(path, stepper, is_decided)?;
            let Some(last) = all.last().filter(|_| is_reached) else { return Ok(steps) };
            let named = last.cells().decided();
            let goal = if cell.is_subset(named) { cell } else { named };
            let sliced = needed_steps(&start, all.clone(), (goal, usize::MAX), self.meter)?;
            let decides_cell = |steps: &Vec<Finding<B>>| {
                let cells = steps.iter().fold(Position::BLANK, |all, step| all.with(step.cells()));
                (start.with(cells).undecided & cell).is_empty()
            };
            steps = sliced.filter(decides_cell).unwrap_or(all);
        }
        if let Some(last) = steps.last_mut().filter(|last| cell.is_subset(last.cells().decided())) {
            last.decides = Some(last.cells().within(cell));
        }
        // The cell may be one that would join two blocks, which no step has named yet.
        if steps.last().is_none_or(|last| !cell.is_subset(last.cells().decided())) {
            steps.push(Finding::keeping_apart(&path.study, cell));
        }
        Ok(steps)
    }
}
