//! A magic square that is made row by row, and never held.

use serde::{Serialize, Serializer};

use super::digits;
use super::pattern::Pattern;
use crate::check::Rows;
use crate::number::Spelling;
use crate::{Number, Square};

/// A square that has passed the checker. Its rows are computed when they are asked for, so one of
/// order 10,000 takes no memory. In JSON it is a list of rows.
#[derive(Clone, Debug)]
pub struct Construction(pub(super) Source);

#[derive(Clone, Debug)]
pub(super) enum Source {
    /// The number k of the pattern stands for `first + (k − 1) · step`.
    Pattern {
        pattern: Pattern,
        first: Number,
        step: Number,
        spelling: Spelling,
    },
    Found(Square),
}

impl Construction {
    /// The number of rows, and of columns.
    pub fn order(&self) -> usize {
        match &self.0 {
            Source::Pattern { pattern, .. } => pattern.order(),
            Source::Found(square) => square.order(),
        }
    }

    /// The rows, from the top.
    pub fn rows(&self) -> impl Iterator<Item = Vec<Number>> {
        (0..self.order()).map(|row| self.row(row))
    }

    /// The rows as lines of text, with `separator` between the numbers. This is the quick way to write them.
    pub fn lines(&self, separator: char) -> impl Iterator<Item = String> {
        (0..self.order()).map(move |row| {
            let numbers = || {
                self.row(row)
                    .iter()
                    .map(Number::to_string)
                    .collect::<Vec<_>>()
                    .join(&separator.to_string())
            };
            let quickly = self
                .small_row(row)
                .filter(|_| separator.is_ascii())
                .and_then(|values| digits::joined(&values, separator as u8));
            quickly.unwrap_or_else(numbers) + "\n"
        })
    }

    /// The whole square, at 16 bytes a cell.
    pub fn to_square(&self) -> Square {
        Square(quadrat_core::Grid::square(self.order(), self.rows().flatten().collect()))
    }

    pub(super) fn row(&self, row: usize) -> Vec<Number> {
        match &self.0 {
            Source::Pattern { pattern, first, step, spelling } => {
                let mut values = Vec::new();
                pattern.row(row, &mut values);
                values
                    .into_iter()
                    .map(|value| spelling.apply(&(Number::from(value - 1) * step + first)))
                    .collect()
            }
            Source::Found(square) => {
                square.0.values()[row * square.order()..][..square.order()].to_vec()
            }
        }
    }

    /// The row, if all the square's numbers are integers below 2⁵³.
    fn small_row(&self, row: usize) -> Option<Vec<i64>> {
        let Source::Pattern { pattern, first, step, .. } = &self.0 else { return None };
        let small = |number: &Number, bits: u32| {
            number.to_i64().filter(|value| value.unsigned_abs() < 1 << bits)
        };
        let first = small(first, 52)?;
        let step = small(step, 25)?;
        let mut values = Vec::new();
        pattern.row(row, &mut values);
        values.iter_mut().for_each(|value| *value = first + (*value - 1) * step);
        Some(values)
    }
}

impl Serialize for Construction {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if self.small_row(0).is_some() {
            serializer.collect_seq((0..self.order()).map(|row| self.small_row(row)))
        } else {
            serializer.collect_seq(self.rows())
        }
    }
}
