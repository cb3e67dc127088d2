//! The solvers of Google's `ortools` wheel, run in a Python child process.
//!
//! This crate is internal. Depend on `quadrat`, whose interface is stable.

mod child;
mod protobuf;
mod setup;

use std::time::Duration;

use quadrat_core::{Budget, Error, Stop, say};
use quadrat_milp::{Model, Outcome, Solver};
use serde::Deserialize;

use self::child::{Bridge, ChildError};

/// One solver of a working installation.
#[derive(Clone)]
pub struct OrTools {
    bridge: Bridge,
    /// Its name for `pywraplp`.
    name: String,
    threads: usize,
    /// The time spent inside the solver, without that of handing models over.
    pub solving: Duration,
}

#[derive(Deserialize)]
struct Reply {
    status: String,
    #[serde(default)]
    values: Vec<i32>,
    seconds: f64,
}

impl OrTools {
    /// Finds an installation that has the solver, such as `cp-sat`, or makes one. `note` is told of
    /// anything that takes a while.
    pub fn set_up(solver: &str, threads: usize, note: &dyn Fn(&str)) -> Result<Self, Error> {
        let name = solver.to_uppercase().replace('-', "_");
        Ok(Self { bridge: setup::bridge_for(&name, note)?, name, threads, solving: Duration::ZERO })
    }
}

impl Solver for OrTools {
    fn solve(&mut self, model: &Model, budget: &Budget) -> Result<Outcome, Error> {
        let arguments = [self.name.as_str(), &self.threads.to_string()];
        let reply: Reply = match self
            .bridge
            .call("solve", &arguments, budget, |stdin| protobuf::write(model, stdin))
        {
            Ok(reply) => reply,
            Err(ChildError::Stopped(stop)) => return Ok(Outcome::Stopped(stop)),
            Err(error) => {
                return Err(Error::Solver(say!(
                    "the solver {} failed: {error}",
                    "o resolvedor {} falhou: {error}",
                    self.name
                )));
            }
        };
        self.solving += Duration::try_from_secs_f64(reply.seconds).unwrap_or_default();
        Ok(match reply.status.as_str() {
            "feasible" => Outcome::Feasible(reply.values),
            "infeasible" => Outcome::Infeasible,
            _ => Outcome::Stopped(Stop::GaveUp),
        })
    }
}
