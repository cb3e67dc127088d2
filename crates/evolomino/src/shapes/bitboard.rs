//! Sets of cells inside a window of fixed size, which the compiler keeps in vector registers.
//!
//! Each row is a word of its own, so a shape that is moved past an edge loses cells and never
//! wraps round.

use std::ops::{BitAnd, BitOr, Shl, Shr, Sub};

use super::cell_set::CellSet;
use super::neighbourhood::Neighbourhood;
use super::place::{Place, Rows, Shift};

/// The part of the board that a bitboard shows.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Window {
    pub(crate) top: usize,
    pub(crate) left: usize,
    pub(crate) height: usize,
    pub(crate) width: usize,
}

impl Window {
    /// The least window that holds the cells of `rows`, of which there are some.
    #[inline]
    pub(crate) fn around<W: Word>(rows: &[W]) -> Self {
        let top = rows.iter().take_while(|&&row| row == W::ZERO).count();
        let below = rows.iter().rev().take_while(|&&row| row == W::ZERO).count();
        let columns: u128 = rows.iter().fold(W::ZERO, |columns, &row| columns | row).into();
        let left = columns.trailing_zeros() as usize;
        let width = columns.ilog2() as usize + 1 - left;
        Self { top, left, height: rows.len() - top - below, width }
    }

    pub(crate) fn to_window(self, place: Place) -> Place {
        Place::new(place.row() - self.top, place.column() - self.left)
    }

    pub(crate) fn to_board(self, place: Place) -> Place {
        Place::new(place.row() + self.top, place.column() + self.left)
    }

    pub(crate) fn rows(self) -> std::ops::Range<usize> {
        self.top..self.top + self.height
    }
}

/// A set of cells in a window. Its places count from the window's corner.
pub(crate) trait Bitboard: CellSet {
    const FULL: Self;
    const WIDTH: usize;

    /// The set whose rows are the low bits of `row_at`.
    fn from_rows(height: usize, row_at: impl Fn(usize) -> u128) -> Self;
    fn row(&self, row: usize) -> u128;
    fn single(place: Place) -> Self;
    fn moved(self, shift: Shift) -> Self;
    /// The cells of a row from `column` on. The row may be outside the window, and the column a
    /// little left of it.
    fn bits_from(&self, row: isize, column: isize) -> u64;
    /// Adds cells in the form of [`bits_from`](Self::bits_from).
    fn add_bits(&mut self, row: isize, column: isize, bits: u64);
    /// The least window that holds the set, which is not empty.
    fn bounds(&self) -> Window;
    fn len(self) -> usize;
    /// In reading order.
    fn first(self) -> Option<Place>;
    /// Visits the places in reading order.
    fn for_each(self, visit: impl FnMut(Place));

    #[inline]
    fn load(rows: &Rows, window: Window) -> Self {
        let rows = &rows[window.rows()];
        Self::from_rows(rows.len(), |row| rows[row] >> window.left)
    }

    fn places(self) -> Vec<Place> {
        let mut places = Vec::new();
        self.for_each(|place| places.push(place));
        places
    }

    /// Adds this set to `rows`.
    #[inline]
    fn add_to(&self, rows: &mut Rows, window: Window) {
        for (row, bits) in rows[window.rows()].iter_mut().enumerate() {
            *bits |= self.row(row) << window.left;
        }
    }

    #[inline]
    fn contains(&self, place: Place) -> bool {
        self.row(place.row()) >> place.column() & 1 != 0
    }

    /// The cells round a row and a column. The column may be one outside the window, the row more.
    #[inline]
    fn neighbourhood(&self, (row, column): (isize, isize)) -> Neighbourhood {
        Neighbourhood::from_rows(|offset| {
            self.bits_from(row + offset, column - Neighbourhood::RADIUS)
        })
    }
}

/// An unsigned integer that holds one row.
pub(crate) trait Word:
    'static
    + Copy
    + Eq
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + std::ops::Not<Output = Self>
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
    + Into<u128>
{
    const ZERO: Self;
    const ONES: Self;
    fn truncate(bits: u128) -> Self;
    fn ones(self) -> u32;
    /// Clears the lowest one and returns its position.
    fn take_lowest(&mut self) -> u32;
}

macro_rules! words {
    ($($word:ty),*) => {$(
        impl Word for $word {
            const ZERO: Self = 0;
            const ONES: Self = !0;
            #[inline]
            fn truncate(bits: u128) -> Self {
                bits as Self
            }
            #[inline]
            fn ones(self) -> u32 {
                self.count_ones()
            }
            #[inline]
            fn take_lowest(&mut self) -> u32 {
                let lowest = self.trailing_zeros();
                *self &= *self - 1;
                lowest
            }
        }
    )*};
}
words!(u16, u32, u64, u128);

/// `N` rows of one word each.
#[derive(Clone, Copy, Debug, Eq)]
pub(crate) struct WordRows<W: Word, const N: usize>([W; N]);

impl<W: Word, const N: usize> WordRows<W, N> {
    /// Small sets are worked on in line. Copying the loops of large ones into every caller would
    /// gain nothing, and take minutes to compile.
    #[inline(always)]
    fn from_fn(word_at: impl Fn(usize) -> W) -> Self {
        if N <= 32 { Self::fill(word_at) } else { Self::fill_out_of_line(word_at) }
    }

    #[inline(never)]
    fn fill_out_of_line(word_at: impl Fn(usize) -> W) -> Self {
        Self::fill(word_at)
    }

    /// Unlike `std::array::from_fn`, this is always inlined, and so vectorised.
    #[inline(always)]
    fn fill(word_at: impl Fn(usize) -> W) -> Self {
        let mut set = Self::EMPTY;
        for row in 0..N {
            set.0[row] = word_at(row);
        }
        set
    }

    #[inline]
    fn combine(self, other: Self, combine: impl Fn(W, W) -> W) -> Self {
        Self::from_fn(|row| combine(self.0[row], other.0[row]))
    }
}

impl<W: Word, const N: usize> CellSet for WordRows<W, N> {
    const EMPTY: Self = Self([W::ZERO; N]);

    #[inline(always)]
    fn dilate(self) -> Self {
        let above = Self::from_fn(|row| if row > 0 { self.0[row - 1] } else { W::ZERO });
        let below = Self::from_fn(|row| if row + 1 < N { self.0[row + 1] } else { W::ZERO });
        Self::from_fn(|row| self.0[row] | self.0[row] << 1 | self.0[row] >> 1) | above | below
    }

    #[inline]
    fn is_empty(self) -> bool {
        self.0.iter().fold(W::ZERO, |any, &word| any | word) == W::ZERO
    }

    #[inline]
    fn is_single(self) -> bool {
        self.len() == 1
    }

    fn cells(self) -> impl Iterator<Item = Self> {
        self.places().into_iter().map(Self::single)
    }
}

impl<W: Word, const N: usize> Bitboard for WordRows<W, N> {
    const FULL: Self = Self([W::ONES; N]);
    const WIDTH: usize = 8 * size_of::<W>();

    #[inline]
    fn from_rows(height: usize, row_at: impl Fn(usize) -> u128) -> Self {
        let mut set = Self::EMPTY;
        for (row, word) in set.0[..height].iter_mut().enumerate() {
            *word = W::truncate(row_at(row));
        }
        set
    }

    #[inline]
    fn row(&self, row: usize) -> u128 {
        self.0[row].into()
    }

    #[inline]
    fn single(place: Place) -> Self {
        let mut set = Self::EMPTY;
        set.0[place.row()] = W::truncate(1) << place.column() as u32;
        set
    }

    #[inline]
    fn moved(self, shift: Shift) -> Self {
        let padded = [Self::EMPTY.0, self.0, Self::EMPTY.0];
        let rows = &padded.as_flattened()[N.wrapping_add_signed(-isize::from(shift.down))..][..N];
        let (right, left) = (shift.right.max(0) as u32, (-shift.right).max(0) as u32);
        Self::from_fn(|row| rows[row] << right >> left)
    }

    #[inline]
    fn bits_from(&self, row: isize, column: isize) -> u64 {
        let word = self.0.get(row as usize).copied().unwrap_or(W::ZERO);
        ((word >> column.max(0) as u32).into() as u64) << (-column).max(0)
    }

    #[inline]
    fn add_bits(&mut self, row: isize, column: isize, bits: u64) {
        if let Some(word) = self.0.get_mut(row as usize) {
            *word = *word | W::truncate((bits >> (-column).max(0)).into()) << column.max(0) as u32;
        }
    }

    #[inline]
    fn bounds(&self) -> Window {
        Window::around(&self.0)
    }

    #[inline]
    fn len(self) -> usize {
        self.0.iter().map(|word| word.ones()).sum::<u32>() as usize
    }

    #[inline]
    fn first(mut self) -> Option<Place> {
        let row = self.0.iter().position(|&word| word != W::ZERO)?;
        Some(Place::new(row, self.0[row].take_lowest() as usize))
    }

    #[inline]
    fn for_each(self, mut visit: impl FnMut(Place)) {
        for (row, mut word) in self.0.into_iter().enumerate() {
            while word != W::ZERO {
                visit(Place::new(row, word.take_lowest() as usize));
            }
        }
    }
}

impl<W: Word, const N: usize> PartialEq for WordRows<W, N> {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        self.combine(*other, |a, b| (a | b) & !(a & b)).is_empty()
    }
}

impl<W: Word, const N: usize> BitAnd for WordRows<W, N> {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        self.combine(other, |a, b| a & b)
    }
}

impl<W: Word, const N: usize> BitOr for WordRows<W, N> {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        self.combine(other, |a, b| a | b)
    }
}

impl<W: Word, const N: usize> Sub for WordRows<W, N> {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        self.combine(other, |a, b| a & !b)
    }
}

/// A function that is generic over the size of its bitboards, which a closure cannot be.
pub(crate) trait BitboardFn {
    type Output;
    fn run<B: Bitboard>(self) -> Self::Output;
}

/// Runs `function` on the smallest bitboards that hold `window`.
pub(crate) fn run_in<J: BitboardFn>(window: Window, function: J) -> J::Output {
    match (window.width, window.height) {
        (..=16, ..=16) => function.run::<WordRows<u16, 16>>(),
        (..=32, ..=24) => function.run::<WordRows<u32, 24>>(),
        (..=32, ..=32) => function.run::<WordRows<u32, 32>>(),
        (..=64, ..=64) => function.run::<WordRows<u64, 64>>(),
        _ => function.run::<WordRows<u128, { crate::MAX_SIDE }>>(),
    }
}
