//! The SAT solver on an encoded board, with questions and answers in terms of squares.

use quadrat_core::{Cell, Grid, Meter, Stop};
use quadrat_sat::{Enumeration, Lit, Solver};

use super::encoding::{Encoding, encode};
use super::presolve::Presolve;
use super::propagator::BlockRules;

pub(super) enum SatResult {
    Sat(Grid<bool>),
    Unsat,
    Unknown,
}

#[derive(Clone, Debug)]
pub(super) struct Model {
    solver: Solver<BlockRules>,
    squares: Grid<Lit>,
}

impl Model {
    pub(super) fn of(presolve: &Presolve, meter: &mut Meter) -> Result<Self, Stop> {
        let Encoding { formula, network, squares } = encode(presolve, meter)?;
        Ok(Self { solver: Solver::new(formula, BlockRules::new(network)), squares })
    }

    /// Seeks squares with each cell of `assumptions` full or empty as it says, until the meter
    /// passes `turn_end`.
    pub(super) fn find(
        &mut self,
        assumptions: &[(Cell, bool)],
        turn_end: u64,
        meter: &mut Meter,
    ) -> Result<SatResult, Stop> {
        let lits: Vec<_> =
            assumptions.iter().map(|&(cell, full)| self.squares[cell].equals(full)).collect();
        Ok(match self.solver.solve_until(&lits, turn_end, meter)? {
            Some(true) => SatResult::Sat(self.current_squares()),
            Some(false) => SatResult::Unsat,
            None => SatResult::Unknown,
        })
    }

    /// Rules out exactly this set of squares.
    pub(super) fn exclude(&mut self, squares: &Grid<bool>) {
        let differs = squares.cells().map(|cell| self.squares[cell].equals(!squares[cell]));
        self.solver.add_clause(differs.collect());
    }

    /// A walk through every set of squares that the model allows, once each.
    pub(super) fn start_walk(&self) -> Enumeration {
        Enumeration::new(self.squares.rows().flatten().copied().collect())
    }

    pub(super) fn advance(
        &mut self,
        walk: &mut Enumeration,
        meter: &mut Meter,
    ) -> Result<Option<Grid<bool>>, Stop> {
        Ok(walk.advance(&mut self.solver, meter)?.then(|| self.current_squares()))
    }

    fn current_squares(&self) -> Grid<bool> {
        self.squares.map(|&lit| self.solver.trail().is_true(lit))
    }
}
