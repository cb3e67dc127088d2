//! Tools for working on Quadrat: `cargo xtask --help`.

mod bench;
mod bench_generator;
mod data;
mod runner;
mod statistics;
mod verify;

use clap::Parser;

#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Time the Evolomino solver beside a peer, and print the tables of docs/performance.md
    Bench(bench::Args),
    /// Time the generator, beside the time that a peer takes to solve a board
    BenchGenerator(bench_generator::Args),
    /// Check the answers of the `quadrat` command on the reference data
    Verify(verify::Args),
    /// Solve one link, and answer as a peer does
    #[command(hide = true)]
    TimeOne { link: String },
}

fn main() -> anyhow::Result<()> {
    match Task::parse() {
        Task::Bench(args) => bench::run(&args),
        Task::BenchGenerator(args) => bench_generator::run(&args),
        Task::Verify(args) => verify::run(&args),
        Task::TimeOne { link } => runner::time_one(&link),
    }
}
