//! Whether one block can be the next one's original, under a given move.

use super::bitboard::Bitboard;
use super::crossings::without_crossings;
use super::link::{Extent, Fit, Move};
use super::place::{Place, Shift};
use super::probe::probe;

/// Two arrow cells that may hold successive blocks.
pub(crate) struct Pair<B> {
    earlier_anchor: B,
    earlier: Extent<B>,
    later: Extent<B>,
    squares: B,
}

impl<B: Bitboard> Pair<B> {
    /// `None` if the two blocks would touch.
    pub(crate) fn new(
        earlier_anchor: B,
        mut earlier: Extent<B>,
        mut later: Extent<B>,
        squares: B,
    ) -> Option<Self> {
        earlier.may = earlier.may - later.must.dilate();
        later.may = later.may - earlier.must.dilate();
        (earlier.must.is_subset(earlier.may) && later.must.is_subset(later.may)).then_some(Self {
            earlier_anchor,
            earlier,
            later,
            squares,
        })
    }

    /// Visits the moves that are worth a [`fit`](Self::fit), given where the two anchors are.
    pub(crate) fn for_each_shift(&self, from: Place, to: Place, mut visit: impl FnMut(Shift)) {
        let position = |place: Place| (place.row() as isize, place.column() as isize);
        let round_from = self.earlier.may.neighbourhood(position(from));
        let round_to = self.later.may.neighbourhood(position(to));
        // The earlier anchor's copy lands in the later block, and a path of copied cells joins it
        // to the later anchor. The path's original starts at the earlier anchor.
        self.later.may.for_each(|landing| {
            let path = landing.shift_to(to);
            let (row, column) = position(from);
            let path_end = (row + isize::from(path.down), column + isize::from(path.right));
            if (-1..=B::WIDTH as isize).contains(&path_end.1)
                && round_to.may_lead_to(self.earlier.may.neighbourhood(path_end), -path)
                && round_from.may_lead_to(self.later.may.neighbourhood(position(landing)), path)
            {
                visit(from.shift_to(landing));
            }
        });
    }

    /// Narrows both blocks, supposing that the later is the earlier moved by `shift`, plus one
    /// square. `None` if that is impossible.
    pub(crate) fn fit(&self, shift: Shift) -> Option<Fit<B>> {
        // First the cheap test: the copy has to get near the later anchor.
        let overlap = self.earlier.may & self.later.may.moved(-shift);
        let original = self.earlier_anchor.flood(overlap);
        if !self.earlier.must.is_subset(original)
            || !self.later.must.is_subset(original.moved(shift).dilate())
        {
            return None;
        }
        let earlier = Extent { may: original, must: self.earlier.must };
        Moved { pair: self, shift }.narrowed(Fit { earlier, later: self.later })
    }

    /// Narrows the result of [`fit`](Self::fit) further. See [`super::probe`].
    pub(crate) fn probe(&self, fit: Fit<B>, shift: Shift) -> Option<Fit<B>> {
        probe(&Moved { pair: self, shift }, fit, shift)
    }

    /// Narrows it by what the blocks could only reach by crossing each other. See [`super::crossings`].
    pub(crate) fn without_crossings(&self, fit: Fit<B>, shift: Shift) -> Option<Fit<B>> {
        without_crossings(&Moved { pair: self, shift }, fit, shift)
    }
}

/// A link with both blocks in the pair's window.
struct Moved<'a, B> {
    pair: &'a Pair<B>,
    shift: Shift,
}

impl<B: Bitboard> Move for Moved<'_, B> {
    type Set = B;

    #[inline]
    fn anchor(&self) -> B {
        self.pair.earlier_anchor
    }

    #[inline]
    fn squares(&self) -> [B; 2] {
        [self.pair.squares; 2]
    }

    #[inline]
    fn copy(&self, earlier: B) -> B {
        earlier.moved(self.shift)
    }

    #[inline]
    fn original(&self, later: B) -> B {
        later.moved(-self.shift)
    }

    #[inline]
    fn beside_later(&self, later: B) -> B {
        later.dilate()
    }

    #[inline]
    fn beside_earlier(&self, earlier: B) -> B {
        earlier.dilate()
    }
}
