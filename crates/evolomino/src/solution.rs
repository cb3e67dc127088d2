//! A solution that the rule checker has passed.

use std::fmt;

use quadrat_core::{Cell, CheckerVeto, Grid};
use serde::{Serialize, Serializer};

use crate::{Mark, Puzzle, check};

/// A set of squares that the rule checker has passed. There is no other way to make one.
///
/// It is serialised as a list of rows of `0` and `1`, and displayed as those rows joined by `/`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Solution(Grid<bool>);

impl Solution {
    pub(crate) fn checked(puzzle: &Puzzle, squares: Grid<bool>) -> Result<Self, CheckerVeto> {
        match check::problems(puzzle, &squares).first() {
            None => Ok(Self(squares)),
            Some(problem) => Err(CheckerVeto::new(&problem.message)),
        }
    }

    /// Whether each cell holds a square. Given squares count.
    pub fn squares(&self) -> &Grid<bool> {
        &self.0
    }

    /// The rows, with `1` for a square and `0` otherwise.
    pub fn rows(&self) -> Vec<String> {
        let digit = |&square: &bool| if square { '1' } else { '0' };
        self.0.rows().map(|row| row.iter().map(digit).collect()).collect()
    }

    /// The squares as a player's marks.
    pub fn marks(&self) -> Grid<Mark> {
        self.0.map(|&square| if square { Mark::Square } else { Mark::Undecided })
    }

    /// The cells that hold a square in one of the two solutions only.
    pub fn differences(&self, other: &Solution) -> Vec<Cell> {
        self.0.cells().filter(|&cell| self.0.get(cell) != other.0.get(cell)).collect()
    }
}

impl fmt::Display for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.rows().join("/"))
    }
}

impl Serialize for Solution {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.rows().serialize(serializer)
    }
}

impl quadrat_core::Fingerprint for Solution {
    fn fingerprint(&self) -> String {
        let turned = |symmetry| Self(self.0.transformed(symmetry)).to_string();
        quadrat_core::Symmetry::ALL.into_iter().map(turned).min().unwrap_or_default()
    }
}
