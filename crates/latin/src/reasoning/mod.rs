//! Solves a square, or a set of orthogonal squares, as a person would, and says how.
//!
//! The `board` holds the pencil marks. Each technique gives *findings* on it, the cheapest first:
//! `singles`, `subsets`, and `cases`. The `narrator` puts a finding into words.

mod board;
mod cases;
mod explanation;
mod finding;
mod grading;
mod hint;
mod narrator;
mod singles;
mod step;
mod subsets;
#[cfg(test)]
mod tests;

pub use self::explanation::{EXPLAINED_ORDERS, Explanation, explain};
pub use self::grading::grade;
pub(crate) use self::grading::{grade_of, is_solved_at};
pub use self::hint::{Hint, hint};
pub use self::step::{Candidates, Case, Entry, Step, Technique};
