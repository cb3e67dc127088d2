//! Evolomino: boards, their formats, the rule checker, the solvers and the generator.
//!
//! This crate is internal. Depend on `quadrat`, whose interface is stable.

mod answer;
mod deduction;
pub mod formats;
mod generator;
pub mod ilp;
mod puzzle;
mod rules;
mod search;
mod setter;
mod shapes;
mod solver;
#[cfg(test)]
mod test_boards;

pub use answer::{Mark, SizeMismatch, Solution};
pub use deduction::{Explanation, Hint, Step, Technique, explain, hint};
pub use formats::{Document, Format, WriteError};
pub use generator::{Carver, GENERATED_SIDES, Generated, Recipe, Style, carve, generate};
pub use puzzle::{Arrow, Clue, MAX_SIDE, Puzzle, PuzzleError};
pub use rules::{Check, Problem, Rule, check};
pub use search::{Verdict, count, solve};
pub use setter::{AddedClue, Audit, Clash, Repair, audit, repair};
use solver::Inquiry;

use quadrat_core::{Goal, Grade};
