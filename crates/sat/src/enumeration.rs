//! Lists the models that differ on chosen variables, in memory that does not grow with their number.

use quadrat_core::{Meter, Stop};

use crate::{Lit, Propagator, Solver};

/// A depth-first walk over the values of the chosen variables. The path from the root is held as
/// assumptions, so no clause is needed to keep a model from coming back.
#[derive(Clone, Debug)]
pub struct Enumeration {
    chosen: Vec<Lit>,
    path: Vec<Lit>,
    steps: Vec<Step>,
    /// The chosen literals as the last model has them.
    model: Vec<Lit>,
    started: bool,
}

#[derive(Clone, Copy, Debug)]
struct Step {
    /// Which chosen variable the path branches on. Those before it are fixed by the path.
    position: usize,
    is_second_branch: bool,
}

impl Enumeration {
    /// A walk that has not started. Models that agree on `chosen` count as one.
    pub fn new(chosen: Vec<Lit>) -> Self {
        Self { chosen, path: Vec::new(), steps: Vec::new(), model: Vec::new(), started: false }
    }

    /// Leaves the next model on the solver's trail, or returns false when none is left.
    /// After an error the walk cannot go on.
    pub fn advance<P: Propagator>(
        &mut self,
        solver: &mut Solver<P>,
        meter: &mut Meter,
    ) -> Result<bool, Stop> {
        if !self.model.is_empty() {
            self.descend_to_model(solver, meter)?;
        }
        while !std::mem::replace(&mut self.started, true) || self.turn_back() {
            if solver.solve(&self.path, meter)? {
                let trail = solver.trail();
                self.model.extend(self.chosen.iter().map(|&lit| lit.equals(trail.is_true(lit))));
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Extends the path until the last model is the only one on it.
    fn descend_to_model<P: Propagator>(
        &mut self,
        solver: &mut Solver<P>,
        meter: &mut Meter,
    ) -> Result<(), Stop> {
        solver.assume(&self.path, meter)?;
        let first = self.steps.last().map_or(0, |step| step.position + 1);
        for (position, &lit) in self.model.iter().enumerate().skip(first) {
            if solver.trail().is_open(lit) {
                self.path.push(lit);
                self.steps.push(Step { position, is_second_branch: false });
                solver.assume(&self.path, meter)?;
            }
        }
        self.model.clear();
        Ok(())
    }

    /// Moves to the deepest branch that has not been taken.
    fn turn_back(&mut self) -> bool {
        while let (Some(lit), Some(step)) = (self.path.pop(), self.steps.pop()) {
            if !step.is_second_branch {
                self.path.push(!lit);
                self.steps.push(Step { is_second_branch: true, ..step });
                return true;
            }
        }
        false
    }
}
