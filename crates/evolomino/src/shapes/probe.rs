//! Narrows a fit further, by supposing its open cells empty, or full.
//!
//! This finds the corridors that a block has to pass through to get its copy to the next anchor,
//! and the cells that would make the two blocks collide. Done once for each link, it saves the
//! search half of its conflicts. A block with little room is cut out into a [`Patch`], with the later one
//! lying over the earlier, so that a supposition costs some dozens of operations on one integer.

use super::bitboard::{Bitboard, Word};
use super::cell_set::CellSet;
use super::link::{Extent, Fit, Move, grows_into, with_joined_squares};
use super::patch::{Corner, Patch, Slide};
use super::place::Shift;

/// A block with more room than this is left as it is: the cost grows with the square of the room.
const MAX_CELLS: usize = 150;

/// `None` if the link is impossible.
pub(super) fn probe<B: Bitboard>(
    link: &impl Move<Set = B>,
    fit: Fit<B>,
    shift: Shift,
) -> Option<Fit<B>> {
    if fit.earlier.may == fit.earlier.must {
        return Some(fit);
    }
    let bounds = fit.earlier.may.bounds();
    // The added square needs a margin of one cell.
    let corner = (bounds.top as isize - 1, bounds.left as isize - 1);
    match bounds.width.max(bounds.height) + 2 {
        ..=8 => Overlay::<u64, 8>::probe(link, fit, shift, corner),
        9..=11 => Overlay::<u128, 11>::probe(link, fit, shift, corner),
        _ if fit.earlier.may.len() <= MAX_CELLS => try_each_cell(link, fit),
        _ => Some(fit),
    }
}

fn try_each_cell<M: Move>(link: &M, mut fit: Fit<M::Set>) -> Option<Fit<M::Set>> {
    let [earlier_squares, later_squares] = link.squares();
    let with = |mut fit: Fit<M::Set>, cells| {
        fit.earlier.must = with_joined_squares(fit.earlier.must | cells, earlier_squares);
        link.narrowed(fit)
    };
    let needed = corridors(link, &fit);
    if !needed.is_empty() {
        fit = with(fit, needed)?;
    }
    // Collisions that the plain fit misses come from taking in a known square.
    let beside_squares = (earlier_squares - fit.earlier.must).dilate()
        | link.original((later_squares - fit.later.must).dilate());
    let doubtful = (fit.earlier.may - fit.earlier.must) & beside_squares;
    for cell in doubtful.cells() {
        if cell.is_subset(fit.earlier.may) && with(fit, cell).is_none() {
            fit.earlier.may = fit.earlier.may - cell;
            fit = link.narrowed(fit)?;
        }
    }
    Some(fit)
}

/// The cells that the earlier block cannot do without, for want of another way round.
#[inline]
fn corridors<M: Move>(link: &M, fit: &Fit<M::Set>) -> M::Set {
    let suffices = |block: M::Set| {
        fit.earlier.must.is_subset(block) && grows_into(link.copy(block), fit.later.must)
    };
    // A corridor lies on every way, and so within the least distance that is enough.
    let mut near = link.anchor();
    while !suffices(near) {
        let further = near.dilate() & fit.earlier.may;
        if further == near {
            break;
        }
        near = further;
    }
    let candidates = (near - fit.earlier.must).cells();
    let needed = candidates.filter(|&cell| !suffices(link.anchor().flood(fit.earlier.may - cell)));
    needed.fold(M::Set::EMPTY, |all, cell| all | cell)
}

/// A link whose two blocks are in patches that correspond cell by cell.
struct Overlay<W, const SIDE: usize> {
    anchor: Patch<W, SIDE>,
    squares: [Patch<W, SIDE>; 2],
    /// From the later patch to the same cells of the board in the earlier, and back.
    slides: [Slide<W>; 2],
}

impl<W: Word, const SIDE: usize> Overlay<W, SIDE> {
    fn probe<B: Bitboard>(
        link: &impl Move<Set = B>,
        mut fit: Fit<B>,
        shift: Shift,
        corner: Corner,
    ) -> Option<Fit<B>> {
        let corners =
            [corner, (corner.0 + isize::from(shift.down), corner.1 + isize::from(shift.right))];
        let cut = |extent: &Extent<B>, corner| Extent {
            may: Patch::cut(&extent.may, corner),
            must: Patch::cut(&extent.must, corner),
        };
        let overlay = Self {
            anchor: Patch::cut(&link.anchor(), corner),
            squares: corners.map(|corner| Patch::cut(&link.squares()[0], corner)),
            slides: [shift, -shift].map(Slide::by::<SIDE>),
        };
        let before = Fit { earlier: cut(&fit.earlier, corner), later: cut(&fit.later, corners[1]) };
        let after = try_each_cell(&overlay, before)?;
        let ends = [
            (&mut fit.earlier, before.earlier, after.earlier),
            (&mut fit.later, before.later, after.later),
        ];
        for ((extent, before, after), corner) in ends.into_iter().zip(corners) {
            if before != after {
                *extent = Extent { may: after.may.paste(corner), must: after.must.paste(corner) };
            }
        }
        Some(fit)
    }
}

impl<W: Word, const SIDE: usize> Move for Overlay<W, SIDE> {
    type Set = Patch<W, SIDE>;

    #[inline]
    fn anchor(&self) -> Self::Set {
        self.anchor
    }

    #[inline]
    fn squares(&self) -> [Self::Set; 2] {
        self.squares
    }

    #[inline]
    fn copy(&self, earlier: Self::Set) -> Self::Set {
        earlier
    }

    #[inline]
    fn original(&self, later: Self::Set) -> Self::Set {
        later
    }

    #[inline]
    fn beside_later(&self, later: Self::Set) -> Self::Set {
        self.slides[0].apply(later).dilate()
    }

    #[inline]
    fn beside_earlier(&self, earlier: Self::Set) -> Self::Set {
        self.slides[1].apply(earlier.dilate())
    }
}
