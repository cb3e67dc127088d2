//! The rows and columns of a square.

use std::fmt;

use quadrat_core::{Cell, say};

/// A row or a column, from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Line {
    Row(usize),
    Column(usize),
}

impl Line {
    /// The rows, and then the columns.
    pub(crate) fn all(order: usize) -> impl Iterator<Item = Self> {
        (0..order).map(Self::Row).chain((0..order).map(Self::Column))
    }

    pub(crate) fn through(cell: Cell) -> [Self; 2] {
        [Self::Row(cell.row), Self::Column(cell.column)]
    }

    /// The other line through one of its cells.
    pub(crate) fn crossing(self, cell: Cell) -> Self {
        match self {
            Self::Row(_) => Self::Column(cell.column),
            Self::Column(_) => Self::Row(cell.row),
        }
    }

    pub(crate) fn cell(self, place: usize) -> Cell {
        match self {
            Self::Row(row) => Cell::new(row, place),
            Self::Column(column) => Cell::new(place, column),
        }
    }

    pub(crate) fn cells(self, order: usize) -> impl Iterator<Item = Cell> + Clone {
        (0..order).map(move |place| self.cell(place))
    }
}

impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::Row(row) => say!("row {}", "linha {}", row + 1),
            Self::Column(column) => say!("column {}", "coluna {}", column + 1),
        })
    }
}
