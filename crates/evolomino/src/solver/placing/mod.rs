//! Solves a board by listing each arrow's placements and choosing among them, with no SAT model.
//!
//! Most arrows of a puzzle have few placements. Listing those narrows the other arrows, until these
//! can be listed too.

mod cells;
mod choice;
mod claims;
mod nearby;
mod open_arrow;
mod pairs;
mod rounds;
mod stretch;

use quadrat_core::{Grid, Meter, Stop};

use self::cells::{Cells, grid_of};
pub use self::nearby::{Nearby, nearby};
use self::rounds::Placing;
use super::domains::Halt;
use super::incremental::IncrementalSolver;
use crate::Puzzle;
use crate::shapes::{Bitboard, BitboardFn, run_in_small, whole_board};

/// What placements showed of a board. The solutions are not yet checked against the rules.
pub struct Outcome {
    pub solutions: Vec<Grid<bool>>,
    /// If they are fewer than wanted, and may not be all: a solver that starts from what was deduced.
    pub rest: Option<IncrementalSolver>,
}

/// Seeks `wanted` solutions, and gives up if the board is too large or too open.
pub fn solve(
    puzzle: &Puzzle,
    wanted: usize,
    small_first: bool,
    meter: &mut Meter,
) -> Result<Outcome, Stop> {
    run_in_small(whole_board(puzzle), SolveByPlacements { puzzle, wanted, small_first, meter })
        .unwrap_or_else(|_| {
            Ok(Outcome { solutions: Vec::new(), rest: Some(IncrementalSolver::new(puzzle)) })
        })
}

struct SolveByPlacements<'a> {
    puzzle: &'a Puzzle,
    wanted: usize,
    small_first: bool,
    meter: &'a mut Meter,
}

impl BitboardFn for SolveByPlacements<'_> {
    type Output = Result<Outcome, Stop>;

    fn run<B: Bitboard>(self) -> Self::Output {
        let Self { puzzle, wanted, small_first, meter } = self;
        let mut found = Vec::new();
        let cells = Cells::<B>::of(puzzle);
        let start = || Placing::new(cells, puzzle.arrows().iter());
        if small_first && has_few_clues(puzzle, cells) {
            let small = start()
                .and_then(|placing| placing.try_small_blocks(puzzle, &mut found, wanted, meter));
            Halt::unless_contradiction(small)?;
        }
        let outcome = (found.len() < wanted).then(|| {
            let mut placing = start()?;
            let is_settled = placing.solve(&mut found, wanted, meter)?;
            Ok((!is_settled).then(|| placing.hand_over(puzzle)))
        });
        let rest = Halt::unless_contradiction(outcome.unwrap_or(Ok(None)))?.flatten();
        Ok(Outcome {
            solutions: found.into_iter().map(|squares| grid_of(squares, puzzle)).collect(),
            rest,
        })
    }
}

/// Such a board is likely to have many solutions, some of them with small blocks.
fn has_few_clues<B: Bitboard>(puzzle: &Puzzle, cells: Cells<B>) -> bool {
    cells.given.len() <= 2 * puzzle.arrows().len()
        && 10 * cells.unshaded.len() >= 9 * puzzle.width() * puzzle.height()
}
