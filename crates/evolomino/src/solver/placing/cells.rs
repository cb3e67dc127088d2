//! A board's clues as bitboards.

use quadrat_core::Grid;

use crate::shapes::{Bitboard, cells_where};
use crate::{Arrow, Clue, Puzzle};

#[derive(Clone, Copy)]
pub(super) struct Cells<B> {
    pub(super) unshaded: B,
    pub(super) on_arrows: B,
    pub(super) given: B,
}

impl<B: Bitboard> Cells<B> {
    pub(super) fn of(puzzle: &Puzzle) -> Self {
        Self {
            unshaded: cells_where(puzzle.clues(), |&clue| clue != Clue::Shaded),
            on_arrows: puzzle.arrows().iter().fold(B::EMPTY, |all, arrow| all | cells_of(arrow)),
            given: cells_where(puzzle.clues(), |&clue| clue == Clue::Square),
        }
    }

    /// What is left to the other arrows when some have these `squares`.
    pub(super) fn beside(self, squares: B) -> Self {
        Self { unshaded: self.unshaded - squares.dilate(), given: self.given - squares, ..self }
    }
}

pub(super) fn cells_of<B: Bitboard>(arrow: &Arrow) -> B {
    arrow.cells().iter().fold(B::EMPTY, |all, &cell| all | B::single(cell.into()))
}

pub(super) fn grid_of<B: Bitboard>(squares: B, puzzle: &Puzzle) -> Grid<bool> {
    let mut grid = Grid::filled(puzzle.width(), puzzle.height(), false);
    squares.for_each(|place| grid[place.cell()] = true);
    grid
}
