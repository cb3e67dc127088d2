//! `quadrat evolomino`.

mod answers;
#[path = "../../../cli/src/bench/mod.rs"]
mod bench;
mod boards;
mod carve;
mod check;
mod convert;
mod count;
mod engine;
mod explain;
mod generate;
mod hint;
mod model;
mod setter;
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
    Check(answers::AnswerArgs),
    /// Write boards in another format
    #[command(after_help = "Example:\n  quadrat evolomino convert 'O > . > .; # # .' --to url")]
    Convert(convert::Args),
    /// Make puzzles with one solution
    #[command(
        after_help = "Example:\n  quadrat evolomino generate 8x8 --grade medium --count 3 --seed 1"
    )]
    Generate(generate::Args),
    /// Solve boards step by step, as a person would, and grade them
    #[command(after_help = "Example:\n  quadrat evolomino explain 'O > . > .; # # .' --lang pt")]
    Explain(explain::Args),
    /// Give the easiest next step for a half-finished answer, or its first wrong mark
    #[command(after_help = "Example:\n  quadrat evolomino hint 'O > . > .; # # .' 101/000")]
    Hint(hint::Args),
    /// Show a board's undecided cells, redundant clues, or the clues that clash
    #[command(after_help = "Example:\n  quadrat evolomino audit 'O > . > . > .; . . . .'")]
    Audit(setter::Args),
    /// Add few clues to make a board unique
    #[command(after_help = "Example:\n  quadrat evolomino repair '. > . > . > .; . . . .'")]
    Repair(setter::RepairArgs),
    /// Find minimal clues for arrows and a solution that you drew
    #[command(after_help = "Example:\n  quadrat evolomino carve 'o > . > . > o; . . . o'")]
    Carve(carve::Args),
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
        Command::Generate(args) => generate::run(&args, output),
        Command::Explain(args) => explain::run(&args, output),
        Command::Hint(args) => hint::run(&args, output),
        Command::Audit(args) => setter::audit(&args, output),
        Command::Repair(args) => setter::repair(&args, output),
        Command::Carve(args) => carve::run(&args, output),
        Command::Model(args) => model::run(&args, output),
        Command::Bench(args) => bench::run(&args, output),
    }
}
