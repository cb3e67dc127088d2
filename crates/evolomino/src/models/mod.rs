//! A board for other people's solvers: as clauses, as MiniZinc, and as exact cover. docs/models.md
//! describes each, and `ilp` has the integer programme.

mod clauses;
mod encoder;
mod exact_cover;
mod formula;
mod minizinc;
mod proof;

pub use exact_cover::{CoverProblem, MAX_COVER_ENTRIES};
pub use formula::{Formula, MAX_CLAUSES};
pub use minizinc::minizinc;
pub use proof::{Proof, prove};
