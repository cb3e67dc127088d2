//! The flags that commands share.

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Duration;

use clap::{Args, Parser, Subcommand};
use quadrat::Budget;

use crate::{evolomino, interrupt};

/// Puzzles and designs on a square grid, with every answer checked.
#[derive(Parser)]
#[command(name = "quadrat", bin_name = "quadrat", version, after_help = EXIT_STATUSES)]
pub struct Cli {
    #[command(subcommand)]
    pub subject: Subject,
    #[command(flatten)]
    pub output: OutputArgs,
}

const EXIT_STATUSES: &str = "\
Exit status:
  0    yes, or done
  1    a proved no: no solution, a count of zero, a failed check
  2    bad input, bad usage, or a failure
  3    undecided within the time limit
  130  interrupted by Ctrl-C";

#[derive(Subcommand)]
pub enum Subject {
    /// Evolomino, the Nikoli puzzle of blocks that grow along arrows
    #[command(subcommand)]
    Evolomino(evolomino::Command),
}

#[derive(Args)]
#[command(next_help_heading = "Output")]
pub struct OutputArgs {
    /// Print one JSON object on a line for each input or result
    #[arg(long, global = true)]
    pub json: bool,
    /// Write to FILE, whole or not at all, in the format of its extension (txt, json, csv)
    #[arg(short, long, global = true, value_name = "FILE")]
    pub output: Option<PathBuf>,
}

#[derive(Args)]
pub struct SearchArgs {
    /// Give up on a board after this long, keeping what was found
    #[arg(long, value_name = "SECONDS", value_parser = seconds, allow_negative_numbers = true)]
    pub time_limit: Option<Duration>,
    /// Threads to use: one for each board, and any to spare for an outside solver [default: all cores]
    #[arg(long, value_name = "N", value_parser = at_least_one::<NonZeroUsize>)]
    threads: Option<NonZeroUsize>,
}

impl SearchArgs {
    pub fn threads(&self) -> usize {
        self.threads
            .or_else(|| std::thread::available_parallelism().ok())
            .map_or(1, NonZeroUsize::get)
    }

    /// The time limit, and Ctrl-C.
    pub fn budget(&self) -> Budget {
        let budget = Budget::unlimited().with_cancel(interrupt::token());
        match self.time_limit {
            Some(limit) => budget.with_time_limit(limit),
            None => budget,
        }
    }
}

pub fn seconds(text: &str) -> Result<Duration, &'static str> {
    match text.parse::<f64>() {
        Ok(seconds) if seconds >= 0.0 => {
            Ok(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX))
        }
        _ => Err("give a number of seconds that is not negative, such as 30 or 0.5"),
    }
}

pub fn at_least_one<T: std::str::FromStr>(text: &str) -> Result<T, &'static str> {
    text.parse().map_err(|_| "give a whole number from 1 up")
}
