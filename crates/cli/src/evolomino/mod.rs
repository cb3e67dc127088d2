//! `quadrat evolomino`.

mod bench;
mod boards;
mod check;
mod convert;
mod count;
mod engine;
mod model;
mod solve;

use clap::Subcommand;

use crate::args::OutputArgs;
use crate::exit::{Exit, Failure};

#[derive(Subcommand)]
pub enum Command {
    /// Solve boards, and say whether each solution is the only one
    #[command(after_help = "Examples:
  quadrat evolomino solve 'https://puzz.link/p?evolmino/8/3/002060j0z220000f76'
  quadrat evolomino solve --brief --time-limit 10 boards/")]
    Solve(solve::Args),
    /// Count the solutions of boards
    #[command(
        after_help = "Example:\n  quadrat evolomino count --limit 1000 '. > . > . > .; . . . .'"
    )]
    Count(count::Args),
    /// Check an answer against the rules
    #[command(after_help = "Example:\n  quadrat evolomino check 'O > . > .; # # .' 101/001")]
    Check(check::Args),
    /// Write boards in another format
    #[command(after_help = "Example:\n  quadrat evolomino convert 'O > . > .; # # .' --to url")]
    Convert(convert::Args),
    /// Show the size of a board's integer programme, or write it with -o FILE.lp or -o FILE.mps
    #[command(after_help = "Example:\n  quadrat evolomino model 'O > . > .; # # .' -o board.lp")]
    Model(model::Args),
    /// Time solvers against each other and by size of board, with tables and plots
    #[command(
        after_help = "Example:\n  quadrat evolomino bench boards/ --solvers native,embedded --time-limit 20"
    )]
    Bench(bench::Args),
}

pub fn run(command: Command, output: &OutputArgs) -> Result<Exit, Failure> {
    match command {
        Command::Solve(args) => solve::run(&args, output),
        Command::Count(args) => count::run(&args, output),
        Command::Check(args) => check::run(&args, output),
        Command::Convert(args) => convert::run(&args, output),
        Command::Model(args) => model::run(&args, output),
        Command::Bench(args) => bench::run(&args, output),
    }
}
