//! The tests that search. Here they share one optimised build of the crate with its dependents;
//! as unit tests they would need a second.

mod check;
mod counting;
mod formats;
mod generator;
mod hints;
mod ilp;
mod magazine;
mod models;
mod reasoning;
mod setter;
mod solver;
mod test_boards;
