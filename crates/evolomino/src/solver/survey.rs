//! What can be deduced without search: where each block may lie, and which links are possible.
//!
//! A *link* says that the block on one arrow cell is followed by the block on another, moved by
//! a given shift. Each arrow is revised in turn: its dead links are dropped, and each block shrinks
//! to what its live links cover. What that proves is passed on to the other arrows, until nothing
//! changes. A published 18x18 board keeps a few hundred links of some twenty thousand.

use quadrat_core::{Meter, Stop};

use super::revision::Revision;
use crate::shapes::bitboard::{Bitboard, Window, run_in};
use crate::shapes::fit::{Fit, Pair};
use crate::shapes::place::{self, Place, Rows, Shift};
use crate::{Clue, Puzzle};

/// An arrow whose links weigh more lies in the open, where trying their cells finds little.
const PROBED_WEIGHT: usize = 200_000;

/// Why a survey ended early.
pub(super) enum Halt {
    /// The board has no solution (within the confinement, if there is one).
    Contradiction,
    Stop(Stop),
}

impl From<Stop> for Halt {
    fn from(stop: Stop) -> Self {
        Self::Stop(stop)
    }
}

/// Anchors are numbered along their arrow.
#[derive(Clone, Copy, Debug)]
pub(super) struct Link {
    pub(super) from: u16,
    pub(super) to: u16,
    pub(super) shift: Shift,
}

/// Facts that hold in every solution.
#[derive(Clone, Debug)]
pub(super) struct Facts {
    pub(super) squares: Vec<u128>,
    /// The squares whose anchor is known.
    pub(super) claimed: Vec<u128>,
    /// The cells that more than one block may cover.
    pub(super) contested: Vec<u128>,
}

/// What is known about the blocks along one arrow.
#[derive(Clone, Debug)]
pub(super) struct ArrowSurvey {
    pub(super) anchors: Vec<Place>,
    /// Holds every cell that the blocks may cover.
    pub(super) window: Window,
    /// For each anchor, a set of the whole board: see [`crate::shapes::Extent`].
    pub(super) may: Vec<u128>,
    pub(super) must: Vec<u128>,
    /// Ordered by `from`, then `to`. `None` while there are too many to list: the arrow is *wide*.
    pub(super) links: Option<Vec<Link>>,
    /// The memory that the links would take in a model, in cells.
    pub(super) weight: usize,
    /// Keeps each block within this distance of its anchor, at the price of missing solutions.
    pub(super) radius: Option<usize>,
    /// Whether its links are fitted closely: see [`Survey::probe`].
    is_probed: bool,
    /// Whether the links have to be looked at even if the blocks do not change.
    pub(super) stale: bool,
    /// How much of the facts concerned this arrow at its last revision.
    pub(super) facts_seen: usize,
    /// The union of `may`.
    pub(super) territory: Vec<u128>,
}

#[derive(Clone, Debug)]
pub(super) struct Survey {
    pub(super) width: usize,
    pub(super) height: usize,
    pub(super) facts: Facts,
    pub(super) arrows: Vec<ArrowSurvey>,
}

impl Survey {
    /// Nothing is deduced yet.
    pub(super) fn new(puzzle: &Puzzle) -> Self {
        let (width, height) = (puzzle.width(), puzzle.height());
        let unshaded = place::rows_where(puzzle.clues(), |&clue| clue != Clue::Shaded);
        let mut off_arrows = unshaded.clone();
        for cell in puzzle.arrows().iter().flat_map(|arrow| arrow.cells()) {
            off_arrows[cell.row] &= !(1 << cell.column);
        }
        let window = Window { top: 0, left: 0, height, width };
        let arrows = puzzle.arrows().iter().map(|arrow| {
            let anchors = arrow.cells().iter().map(|&cell| cell.into()).collect();
            ArrowSurvey::new(anchors, window, &unshaded, &off_arrows)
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
    pub(super) fn deduce(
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

    /// Deduces again, with the cells of every link tried one by one. That takes about as long
    /// as the survey did, so it is for the model that has to give the proof.
    pub(super) fn probe(&mut self, meter: &mut Meter) -> Result<(), Halt> {
        for arrow in self.arrows.iter_mut().filter(|arrow| arrow.weight <= PROBED_WEIGHT) {
            (arrow.is_probed, arrow.stale) = (true, true);
        }
        self.deduce(0, 0, meter)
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

impl ArrowSurvey {
    /// What a link leaves of its two blocks, or `None` if it is dead.
    #[inline]
    pub(super) fn fit<B: Bitboard>(
        &self,
        pair: &Pair<B>,
        shift: Shift,
        meter: &mut Meter,
    ) -> Result<Option<Fit<B>>, Stop> {
        match pair.fit(shift) {
            Some(fit) if self.is_probed => {
                meter.spend(fit.earlier.may.len() * size_of::<B>() / 128)?;
                Ok(pair.probe(fit, shift))
            }
            fit => Ok(fit),
        }
    }

    fn new(anchors: Vec<Place>, window: Window, unshaded: &Rows, off_arrows: &Rows) -> Self {
        let height = window.height;
        let mut may = vec![0; anchors.len() * height];
        let mut must = may.clone();
        for (index, &anchor) in anchors.iter().enumerate() {
            if place::contains(unshaded, anchor) {
                let may = &mut may[index * height..][..height];
                may.copy_from_slice(off_arrows);
                place::insert(may, anchor);
            }
            place::insert(&mut must[index * height..], anchor);
        }
        Self {
            anchors,
            window,
            may,
            must,
            links: None,
            weight: 0,
            radius: None,
            is_probed: false,
            stale: true,
            facts_seen: 0,
            territory: vec![!0; height],
        }
    }
}

impl Facts {
    /// A number that grows whenever a new fact falls in the arrow's territory.
    pub(super) fn tally_within(&self, arrow: &ArrowSurvey) -> usize {
        let in_row = |row: usize| {
            let squares = self.squares[row] & arrow.territory[row];
            [squares, squares & self.claimed[row], squares & !self.contested[row]]
                .map(|bits| bits.count_ones() as usize)
        };
        arrow.window.rows().flat_map(in_row).sum()
    }
}
