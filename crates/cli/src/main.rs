//! The `quadrat` command: arguments, files and the terminal. The work is done by the library.

mod args;
mod batch;
mod counting;
mod evolomino;
mod exit;
mod format;
mod grids;
mod input;
mod interrupt;
mod latin;
mod magic;
mod manual;
mod output;
mod parallel;
mod report;
mod series;
mod serve;
mod sink;
mod table;

use std::process::ExitCode;

use clap::Parser;

use crate::args::{Cli, Subject};
use crate::exit::{Exit, Failure};

fn main() -> ExitCode {
    let outcome = match Cli::try_parse_from(std::env::args_os().map(input::shielded)) {
        Ok(cli) => run(cli),
        Err(error) => return report_usage(&error).into(),
    };
    if interrupt::was_requested() { Exit::Interrupted } else { outcome }.into()
}

fn run(cli: Cli) -> Exit {
    interrupt::install();
    let outcome = match cli.subject {
        Subject::Evolomino(command) => evolomino::run(command, &cli.output),
        Subject::Latin(command) => latin::run(command, &cli.output),
        Subject::Magic(command) => magic::run(command, &cli.output),
        Subject::Serve(args) => serve::run(&args, cli.output.json),
        Subject::Completions(args) => manual::completions(&args, &cli.output),
        Subject::Man(args) => manual::man(&args, &cli.output),
    };
    outcome.unwrap_or_else(|failure| {
        failure.report(cli.output.json);
        failure.exit()
    })
}

/// Help and the version come this way too.
fn report_usage(error: &clap::Error) -> Exit {
    // A closed pipe is all that can go wrong, and it ends quietly.
    let _ = error.print();
    if !error.use_stderr() {
        return Exit::Yes;
    }
    if std::env::args_os().any(|argument| argument == "--json") {
        let text = error.to_string();
        let cause = text.split("\n\n").next().unwrap_or_default().trim_start_matches("error: ");
        Failure::new(cause.split_whitespace().collect::<Vec<_>>().join(" ")).print_json();
    }
    Exit::Error
}
