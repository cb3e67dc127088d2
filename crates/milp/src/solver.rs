//! What a solver of models has to offer.

use std::ops::ControlFlow;

use quadrat_core::{Budget, Error, Meter, Stop};

use crate::Model;

/// Takes a solution of a model, and may add constraints to the model, but no variables.
pub(crate) type NextSolution<'a> = &'a mut dyn FnMut(&mut Model, &[i32]) -> ControlFlow<()>;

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

    /// Solves `model` again and again. `next` is shown each solution, and either adds constraints
    /// that cut it off, or breaks. Returns the last outcome.
    ///
    /// A solver that can keep its work from one solution to the next overrides this.
    #[doc(hidden)]
    fn solve_repeatedly(
        &mut self,
        model: &mut Model,
        budget: &Budget,
        next: NextSolution,
    ) -> Result<Outcome, Error> {
        let mut meter = Meter::start(budget);
        loop {
            let outcome = match meter.remaining() {
                Ok(budget) => self.solve(model, &budget)?,
                Err(stop) => Outcome::Stopped(stop),
            };
            if !matches!(&outcome, Outcome::Feasible(values) if next(model, values).is_continue()) {
                return Ok(outcome);
            }
        }
    }
}
