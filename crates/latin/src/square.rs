//! A full square of symbols.

use std::fmt;

use quadrat_core::{Cell, Error, Grid, RowsOf, require_square, say};
use serde::{Serialize, Serializer};

use crate::Symbols;

/// A square with a symbol in each cell. One that Quadrat made is Latin; one that was read need not
/// be, which is what [`check`](crate::check) is for. In JSON it is a list of rows.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Square {
    pub(crate) cells: Grid<u16>,
    pub(crate) symbols: Symbols,
}

impl Square {
    /// A square from the place of each cell's symbol among `symbols`, from 0.
    pub fn new(indices: Grid<u16>, symbols: Symbols) -> Result<Self, Error> {
        require_square(&indices, crate::MAX_ORDER)?;
        match indices.cells().find(|&cell| usize::from(indices[cell]) >= symbols.len()) {
            Some(cell) => Err(Error::Invalid(say!(
                "{cell} has a symbol without a name",
                "a {cell} tem um símbolo sem nome"
            ))),
            None => Ok(Self { cells: indices, symbols }),
        }
    }

    pub(crate) fn of_digits(order: usize, values: Vec<u16>) -> Self {
        Self { cells: Grid::square(order, values), symbols: Symbols::digits(order) }
    }

    /// The number of rows, and of columns.
    pub fn order(&self) -> usize {
        self.cells.width()
    }

    /// The names of its symbols.
    pub fn symbols(&self) -> &Symbols {
        &self.symbols
    }

    /// The place of each cell's symbol among [`symbols`](Self::symbols), from 0.
    pub fn indices(&self) -> &Grid<u16> {
        &self.cells
    }

    /// The symbol in `cell`. It panics outside the square.
    pub fn symbol(&self, cell: Cell) -> &str {
        self.symbols.name(self.cells[cell])
    }

    /// Gives the symbols other names, first for first and so on.
    pub fn rename(&mut self, symbols: Symbols) -> Result<(), Error> {
        if symbols.len() != self.symbols.len() {
            return Err(Error::Invalid(say!(
                "{} names are given for {} symbols",
                "foram dados {} nomes para {} símbolos",
                symbols.len(),
                self.symbols.len()
            )));
        }
        self.symbols = symbols;
        Ok(())
    }

    /// For each row and symbol, the column that has it. The square must be Latin.
    pub(crate) fn columns_by_symbol(&self) -> Vec<u16> {
        let mut columns = vec![0; self.cells.values().len()];
        for (row, columns) in self.cells.rows().zip(columns.chunks_mut(self.order())) {
            (0..).zip(row).for_each(|(column, &symbol)| columns[usize::from(symbol)] = column);
        }
        columns
    }
}

/// The square on one line: `1 2; 2 1`.
impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        RowsOf(&self.cells, |&index: &u16| self.symbols.name(index)).fmt(f)
    }
}

impl Serialize for Square {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        RowsOf(&self.cells, |&index: &u16| self.symbols.symbol(index)).serialize(serializer)
    }
}
