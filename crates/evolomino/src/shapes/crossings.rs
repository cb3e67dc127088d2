//! Narrows a link whose blocks have much room, by what they could only reach by crossing each other.

use super::bitboard::Bitboard;
use super::link::{Extent, Fit, Move, with_joined_squares};
use super::place::Shift;
use super::sides::can_be_parted;

/// In less room, a search soon tries every way.
const MIN_CELLS: usize = 40;

type BlockOf<B> = fn(&mut Fit<B>) -> &mut Extent<B>;

/// `None` if the link is impossible. Otherwise each block loses the known squares that it cannot get to.
pub(super) fn without_crossings<B: Bitboard>(
    link: &impl Move<Set = B>,
    before: Fit<B>,
    shift: Shift,
) -> Option<Fit<B>> {
    if before.earlier.may.len() < MIN_CELLS {
        return Some(before);
    }
    let mut fit = Some(before).filter(|fit| can_be_parted_somehow(fit, shift))?;
    let [squares, _] = link.squares();
    let blocks: [BlockOf<B>; 2] = [|fit| &mut fit.earlier, |fit| &mut fit.later];
    for block in blocks {
        let Extent { may, must } = *block(&mut fit);
        for square in ((may - must) & squares).cells() {
            let mut with = fit;
            block(&mut with).must = with_joined_squares(must | square, squares);
            if !link.narrowed(with).is_some_and(|with| can_be_parted_somehow(&with, shift)) {
                block(&mut fit).may = block(&mut fit).may - square;
            }
        }
    }
    if fit == before { Some(fit) } else { link.narrowed(fit) }
}

/// Whether the blocks can be parted, with one of the later's needed cells as the added square or none.
fn can_be_parted_somehow<B: Bitboard>(Fit { earlier, later }: &Fit<B>, shift: Shift) -> bool {
    let needed = later.must - earlier.must.moved(shift);
    let with_copies = |copies: B, may: B| {
        let must = earlier.must | copies.moved(-shift);
        copies.is_subset(may.moved(shift)) && can_be_parted(must, may, shift)
    };
    with_copies(needed, earlier.may)
        || needed.cells().any(|added| {
            let may = earlier.may - added.dilate() - added.moved(-shift);
            earlier.must.is_subset(may)
                && (added.dilate() - added)
                    .cells()
                    .any(|beside| with_copies((needed - added) | beside, may))
        })
}
