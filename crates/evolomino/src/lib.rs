//! Evolomino: boards, their formats, the rule checker and the solver.
//!
//! This crate is internal. Depend on `quadrat`, whose interface is stable.

mod answer;
pub mod formats;
pub mod ilp;
mod puzzle;
mod rules;
mod search;
mod solver;
#[cfg(test)]
mod test_boards;

pub use answer::{Mark, SizeMismatch, Solution};
pub use formats::{Document, Format, WriteError};
pub use puzzle::{Arrow, Clue, MAX_SIDE, Puzzle, PuzzleError};
pub use rules::{Check, Problem, Rule, check};
pub use search::{Goal, Verdict, count, solve};
pub use solver::Inquiry;
