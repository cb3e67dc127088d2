//! Why one block has no copy at all in a later one, where that is seen without trying its places.

use super::copies::Link;
use super::finding::Mismatch;
use crate::shapes::paths::{each, sliding};
use crate::shapes::{Bitboard, Place};

impl<B: Bitboard> Link<'_, B> {
    /// The plainest reason that rules out every place at once, if there is one.
    pub(super) fn mismatch(&self) -> Option<Mismatch> {
        let (earlier, later) = (self.earlier, self.later);
        if later.least.size > earlier.most.size + self.added {
            Some(Mismatch::Outgrown { least: later.least.size, most: earlier.most })
        } else if self.places().is_empty() {
            Some(Mismatch::NoRoom)
        } else if earlier.least.size >= later.most.size {
            Some(Mismatch::Stunted { least: earlier.least.size, most: later.most })
        } else if earlier.is_finished() {
            self.left_over()
        } else {
            self.too_long().or_else(|| self.has_no_original().then_some(Mismatch::NoOriginal))
        }
    }

    fn left_over(&self) -> Option<Mismatch> {
        let copy = |place| self.earlier.must.moved(self.earlier.anchor.shift_to(place));
        let fewest =
            each(self.places()).map(|place| (self.later.must - copy(place)).len()).min()?;
        (fewest > self.added).then_some(Mismatch::LeftOver(fewest))
    }

    /// Each added square makes a block at most one row taller, or one column wider.
    fn too_long(&self) -> Option<Mismatch> {
        let (later, room) = (spans(self.later.must), spans(self.earlier.room));
        let axis = (0..2).find(|&axis| later[axis] > room[axis] + self.added)?;
        Some(Mismatch::Span { in_rows: axis == 0, later: later[axis], room: room[axis] })
    }

    fn has_no_original(&self) -> bool {
        let fits_without = |added: Place| {
            let rest = self.later.must - B::single(added);
            rest.first().is_none_or(|first| !sliding(rest, first, self.earlier.room).is_empty())
        };
        self.added == 1 && !each(self.later.must).any(fits_without)
    }
}

/// How many rows and how many columns `cells` span.
fn spans<B: Bitboard>(cells: B) -> [usize; 2] {
    let bounds = cells.bounds();
    [bounds.height, bounds.width]
}
