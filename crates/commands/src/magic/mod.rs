//! `quadrat magic`.

mod check;
mod complete;
mod count;
mod explain;
mod generate;
mod hint;
mod make;
mod nearest;
mod rules;
mod shown;

use clap::Subcommand;

use crate::args::OutputArgs;
use crate::exit::{Exit, Failure};

#[derive(Subcommand)]
pub enum Command {
    /// Reason a square out step by step; with no input, the 3x3 from its numbers alone
    #[command(after_help = "Examples:
  quadrat magic explain
  quadrat magic explain '. 19 96; 1 . .; . . .' --lang pt")]
    Explain(explain::Args),
    /// Give the next step for a half-finished square, or its wrong entry
    #[command(
        after_help = "Example:\n  quadrat magic hint '2 . 4; . . .; . . .' '2 9 4; . . .; . . .'"
    )]
    Hint(hint::Args),
    /// Make a magic square
    #[command(after_help = "Examples:
  quadrat magic make 6
  quadrat magic make 8 --property most-perfect
  quadrat magic make 4 --sum 100")]
    Make(make::Args),
    /// Say what kind of square this is, and which lines fail
    #[command(
        after_help = "Example:\n  quadrat magic check '16 3 2 13; 5 10 11 8; 9 6 7 12; 4 15 14 1'"
    )]
    Check(check::Args),
    /// Fill the blanks of a square, and say how many ways there are
    #[command(after_help = "Examples:
  quadrat magic complete '2/3 . .; . 5/12 .; 1/3 . .'
  quadrat magic complete '8 . .; . 5 .; . . 2' --numbers any")]
    Complete(complete::Args),
    /// Show the eight turned and mirrored forms, and Frénicle's standard one
    #[command(after_help = "Example:\n  quadrat magic symmetries 294/753/618")]
    Symmetries(check::Args),
    /// Count or list the squares of an order, or the completions of a square
    #[command(after_help = "Example:\n  quadrat magic count 4 --property pandiagonal")]
    Count(count::Args),
    /// Mend a 3x3 or 4x4 square at least cost
    #[command(after_help = "Example:\n  quadrat magic nearest 534/158/642")]
    Nearest(nearest::Args),
    /// Make puzzles with one answer
    #[command(
        after_help = "Example:\n  quadrat magic generate 4 --grade medium --count 3 --seed 1"
    )]
    Generate(generate::Args),
}

pub fn run(command: Command, output: &OutputArgs) -> Result<Exit, Failure> {
    match command {
        Command::Explain(args) => explain::run(&args, output),
        Command::Hint(args) => hint::run(&args, output),
        Command::Make(args) => make::run(&args, output),
        Command::Check(args) => check::run(&args, output),
        Command::Complete(args) => complete::run(&args, output),
        Command::Symmetries(args) => check::symmetries(&args, output),
        Command::Count(args) => count::run(&args, output),
        Command::Nearest(args) => nearest::run(&args, output),
        Command::Generate(args) => generate::run(&args, output),
    }
}
