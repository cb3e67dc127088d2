//! Conflict-driven clause learning, with a hook for constraints that are not written as clauses.
//!
//! It is built for problems that take a millisecond, where general solvers spend longer on setting
//! up than this one does on the search: every list lives in a few flat arrays, and a [`Propagator`]
//! is compiled into the propagation loop. It knows no puzzle.
//!
//! This crate is internal. Depend on `quadrat`, whose interface is stable.

mod analysis;
mod clauses;
mod enumeration;
mod formula;
mod lists;
mod literal;
mod solver;
mod trail;
mod var_heap;

pub use enumeration::Enumeration;
pub use formula::Formula;
pub use lists::Lists;
pub use literal::Lit;
pub use solver::{Propagator, Solver};
pub use trail::{Conflict, Reason, Trail};
