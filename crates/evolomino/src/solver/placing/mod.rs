//! Solves a board by listing each arrow's placements and choosing among them, with no SAT model.
//!
//! Most arrows of a puzzle have few placements. Listing those narrows the other arrows, until these
//! can be listed too.

mod choice;
mod claims;
mod open_arrow;
mod pairs;
mod rounds;

use quadrat_core::{Grid, Meter, Stop};

use self::rounds::Placing;
use super::domains::Halt;
use super::incremental::IncrementalSolver;
use crate::Puzzle;
use crate::shapes::{Bitboard, BitboardFn, Window, run_in_small};

/// What placements showed of a board. The solutions are not yet checked against the rules.
pub struct Outcome {
    pub solutions: Vec<Grid<bool>>,
    /// If they are fewer than wanted, and may not be all: a solver that starts from what was deduced.
    pub rest: Option<IncrementalSolver>,
}

/// Seeks `wanted` solutions, and gives up if the board is too large or too open.
pub fn solve(puzzle: &Puzzle, wanted: usize, meter: &mut Meter) -> Result<Outcome, Stop> {
    let window = Window { top: 0, left: 0, height: puzzle.height(), width: puzzle.width() };
    run_in_small(window, Job { puzzle, wanted, meter }).unwrap_or_else(|_| {
        Ok(Outcome { solutions: Vec::new(), rest: Some(IncrementalSolver::new(puzzle)) })
    })
}

struct Job<'a> {
    puzzle: &'a Puzzle,
    wanted: usize,
    meter: &'a mut Meter,
}

impl BitboardFn for Job<'_> {
    type Output = Result<Outcome, Stop>;

    fn run<B: Bitboard>(self) -> Self::Output {
        let Self { puzzle, wanted, meter } = self;
        let mut found = Vec::new();
        let outcome = Placing::<B>::new(puzzle).and_then(|mut placing| {
            let is_settled = placing.solve(&mut found, wanted, meter)?;
            Ok((!is_settled).then(|| placing.hand_over(puzzle)))
        });
        let rest = match outcome {
            Err(Halt::Stop(stop)) => return Err(stop),
            Err(Halt::Contradiction) => None,
            Ok(rest) => rest,
        };
        let grid = |squares: B| {
            Grid::from_fn(puzzle.width(), puzzle.height(), |cell| squares.contains(cell.into()))
        };
        Ok(Outcome { solutions: found.into_iter().map(grid).collect(), rest })
    }
}
