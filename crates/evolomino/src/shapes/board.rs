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
