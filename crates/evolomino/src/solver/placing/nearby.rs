//! Solutions that differ from a known one in a few arrows only, which most do. With the other arrows
//! held in place, they take a small part of the work of solving the board.

use quadrat_core::{Cell, Grid, Meter, StableRng, Stop};

use super::cells::{Cells, cells_of, grid_of};
use super::claims::Claims;
use super::open_arrow::OpenArrow;
use super::rounds::Placing;
use super::stretch::Stretch;
use crate::Puzzle;
use crate::shapes::{Bitboard, BitboardFn, cells_where, run_in_small, whole_board};
use crate::solver::domains::Halt;

/// The links of a bulkier arrow would take too much memory.
const MAX_BULK: u64 = 100_000;
/// What a few arrows do not show in this many steps is left to the whole board.
const STEPS_PER_ARROW: u64 = 10_000;

/// A board with a solution in hand. What it finds is not yet checked against the rules, and finding
/// nothing proves nothing.
pub trait Nearby {
    /// Takes other clues for the same arrows.
    fn set_clues(&mut self, puzzle: &Puzzle);

    /// Takes another solution in hand.
    fn move_to(&mut self, squares: &Grid<bool>);

    /// The board, with what is quickly deduced as further clues.
    fn with_deductions(&self, meter: &mut Meter) -> Result<Puzzle, Stop>;

    /// Solutions that differ in one arrow, each at a `wanted` cell where none before it does. So many
    /// `tries` go to each cell and arrow.
    fn vary_each_arrow(
        &mut self,
        wanted: &Grid<bool>,
        tries: usize,
        meter: &mut Meter,
    ) -> Result<Vec<Grid<bool>>, Stop>;

    /// Adds clues among the `allowed` cells until no arrow is seen to have another placement by itself,
    /// and returns their cells.
    fn pin_each_arrow(
        &mut self,
        allowed: &[Cell],
        seed: u64,
        meter: &mut Meter,
    ) -> Result<Vec<Cell>, Stop>;

    /// Squares that have `cell` the other way, keep every other clue, and differ only in a few arrows
    /// near it.
    fn with_cell_turned(&self, cell: Cell, meter: &mut Meter) -> Result<Option<Grid<bool>>, Stop>;
}

/// `None` for a board that is too large for placements.
pub fn nearby(puzzle: &Puzzle, squares: &Grid<bool>) -> Option<Box<dyn Nearby>> {
    struct Make<'a>(&'a Puzzle);

    impl BitboardFn for Make<'_> {
        type Output = Box<dyn Nearby>;

        fn run<B: Bitboard>(self) -> Self::Output {
            Box::new(InHand::<B> {
                puzzle: self.0.clone(),
                cells: Cells::of(self.0),
                arrows: self.0.arrows().iter().map(cells_of).collect(),
                placements: Vec::new(),
                rng: StableRng::new(0),
            })
        }
    }

    let mut nearby = run_in_small(whole_board(puzzle), Make(puzzle)).ok()?;
    nearby.move_to(squares);
    Some(nearby)
}

struct InHand<B> {
    puzzle: Puzzle,
    cells: Cells<B>,
    /// The cells of each arrow, and its squares in the solution in hand.
    arrows: Vec<B>,
    placements: Vec<B>,
    rng: StableRng,
}

impl<B: Bitboard> InHand<B> {
    fn squares(&self) -> B {
        self.placements.iter().fold(B::EMPTY, |all, &placement| all | placement)
    }

    /// One arrow with its links, when the `others` are held. `None` unless it may reach a `wanted` cell.
    fn freed(
        &self,
        arrow: usize,
        others: B,
        wanted: B,
        meter: &mut Meter,
    ) -> Result<Option<OpenArrow<B>>, Halt> {
        let cells = self.cells.beside(others);
        let space = (cells.unshaded - cells.on_arrows) | (cells.unshaded & self.arrows[arrow]);
        if ((self.arrows[arrow] & space).flood(space) & wanted).is_empty() {
            return Ok(None);
        }
        let mut open = OpenArrow::new(&self.puzzle.arrows()[arrow], cells);
        open.revise(&Claims::new(1, cells.given)?.arrows[0], MAX_BULK, meter)?;
        Ok(Some(open).filter(OpenArrow::has_links))
    }
}

impl<B: Bitboard> Nearby for InHand<B> {
    fn set_clues(&mut self, puzzle: &Puzzle) {
        self.puzzle.clues_mut().clone_from(puzzle.clues());
        self.cells = Cells::of(puzzle);
    }

    fn move_to(&mut self, squares: &Grid<bool>) {
        let squares: B = cells_where(squares, |&is_square| is_square);
        self.placements =
            self.arrows.iter().map(|&arrow| (arrow & squares).flood(squares)).collect();
    }

    fn with_deductions(&self, meter: &mut Meter) -> Result<Puzzle, Stop> {
        let deduced =
            Placing::new(self.cells, self.puzzle.arrows().iter()).and_then(|mut placing| {
                placing.propagate(meter)?;
                Ok(placing.with_deductions(&self.puzzle))
            });
        Ok(Halt::unless_contradiction(deduced)?.unwrap_or_else(|| self.puzzle.clone()))
    }

    fn vary_each_arrow(
        &mut self,
        wanted: &Grid<bool>,
        tries: usize,
        meter: &mut Meter,
    ) -> Result<Vec<Grid<bool>>, Stop> {
        let blank = self.cells.unshaded - self.cells.given;
        let mut wanted = blank & cells_where(wanted, |&is_wanted| is_wanted);
        let squares = self.squares();
        let mut found = Vec::new();
        for (arrow, &placement) in self.placements.iter().enumerate() {
            let others = squares - placement;
            let Some(open) =
                Halt::unless_contradiction(self.freed(arrow, others, wanted, meter))?.flatten()
            else {
                continue;
            };
            let mut cells = ((open.claim().0 - open.certain_squares()) & wanted).places();
            self.rng.shuffle(&mut cells);
            let mut stretch = Stretch::new(open.lister(self.cells.given - others), &mut self.rng);
            for cell in cells.into_iter().map(B::single) {
                if cell.is_subset(wanted)
                    && let Some(other) =
                        stretch.with_cell(cell, !cell.is_subset(placement), tries, meter)?
                {
                    wanted = wanted - (other - placement) - (placement - other);
                    found.push(grid_of(others | other, &self.puzzle));
                }
            }
        }
        Ok(found)
    }

    fn pin_each_arrow(
        &mut self,
        allowed: &[Cell],
        seed: u64,
        meter: &mut Meter,
    ) -> Result<Vec<Cell>, Stop> {
        let allowed = allowed.iter().fold(B::EMPTY, |all, &cell| all | B::single(cell.into()));
        let squares = self.squares();
        let mut clues = Vec::new();
        let mut rng = StableRng::new(seed);
        for arrow in rng.permutation(self.arrows.len()) {
            let (placement, others) = (self.placements[arrow], squares - self.placements[arrow]);
            while let Some(open) =
                Halt::unless_contradiction(self.freed(arrow, others, allowed, meter))?.flatten()
            {
                let stretch = Stretch::new(open.lister(self.cells.given - others), &mut rng);
                let Some(cell) = stretch.most_telling(placement, allowed, &mut rng, meter)? else {
                    break;
                };
                clues.push(cell.cell());
                let cell = B::single(cell);
                self.cells.given = self.cells.given | (cell & squares);
                self.cells.unshaded = self.cells.unshaded - (cell - squares);
            }
        }
        Ok(clues)
    }

    fn with_cell_turned(&self, cell: Cell, meter: &mut Meter) -> Result<Option<Grid<bool>>, Stop> {
        let cell = B::single(cell.into());
        let squares = self.squares();
        let Cells { unshaded, on_arrows, given } = self.cells;
        let cells = if cell.is_subset(squares) {
            Cells { unshaded: unshaded - cell, on_arrows, given: given - cell }
        } else {
            Cells { unshaded: unshaded | cell, on_arrows, given: given | cell }
        };
        let mut free = Vec::new();
        let mut held = squares;
        let mut near = cell;
        let mut found = Vec::new();
        // Each try frees twice as many arrows as the last, up to half of them.
        while found.is_empty() && 4 * free.len() <= self.arrows.len() && held != B::EMPTY {
            let wanted = (2 * free.len()).max(1);
            while free.len() < wanted {
                for (index, (&arrow, &placement)) in
                    self.arrows.iter().zip(&self.placements).enumerate()
                {
                    if placement.is_subset(held) && !((arrow | placement) & near).is_empty() {
                        free.push(&self.puzzle.arrows()[index]);
                        held = held - placement;
                    }
                }
                near = near.dilate();
            }
            meter.within_steps(STEPS_PER_ARROW * free.len() as u64, |meter| {
                let placing = Placing::new(cells.beside(held), free.iter().copied());
                Halt::unless_contradiction(
                    placing.and_then(|mut placing| placing.solve(&mut found, 1, meter)),
                )
            })?;
        }
        Ok(found.pop().map(|squares| grid_of(squares | held, &self.puzzle)))
    }
}
