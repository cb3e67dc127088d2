//! Evolomino: boards, their formats, the rule checker, the solvers and the generator.
//!
//! This crate is internal. Depend on `quadrat`, whose interface is stable.

mod check;
mod counting;
pub mod formats;
mod generator;
pub mod ilp;
mod marks;
pub mod models;
mod puzzle;
mod reasoning;
mod search;
mod setter;
mod shapes;
mod solution;
#[doc(hidden)]
pub mod solver;

pub use check::{Check, Problem, Rule, check, problems};
pub use counting::{BigCount, Census, Samples, Shares, census, count, list};
pub use formats::{Document, Format, WriteError};
pub use generator::{
    Carver, GENERATED_SIDES, Generated, Method, Recipe, Style, Theme, carve, generate,
};
pub use marks::{Mark, SizeMismatch};
pub use num_bigint::BigUint;
pub use puzzle::{Arrow, Clue, MAX_SIDE, Puzzle, PuzzleError};
pub use reasoning::{
    Advice, Case, Explanation, Hint, MAX_CASES, MAX_CHAIN_LENGTH, MAX_NAMED, Nudge, Step,
    Technique, advise, explain, hint,
};
pub use search::{Verdict, solve};
pub use setter::{AddedClue, Audit, AuditStage, Clash, Repair, audit, audit_in_stages, repair};
pub use solution::Solution;
use solver::IncrementalSolver;

use quadrat_core::{Goal, Grade};
