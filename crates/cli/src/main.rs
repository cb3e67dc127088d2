//! The `quadrat` command: arguments, files and the terminal. The work is done by the library.

mod args;
#[path = "../../commands/src/batch.rs"]
mod batch;
#[path = "../../commands/src/counted.rs"]
mod counting;
#[path = "../../commands/src/evolomino/mod.rs"]
mod evolomino;
#[path = "../../commands/src/exit.rs"]
mod exit;
#[path = "../../commands/src/output/format.rs"]
mod format;
#[path = "../../commands/src/squares.rs"]
mod grids;
mod input;
mod interrupt;
#[path = "../../commands/src/latin/mod.rs"]
mod latin;
#[path = "../../commands/src/magic/mod.rs"]
mod magic;
mod manual;
#[path = "../../commands/src/output/writer.rs"]
mod output;
#[path = "../../commands/src/pool.rs"]
mod parallel;
#[path = "../../commands/src/report.rs"]
mod report;
#[path = "../../commands/src/series.rs"]
mod series;
mod serve;
mod sink;
#[path = "../../commands/src/output/table.rs"]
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
