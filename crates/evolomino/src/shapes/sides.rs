//! Rules out a block that could only get to its cells by crossing its own copy.
//!
//! Take a block that does not touch its copy, and the strip of the plane that it sweeps when it slides
//! along their shift. The block cuts that strip into a side *ahead*, which holds the copy, and a side
//! *behind*. So within the strip:
//!
//! - a cell that touches one ahead, even at a corner, is not behind;
//! - a cell that is not behind, and cannot be in the block, is ahead;
//! - the copy of a cell that is not behind is ahead, and so are the cells beside that copy.
//!
//! The same holds the other way round. If a cell comes out both ahead and not ahead, there is no such
//! block. A search would have to try every way across an open board to see that.

use super::bitboard::{Bitboard, Window};
use super::place::Shift;
use super::sizes::{BitboardFn, run_in};

/// Whether a block that covers `must`, within `may`, might keep clear of its copy. False is certain.
pub(super) fn can_be_parted<B: Bitboard>(must: B, may: B, shift: Shift) -> bool {
    // The cells round the block's room are walls, which carry a side far.
    let inner = (may | may.moved(shift)).bounds();
    let frame = Window { top: 0, left: 0, height: inner.height + 2, width: inner.width + 2 };
    if frame.height.max(frame.width) > crate::MAX_SIDE {
        return true;
    }
    let framed = |set: &B, row: usize| match row.checked_sub(1).filter(|&row| row < inner.height) {
        Some(row) => set.row(inner.top + row) >> inner.left << 1,
        None => 0,
    };
    run_in(frame, Sides { rows: &|row| [framed(&must, row), framed(&may, row)], frame, shift })
}

struct Sides<'a> {
    /// The cells of each row that the block must cover, and those that it may.
    rows: &'a dyn Fn(usize) -> [u128; 2],
    frame: Window,
    shift: Shift,
}

impl BitboardFn for Sides<'_> {
    type Output = bool;

    fn run<B: Bitboard>(self) -> bool {
        let [must, may] =
            [0, 1].map(|set| B::from_rows(self.frame.height, |row| (self.rows)(row)[set]));
        let strip = self.strip(must);
        let side = |shift: Shift| {
            let mut not_behind = must;
            loop {
                let ahead = (not_behind.moved(shift).dilate() | (not_behind - may)) & strip;
                let [left, right] = [-1, 1].map(|right| ahead.moved(Shift { down: 0, right }));

                let across = left | ahead | right;
                let [above, below] = [-1, 1].map(|down| across.moved(Shift { down, right: 0 }));
                let more = not_behind | ((above | across | below) & strip);
                if more == not_behind || !(ahead & must).is_empty() {
                    return (ahead, not_behind);
                }
                not_behind = more;
            }
        };
        let (ahead, not_behind) = side(self.shift);
        (ahead & must).is_empty() && {
            let (behind, not_ahead) = side(-self.shift);
            ((ahead & not_ahead) | (behind & not_behind)).is_empty()
        }
    }
}

impl Sides<'_> {
    /// The part of the frame that `must` sweeps. The whole block sweeps at least that.
    fn strip<B: Bitboard>(&self, must: B) -> B {
        let (down, right) = (isize::from(self.shift.down), isize::from(self.shift.right));
        let sign = if down < 0 { -1 } else { 1 };
        let (down, right) = (sign * down, sign * right);
        let (mut least, mut most) = (isize::MAX, isize::MIN);
        must.for_each(|place| {
            let offset = place.column() as isize * down - place.row() as isize * right;
            (least, most) = (least.min(offset), most.max(offset));
        });
        let width = self.frame.width as isize;
        B::from_rows(self.frame.height, |row| {
            let (least, most) = (least + row as isize * right, most + row as isize * right);
            let (first, end) = match down {
                0 if (least..=most).contains(&0) => (0, width),
                0 => (0, 0),
                _ => (-(-least).div_euclid(down), most.div_euclid(down) + 1),
            };
            let below = |column: isize| (1u128 << column.clamp(0, width)) - 1;
            below(end) & !below(first)
        })
    }
}

#[cfg(test)]
mod tests {
    use rand::seq::IndexedRandom;
    use rand::{Rng, SeedableRng};
    use rand_chacha::ChaCha8Rng;

    use super::*;
    use crate::shapes::cell_set::CellSet;
    use crate::shapes::{Place, Smallest};

    #[test]
    fn a_block_that_exists_is_never_ruled_out() {
        let mut rng = ChaCha8Rng::seed_from_u64(1);
        for _ in 0..3000 {
            let shift = Shift { down: rng.random_range(-6..7), right: rng.random_range(-6..7) };
            let room = Smallest::FULL.moved(-shift);
            let mut block = Smallest::single(Place::new(7, 7));
            let mut last = block;
            let touches = |block: Smallest| !(block.dilate() & block.moved(shift)).is_empty();
            // Growing mostly from the last cell gives hooks and rings.
            for _ in 0..rng.random_range(1..200) {
                let from = if rng.random_bool(0.9) { last } else { block };
                let next =
                    (from.dilate() & room).places().choose(&mut rng).copied().map(Smallest::single);
                if let Some(next) = next.filter(|&next| !touches(block | next)) {
                    (block, last) = (block | next, next);
                }
            }
            let mut noise = || {
                let rows: [u16; 16] = rng.random();
                Smallest::from_rows(16, |row| rows[row].into())
            };
            let (must, may) = (last | (block & noise() & noise()), block | (room & noise()));
            assert!(
                touches(block) || can_be_parted(must, may, shift),
                "{:?} {shift:?}",
                block.places()
            );
        }
    }

    #[test]
    fn a_block_between_the_edge_and_its_copy_cannot_go_round_a_cell() {
        let on_edge = |column| Smallest::single(Place::new(0, column));
        let shift = Shift { down: 2, right: 0 };
        let may = Smallest::FULL.moved(-shift);
        assert!(can_be_parted(on_edge(2) | on_edge(12), may, shift));
        assert!(!can_be_parted(on_edge(2) | on_edge(12), may - on_edge(7), shift));
    }
}
