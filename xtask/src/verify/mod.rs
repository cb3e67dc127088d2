//! Quadrat's answers on the reference data.

mod evolomino;
mod latin;
mod magic;

use std::path::Path;

use crate::data::DataArg;

/// The full set of orthogonal squares is built at `every` so many orders.
pub fn run(quadrat: &Path, data: &DataArg, every: usize) -> anyhow::Result<()> {
    evolomino::run(quadrat, data)?;
    latin::run(data, every)?;
    magic::run(quadrat, data)
}
