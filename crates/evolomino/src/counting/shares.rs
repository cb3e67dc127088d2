//! Each cell's share of the solutions.

use std::ops::ControlFlow;

use num_bigint::BigUint;
use quadrat_core::{Budget, Cell, CheckerVeto, Error, Grid, Meter, say};
use serde::{Serialize, Serializer};

use super::big_count::exact_big_integer;
use super::census::Census;
use super::list::list;
use crate::Clue;

/// How many of a board's solutions have a square in each cell. It is serialised as the rows of `cells`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Shares {
    /// The number of all solutions.
    pub total: BigUint,
    /// For each cell, the number of those with a square there.
    pub cells: Grid<BigUint>,
}

impl Shares {
    /// The cell's share in whole per cent. Only a cell that never has a square gets 0, and only one
    /// that always has gets 100.
    pub fn per_cent(&self, cell: Cell) -> u8 {
        match &self.cells[cell] {
            share if *share == BigUint::ZERO => 0,
            share if *share == self.total => 100,
            share => {
                let rounded = (share * 200u8 + &self.total) / (&self.total * 2u8);
                u8::try_from(rounded).unwrap_or(u8::MAX).clamp(1, 99)
            }
        }
    }
}

impl Serialize for Shares {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Exact<'a>(#[serde(serialize_with = "exact_big_integer")] &'a BigUint);

        serializer.collect_seq(self.cells.rows().map(|row| Vec::from_iter(row.iter().map(Exact))))
    }
}

impl Census {
    /// Each cell's share of the solutions. It fails if the count is not complete, and may take several
    /// times as long as the count did.
    pub fn shares(&self, budget: &Budget) -> Result<Shares, Error> {
        self.require_complete()?;
        let clues = self.puzzle.clues();
        let total = self.count.count.clone();
        let mut cells = clues.map(|_| BigUint::ZERO);
        if let Some(cover) = &self.cover {
            cells = cover.shares(&mut Meter::start(budget))?;
        } else {
            let listed = list(&self.puzzle, budget, |solution| {
                clues.cells().for_each(|cell| cells[cell] += u8::from(solution.squares()[cell]));
                ControlFlow::Continue(())
            })?;
            listed.stopped.map_or(Ok(()), Err)?;
        }
        let is_possible = |cell: Cell| match clues[cell] {
            Clue::Square => cells[cell] == total,
            Clue::Shaded => cells[cell] == BigUint::ZERO,
            _ => cells[cell] <= total,
        };
        match clues.cells().find(|&cell| !is_possible(cell)) {
            Some(cell) => Err(CheckerVeto::new(say!(
                "The share of {cell} does not fit the count.",
                "A parte da {cell} não condiz com a contagem."
            ))
            .into()),
            None => Ok(Shares { total, cells }),
        }
    }
}
