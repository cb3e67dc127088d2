//! Tells the problems of a half-finished answer that more squares could mend from those that stay.

use quadrat_core::{Cell, Grid};

use super::problem::{Problem, Rule};
use super::rules::Blocks;
use crate::{Clue, Mark, Puzzle};

/// The squares that are drawn, and the cells in which more may go.
pub(super) struct Position<'a> {
    puzzle: &'a Puzzle,
    blocks: Blocks,
    /// The blocks that there would be with a square in every undecided cell.
    regions: Blocks,
    /// The arrow that each cell is on, and the cell's index along it.
    on_arrow: Grid<Option<(usize, usize)>>,
    anchored_regions: Vec<bool>,
}

impl<'a> Position<'a> {
    pub(super) fn new(puzzle: &'a Puzzle, marks: &Grid<Mark>, squares: &Grid<bool>) -> Self {
        let regions = Blocks::of(&Grid::from_fn(puzzle.width(), puzzle.height(), |cell| {
            squares[cell] || marks[cell] == Mark::Undecided && puzzle.clues()[cell] == Clue::Blank
        }));
        let mut on_arrow = squares.map(|_| None);
        let mut anchored_regions = vec![false; regions.cells.len()];
        for (number, arrow) in puzzle.arrows().iter().enumerate() {
            for (index, &cell) in arrow.cells().iter().enumerate() {
                on_arrow[cell] = Some((number, index));
                if let Some(region) = regions.index_at[cell] {
                    anchored_regions[region] = true;
                }
            }
        }
        Self { puzzle, blocks: Blocks::of(squares), regions, on_arrow, anchored_regions }
    }

    /// True only if no further squares mend the problem.
    pub(super) fn is_final(&self, problem: &Problem) -> bool {
        let cells = &problem.cells;
        match problem.rule {
            Rule::ShadedCell | Rule::GivenSquare => true,
            Rule::OneAnchor => {
                let has_too_many = cells.iter().any(|&cell| self.on_arrow[cell].is_some());
                let region = self.regions.index_at[cells[0]];
                has_too_many || !region.is_some_and(|region| self.anchored_regions[region])
            }
            Rule::TwoBlocks => !self.has_room_for_two_blocks(cells),
            Rule::Growth => {
                let is_earlier = |&cell: &Cell| self.share_block(cell, cells[0]);
                let (earlier, later) = cells.split_at(cells.partition_point(is_earlier));
                // More squares in the earlier block, or a block between, ask yet more of the later.
                let later_stays_short = later.len() <= earlier.len() + 1 && self.is_closed(later);
                let earlier_stays_short = later.len() > earlier.len()
                    && self.is_closed(earlier)
                    && !self.has_room_between(earlier, later);
                later_stays_short || earlier_stays_short
            }
        }
    }

    fn may_hold_square(&self, cell: Cell) -> bool {
        self.regions.index_at[cell].is_some()
    }

    fn share_block(&self, one: Cell, other: Cell) -> bool {
        self.blocks.index_at[one].is_some()
            && self.blocks.index_at[one] == self.blocks.index_at[other]
    }

    /// Whether the block can grow no further.
    fn is_closed(&self, block: &[Cell]) -> bool {
        let region = self.regions.index_at[block[0]];
        region.is_some_and(|region| self.regions.cells[region].len() == block.len())
    }

    fn has_room_for_two_blocks(&self, arrow: &[Cell]) -> bool {
        let places: Vec<_> =
            arrow.iter().copied().filter(|&cell| self.may_hold_square(cell)).collect();
        let are_apart = |one: Cell, other: Cell| {
            one.row.abs_diff(other.row) + one.column.abs_diff(other.column) > 1
                && !self.share_block(one, other)
        };
        places.iter().any(|&one| places.iter().any(|&other| are_apart(one, other)))
    }

    /// Whether a new block could have its anchor between those of two blocks of one arrow.
    fn has_room_between(&self, earlier: &[Cell], later: &[Cell]) -> bool {
        let anchor = |block: &[Cell]| block.iter().find_map(|&cell| self.on_arrow[cell]);
        anchor(earlier).zip(anchor(later)).is_some_and(|((arrow, from), (_, to))| {
            let between = &self.puzzle.arrows()[arrow].cells()[from + 1..to];
            between.iter().any(|&cell| self.may_hold_square(cell))
        })
    }
}
