//! The choice between the native solver and the integer programme on one of its solvers.

use std::time::Duration;

use clap::ValueEnum;
use quadrat::evolomino::{self, Puzzle, Verdict, ilp};
use quadrat::milp::{Embedded, Solver};
use quadrat::{Budget, Count, Goal};
use quadrat_render::counted;
use serde::Serialize;

use crate::exit::Failure;
use quadrat_ortools::OrTools;

#[derive(clap::Args)]
pub struct EngineArgs {
    /// What does the search [default: native, or ilp with --solver]
    #[arg(long, value_name = "ENGINE")]
    engine: Option<EngineName>,
    /// What solves the integer programme; all but `embedded` come from Google's OR-Tools, which is
    /// installed on first use [default: embedded]
    #[arg(long, value_name = "SOLVER")]
    solver: Option<SolverName>,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum EngineName {
    /// Quadrat's own solver
    Native,
    /// The integer programme of Nikolaev and Myasnikov
    Ilp,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum SolverName {
    Embedded,
    CpSat,
    Scip,
    Cbc,
    Bop,
    Highs,
}

impl SolverName {
    pub fn name(self) -> &'static str {
        self.facts().0
    }

    /// Our name, that of OR-Tools, and whether it can use several threads.
    fn facts(self) -> (&'static str, Option<&'static str>, bool) {
        match self {
            Self::Embedded => ("embedded", None, false),
            Self::CpSat => ("cp-sat", Some("CP_SAT"), true),
            Self::Scip => ("scip", Some("SCIP"), true),
            Self::Cbc => ("cbc", Some("CBC"), false),
            Self::Bop => ("bop", Some("BOP"), false),
            Self::Highs => ("highs", Some("HIGHS"), true),
        }
    }
}

impl EngineArgs {
    /// Shares `threads` among the `boards` that are worked on at once.
    pub fn set_up(&self, threads: usize, boards: usize) -> Result<Engine, Failure> {
        let solver = match (self.engine, self.solver) {
            (Some(EngineName::Native), Some(_)) => {
                return Err(Failure::new("--solver goes with --engine ilp, not native"));
            }
            (Some(EngineName::Ilp), None) => Some(SolverName::Embedded),
            (_, solver) => solver,
        };
        Engine::set_up(solver, threads / boards.clamp(1, threads))
    }
}

/// An engine that is ready to run. Each search works on a clone.
#[derive(Clone)]
pub enum Engine {
    Native,
    Embedded(Embedded),
    OrTools(OrTools, Label),
}

/// What a result says of the integer solver that gave it.
#[derive(Clone, Copy, Serialize)]
pub struct Label {
    pub solver: &'static str,
    pub threads: usize,
}

impl Label {
    /// To follow a result on its line.
    pub fn suffix(label: Option<Self>) -> String {
        label.map_or(String::new(), |label| {
            format!(" (by {} on {})", label.solver, counted(label.threads, "thread"))
        })
    }
}

impl Engine {
    /// `None` is the native engine.
    pub fn set_up(solver: Option<SolverName>, threads: usize) -> Result<Self, Failure> {
        // SCIP takes no more than this.
        const MAX_THREADS: usize = 64;
        Ok(match solver.map(SolverName::facts) {
            None => Self::Native,
            Some((_, None, _)) => Self::Embedded(Embedded::new()),
            Some((solver, Some(name), has_threads)) => {
                let threads = if has_threads { threads.min(MAX_THREADS) } else { 1 };
                Self::OrTools(
                    OrTools::set_up(name, threads, &crate::exit::note)?,
                    Label { solver, threads },
                )
            }
        })
    }

    pub fn label(&self) -> Option<Label> {
        match self {
            Self::Native => None,
            Self::Embedded(_) => Some(Label { solver: SolverName::Embedded.name(), threads: 1 }),
            Self::OrTools(_, label) => Some(*label),
        }
    }

    /// The time that an outside solver has spent solving.
    pub fn time_inside(&self) -> Option<Duration> {
        if let Self::OrTools(solver, _) = self { Some(solver.solving) } else { None }
    }

    pub fn integer_solver(&mut self) -> Option<&mut (dyn Solver + 'static)> {
        match self {
            Self::Native => None,
            Self::Embedded(solver) => Some(solver),
            Self::OrTools(solver, _) => Some(solver),
        }
    }

    pub fn solve(
        &mut self,
        puzzle: &Puzzle,
        goal: Goal,
        budget: &Budget,
    ) -> Result<Verdict, Failure> {
        match self.integer_solver() {
            None => evolomino::solve(puzzle, goal, budget).map_err(Failure::from),
            Some(solver) => ilp::solve(puzzle, goal, solver, budget).map_err(Failure::from),
        }
    }

    pub fn count(
        &mut self,
        puzzle: &Puzzle,
        limit: Option<u128>,
        budget: &Budget,
    ) -> Result<Count, Failure> {
        match self.integer_solver() {
            None => evolomino::count(puzzle, limit, budget).map_err(Failure::from),
            Some(solver) => ilp::count(puzzle, limit, solver, budget).map_err(Failure::from),
        }
    }
}
