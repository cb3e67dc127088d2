//! A whole board in the terms of bitboards.

use quadrat_core::Grid;

use super::place::rows_where;
use super::{Bitboard, Window};
use crate::Puzzle;

pub(crate) fn whole_board(puzzle: &Puzzle) -> Window {
    Window { top: 0, left: 0, height: puzzle.height(), width: puzzle.width() }
}

pub(crate) fn cells_where<B: Bitboard, T>(grid: &Grid<T>, wanted: impl Fn(&T) -> bool) -> B {
    let rows = rows_where(grid, wanted);
    B::from_rows(rows.len(), |row| rows[row])
}

/// The cells that at least one of the sets covers, and those that at least two do.
#[inline]
pub(crate) fn covered_once_and_twice<B: Bitboard>(sets: impl Iterator<Item = B>) -> (B, B) {
    sets.fold((B::EMPTY, B::EMPTY), |(once, twice), set| (once | set, twice | (once & set)))
}
