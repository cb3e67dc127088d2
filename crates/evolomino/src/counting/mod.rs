//! All the solutions of a board: how many they are, where their squares lie, and samples of them.

mod big_count;
mod census;
mod list;
mod samples;
mod shares;
mod strategy;

pub use big_count::BigCount;
pub use census::Census;
pub use list::list;
pub use samples::Samples;
pub use shares::Shares;
pub use strategy::{census, count};
