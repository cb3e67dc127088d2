//! Integer linear models without an objective, their LP and MPS files, and solvers for them.
//! It knows no puzzle.
//!
//! This crate is internal. Depend on `quadrat`, whose interface is stable.

mod clauses;
mod embedded;
mod files;
mod model;
mod name;
mod network;
mod solver;

pub use embedded::Embedded;
pub use model::{Constraint, Family, Model, Sense, Size, Var, Variable};
pub use name::Name;
pub use solver::{Outcome, Solver};
