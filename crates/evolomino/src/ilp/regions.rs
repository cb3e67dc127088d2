//! Where each arrow's blocks may lie, and how large that makes the programme.

use quadrat_core::{Cell, Grid};

use crate::{Arrow, Clue, Puzzle};

/// A board is refused if the rows of its two largest families, `apart` and `same-shape`, would come
/// to more than this. That many take about a gigabyte.
pub const MAX_CONSTRAINTS: usize = 8_000_000;

/// Two anchors are never side by side, so every other cell of an arrow is the most.
pub(super) fn max_blocks(arrow: &Arrow) -> usize {
    arrow.cells().len().div_ceil(2).max(2)
}

/// Each arrow's region in reading order, or `None` as soon as the model is seen to be too large.
pub(super) fn within_limit(puzzle: &Puzzle) -> Option<Vec<Vec<Cell>>> {
    let mut arrow_at = puzzle.clues().map(|_| None);
    for (index, arrow) in puzzle.arrows().iter().enumerate() {
        arrow.cells().iter().for_each(|&cell| arrow_at[cell] = Some(index));
    }
    let mut regions = Vec::new();
    let mut blocks_at = puzzle.clues().map(|_| 0);
    let mut rows = 0usize;
    for (index, arrow) in puzzle.arrows().iter().enumerate() {
        let region = region(puzzle, &arrow_at, index);
        rows = rows.saturating_add((max_blocks(arrow) - 1).saturating_mul(region.len().pow(2)));
        if rows > MAX_CONSTRAINTS {
            return None;
        }
        region.iter().for_each(|&cell| blocks_at[cell] += max_blocks(arrow));
        regions.push(region);
    }
    for (cell, beside) in neighbouring_pairs(&blocks_at) {
        rows = rows.saturating_add(blocks_at[cell] * blocks_at[beside]);
    }
    (rows <= MAX_CONSTRAINTS).then_some(regions)
}

/// Each two cells that share a side, once.
pub(super) fn neighbouring_pairs<T>(grid: &Grid<T>) -> impl Iterator<Item = (Cell, Cell)> {
    grid.cells().flat_map(|cell| {
        grid.neighbours(cell).filter(move |&beside| beside > cell).map(move |beside| (cell, beside))
    })
}

/// The arrow's cells, and what is reached from them without entering a shaded cell, a cell of
/// another arrow, or a neighbour of a given square on another arrow.
fn region(puzzle: &Puzzle, arrow_at: &Grid<Option<usize>>, arrow: usize) -> Vec<Cell> {
    let clues = puzzle.clues();
    let is_foreign = |cell: Cell| arrow_at[cell].is_some_and(|other| other != arrow);
    let is_open = |cell: Cell| {
        let by_foreign_square = clues
            .neighbours(cell)
            .any(|beside| is_foreign(beside) && clues[beside] == Clue::Square);
        clues[cell] != Clue::Shaded && !is_foreign(cell) && !by_foreign_square
    };
    let mut inside = arrow_at.map(|&other| other == Some(arrow));
    let mut region = puzzle.arrows()[arrow].cells().to_vec();
    let mut done = 0;
    while let Some(&cell) = region.get(done) {
        done += 1;
        for beside in clues.neighbours(cell) {
            if !inside[beside] && is_open(beside) {
                inside[beside] = true;
                region.push(beside);
            }
        }
    }
    region.sort_unstable();
    region
}
