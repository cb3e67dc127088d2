//! The domains that the presolve left, as lists of cells in place of bitboards. The model is built
//! from these.

use std::ops::Range;

use quadrat_core::{Meter, Stop};

use super::blocks::Blocks;
use super::domains::{ArrowDomains, Facts};
use super::presolve::Presolve;
use crate::shapes::link::{Extent, Fit};
use crate::shapes::place::{Place, Shift};
use crate::shapes::{Bitboard, BitboardFn, Window, run_in};

/// Cells in reading order, as ranges of [`SparseDomains::places`].
pub(super) struct Cells {
    pub(super) may: Range<usize>,
    pub(super) must: Range<usize>,
}

/// An arrow cell that may hold a square, and its block.
pub(super) struct SparseBlock {
    pub(super) anchor: Place,
    pub(super) cells: Cells,
}

/// `from` and `to` index [`SparseDomains::blocks`]. The `must` cells are those that the link adds.
pub(super) struct SparseLink {
    pub(super) from: usize,
    pub(super) to: usize,
    pub(super) shift: Shift,
    pub(super) earlier: Cells,
    pub(super) later: Cells,
}

pub(super) struct SparseArrow {
    pub(super) blocks: Range<usize>,
    pub(super) links: Range<usize>,
}

/// The arrows whose links are listed. Wide arrows are left out.
#[derive(Default)]
pub(super) struct SparseDomains {
    pub(super) arrows: Vec<SparseArrow>,
    pub(super) blocks: Vec<SparseBlock>,
    pub(super) links: Vec<SparseLink>,
    places: Vec<Place>,
}

impl SparseDomains {
    pub(super) fn of(presolve: &Presolve, meter: &mut Meter) -> Result<Self, Stop> {
        let mut sparse = Self::default();
        for arrow in presolve.arrows.iter().filter(|arrow| arrow.links.is_some()) {
            run_in(
                arrow.window,
                AddArrow { sparse: &mut sparse, arrow, facts: &presolve.facts, meter },
            )?;
        }
        Ok(sparse)
    }

    pub(super) fn places(&self, range: &Range<usize>) -> &[Place] {
        &self.places[range.clone()]
    }

    fn list<B: Bitboard>(&mut self, extent: Extent<B>, window: Window) -> Cells {
        let start = self.places.len();
        extent.may.for_each(|place| self.places.push(window.to_board(place)));
        let middle = self.places.len();
        extent.must.for_each(|place| self.places.push(window.to_board(place)));
        Cells { may: start..middle, must: middle..self.places.len() }
    }
}

struct AddArrow<'a> {
    sparse: &'a mut SparseDomains,
    arrow: &'a ArrowDomains,
    facts: &'a Facts,
    meter: &'a mut Meter,
}

impl BitboardFn for AddArrow<'_> {
    type Output = Result<(), Stop>;

    fn run<B: Bitboard>(self) -> Self::Output {
        let Self { sparse, arrow, facts, meter } = self;
        let (first_block, first_link) = (sparse.blocks.len(), sparse.links.len());
        let blocks = Blocks::<B>::load(arrow, facts);
        let mut numbers = Vec::with_capacity(arrow.anchors.len());
        for (&anchor, &extent) in arrow.anchors.iter().zip(&blocks.extents) {
            numbers.push(sparse.blocks.len());
            if !extent.may.is_empty() {
                let cells = sparse.list(extent, arrow.window);
                sparse.blocks.push(SparseBlock { anchor, cells });
            }
        }
        let links = arrow.links.as_deref().unwrap_or(&[]);
        for group in links.chunk_by(|a, b| (a.from, a.to) == (b.from, b.to)) {
            let Some(pair) = blocks.pair(group[0].from, group[0].to) else { continue };
            let (from, to) = (usize::from(group[0].from), usize::from(group[0].to));
            for link in group {
                meter.spend(size_of::<B>() / 8)?;
                let Some(Fit { mut earlier, mut later }) = arrow.fit(&pair, link.shift, meter)?
                else {
                    continue;
                };
                earlier.must = earlier.must - blocks.extents[from].must;
                later.must = later.must - blocks.extents[to].must;
                let (earlier, later) =
                    (sparse.list(earlier, arrow.window), sparse.list(later, arrow.window));
                let (from, to) = (numbers[from], numbers[to]);
                sparse.links.push(SparseLink { from, to, shift: link.shift, earlier, later });
            }
        }
        let (blocks, links) = (first_block..sparse.blocks.len(), first_link..sparse.links.len());
        sparse.arrows.push(SparseArrow { blocks, links });
        Ok(())
    }
}
