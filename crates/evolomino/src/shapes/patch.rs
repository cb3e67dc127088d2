//! A small square part of the board, in one integer.

use std::ops::{BitAnd, BitOr, Sub};

use super::bitboard::{Bitboard, Word};
use super::cell_set::CellSet;
use super::place::Shift;

/// `SIDE` rows of `SIDE` cells, one after the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Patch<W, const SIDE: usize>(W);

/// The row and column of a patch's first cell in a bitboard. Each may be -1.
pub(super) type Corner = (isize, isize);

impl<W: Word, const SIDE: usize> Patch<W, SIDE> {
    const ROW: u64 = (1 << SIDE) - 1;
    const ALL: u128 = (1 << (SIDE * SIDE)) - 1;
    const FIRST_COLUMN: u128 = Self::ALL / Self::ROW as u128;

    #[inline]
    pub(super) fn cut<B: Bitboard>(board: &B, (top, left): Corner) -> Self {
        Self((0..SIDE).fold(W::ZERO, |bits, row| {
            let cells = board.bits_from(top + row as isize, left) & Self::ROW;
            bits | W::truncate(cells.into()) << (row * SIDE) as u32
        }))
    }

    /// The same cells in a bitboard, which has room for them.
    #[inline]
    pub(super) fn paste<B: Bitboard>(self, (top, left): Corner) -> B {
        let mut board = B::EMPTY;
        for row in 0..SIDE {
            let cells = (self.0 >> (row * SIDE) as u32).into() as u64 & Self::ROW;
            board.add_bits(top + row as isize, left, cells);
        }
        board
    }
}

/// A move of patches by one shift, worked out once.
#[derive(Clone, Copy)]
pub(super) struct Slide<W> {
    /// The cells that stay in the patch.
    staying: W,
    forward: u32,
    back: u32,
}

impl<W: Word> Slide<W> {
    #[inline]
    pub(super) fn by<const SIDE: usize>(shift: Shift) -> Self {
        let (down, right) = (i32::from(shift.down), i32::from(shift.right));
        if down.abs().max(right.abs()) >= SIDE as i32 {
            return Self { staying: W::ZERO, forward: 0, back: 0 };
        }
        let row = Patch::<W, SIDE>::ROW;
        let columns = (row >> right.max(0)) & (row << (-right).max(0));
        let offset = down * SIDE as i32 + right;
        Self {
            staying: W::truncate(Patch::<W, SIDE>::FIRST_COLUMN * u128::from(columns)),
            forward: offset.max(0) as u32,
            back: (-offset).max(0) as u32,
        }
    }

    /// The result may have cells below the last row.
    #[inline]
    pub(super) fn apply<const SIDE: usize>(self, patch: Patch<W, SIDE>) -> Patch<W, SIDE> {
        Patch((patch.0 & self.staying) << self.forward >> self.back)
    }
}

impl<W: Word, const SIDE: usize> CellSet for Patch<W, SIDE> {
    const EMPTY: Self = Self(W::ZERO);

    #[inline]
    fn dilate(self) -> Self {
        let (bits, inner) = (self.0, !W::truncate(Self::FIRST_COLUMN));
        let beside = (bits << 1) & inner | (bits & inner) >> 1;
        Self((bits | beside | bits << SIDE as u32 | bits >> SIDE as u32) & W::truncate(Self::ALL))
    }

    #[inline]
    fn is_empty(self) -> bool {
        self.0 == W::ZERO
    }

    #[inline]
    fn is_single(self) -> bool {
        self.0.into().is_power_of_two()
    }

    #[inline]
    fn cells(self) -> impl Iterator<Item = Self> {
        let mut rest = self.0;
        std::iter::from_fn(move || {
            (rest != W::ZERO).then(|| Self(W::truncate(1) << rest.take_lowest()))
        })
    }
}

impl<W: Word, const SIDE: usize> BitAnd for Patch<W, SIDE> {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl<W: Word, const SIDE: usize> BitOr for Patch<W, SIDE> {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl<W: Word, const SIDE: usize> Sub for Patch<W, SIDE> {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

#[cfg(test)]
mod tests {
    use rand::{Rng, SeedableRng};
    use rand_chacha::ChaCha8Rng;

    use super::*;
    use crate::shapes::word_rows::WordRows;

    fn agrees_with_bitboards<W: Word + std::fmt::Debug, const SIDE: usize>() {
        let mut rng = ChaCha8Rng::seed_from_u64(SIDE as u64);
        for _ in 0..500 {
            let rows: [u32; 32] =
                std::array::from_fn(|_| rng.random::<u32>() & rng.random::<u32>());
            let board = WordRows::<u32, 32>::from_rows(32, |row| rows[row].into());
            let corner = (rng.random_range(-1..20) as isize, rng.random_range(-1..20) as isize);
            let shift = Shift { down: rng.random_range(-13..14), right: rng.random_range(-13..14) };
            let window: WordRows<u32, 32> = Patch::<W, SIDE>(W::ONES).paste(corner);
            let patch = Patch::<W, SIDE>::cut(&board, corner);
            let inside = board & window;
            assert_eq!(inside, patch.paste(corner));
            assert_eq!(inside.dilate() & window, patch.dilate().paste(corner));
            let slid = Slide::by::<SIDE>(shift).apply(patch);
            assert_eq!(inside.moved(shift) & window, slid.paste(corner));
            assert_eq!(inside.len(), patch.cells().count());
        }
    }

    #[test]
    fn patches_agree_with_bitboards() {
        agrees_with_bitboards::<u64, 8>();
        agrees_with_bitboards::<u128, 11>();
    }
}
