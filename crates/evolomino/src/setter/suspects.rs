//! Asks whether some of a board's clues, or of its arrows, leave no solution by themselves.

use quadrat_core::{Cell, Error, Meter};

use crate::solver::Solutions;
use crate::solver::placing::nearby;
use crate::{Clue, Puzzle, Solution};

/// A question gets at least this many steps.
const MIN_STEP_LIMIT: u64 = 50_000;

pub(super) struct Trial<'a> {
    puzzle: &'a Puzzle,
    meter: &'a mut Meter,
    /// Found for subsets of the clues. One that keeps a subset shows, with no search, that it does not clash.
    solutions: Vec<Solution>,
    /// Whether the cells in question are the tails of arrows, and not clues.
    pub(super) is_of_arrows: bool,
    /// The steps that a question gets.
    pub(super) step_limit: u64,
}

impl<'a> Trial<'a> {
    /// The `meter` has just proved that the whole board has no solution. A part of it takes no less.
    pub(super) fn new(puzzle: &'a Puzzle, meter: &'a mut Meter) -> Self {
        let step_limit = MIN_STEP_LIMIT.max(2 * meter.steps());
        Self { puzzle, meter, solutions: Vec::new(), is_of_arrows: false, step_limit }
    }

    pub(super) fn steps(&self) -> u64 {
        self.meter.steps()
    }

    fn board(&self, cells: &[Cell]) -> Puzzle {
        let mut board = self
            .puzzle
            .with_arrows_where(|arrow| !self.is_of_arrows || cells.contains(&arrow.cells()[0]));
        *board.clues_mut() = self.puzzle.clues().map(|_| Clue::Blank);
        if !self.is_of_arrows {
            cells.iter().for_each(|&cell| board.clues_mut()[cell] = self.puzzle.clues()[cell]);
        }
        board
    }

    /// The clues that a solution goes against.
    fn broken(&self, solution: &Solution, clues: &[Cell]) -> impl Iterator<Item = Cell> {
        let is_broken =
            |&cell: &Cell| solution.squares()[cell] != (self.puzzle.clues()[cell] == Clue::Square);
        clues.iter().copied().filter(is_broken)
    }

    /// Whether these alone leave no solution, if its step limit is enough to tell.
    pub(super) fn clashes(&mut self, cells: &[Cell]) -> Result<Option<bool>, Error> {
        self.clashes_within(cells, self.step_limit)
    }

    pub(super) fn clashes_within(
        &mut self,
        cells: &[Cell],
        steps: u64,
    ) -> Result<Option<bool>, Error> {
        self.meter.spend(self.solutions.len())?;
        let board = self.board(cells);
        let nearest = self
            .solutions
            .iter()
            .rev()
            .min_by_key(|solution| self.broken(solution, cells).take(2).count());
        let mut mended = None;
        if let Some(solution) = nearest {
            match Vec::from_iter(self.broken(solution, cells).take(2))[..] {
                [] => return Ok(Some(false)),
                [cell] => {
                    let near = nearby(&board, solution.squares());
                    mended = near
                        .map(|near| near.with_cell_turned(cell, self.meter))
                        .transpose()?
                        .flatten();
                }
                _ => {}
            }
        }
        let answer = if mended.is_some() {
            Some(mended)
        } else {
            Solutions::within(&board, steps, self.meter)?
        };
        let Some(answer) = answer else { return Ok(None) };
        let solution = answer.map(|squares| Solution::checked(&board, squares)).transpose()?;
        let clashes = solution.is_none();
        self.solutions.extend(solution.filter(|_| !self.is_of_arrows));
        Ok(Some(clashes))
    }

    /// The arrows that take part in a clash of `clues`, once it has been shown to be minimal.
    pub(super) fn involved_arrows(&self, clues: &[Cell]) -> Vec<Cell> {
        let mut reached = self.puzzle.clues().map(|_| false);
        for &dropped in clues {
            let near_miss = self
                .solutions
                .iter()
                .rev()
                .find(|solution| self.broken(solution, clues).eq([dropped]));
            let Some(mut squares) = near_miss.map(|solution| solution.squares().clone()) else {
                continue;
            };
            let mut waiting = clues.to_vec();
            while let Some(cell) = waiting.pop() {
                if std::mem::take(&mut squares[cell]) {
                    reached[cell] = true;
                    waiting.extend(reached.neighbours(cell));
                }
            }
        }
        let takes_part = |cell: &Cell| reached[*cell] || clues.contains(cell);
        let arrows =
            self.puzzle.arrows().iter().filter(|arrow| arrow.cells().iter().any(takes_part));
        arrows.map(|arrow| arrow.cells()[0]).collect()
    }
}

pub(super) fn without(suspects: &[Cell], dropped: &[Cell]) -> Vec<Cell> {
    suspects.iter().copied().filter(|cell| !dropped.contains(cell)).collect()
}
