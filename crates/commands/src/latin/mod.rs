//! `quadrat latin`.

mod check;
mod complete;
mod count;
mod design;
mod extend;
mod generate;
mod mols;
mod set;
mod shown;
mod table;
mod transversals;

use clap::Subcommand;

use crate::args::OutputArgs;
use crate::exit::{Exit, Failure};

#[derive(Subcommand)]
pub enum Command {
    /// Build mutually orthogonal Latin squares
    #[command(after_help = "Examples:
  quadrat latin mols 10
  quadrat latin mols 4 --count 2 --symbols greek --symbols latin --superimpose
  quadrat latin mols 4 --method greedy --steps")]
    Mols(mols::Args),
    /// Lay out sixteen cards with each rank and suit once in every row, column and diagonal
    #[command(after_help = "Example:\n  quadrat latin cards")]
    Cards,
    /// Show how many squares are built at each order, and how
    #[command(after_help = "Example:\n  quadrat latin table 2 30")]
    Table(table::Args),
    /// Check that squares are Latin and mutually orthogonal
    #[command(after_help = "Example:\n  quadrat latin check 123/231/312 123/312/231")]
    Check(check::Args),
    /// Find one more square that is orthogonal to all, or prove that there is none
    #[command(
        after_help = "Example:\n  quadrat latin extend γδβα/βαγδ/αβδγ/δγαβ dabc/cbad/adcb/bcda --symbols hebrew"
    )]
    Extend(extend::Args),
    /// Count or list the transversals that squares have in common
    #[command(after_help = "Example:\n  quadrat latin transversals 123/231/312 --list")]
    Transversals(transversals::Args),
    /// Count or list the squares that are orthogonal to all, up to renaming their symbols
    #[command(after_help = "Example:\n  quadrat latin mates 12345/23451/34512/45123/51234")]
    Mates(transversals::Args),
    /// Fill the blanks of a square, and say whether that is the only way
    #[command(after_help = "Example:\n  quadrat latin complete '1 . .; . 2 .; . . .'")]
    Complete(complete::Args),
    /// Count the squares of an order, or the completions of a square
    #[command(after_help = "Example:\n  quadrat latin count 7 --reduced")]
    Count(count::Args),
    /// Draw squares uniformly at random
    #[command(after_help = "Example:\n  quadrat latin random 8 --seed 1")]
    Random(generate::RandomArgs),
    /// Make puzzles with one answer
    #[command(
        after_help = "Example:\n  quadrat latin generate 6 --grade medium --count 3 --seed 1"
    )]
    Generate(generate::Args),
    /// Randomise an experiment, as a plan or with -o FILE.csv as a field book
    #[command(after_help = "Examples:
  quadrat latin design latin --treatments A,B,C,D --replicates 2 --seed 1 -o book.csv
  quadrat latin design williams --treatments 'placebo,\"5 mg, daily\",10 mg'")]
    Design(design::Args),
}

pub fn run(command: Command, output: &OutputArgs) -> Result<Exit, Failure> {
    match command {
        Command::Mols(args) => mols::run(&args, output),
        Command::Cards => mols::cards(output),
        Command::Table(args) => table::run(&args, output),
        Command::Check(args) => check::run(&args, output),
        Command::Extend(args) => extend::run(&args, output),
        Command::Transversals(args) => transversals::transversals(&args, output),
        Command::Mates(args) => transversals::mates(&args, output),
        Command::Complete(args) => complete::run(&args, output),
        Command::Count(args) => count::run(&args, output),
        Command::Random(args) => generate::random(&args, output),
        Command::Generate(args) => generate::run(&args, output),
        Command::Design(args) => design::run(&args, output),
    }
}
