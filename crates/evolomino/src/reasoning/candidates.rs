//! For each cell of an arrow: how far a block on it could reach, and how large it could be.

use super::position::{Arrow, Position};
use crate::shapes::paths::within_distance;
use crate::shapes::{Bitboard, Place};

/// The least or the greatest size of a block, with what sets it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Bound {
    pub(super) size: usize,
    pub(super) source: Source,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Source {
    /// The squares that the block has, or the cells that it can reach.
    Itself,
    /// The same, of another block on the arrow.
    Block { anchor: Place, size: usize, is_earlier: bool },
    /// The arrow has no other block yet. These are the same bounds of any block before this one
    /// and of any after it, on the sides that have a cell for one.
    Partner { before: Option<u16>, after: Option<u16> },
}

/// The block that an arrow cell has, or would have if it held a square.
#[derive(Clone, Copy)]
pub(super) struct Candidate<B> {
    pub(super) anchor: Place,
    /// How far along the arrow the anchor is.
    pub(super) index: usize,
    pub(super) is_certain: bool,
    /// The squares that it has.
    pub(super) must: B,
    /// The cells that it could reach if its size did not matter.
    pub(super) reach: B,
    /// The cells that it can reach at its size.
    pub(super) room: B,
    pub(super) least: Bound,
    pub(super) most: Bound,
}

/// The candidates of an arrow, from its tail to its head.
pub(super) struct ArrowView<B> {
    pub(super) blocks: Vec<Candidate<B>>,
    /// The view holds until one of these cells is decided. Until then a block may lose some of its
    /// reach, but only beyond its room.
    pub(super) watched: B,
}

impl<B: Bitboard> Candidate<B> {
    pub(super) fn is_finished(&self) -> bool {
        self.must == self.reach
    }

    /// Narrows the sizes by those of `other`, with up to `between` blocks between the two.
    fn follow(&mut self, other: &Self, between: usize) {
        let is_earlier = other.index < self.index;
        let source = |bound: Bound| match bound.source {
            Source::Itself => Source::Block { anchor: other.anchor, size: bound.size, is_earlier },
            passed_on => passed_on,
        };
        let (least, most) = match is_earlier {
            true => (other.least.size + 1, other.most.size + 1 + between),
            false => (other.least.size.saturating_sub(1 + between), other.most.size.max(1) - 1),
        };
        self.narrow(
            Bound { size: least, source: source(other.least) },
            Bound { size: most, source: source(other.most) },
        );
    }

    fn narrow(&mut self, least: Bound, most: Bound) {
        if least.size > self.least.size {
            self.least = least;
        }
        if most.size < self.most.size {
            self.most = most;
        }
    }
}

impl<B: Bitboard> ArrowView<B> {
    /// `open` is the cells off the arrows that are not empty, and `anchored` the squares that are
    /// joined to an arrow.
    pub(super) fn new(arrow: &Arrow<B>, position: Position<B>, open: B, anchored: B) -> Self {
        let candidate = |(index, &anchor): (usize, &Place)| {
            let must = position.joined(B::single(anchor));
            let reach = must.flood((open - (anchored - must).dilate()) | must);
            let [least, most] =
                [must, reach].map(|cells| Bound { size: cells.len(), source: Source::Itself });
            let is_certain = position.squares.contains(anchor);
            Candidate { anchor, index, is_certain, must, reach, room: reach, least, most }
        };
        let places = arrow.places.iter().enumerate();
        let blocks: Vec<_> =
            places.filter(|(_, place)| !position.empty.contains(**place)).map(candidate).collect();
        let mut view = Self { blocks, watched: B::EMPTY };
        view.pass_sizes_along();
        view.match_partners();
        for block in view.blocks.iter_mut().filter(|block| block.most.source != Source::Itself) {
            let spare = block.most.size.saturating_sub(block.must.len());
            block.room = within_distance(block.must, spare, block.reach);
        }
        view.watched = view.blocks.iter().fold(B::EMPTY, |all, block| all | block.room).dilate();
        view
    }

    /// The nearest certain block before candidate number `at`.
    pub(super) fn certain_before(&self, at: usize) -> Option<usize> {
        (0..at).rfind(|&other| self.blocks[other].is_certain)
    }

    /// The nearest certain block after candidate number `at`.
    pub(super) fn certain_after(&self, at: usize) -> Option<usize> {
        (at + 1..self.blocks.len()).find(|&other| self.blocks[other].is_certain)
    }

    /// The most blocks that fit between two candidates, without the one numbered `left_out`.
    pub(super) fn room_between(&self, from: usize, to: usize, left_out: Option<usize>) -> usize {
        let (mut count, mut last) = (0, self.blocks[from].index);
        for at in (from + 1..to).filter(|&at| Some(at) != left_out) {
            let index = self.blocks[at].index;
            if index >= last + 2 && index + 2 <= self.blocks[to].index {
                (count, last) = (count + 1, index);
            }
        }
        count
    }

    /// The cells that show a bound of `block`: its greatest size if `is_most`, or else its least.
    pub(super) fn evidence(&self, block: &Candidate<B>, is_most: bool) -> B {
        let source = if is_most { block.most.source } else { block.least.source };
        let sets_it = |other: &&Candidate<B>| match source {
            Source::Itself => other.anchor == block.anchor,
            Source::Block { anchor, .. } => other.anchor == anchor,
            Source::Partner { .. } => other.anchor != block.anchor,
        };
        let cells = |other: &Candidate<B>| if is_most { other.reach } else { other.must };
        self.blocks.iter().filter(sets_it).fold(block.must, |all, other| all | cells(other))
    }

    /// Each block is one larger than the one before.
    fn pass_sizes_along(&mut self) {
        let count = self.blocks.len();
        let mut latest = None;
        for at in 0..count {
            if let Some(from) = latest {
                let (other, between) = (self.blocks[from], self.room_between(from, at, None));
                self.blocks[at].follow(&other, between);
            }
            latest = if self.blocks[at].is_certain { Some(at) } else { latest };
        }
        latest = None;
        for at in (0..count).rev() {
            if let Some(to) = latest {
                let (other, between) = (self.blocks[to], self.room_between(at, to, None));
                self.blocks[at].follow(&other, between);
            }
            latest = if self.blocks[at].is_certain { Some(at) } else { latest };
        }
    }

    /// A block that would be the only one so far needs a neighbour among the other candidates.
    fn match_partners(&mut self) {
        let certain = self.blocks.iter().filter(|block| block.is_certain).count();
        for at in 0..self.blocks.len() {
            let Candidate { index, is_certain, .. } = self.blocks[at];
            if certain != usize::from(is_certain) {
                continue;
            }
            let side = |is_earlier| {
                let others = self.blocks.iter().filter(|other| other.index.abs_diff(index) > 1);
                others.filter(move |other| (other.index < index) == is_earlier)
            };
            let size = |cells: B| cells.len() as u16;
            let least = [true, false].map(|at| side(at).map(|other| size(other.must)).min());
            let most = [true, false].map(|at| side(at).map(|other| size(other.reach)).max());
            let bounds = |[before, after]: [Option<u16>; 2]| {
                let sizes =
                    before.map(|size| size + 1).into_iter().chain(after.map(|size| size - 1));
                let source = Source::Partner { before, after };
                sizes.map(move |size| Bound { size: size.into(), source })
            };
            let least = bounds(least).min_by_key(|least| least.size);
            let most = bounds(most).max_by_key(|most| most.size);
            if let Some((least, most)) = least.zip(most) {
                self.blocks[at].narrow(least, most);
            }
        }
    }
}
