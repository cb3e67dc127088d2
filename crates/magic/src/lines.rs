//! The lines of a square.

use std::fmt;

use quadrat_core::{Cell, say};
use serde::{Serialize, Serializer};

/// A row, a column or a diagonal. Rows and columns count from 0, and are shown from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Line {
    /// A row.
    Row(usize),
    /// A column.
    Column(usize),
    /// From the top left to the bottom right.
    Diagonal,
    /// From the top right to the bottom left.
    AntiDiagonal,
}

impl Line {
    /// The rows, the columns and then the diagonals.
    pub fn all(order: usize) -> impl Iterator<Item = Line> + Clone {
        (0..order)
            .map(Self::Row)
            .chain((0..order).map(Self::Column))
            .chain([Self::Diagonal, Self::AntiDiagonal])
    }

    /// Its cells in a square of this order.
    pub fn cells(self, order: usize) -> impl Iterator<Item = Cell> + Clone {
        (0..order).map(move |place| match self {
            Self::Row(row) => Cell::new(row, place),
            Self::Column(column) => Cell::new(place, column),
            Self::Diagonal => Cell::new(place, place),
            Self::AntiDiagonal => Cell::new(place, order - 1 - place),
        })
    }

    pub(crate) fn contains(self, cell: Cell, order: usize) -> bool {
        self.cells(order).any(|on_line| on_line == cell)
    }

    /// Its name within a sentence. The Portuguese leaves out the article, which joins a preposition.
    #[doc(hidden)]
    pub fn in_words(self) -> String {
        match self {
            Self::Row(row) => say!("row {}", "linha {}", row + 1),
            Self::Column(column) => say!("column {}", "coluna {}", column + 1),
            Self::Diagonal => say!("the diagonal", "diagonal principal"),
            Self::AntiDiagonal => say!("the anti-diagonal", "diagonal secundária"),
        }
    }

    pub(crate) fn is_diagonal(self) -> bool {
        matches!(self, Self::Diagonal | Self::AntiDiagonal)
    }
}

/// `row 1`, `column 2`, `diagonal`, `anti-diagonal`.
impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Row(row) => write!(f, "row {}", row + 1),
            Self::Column(column) => write!(f, "column {}", column + 1),
            Self::Diagonal => f.write_str("diagonal"),
            Self::AntiDiagonal => f.write_str("anti-diagonal"),
        }
    }
}

impl Serialize for Line {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
