//! The two questions that a board with solutions raises: which cells differ between them, and which clues
//! rule none out. Each cell is asked for a *rival*, a solution with that cell the other way.

use std::collections::VecDeque;

use quadrat_core::{Cell, Error, Grid, Meter};

use crate::generator::carving::clue_for;
use crate::solver::Solutions;
use crate::solver::placing::{Nearby, nearby};
use crate::{Clue, Puzzle, Solution};

/// The steps for a question about the whole board. If they are too few, it waits for the others, whose
/// rivals may answer it too, and every later question gets half as many again.
const FIRST_TURN: u64 = 100_000;
/// The links that are tried for each cell and arrow, at first.
const FIRST_TRIES: usize = 4;

pub(super) struct Rivals<'a> {
    puzzle: &'a Puzzle,
    known: &'a Solution,
    /// The board, with the cells that are shown to be fixed as further clues. They make questions easier.
    settled: Puzzle,
    is_in_doubt: Grid<bool>,
    nearby: Option<Box<dyn Nearby>>,
    /// The cells that are known to differ between solutions.
    pub(super) undecided: Vec<Cell>,
}

impl<'a> Rivals<'a> {
    pub(super) fn new(puzzle: &'a Puzzle, known: &'a Solution) -> Self {
        Self {
            puzzle,
            known,
            settled: puzzle.clone(),
            is_in_doubt: puzzle.clues().map(|&clue| clue == Clue::Blank),
            nearby: nearby(puzzle, known.squares()),
            undecided: Vec::new(),
        }
    }

    /// Takes the cells in which `rival` differs as undecided.
    pub(super) fn note(&mut self, rival: &Solution) {
        let differences = self.known.differences(rival).into_iter();
        self.undecided
            .extend(differences.filter(|&cell| std::mem::take(&mut self.is_in_doubt[cell])));
    }

    /// Asks the cheapest means first: deduction, then one arrow, a few arrows, and the whole board.
    pub(super) fn find_undecided(&mut self, meter: &mut Meter) -> Result<(), Error> {
        if let Some(nearby) = &mut self.nearby {
            self.settled = nearby.with_deductions(meter)?;
            nearby.set_clues(&self.settled);
        }
        let (mut turn, mut tries) = (FIRST_TURN, FIRST_TRIES);
        self.vary_each_arrow(tries, meter)?;
        let mut waiting: VecDeque<_> = self.is_in_doubt.cells().collect();
        let cells = waiting.len();
        while let Some(cell) = waiting.pop_front() {
            meter.reached(cells - waiting.len() - 1, cells);
            if !self.is_in_doubt[cell] || self.settled.clues()[cell] != Clue::Blank {
                continue;
            }
            let is_square = self.known.squares()[cell];
            match self.rival(
                &self.settled.with_clue(cell, clue_for(!is_square)),
                cell,
                turn,
                meter,
            )? {
                Some(Some(rival)) => {
                    self.nearby.iter_mut().for_each(|nearby| nearby.move_to(rival.squares()));
                    self.note(&rival);
                }
                Some(None) => {
                    self.settled.clues_mut()[cell] = clue_for(is_square);
                    self.nearby.iter_mut().for_each(|nearby| nearby.set_clues(&self.settled));
                    continue;
                }
                None => {
                    waiting.push_back(cell);
                    (turn, tries) = (turn.saturating_add(turn / 2), tries.saturating_mul(2));
                }
            }
            self.vary_each_arrow(tries, meter)?;
        }
        Ok(())
    }

    fn vary_each_arrow(&mut self, tries: usize, meter: &mut Meter) -> Result<(), Error> {
        let Some(nearby) = &mut self.nearby else { return Ok(()) };
        for rival in nearby.vary_each_arrow(&self.is_in_doubt, tries, meter)? {
            self.note(&Solution::checked(self.puzzle, rival)?);
        }
        Ok(())
    }

    /// A clue is redundant if the others allow no solution with its cell the other way.
    pub(super) fn find_redundant(
        &mut self,
        redundant: &mut Vec<Cell>,
        meter: &mut Meter,
    ) -> Result<(), Error> {
        self.nearby.iter_mut().for_each(|nearby| nearby.set_clues(self.puzzle));
        let clues = self.puzzle.clued_cells();
        for (done, &cell) in clues.iter().enumerate() {
            meter.reached(done, clues.len());
            let turned = self.puzzle.with_clue(cell, clue_for(!self.known.squares()[cell]));
            if self.rival(&turned, cell, u64::MAX, meter)? == Some(None) {
                redundant.push(cell);
            }
        }
        Ok(())
    }

    /// A solution of the board that has `cell` turned or a proof that it has none, if `steps` are enough.
    fn rival(
        &self,
        turned: &Puzzle,
        cell: Cell,
        steps: u64,
        meter: &mut Meter,
    ) -> Result<Option<Option<Solution>>, Error> {
        let near = self.nearby.as_ref().map(|nearby| nearby.with_cell_turned(cell, meter));
        let answer = match near.transpose()?.flatten() {
            None => Solutions::within(turned, steps, meter)?,
            rival => Some(rival),
        };
        let checked =
            |rival: Option<_>| rival.map(|rival| Solution::checked(turned, rival)).transpose();
        Ok(answer.map(checked).transpose()?)
    }
}
