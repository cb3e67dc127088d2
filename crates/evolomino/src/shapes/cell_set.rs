//! What every set of cells can do, whatever holds its bits.

use std::ops::{BitAnd, BitOr, Sub};

/// A set of cells. `a - b` is the difference.
pub(crate) trait CellSet:
    'static + Copy + Eq + BitAnd<Output = Self> + BitOr<Output = Self> + Sub<Output = Self>
{
    const EMPTY: Self;

    /// The set and the cells beside it.
    fn dilate(self) -> Self;
    fn is_empty(self) -> bool;
    /// Whether it has exactly one cell.
    fn is_single(self) -> bool;
    /// Each cell as a set of its own.
    fn cells(self) -> impl Iterator<Item = Self>;

    #[inline]
    fn is_subset(self, other: Self) -> bool {
        (self - other).is_empty()
    }

    /// The cells of `space` that are joined to this set, which lies in `space`.
    #[inline]
    fn flood(self, space: Self) -> Self {
        let mut reached = self;
        loop {
            let further = reached.dilate() & space;
            if further == reached {
                return reached;
            }
            reached = further;
        }
    }
}
