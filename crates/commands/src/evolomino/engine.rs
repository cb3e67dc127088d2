//! The choice between the native solver and the integer programme on one of its solvers.

use clap::ValueEnum;
use quadrat::evolomino::{self, BigCount, Generated, Puzzle, Recipe, Verdict, ilp};
use quadrat::milp::Embedded;
use quadrat::{Budget, Error, Goal};
use quadrat_core::{counted, pick, say};
use serde::Serialize;

use crate::context::Context;
use crate::failure::Failure;
use crate::front_end::SolverFactory;

#[derive(clap::Args)]
pub struct EngineArgs {
    /// What does the search [default: native, or ilp if a solver is named]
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

/// A solver of the integer programme.
#[derive(Clone, Copy, PartialEq, Eq, ValueEnum, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
#[expect(missing_docs, reason = "a comment on a variant would be shown in the help")]
pub enum SolverName {
    Embedded,
    CpSat,
    Scip,
    Cbc,
    Bop,
    Highs,
}

impl SolverName {
    /// The word that options and results use.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// How many of the `offered` threads it can use.
    pub fn threads(self, offered: usize) -> usize {
        // SCIP takes no more than this.
        const MAX_THREADS: usize = 64;
        match self {
            Self::CpSat | Self::Scip | Self::Highs => offered.min(MAX_THREADS),
            Self::Embedded | Self::Cbc | Self::Bop => 1,
        }
    }
}

impl EngineArgs {
    pub fn is_ilp(&self) -> bool {
        self.engine == Some(EngineName::Ilp) || self.solver.is_some()
    }

    /// Refuses the integer programme together with an `option` that it cannot serve.
    pub fn require_native(&self, option: &str) -> Result<(), Failure> {
        if self.is_ilp() {
            return Err(Failure::new(say!(
                "the option `{option}` needs the native engine, not the integer programme",
                "a opção `{option}` precisa do motor nativo, e não do programa inteiro"
            )));
        }
        Ok(())
    }
    /// Shares `threads` among the `boards` that are worked on at once.
    pub fn set_up(
        &self,
        context: &Context,
        threads: usize,
        boards: usize,
    ) -> Result<Engine, Failure> {
        let solver = match (self.engine, self.solver) {
            (Some(EngineName::Native), Some(_)) => {
                return Err(Failure::new(pick(
                    "the option `solver` goes with the option `engine: ilp`, not native",
                    "a opção `solver` vai com a opção `engine: ilp`, e não com o motor nativo",
                )));
            }
            (Some(EngineName::Ilp), None) => SolverName::Embedded,
            (_, Some(solver)) => solver,
            (_, None) => return Ok(Engine::Native),
        };
        let threads = solver.threads(threads / boards.clamp(1, threads));
        let new_solver: SolverFactory = match solver {
            SolverName::Embedded => Box::new(|| Box::new(Embedded::new())),
            _ => context.front_end.outside_solver(solver.name(), threads)?,
        };
        Ok(Engine::Ilp(new_solver, Label { solver: solver.name(), threads }))
    }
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
            say!(
                " (by {} on {})",
                " (por {}, com {})",
                label.solver,
                counted(label.threads, pick(["thread", "threads"], ["thread", "threads"]))
            )
        })
    }
}

/// An engine that is ready to run.
pub enum Engine {
    Native,
    Ilp(SolverFactory, Label),
}

impl Engine {
    pub fn label(&self) -> Option<Label> {
        match self {
            Self::Native => None,
            Self::Ilp(_, label) => Some(*label),
        }
    }

    pub fn solve(&self, puzzle: &Puzzle, goal: Goal, budget: &Budget) -> Result<Verdict, Error> {
        match self {
            Self::Native => evolomino::solve(puzzle, goal, budget),
            Self::Ilp(new_solver, _) => ilp::solve(puzzle, goal, &mut *new_solver(), budget),
        }
    }

    pub fn count(
        &self,
        puzzle: &Puzzle,
        limit: Option<u128>,
        budget: &Budget,
    ) -> Result<BigCount, Error> {
        match self {
            Self::Native => Ok(evolomino::census(puzzle, limit, budget)?.count().clone()),
            Self::Ilp(new_solver, _) => {
                Ok(ilp::count(puzzle, limit, &mut *new_solver(), budget)?.into())
            }
        }
    }

    pub fn generate(
        &self,
        recipe: &Recipe,
        seed: u64,
        budget: &Budget,
    ) -> Result<Generated, Error> {
        match self {
            Self::Native => evolomino::generate(recipe, seed, None, budget),
            Self::Ilp(new_solver, _) => {
                evolomino::generate(recipe, seed, Some(&mut *new_solver()), budget)
            }
        }
    }
}
