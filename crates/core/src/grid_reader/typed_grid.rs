//! A grid that has been found in a text.

use std::borrow::Cow;
use std::sync::Arc;

use super::fields::{self, Separator};
use super::limits::MAX_FIELD_BYTES;
use super::lines::{Located, Row};
use crate::{Cell, Grid, ReadError, say};

/// The name and the value of something that a text says about a grid, such as its sum.
pub(super) type Setting = (&'static str, Arc<str>);

/// The place of a square grid in a text. Its fields are cut out only when they are asked for, so a
/// large grid costs no memory beyond its values.
#[derive(Clone, Debug)]
pub struct TypedGrid<'a> {
    pub(super) order: usize,
    /// Each holds the same number of fields, and has its line.
    pub(super) rows: Vec<(usize, Cow<'a, str>)>,
    pub(super) separator: Separator,
    /// The fields at the start of each row that belong to a margin, or to another grid.
    pub(super) skip: usize,
    pub(super) had_labels: bool,
    pub(super) notes: Vec<String>,
    /// Of two with one name, the first holds.
    pub(super) settings: Vec<Setting>,
    pub(super) json_object: Option<usize>,
}

impl<'a> TypedGrid<'a> {
    pub(super) fn new(order: usize, rows: &[Row<'a>], separator: Separator, skip: usize) -> Self {
        let rows = rows.iter().map(|row| (row.line, row.text.into())).collect();
        Self {
            order,
            rows,
            separator,
            skip,
            had_labels: false,
            notes: Vec::new(),
            settings: Vec::new(),
            json_object: None,
        }
    }

    pub(super) fn into_owned(self) -> TypedGrid<'static> {
        let Self { order, rows, separator, skip, had_labels, notes, settings, json_object } = self;
        let rows = rows.into_iter().map(|(line, row)| (line, row.into_owned().into())).collect();
        TypedGrid { order, rows, separator, skip, had_labels, notes, settings, json_object }
    }

    /// The fields that this grid has in one of its pieces of text.
    pub(super) fn fields(&self, piece: usize) -> impl Iterator<Item = &str> {
        let fields = self.separator.split(&self.rows[piece].1).skip(self.skip);
        fields.take(self.order * self.order / self.rows.len())
    }

    /// What has been read from this grid, with its line and the notes on its reading.
    pub fn locate<T>(&self, value: T) -> Located<T> {
        Located { line: self.line(), value, notes: self.notes.clone() }
    }

    /// The number of rows, and of columns.
    pub fn order(&self) -> usize {
        self.order
    }

    /// The line on which the grid starts, from 1.
    pub fn line(&self) -> usize {
        self.rows[0].0
    }

    pub(super) fn last_line(&self) -> usize {
        self.rows[self.rows.len() - 1].0
    }

    /// What the text gives as this grid's `numbers`, `sum`, `symbols` or `solution`.
    pub fn setting(&self, name: &str) -> Option<&str> {
        self.settings.iter().find(|(known, _)| *known == name).map(|(_, value)| &**value)
    }

    /// Which of the text's JSON objects holds the grid, from 0, if the text is JSON.
    pub fn json_object(&self) -> Option<usize> {
        self.json_object
    }

    /// Whether a comma within a field can only be a decimal point.
    pub fn has_decimal_commas(&self) -> bool {
        self.separator == Separator::Semicolon
    }

    /// Converts each field, in reading order. A blank is `None`, but a
    /// [word for one](fields::is_word_for_blank) is left to `convert`. An error is given its place.
    pub fn try_map<T>(
        &self,
        mut convert: impl FnMut(Option<&str>) -> Result<T, String>,
    ) -> Result<Grid<T>, ReadError> {
        let cells = self.order * self.order;
        let mut values = Vec::new();
        values.try_reserve_exact(cells).map_err(|_| {
            let cause = say!(
                "there is not enough memory for a grid of order {}",
                "não há memória para uma grade de ordem {}",
                self.order
            );
            ReadError::new(cause).on_line(self.line())
        })?;
        for (piece, (line, _)) in self.rows.iter().enumerate() {
            for field in self.fields(piece) {
                let cell = Cell::new(values.len() / self.order, values.len() % self.order);
                let value = if field.len() > MAX_FIELD_BYTES {
                    Err(say!(
                        "a value may have up to {MAX_FIELD_BYTES} bytes",
                        "um valor pode ter até {MAX_FIELD_BYTES} bytes"
                    ))
                } else {
                    convert(Some(&*fields::unquoted(field)).filter(|text| !fields::is_blank(text)))
                };
                values.push(value.map_err(|cause| {
                    ReadError::new(format!("{cell}: {cause}")).on_line(*line).in_cell(cell)
                })?);
            }
        }
        Ok(Grid::square(self.order, values))
    }
}
