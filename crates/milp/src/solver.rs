//! What a solver of models has to offer.

use quadrat_core::{Budget, Stop};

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

/// A solver could not be started, or crashed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct SolverError(String);

impl SolverError {
    /// An error that says `message`.
    pub fn new(message: impl Into<String>) -> Self {
        Self(message.into())
    }
}

/// A program that solves models. Implement it to run them on a solver of your own.
pub trait Solver {
    /// Solves `model`, and stops when [`Budget::time_limit`] has passed or
    /// [`Budget::is_cancelled`] turns true. Only a proof may yield [`Outcome::Infeasible`].
    fn solve(&mut self, model: &Model, budget: &Budget) -> Result<Outcome, SolverError>;
}
