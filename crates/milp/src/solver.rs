//! What a solver of models has to offer.

use quadrat_core::{Budget, Error, Stop};

use crate::Model;

/// What a solver made of a model.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// A value for each variable. The caller checks them.
    Feasible(Vec<i32>),
    /// The solver proved that there are no such values.
    Infeasible,
    /// The solver stopped, or gave up, before it knew.
    Stopped(Stop),
}

/// A program that solves models. Implement it to run them on a solver of your own.
pub trait Solver {
    /// Solves `model`, and stops when [`Budget::time_limit`] has passed or
    /// [`Budget::is_cancelled`] turns true. Only a proof may yield [`Outcome::Infeasible`], and
    /// a failure is an [`Error::Solver`].
    fn solve(&mut self, model: &Model, budget: &Budget) -> Result<Outcome, Error>;
}
