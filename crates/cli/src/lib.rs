//! The `quadrat` command: arguments, files and the terminal. The commands themselves are in the crate
//! `quadrat-commands`, except those that only make sense here.
//!
//! It is a library so that the Python package can offer the command too, and read and write files as
//! it does. That is internal: depend on `quadrat`, whose interface is stable.

mod args;
mod bench;
mod encoding;
pub mod files;
mod flags;
mod interrupt;
mod manual;
mod progress;
mod serve;
pub mod sink;
mod terminal;
mod usage;

use std::ffi::OsString;
use std::io::{self, Write};

use clap::{ArgMatches, FromArgMatches};
use quadrat::Budget;
use quadrat_commands::{Context, Exit, RenderArgs, find_command, require_honoured};

use crate::args::{InputArgs, OutputArgs};
pub use crate::encoding::named as encoding_named;
use crate::terminal::Terminal;
pub use crate::terminal::note;

/// Runs a command line, whose first word is the program, and returns its exit status.
pub fn main(words: impl IntoIterator<Item = OsString>) -> u8 {
    let words: Vec<_> = words.into_iter().map(files::escape_negative_grid).collect();
    let exit = usage::language(&words).scope(|| {
        let matches = args::definition().try_get_matches_from(&words);
        matches
            .and_then(|matches| run(&matches))
            .unwrap_or_else(|error| usage::report(&error, &words))
    });
    // When Python calls this, Rust's flush at exit does not run.
    _ = io::stdout().flush();
    if interrupt::was_requested() { interrupt::EXIT_STATUS } else { exit.code() }
}

fn run(matches: &ArgMatches) -> Result<Exit, clap::Error> {
    interrupt::install();
    let output = OutputArgs::from_arg_matches(matches)?;
    let InputArgs { encoding } = InputArgs::from_arg_matches(matches)?;
    let terminal =
        Terminal { encoding, path: output.output, is_json: output.json, is_split: output.split };
    let context = Context {
        front_end: &terminal,
        target: terminal.target(),
        render: RenderArgs::from_arg_matches(matches)?.options(),
        limits: Budget::unlimited(),
        cancel: interrupt::token(),
        progress: Default::default(),
    };
    let (name, options) = subcommand(matches)?;
    let outcome = match name {
        "serve" => serve::run(&FromArgMatches::from_arg_matches(options)?, output.json),
        "completions" => manual::completions(
            &FromArgMatches::from_arg_matches(options)?,
            args::definition(),
            &terminal,
        ),
        "man" => {
            manual::man(&FromArgMatches::from_arg_matches(options)?, args::definition(), &terminal)
        }
        subject => match subcommand(options)? {
            ("bench", options) => {
                bench::run(&FromArgMatches::from_arg_matches(options)?, &context, &terminal)
            }
            (name, options) => {
                let entry = find_command(subject, name).ok_or_else(no_command)?;
                require_honoured(options, &context, entry.overlays)
                    .and_then(|()| (entry.run)(options, &context))
            }
        },
    };
    Ok(outcome.unwrap_or_else(|failure| terminal.report(failure)))
}

fn subcommand(matches: &ArgMatches) -> Result<(&str, &ArgMatches), clap::Error> {
    matches.subcommand().ok_or_else(no_command)
}

fn no_command() -> clap::Error {
    clap::Error::new(clap::error::ErrorKind::MissingSubcommand)
}
