//! The whole command line: the listed commands, those that only a terminal has, and their files.

use std::path::PathBuf;

use clap::{Args, Command, CommandFactory};
use encoding_rs::Encoding;
use quadrat_commands::{RenderArgs, SUBJECTS, Subject};

use crate::{bench, encoding, manual, serve};

const AFTER_HELP: &str = "\
Examples:
  quadrat evolomino solve 'https://puzz.link/p?evolmino/8/3/002060j0z220000f76'
  quadrat latin mols 10
  quadrat magic explain

Exit status:
  0    yes, or done
  1    a proved no: no solution, a count of zero, a failed check
  2    bad input, bad usage, or a failure
  3    undecided: out of time, an open problem, no construction at hand
  130  interrupted by Ctrl-C";

#[derive(Args)]
#[command(next_help_heading = "Input")]
pub struct InputArgs {
    /// The encoding of files that are not UTF-8, such as windows-1251 [default: guessed]
    #[arg(long, global = true, value_name = "NAME", value_parser = encoding::named)]
    pub encoding: Option<&'static Encoding>,
}

#[derive(Args)]
#[command(next_help_heading = "Output")]
pub struct OutputArgs {
    /// Print one JSON object on a line for each input or result
    #[arg(long, global = true)]
    pub json: bool,
    /// Write to FILE, whole or not at all, in the format of its extension (txt, json, csv, svg, png, pdf, tex)
    #[arg(short, long, global = true, value_name = "FILE")]
    pub output: Option<PathBuf>,
    /// Write a numbered file for each picture: board-1.svg, board-2.svg for -o board.svg
    #[arg(long, global = true, requires = "output")]
    pub split: bool,
}

pub fn definition() -> Command {
    let subject = |subject: &Subject| {
        let bench = (subject.name == "evolomino").then(bench::Args::command);
        subject.definition().subcommands(bench)
    };
    let command = InputArgs::augment_args(Command::new("quadrat"));
    RenderArgs::augment_args(OutputArgs::augment_args(command))
        .mut_arg("draw", |draw| draw.requires("output"))
        .bin_name("quadrat")
        .version(env!("CARGO_PKG_VERSION"))
        .about("Puzzles and designs on a square grid, with every answer checked")
        .after_help(AFTER_HELP)
        .subcommand_required(true)
        .arg_required_else_help(true)
        .subcommands(SUBJECTS.iter().map(subject))
        .subcommand(serve::Args::command())
        .subcommand(manual::CompletionsArgs::command())
        .subcommand(manual::ManArgs::command())
}
