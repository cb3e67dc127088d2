//! Tools for working on Quadrat: `cargo xtask --help`.

mod bench;
mod cargo;
mod data;
mod fuzz;
mod install;
mod runner;
mod test;
mod verify;

use std::num::NonZeroUsize;
use std::path::PathBuf;

use clap::{Parser, Subcommand};

#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
struct Cli {
    #[command(subcommand)]
    task: Task,
    #[command(flatten)]
    data: data::DataArg,
    /// The `quadrat` command to check or to time [default: built from this checkout]
    #[arg(long, value_name = "FILE", global = true)]
    quadrat: Option<PathBuf>,
}

#[derive(Subcommand)]
enum Task {
    /// Set up what the tests need, and run them all
    Test,
    /// Run the benchmarks, and print the tables of docs/performance.md
    Bench(bench::Args),
    /// Check Quadrat's answers on the reference data
    Verify {
        /// Build the full set of orthogonal squares at every N-th order up to 599
        #[arg(long, value_name = "N", default_value = "14")]
        every: NonZeroUsize,
    },
    /// Feed the readers arbitrary text
    Fuzz {
        #[arg(long, default_value_t = 60)]
        seconds: u64,
    },
    /// Install the command away from the checkout, and try it
    TryInstall { source: install::Source },
    /// Solve one link, and answer as a peer does
    #[command(hide = true)]
    TimeOne { link: String },
    /// Build one set of squares, and answer as a peer does
    #[command(hide = true)]
    TimeMols { count: usize, order: usize },
}

fn main() -> anyhow::Result<()> {
    let Cli { task, data, quadrat } = Cli::parse();
    let quadrat = || quadrat.map_or_else(cargo::build_quadrat, Ok);
    match task {
        Task::Test => test::run(),
        Task::Bench(args) => bench::run(&args, &quadrat()?, &data),
        Task::Verify { every } => verify::run(&quadrat()?, &data, every.get()),
        Task::Fuzz { seconds } => fuzz::run(seconds),
        Task::TryInstall { source } => install::run(source),
        Task::TimeOne { link } => runner::time_one(&link),
        Task::TimeMols { count, order } => bench::time_mols(count, order),
    }
}
