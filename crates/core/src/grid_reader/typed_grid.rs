//! A grid that has been found in a text.

use super::fields::{self, Separator};
use super::limits::MAX_FIELD_BYTES;
use super::lines::Row;
use crate::{Cell, Grid, ReadError};

/// The place of a square grid in a text. Its fields are cut out only when they are asked for, so a
/// large grid costs no memory beyond its values.
#[derive(Clone, Debug)]
pub struct TypedGrid<'a> {
    pub(super) order: usize,
    pub(super) rows: Vec<Row<'a>>,
    pub(super) separator: Separator,
    /// The fields at the start of each row that belong to a margin, or to another grid.
    pub(super) skip: usize,
}

impl TypedGrid<'_> {
    /// The number of rows, and of columns.
    pub fn order(&self) -> usize {
        self.order
    }

    /// The line on which the grid starts, from 1.
    pub fn line(&self) -> usize {
        self.rows[0].line
    }

    /// Whether a comma within a field can only be a decimal point.
    pub fn has_decimal_commas(&self) -> bool {
        self.separator == Separator::Semicolon
    }

    /// Converts each field, in reading order. A blank is `None`. An error is given its place.
    pub fn try_map<T>(
        &self,
        mut convert: impl FnMut(Option<&str>) -> Result<T, String>,
    ) -> Result<Grid<T>, ReadError> {
        let cells = self.order * self.order;
        let mut values = Vec::new();
        values.try_reserve_exact(cells).map_err(|_| {
            let cause = format!("there is not enough memory for a grid of order {}", self.order);
            ReadError::new(cause).on_line(self.line())
        })?;
        for row in &self.rows {
            let fields = self.separator.split(row.text).skip(self.skip);
            for field in fields.take(cells / self.rows.len()) {
                let cell = Cell::new(values.len() / self.order, values.len() % self.order);
                let value = if field.len() > MAX_FIELD_BYTES {
                    Err(format!("a value may have up to {MAX_FIELD_BYTES} bytes"))
                } else {
                    convert(fields::value(field).as_deref())
                };
                values.push(value.map_err(|cause| {
                    ReadError::new(format!("{cell}: {cause}")).on_line(row.line).in_cell(cell)
                })?);
            }
        }
        Ok(Grid::square(self.order, values))
    }
}
