//! The blocks of one arrow as bitboards, and the ways to narrow them.

use super::domains::{ArrowDomains, Facts, Halt, Link};
use crate::shapes::bitboard::Bitboard;
use crate::shapes::fit::Pair;
use crate::shapes::link::{Extent, reach, with_joined_squares};
use crate::shapes::paths::within_distance;
use crate::shapes::place::Place;

/// Confined blocks are at most this many radii apart on their arrow, unless one is certain.
const GAP_IN_RADII: usize = 3;

/// An arrow's blocks, cut out of the board.
pub(super) struct Blocks<B> {
    /// In the window.
    pub(super) anchors: Vec<Place>,
    pub(super) extents: Vec<Extent<B>>,
    pub(super) squares: B,
}

/// What the live links on each side of a block leave of it.
#[derive(Clone, Copy)]
pub(super) struct Support<B> {
    pub(super) onward: Extent<B>,
    pub(super) backward: Extent<B>,
}

impl<B: Bitboard> Support<B> {
    pub(super) const NONE: Self = {
        let nothing = Extent { may: B::EMPTY, must: B::FULL };
        Self { onward: nothing, backward: nothing }
    };
}

impl<B: Bitboard> Blocks<B> {
    pub(super) fn load(arrow: &ArrowDomains, facts: &Facts) -> Self {
        let (window, height) = (arrow.window, facts.squares.len());
        let mut extents = Vec::with_capacity(arrow.anchors.len());
        for (may, must) in arrow.may.chunks(height).zip(arrow.must.chunks(height)) {
            extents.push(Extent { may: B::load(may, window), must: B::load(must, window) });
        }
        Self {
            anchors: arrow.anchors.iter().map(|&anchor| window.to_window(anchor)).collect(),
            extents,
            squares: B::load(&facts.squares, window),
        }
    }

    pub(super) fn pair(&self, from: u16, to: u16) -> Option<Pair<B>> {
        let (from, to) = (usize::from(from), usize::from(to));
        Pair::new(B::single(self.anchors[from]), self.extents[from], self.extents[to], self.squares)
    }

    pub(super) fn is_certain(&self, index: usize) -> bool {
        self.squares.contains(self.anchors[index])
    }

    fn is_possible(&self, index: usize) -> bool {
        self.extents[index].may.contains(self.anchors[index])
    }

    /// The pairs of anchors with no certain anchor between them, in order, unless there are more
    /// than `limit`.
    pub(super) fn successive_anchors(
        &self,
        radius: Option<usize>,
        limit: usize,
    ) -> Option<Vec<(u16, u16)>> {
        let mut pairs = Vec::new();
        let count = self.anchors.len();
        let longest_gap = radius.map_or(count, |radius| GAP_IN_RADII * radius);
        // A later block has two squares at least.
        let can_follow: Vec<_> =
            (0..count).filter(|&index| self.extents[index].may.len() > 1).collect();
        let mut barrier = 0;
        for from in (0..count).filter(|&from| self.is_possible(from)) {
            if barrier <= from {
                barrier = (from + 1..count).find(|&index| self.is_certain(index)).unwrap_or(count);
            }
            let end =
                if self.is_certain(from) { barrier } else { barrier.min(from + longest_gap + 1) };
            let later = &can_follow[can_follow.partition_point(|&to| to <= from)..];
            let near = later.iter().copied().take_while(|&to| to < end);
            pairs.extend(
                near.chain((barrier < count).then_some(barrier)).map(|to| (from as u16, to as u16)),
            );
            if pairs.len() > limit {
                return None;
            }
        }
        Some(pairs)
    }

    /// Narrows each block by what is known of the board. Says whether any changed.
    pub(super) fn apply_facts(
        &mut self,
        claimed: B,
        uncontested: B,
        radius: Option<usize>,
    ) -> Result<bool, Halt> {
        let mut changed = false;
        for index in 0..self.anchors.len() {
            let mut extent = self.extents[index];
            let anchor = B::single(self.anchors[index]);
            let only_its = uncontested & extent.may;
            if !only_its.is_empty() {
                extent.must = extent.must | only_its;
                changed |= !self.is_certain(index);
                self.squares = self.squares | extent.must;
            }
            let others = if self.is_certain(index) { claimed - extent.must } else { claimed };
            extent.may = extent.may - others;
            if let Some(radius) = radius {
                extent.may = within_distance(anchor & extent.may, radius, extent.may);
            }
            changed |= self.settle(index, extent)?;
        }
        Ok(changed)
    }

    /// Narrows each block to what its links allow. Says whether the links need another look.
    pub(super) fn apply_links(
        &mut self,
        support: &[Support<B>],
        links: impl Iterator<Item = Link> + Clone,
    ) -> Result<bool, Halt> {
        let count = self.anchors.len();
        let first_certain = (0..count).find(|&index| self.is_certain(index)).unwrap_or(count);
        let last_certain = (0..count).rfind(|&index| self.is_certain(index)).unwrap_or(0);
        // Every arrow has a link, so an anchor that all links share is certain.
        let some_link = links.clone().next().ok_or(Halt::Contradiction)?;
        let mut changed = false;
        for end in [some_link.from, some_link.to] {
            if links.clone().all(|link| link.from == end || link.to == end) {
                changed |= !self.is_certain(usize::from(end));
                self.squares = self.squares | B::single(self.anchors[usize::from(end)]);
            }
        }
        for (index, &Support { onward, backward }) in support.iter().enumerate() {
            let mut extent = onward;
            extent.widen(backward);
            // No link is hurt by dropping cells that none covers, or keeping those that all need.
            self.extents[index].narrow(extent);
            if index < last_certain {
                extent.narrow(onward);
            }
            if index > first_certain {
                extent.narrow(backward);
            }
            changed |= self.settle(index, extent)?;
        }
        Ok(changed)
    }

    /// Makes `extent` consistent and records it. Says whether it differs from the one before.
    pub(super) fn settle(&mut self, index: usize, mut extent: Extent<B>) -> Result<bool, Halt> {
        let anchor = B::single(self.anchors[index]);
        if !extent.may.is_empty() {
            extent.may = reach(anchor, extent.may, self.squares);
            extent.must = with_joined_squares(extent.must, self.squares);
        }
        let before = self.extents[index];
        if !extent.must.is_subset(extent.may) {
            if self.is_certain(index) {
                return Err(Halt::Contradiction);
            }
            self.extents[index] = Extent { may: B::EMPTY, must: anchor };
            return Ok(!before.may.is_empty());
        }
        if self.is_certain(index) {
            self.squares = self.squares | extent.must;
        }
        self.extents[index] = extent;
        Ok(extent != before)
    }
}
