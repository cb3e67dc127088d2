//! A count that is finished, with the cases that it went through.

use num_bigint::BigUint;

use super::branching::{Case, Counts};
use super::listing::Listing;
use super::rows::Row;
use crate::solver::presolve::Presolve;

/// All the solutions of a board, of which there are some.
pub struct ExactCover {
    pub(super) presolve: Presolve,
    pub(super) listings: Vec<Listing>,
    /// The table that each arrow started from.
    pub(super) listed: Vec<u32>,
    pub(super) counts: Counts,
    pub(super) whole: Case,
}

impl ExactCover {
    /// How many they are.
    pub fn count(&self) -> BigUint {
        self.counts.product(self.whole.iter().copied())
    }

    pub(super) fn rows_of(&self, arrow: usize) -> &[Row] {
        self.counts.tables.all[self.listed[arrow]].rows()
    }
}
