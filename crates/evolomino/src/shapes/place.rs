//! Cells as small numbers, and sets of cells that span the whole board.

use quadrat_core::{Cell, Grid};

use crate::MAX_SIDE;

/// A cell, as `row * 128 + column`. Columns stop at [`MAX_SIDE`], so a step off the left or right
/// edge lands on no cell, and never wraps round to another row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Hash, Eq, PartialOrd, Ord)]
pub(crate) struct Place(u16);

const STRIDE: usize = u128::BITS as usize;
const _: () = assert!(MAX_SIDE < STRIDE);

/// A move by whole rows and columns.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Shift {
    pub(crate) down: i8,
    pub(crate) right: i8,
}

impl Place {
    pub(crate) fn new(row: usize, column: usize) -> Self {
        Self((row * STRIDE + column) as u16)
    }

    pub(crate) fn row(self) -> usize {
        usize::from(self.0) / STRIDE
    }

    pub(crate) fn column(self) -> usize {
        usize::from(self.0) % STRIDE
    }

    pub(crate) fn cell(self) -> Cell {
        Cell::new(self.row(), self.column())
    }

    /// The result must be on the board.
    pub(crate) fn moved(self, shift: Shift) -> Self {
        Self(
            self.0.wrapping_add_signed(
                i16::from(shift.down) * STRIDE as i16 + i16::from(shift.right),
            ),
        )
    }

    pub(crate) fn shift_to(self, other: Place) -> Shift {
        Shift {
            down: other.row() as i8 - self.row() as i8,
            right: other.column() as i8 - self.column() as i8,
        }
    }
}

impl From<Cell> for Place {
    fn from(cell: Cell) -> Self {
        Self::new(cell.row, cell.column)
    }
}

impl Shift {
    /// In steps across sides.
    pub(crate) fn length(self) -> usize {
        usize::from(self.down.unsigned_abs()) + usize::from(self.right.unsigned_abs())
    }

    /// Whether it takes every cell out of a rectangle of this size.
    #[inline]
    pub(crate) fn leaves(self, width: usize, height: usize) -> bool {
        usize::from(self.right.unsigned_abs()) >= width
            || usize::from(self.down.unsigned_abs()) >= height
    }
}

impl std::ops::Neg for Shift {
    type Output = Shift;

    fn neg(self) -> Shift {
        Shift { down: -self.down, right: -self.right }
    }
}

/// A set of cells: a row of bits for each row of the board.
pub(crate) type Rows = [u128];

pub(crate) fn rows_where<T>(grid: &Grid<T>, wanted: impl Fn(&T) -> bool) -> Vec<u128> {
    let bits = |row: &[T]| row.iter().rfold(0, |bits, value| bits << 1 | u128::from(wanted(value)));
    grid.rows().map(bits).collect()
}

pub(crate) fn contains(rows: &Rows, place: Place) -> bool {
    rows[place.row()] >> place.column() & 1 != 0
}

pub(crate) fn insert(rows: &mut Rows, place: Place) {
    rows[place.row()] |= 1 << place.column();
}

/// The cells of all `sets`, on a board of this height.
pub(crate) fn union<'a>(height: usize, sets: impl Iterator<Item = &'a Rows>) -> Vec<u128> {
    let mut all = vec![0; height];
    sets.for_each(|set| all.iter_mut().zip(set).for_each(|(all, row)| *all |= row));
    all
}

pub(crate) fn places(rows: &Rows) -> impl Iterator<Item = Place> {
    rows.iter().enumerate().flat_map(|(row, &bits)| {
        std::iter::successors(Some(bits), |&rest| Some(rest & rest.wrapping_sub(1)))
            .take_while(|&rest| rest != 0)
            .map(move |rest| Place::new(row, rest.trailing_zeros() as usize))
    })
}
