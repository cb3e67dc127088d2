//! The fast solver. docs/solver.md describes its design.
//!
//! `placing` lists each arrow's placements and chooses among them, and `exact_cover` counts the ways.
//! Where they are too many, a `presolve` propagates what it can with bitboards, an `encoding` turns the rest into a
//! `model` for lazy clause generation, and a `schedule` of such models keeps open boards cheap.

mod blocks;
mod confinement;
mod connectivity;
mod cut_vertices;
mod domains;
mod encoding;
pub mod exact_cover;
mod growth;
mod incremental;
mod live_links;
mod model;
mod network;
mod placements;
pub(crate) mod placing;
mod presolve;
mod propagator;
mod revision;
mod schedule;
mod solutions;
mod sparse;
mod support;
mod tables;
mod walk;

pub use incremental::IncrementalSolver;
pub use schedule::{Schedule, Step};
pub use solutions::Solutions;
pub use walk::Walk;
