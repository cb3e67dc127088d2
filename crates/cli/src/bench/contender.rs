//! The solvers that are timed.

use std::time::Duration;

use clap::ValueEnum;
use quadrat::evolomino::{self, Puzzle, Verdict, ilp};
use quadrat::milp::Embedded;
use quadrat::{Budget, Error, Goal};
use quadrat_commands::SolverName;
use quadrat_ortools::OrTools;

use crate::terminal::note;

pub struct Contender {
    pub name: &'static str,
    pub threads: usize,
    engine: Engine,
}

enum Engine {
    Native,
    Embedded,
    Outside(OrTools),
}

impl Contender {
    pub fn all_names() -> impl Iterator<Item = &'static str> {
        let solvers = SolverName::value_variants().iter().map(|solver| solver.name());
        std::iter::once("native").chain(solvers)
    }

    /// `name` is one of [`all_names`](Self::all_names).
    pub fn set_up(name: &'static str, offered_threads: usize) -> Result<Self, Error> {
        let solver = SolverName::from_str(name, false).ok();
        let threads = solver.map_or(1, |solver| solver.threads(offered_threads));
        let engine = match solver {
            None => Engine::Native,
            Some(SolverName::Embedded) => Engine::Embedded,
            Some(_) => Engine::Outside(OrTools::set_up(name, threads, &note)?),
        };
        Ok(Self { name, threads, engine })
    }

    /// Finds one solution. An outside solver also tells the time that it spent solving.
    pub fn solve(
        &self,
        puzzle: &Puzzle,
        budget: &Budget,
    ) -> Result<(Verdict, Option<Duration>), Error> {
        let goal = Goal::FirstSolution;
        Ok(match &self.engine {
            Engine::Native => (evolomino::solve(puzzle, goal, budget)?, None),
            Engine::Embedded => (ilp::solve(puzzle, goal, &mut Embedded::new(), budget)?, None),
            Engine::Outside(solver) => {
                let mut solver = solver.clone();
                (ilp::solve(puzzle, goal, &mut solver, budget)?, Some(solver.solving))
            }
        })
    }
}
