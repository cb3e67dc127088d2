//! What a link between two blocks leaves of each: the rule of growth, on sets of cells.

use super::cell_set::CellSet;

/// What is known of the block on one arrow cell, supposing that the cell holds a square.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Extent<B> {
    /// The cells that it may cover. Empty if there can be no such block.
    pub(crate) may: B,
    /// The cells that it must cover: the anchor, and perhaps more.
    pub(crate) must: B,
}

impl<B: CellSet> Extent<B> {
    /// Allows `other` as an alternative.
    pub(crate) fn widen(&mut self, other: Self) {
        *self = Self { may: self.may | other.may, must: self.must & other.must };
    }

    /// Requires `other` as well.
    pub(crate) fn narrow(&mut self, other: Self) {
        *self = Self { may: self.may & other.may, must: self.must | other.must };
    }
}

/// The two blocks of a link, as far as the link alone narrows them.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Fit<B> {
    pub(crate) earlier: Extent<B>,
    pub(crate) later: Extent<B>,
}

/// The part of `space` that a block holding `seed` may cover. It is connected, and keeps clear of
/// every known square that it cannot take in.
pub(crate) fn reach<B: CellSet>(seed: B, mut space: B, squares: B) -> B {
    loop {
        let reached = (seed & space).flood(space);
        space = reached - (squares - reached).dilate();
        if space == reached {
            return reached;
        }
    }
}

/// A block that holds `cells` also holds the known squares joined to them.
pub(crate) fn with_joined_squares<B: CellSet>(cells: B, squares: B) -> B {
    cells.flood(cells | squares)
}

/// Whether a block that holds `copy` and one more square can hold all that is `needed`.
#[inline]
pub(crate) fn grows_into<B: CellSet>(copy: B, needed: B) -> bool {
    let added = needed - copy;
    added.is_empty() || added.is_single() && added.is_subset(copy.dilate())
}

/// How the cells of a link's two blocks are related. Each block may have a frame of its own.
pub(super) trait Move {
    type Set: CellSet;

    /// The earlier block's anchor.
    fn anchor(&self) -> Self::Set;
    /// The known squares, as the earlier block sees them and as the later does.
    fn squares(&self) -> [Self::Set; 2];
    fn copy(&self, earlier: Self::Set) -> Self::Set;
    fn original(&self, later: Self::Set) -> Self::Set;
    /// The cells that these cells of the later block keep the earlier one off.
    fn beside_later(&self, later: Self::Set) -> Self::Set;
    /// The cells that these cells of the earlier block keep the later one off.
    fn beside_earlier(&self, earlier: Self::Set) -> Self::Set;

    /// `None` if no two blocks within `fit` are linked in this way.
    #[inline]
    fn narrowed(&self, mut fit: Fit<Self::Set>) -> Option<Fit<Self::Set>> {
        while self.narrow(&mut fit)? {}
        Some(fit)
    }

    /// One round of narrowing. Says whether another would help.
    #[inline]
    fn narrow(&self, Fit { earlier, later }: &mut Fit<Self::Set>) -> Option<bool> {
        let [earlier_squares, later_squares] = self.squares();
        let sure_copy = self.copy(earlier.must);
        later.must = with_joined_squares(later.must | sure_copy, later_squares);
        let space = earlier.may - self.beside_later(later.must);
        earlier.may = reach(self.anchor(), space, earlier_squares);
        if !earlier.must.is_subset(earlier.may) {
            return None;
        }
        let copy = self.copy(earlier.may);
        let added = later.must - copy;
        let mut grown_must = earlier.must;
        let room = if added.is_empty() {
            copy.dilate()
        } else if added.is_single() && added.is_subset(copy.dilate()) {
            // The added square is known, so every other square has an original.
            grown_must = with_joined_squares(self.original(later.must & copy), earlier_squares);
            copy | added
        } else {
            return None;
        };
        let room = (room & later.may) - self.beside_earlier(grown_must);
        later.may = room - (later_squares - room).dilate();
        if !later.must.is_subset(later.may) || later.may.is_subset(sure_copy) {
            return None;
        }
        if copy.is_subset(later.may) && grown_must == earlier.must {
            return Some(false);
        }
        *earlier = Extent { may: earlier.may & self.original(later.may), must: grown_must };
        Some(true)
    }
}
