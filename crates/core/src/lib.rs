//! What Quadrat's subjects share: grids, their symmetries, budgets, and errors with a place.
//!
//! This crate is internal. Depend on `quadrat`, whose interface is stable.

mod budget;
mod grid;
mod language;
mod outcome;
mod read_error;
mod symmetry;

pub use budget::{Budget, CancelToken, Meter, Progress, Stop};
pub use grid::{Cell, Direction, Grid};
pub use language::Language;
pub use outcome::{CheckerVeto, Count, Status, exact_integer};
pub use read_error::ReadError;
pub use symmetry::Symmetry;
