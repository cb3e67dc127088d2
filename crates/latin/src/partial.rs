//! A square with blanks.

use std::fmt;

use quadrat_core::{Cell, Error, Fingerprint, Grid, RowsOf, Symmetry, require_square, say};
use serde::{Serialize, Serializer};

use crate::{Square, Symbols};

/// A partly filled square, with as many symbols as rows. In JSON a blank is `null`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Partial {
    pub(crate) cells: Grid<Option<u16>>,
    pub(crate) symbols: Symbols,
}

impl Partial {
    /// A square from the place of each given symbol among `symbols`, from 0.
    pub fn new(indices: Grid<Option<u16>>, symbols: Symbols) -> Result<Self, Error> {
        require_square(&indices, crate::MAX_ORDER)?;
        let order = indices.width();
        if symbols.len() != order
            || indices.values().iter().flatten().any(|&index| usize::from(index) >= order)
        {
            return Err(Error::Invalid(say!(
                "a square of order {order} needs {order} symbols",
                "um quadrado de ordem {order} precisa de {order} símbolos"
            )));
        }
        Ok(Self { cells: indices, symbols })
    }

    /// The number of rows, and of columns.
    pub fn order(&self) -> usize {
        self.cells.width()
    }

    /// The names of its symbols.
    pub fn symbols(&self) -> &Symbols {
        &self.symbols
    }

    /// The place of each given symbol among [`symbols`](Self::symbols), from 0.
    pub fn indices(&self) -> &Grid<Option<u16>> {
        &self.cells
    }

    /// The cells that have a symbol, each with its place among the symbols.
    pub(crate) fn clues(&self) -> impl Iterator<Item = (Cell, u16)> {
        self.cells.cells().filter_map(|cell| Some((cell, self.cells[cell]?)))
    }

    pub(crate) fn filled_with(&self, values: Vec<u16>) -> Square {
        Square { cells: Grid::square(self.order(), values), symbols: self.symbols.clone() }
    }
}

impl From<Square> for Partial {
    fn from(square: Square) -> Self {
        Self { cells: square.cells.map(|&symbol| Some(symbol)), symbols: square.symbols }
    }
}

/// The square on one line: `1 .; . 1`.
impl fmt::Display for Partial {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        RowsOf(&self.cells, |index: &Option<u16>| {
            index.map_or(".", |index| self.symbols.name(index))
        })
        .fmt(f)
    }
}

impl Serialize for Partial {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        RowsOf(&self.cells, |index: &Option<u16>| index.map(|index| self.symbols.symbol(index)))
            .serialize(serializer)
    }
}

impl Fingerprint for Partial {
    fn fingerprint(&self) -> String {
        let images = Symmetry::ALL.into_iter().map(|symmetry| self.cells.transformed(symmetry));
        images.min().map(|cells| Self { cells, ..self.clone() }.to_string()).unwrap_or_default()
    }
}
