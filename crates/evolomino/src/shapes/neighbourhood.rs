//! A quick look at the 7x7 cells round an anchor, in one word.
//!
//! Nine moves in ten fail within three cells of one of the two anchors. Seeing that here takes a few
//! dozen instructions and no branch, whatever the size of the board.

use super::place::Shift;

/// Seven rows of seven cells, a byte a row. The spare bit keeps the rows apart.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Neighbourhood(u64);

const CENTRE: u64 = 1 << (3 * 8 + 3);
const RIM: u64 = 0x007f_4141_4141_417f;

impl Neighbourhood {
    pub(crate) const RADIUS: isize = 3;

    /// `row_at(offset)` has the cells of the row `offset` below the centre in its low seven bits.
    #[inline(always)]
    pub(crate) fn from_rows(row_at: impl Fn(isize) -> u64) -> Self {
        Self((0..7).fold(0, |bits, row| bits | (row_at(row - Self::RADIUS) & 0x7f) << (8 * row)))
    }

    /// Whether a path from the centre, through cells that both sets have, might get to the
    /// cell at `target` or beside it. False is certain.
    #[inline(always)]
    pub(crate) fn may_lead_to(self, other: Neighbourhood, target: Shift) -> bool {
        let space = self.0 & other.0 | CENTRE;
        let before = (0..5).fold(CENTRE, |reached, _| dilate(reached) & space);
        let reached = dilate(before) & space;
        let in_view = target.down.unsigned_abs().max(target.right.unsigned_abs()) <= 3;
        let target = u64::from(in_view)
            << ((27 + 8 * i32::from(target.down) + i32::from(target.right)) & 63);
        (reached != before) | (reached & RIM != 0) | (dilate(reached) & target != 0)
    }
}

#[inline(always)]
fn dilate(bits: u64) -> u64 {
    bits | bits << 1 | bits >> 1 | bits << 8 | bits >> 8
}
