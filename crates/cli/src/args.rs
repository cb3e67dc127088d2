//! The flags that commands share.

use std::hash::{BuildHasher, RandomState};
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Duration;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser, Subcommand};
use quadrat::{Budget, Goal, Grade, Language, Status, Verdict};
use quadrat_render::print::{Overlay, RenderOptions};

use crate::exit::{Exit, note};
use crate::{evolomino, interrupt, latin, magic, manual, serve};

/// Puzzles and designs on a square grid, with every answer checked.
#[derive(Parser)]
#[command(name = "quadrat", bin_name = "quadrat", version, after_help = AFTER_HELP)]
pub struct Cli {
    #[command(subcommand)]
    pub subject: Subject,
    #[command(flatten)]
    pub output: OutputArgs,
}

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

#[derive(Subcommand)]
pub enum Subject {
    /// Evolomino, the Nikoli puzzle of blocks that grow along arrows
    #[command(subcommand, after_help = "Example:\n  quadrat evolomino generate 8x8")]
    Evolomino(evolomino::Command),
    /// Latin squares, and mutually orthogonal ones
    #[command(subcommand, after_help = "Example:\n  quadrat latin mols 10")]
    Latin(latin::Command),
    /// Magic squares
    #[command(subcommand, after_help = "Example:\n  quadrat magic explain")]
    Magic(magic::Command),
    /// Start the browser app, on this computer alone
    #[command(after_help = "Example:\n  quadrat serve --port 0")]
    Serve(serve::Args),
    /// Print a script that completes commands and flags in a shell
    #[command(after_help = "Example:\n  quadrat completions bash -o quadrat.bash")]
    Completions(manual::CompletionsArgs),
    /// Print the man page, or write one for each command
    #[command(after_help = "Example:\n  quadrat man man1")]
    Man(manual::ManArgs),
}

#[derive(Args, Clone)]
#[command(next_help_heading = "Output")]
pub struct OutputArgs {
    /// Print one JSON object on a line for each input or result
    #[arg(long, global = true)]
    pub json: bool,
    /// Write to FILE, whole or not at all, in the format of its extension (txt, json, csv, svg, png, pdf, tex)
    #[arg(short, long, global = true, value_name = "FILE")]
    pub output: Option<PathBuf>,
    /// What a picture shows besides: blocks or squares in colours, playing cards, line sums, the path from 1 up
    #[arg(long, global = true, value_name = "WHAT", value_delimiter = ',', requires = "output", value_parser = named(Overlay::ALL, Overlay::name))]
    draw: Vec<Overlay>,
    /// The paper of a PDF or LaTeX file
    #[arg(long, global = true, value_name = "PAPER", default_value = "a4", ignore_case = true, value_parser = ["a4", "letter"])]
    paper: String,
    /// The language of explanations, hints and printed rules: English or Portuguese
    #[arg(long, global = true, value_name = "LANGUAGE", default_value = "en", value_parser = ["en", "pt"])]
    lang: String,
}

impl OutputArgs {
    pub fn language(&self) -> Language {
        if self.lang == "pt" { Language::Portuguese } else { Language::English }
    }

    pub fn look(&self) -> RenderOptions {
        let mut options = RenderOptions::default();
        if self.paper.eq_ignore_ascii_case("letter") {
            options.paper = quadrat::pictures::Paper::Letter;
        }
        options.language = self.language();
        options.overlays.clone_from(&self.draw);
        options
    }
}

#[derive(Args)]
pub struct SearchArgs {
    /// Give up on an input after this long, keeping what was found
    #[arg(long, value_name = "SECONDS", value_parser = seconds, allow_negative_numbers = true)]
    time_limit: Option<Duration>,
    /// Threads to use [default: all cores]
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

#[derive(Args)]
pub struct GoalArgs {
    /// Stop at the first solution, without proving it the only one
    #[arg(long)]
    first: bool,
    /// Exit with status 1 if there are several solutions
    #[arg(long, conflicts_with = "first")]
    require_unique: bool,
    /// Print one line for each input, and no solution
    #[arg(long)]
    pub brief: bool,
}

impl GoalArgs {
    pub fn goal(&self) -> Goal {
        if self.first { Goal::FirstSolution } else { Goal::Uniqueness }
    }

    pub fn exit<S>(&self, verdict: &Verdict<S>) -> Exit {
        match verdict.status {
            Status::Multiple | Status::Infinite if self.require_unique => Exit::No,
            status => Exit::of_search(status, verdict.stopped),
        }
    }
}

#[derive(Args)]
pub struct GradeArg {
    /// Make puzzles of this grade, keeping more clues where it takes them [default: any]
    #[arg(long, value_name = "GRADE", value_parser = named(&Grade::ALL, Grade::name))]
    pub grade: Option<Grade>,
}

#[derive(Args)]
pub struct SeedArg {
    /// The same seed gives the same result, within one version [default: chosen, and shown]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

impl SeedArg {
    pub fn choose(&self) -> u64 {
        self.seed.unwrap_or_else(|| {
            // The standard library seeds its hashers from the system. Nine digits are easy to copy.
            let seed = RandomState::new().hash_one(0) % 1_000_000_000;
            note(&format!("The seed is {seed}."));
            seed
        })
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

/// One of `values`, by its name.
pub fn named<T: Copy + Send + Sync + 'static>(
    values: &'static [T],
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(values.iter().map(|&value| name(value))).try_map(move |text| {
        values
            .iter()
            .copied()
            .find(|&value| name(value).eq_ignore_ascii_case(&text))
            .ok_or("no such name")
    })
}
