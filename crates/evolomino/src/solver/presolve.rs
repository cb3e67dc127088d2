//! What can be deduced without search: where each block may lie, and which links are possible.
//!
//! A *link* says that the block on one arrow cell is followed by the block on another, moved by
//! a given shift. Each arrow is revised in turn: its dead links are dropped, and each block shrinks
//! to what its live links cover. What that proves is passed on to the other arrows, until nothing
//! changes. A published 18x18 board keeps a few hundred links of some twenty thousand.

use quadrat_core::Meter;

use super::domains::{ArrowDomains, Facts, Halt};
use super::revision::Revision;
use crate::shapes::{place, run_in, whole_board};
use crate::{Clue, Puzzle};

#[derive(Clone, Debug)]
pub(super) struct Presolve {
    pub(super) width: usize,
    pub(super) height: usize,
    pub(super) facts: Facts,
    pub(super) arrows: Vec<ArrowDomains>,
}

impl Presolve {
    /// Nothing is deduced yet.
    pub(super) fn new(puzzle: &Puzzle) -> Self {
        let (width, height) = (puzzle.width(), puzzle.height());
        let unshaded = place::rows_where(puzzle.clues(), |&clue| clue != Clue::Shaded);
        let mut off_arrows = unshaded.clone();
        for cell in puzzle.arrows().iter().flat_map(|arrow| arrow.cells()) {
            off_arrows[cell.row] &= !(1 << cell.column);
        }
        let window = whole_board(puzzle);
        let arrows = puzzle.arrows().iter().map(|arrow| {
            let anchors = arrow.cells().iter().map(|&cell| cell.into()).collect();
            ArrowDomains::new(anchors, window, &unshaded, &off_arrows)
        });
        let facts = Facts {
            squares: place::rows_where(puzzle.clues(), |&clue| clue == Clue::Square),
            claimed: vec![0; height],
            contested: vec![!0; height],
        };
        Self { width, height, facts, arrows: arrows.collect() }
    }

    /// Whether every arrow has its links listed.
    pub(super) fn is_complete(&self) -> bool {
        self.arrows.iter().all(|arrow| arrow.links.is_some())
    }

    /// The number of cells that a block may cover, averaged over all arrow cells.
    pub(super) fn mean_room(&self) -> usize {
        let rows = self.arrows.iter().flat_map(|arrow| &arrow.may);
        let cells: usize = rows.filter(|&&row| row != 0).map(|row| row.count_ones() as usize).sum();
        cells / self.arrows.iter().map(|arrow| arrow.anchors.len()).sum::<usize>().max(1)
    }

    /// Revises arrows until nothing changes. An arrow stays wide if its links would weigh more
    /// than `arrow_limit`, or bring the board's above `board_limit`.
    pub(super) fn propagate(
        &mut self,
        arrow_limit: usize,
        board_limit: usize,
        meter: &mut Meter,
    ) -> Result<(), Halt> {
        for arrow in &mut self.arrows {
            arrow.stale |= arrow.links.is_none();
        }
        let mut weight: usize = self.arrows.iter().map(|arrow| arrow.weight).sum();
        // The first round leaves the links alone: they are cheaper once the blocks are narrowed.
        let mut with_links = false;
        loop {
            let mut revised = false;
            for arrow in &mut self.arrows {
                if !arrow.stale && arrow.facts_seen == self.facts.tally_within(arrow) {
                    continue;
                }
                weight -= arrow.weight;
                let weight_limit =
                    with_links.then(|| arrow_limit.min(board_limit.saturating_sub(weight)));
                let window = arrow.window;
                run_in(window, Revision { arrow, facts: &mut self.facts, weight_limit, meter })?;
                weight += arrow.weight;
                revised = true;
            }
            if !self.find_contested_cells()? && !revised {
                return Ok(());
            }
            with_links = true;
        }
    }

    /// Propagates again, with the cells of every link tried one by one. That takes about as long
    /// as the presolve did, so it is for the model that has to give the proof.
    pub(super) fn probe(&mut self, meter: &mut Meter) -> Result<(), Halt> {
        for arrow in self.arrows.iter_mut() {
            (arrow.is_probed, arrow.stale) = (true, true);
        }
        self.propagate(0, 0, meter)
    }

    /// Says whether a square has stopped being contested.
    fn find_contested_cells(&mut self) -> Result<bool, Halt> {
        let mut covered = vec![0; self.height];
        let mut contested = vec![0; self.height];
        for arrow in &self.arrows {
            for may in arrow.may.chunks(self.height) {
                for row in arrow.window.rows() {
                    contested[row] |= covered[row] & may[row];
                    covered[row] |= may[row];
                }
            }
        }
        let squares = &self.facts.squares;
        if squares.iter().zip(&covered).any(|(squares, covered)| squares & !covered != 0) {
            return Err(Halt::Contradiction);
        }
        let before = std::mem::replace(&mut self.facts.contested, contested);
        Ok((0..self.height).any(|row| squares[row] & before[row] & !self.facts.contested[row] != 0))
    }
}
