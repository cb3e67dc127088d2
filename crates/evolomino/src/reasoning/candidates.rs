//! For each cell of an arrow: how far a block on it could reach, and how large it could be.

use super::position::{Arrow, Board, Position};
use crate::shapes::{Bitboard, Extent, Place, reach};

/// A range of numbers of squares.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Sizes {
    pub(super) least: usize,
    pub(super) most: usize,
}

impl Sizes {
    const NONE: Self = Self { least: 1, most: 0 };
    const ANY: Self = Self { least: 1, most: usize::MAX / 2 };

    pub(super) fn is_none(self) -> bool {
        self.least > self.most
    }

    pub(super) fn contains(self, size: usize) -> bool {
        (self.least..=self.most).contains(&size)
    }

    fn and(self, other: Self) -> Self {
        Self { least: self.least.max(other.least), most: self.most.min(other.most) }
    }

    fn or(self, other: Self) -> Self {
        match (self.is_none(), other.is_none()) {
            (true, _) => other,
            (_, true) => self,
            _ => Self { least: self.least.min(other.least), most: self.most.max(other.most) },
        }
    }

    fn plus(self, change: isize) -> Self {
        if self.is_none() {
            return self;
        }
        Self {
            least: self.least.saturating_add_signed(change).max(1),
            most: self.most.saturating_add_signed(change),
        }
    }
}

/// The block that an arrow cell has, or would have if it held a square.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct CandidateBlock<B> {
    pub(super) anchor: Place,
    pub(super) is_certain: bool,
    /// Whether no certain block comes before it on the arrow, and after it.
    pub(super) may_be_first: bool,
    pub(super) may_be_last: bool,
    /// The cells that it could reach if its size did not matter.
    pub(super) reach: B,
    pub(super) sizes: Sizes,
    /// The squares that it has, and the cells that it can reach at its size.
    pub(super) extent: Extent<B>,
}

pub(super) fn along<B: Bitboard>(
    board: &Board<B>,
    position: Position<B>,
    arrow: &Arrow<B>,
) -> Vec<CandidateBlock<B>> {
    let off_arrows = board.cells - position.empty - board.on_arrows;
    let mut certain_after = (arrow.cells & position.squares).len();
    let mut may_be_first = true;
    let mut candidates = Vec::new();
    for &anchor in arrow.places.iter().filter(|&&place| !position.empty.contains(place)) {
        let (seed, must) = (B::single(anchor), position.group(anchor));
        let is_certain = position.squares.contains(anchor);
        certain_after -= usize::from(is_certain);
        let may = reach(seed, off_arrows | seed, position.squares);
        let sizes = if must.is_subset(may) {
            Sizes { least: must.len(), most: may.len() }
        } else {
            Sizes::NONE
        };
        let may_be_last = certain_after == 0;
        candidates.push(CandidateBlock {
            anchor,
            is_certain,
            may_be_first,
            may_be_last,
            reach: may,
            sizes,
            extent: Extent { may, must },
        });
        may_be_first &= !is_certain;
    }
    narrow_sizes(&mut candidates);
    for candidate in &mut candidates {
        let Extent { may, must } = candidate.extent;
        let spare = candidate.sizes.most.saturating_sub(must.len());
        if candidate.sizes.is_none() {
            candidate.extent.may = B::EMPTY;
        } else if candidate.sizes.most < may.len() {
            let near = (0..spare).fold(must, |near, _| near.dilate() & may);
            candidate.extent.may = reach(B::single(candidate.anchor), near, position.squares);
        }
    }
    candidates
}

/// The candidates that may come next after number `from`: up to the next certain one.
pub(super) fn successors<B: Bitboard>(
    candidates: &[CandidateBlock<B>],
    from: usize,
) -> impl Iterator<Item = usize> {
    let barrier = (from + 1..candidates.len()).find(|&to| candidates[to].is_certain);
    let end = barrier.map_or(candidates.len(), |barrier| barrier + 1);
    let beside = candidates[from].extent.must.dilate();
    (from + 1..end).filter(move |&to| (beside & candidates[to].extent.must).is_empty())
}

/// Each block is one larger than the one before, and has a neighbour on one side at least.
fn narrow_sizes<B: Bitboard>(candidates: &mut [CandidateBlock<B>]) {
    let count = candidates.len();
    let free_if = |is_end: bool| if is_end { Sizes::ANY } else { Sizes::NONE };
    // The sizes that each block can have with a predecessor, and with a successor.
    let mut after_another = vec![Sizes::NONE; count];
    let mut before_another = vec![Sizes::NONE; count];
    for from in 0..count {
        let sizes = candidates[from]
            .sizes
            .and(after_another[from].or(free_if(candidates[from].may_be_first)));
        successors(candidates, from).for_each(|to| {
            after_another[to] = after_another[to].or(sizes.plus(1).and(candidates[to].sizes))
        });
    }
    for from in (0..count).rev() {
        for to in successors(candidates, from) {
            let next = candidates[to]
                .sizes
                .and(before_another[to].or(free_if(candidates[to].may_be_last)));
            before_another[from] =
                before_another[from].or(next.plus(-1).and(candidates[from].sizes));
        }
    }
    for (index, candidate) in candidates.iter_mut().enumerate() {
        let (later, earlier) = (after_another[index], before_another[index]);
        candidate.sizes = later
            .and(earlier.or(free_if(candidate.may_be_last)))
            .or(earlier.and(free_if(candidate.may_be_first)));
    }
}
