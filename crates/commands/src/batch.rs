//! Answers each input of a command, and sums up.

use std::collections::BTreeMap;
use std::time::Instant;

use quadrat::Progress;

use crate::context::Context;
use crate::exit::Exit;
use crate::failure::Failure;
use crate::output::Output;
use crate::pool::Pool;
use crate::report::Report;

pub struct Batch {
    /// The name of each input.
    pub names: Vec<String>,
    pub threads: usize,
    pub progress: Progress,
}

impl Batch {
    /// Calls `work` with the index of each input. Returns the exit status of the whole.
    pub fn run<R: Report>(
        self,
        mut output: Output,
        work: impl Fn(usize) -> Result<R, Failure> + Sync,
    ) -> Result<Exit, Failure> {
        output.require_format_for::<R>()?;
        let Self { names, threads, progress } = self;
        let context = output.context();
        let started = Instant::now();
        let mut exit = Exit::Yes;
        let mut kinds = BTreeMap::new();
        Pool { items: names.len(), threads, progress }.run(context, work, |index, result| {
            exit = exit.max(result.as_ref().map_or_else(Failure::exit, R::exit));
            *kinds.entry(result.as_ref().map_or("not answered", R::kind)).or_insert(0) += 1;
            match result {
                Ok(report) => output.write_report(&names[index], &report)?,
                Err(failure) => output.write_failure(&names[index], failure, R::COLUMNS)?,
            }
            Ok(output.flow())
        })?;
        if names.len() > 1 && output.flow().is_continue() {
            context.front_end.note(&summary(&kinds, started));
        }
        output.finish()?;
        Ok(exit)
    }
}

fn summary(kinds: &BTreeMap<&str, usize>, started: Instant) -> String {
    let inputs: usize = kinds.values().sum();
    let kinds: Vec<_> = kinds.iter().map(|(kind, number)| format!("{number} {kind}")).collect();
    format!("{inputs} inputs in {:.2} s: {}", started.elapsed().as_secs_f64(), kinds.join(", "))
}

/// Answers one input, or one set of them, showing progress meanwhile.
pub fn answer_one<R: Report>(
    context: &Context,
    name: String,
    progress: Progress,
    work: impl Fn() -> Result<R, Failure> + Sync,
) -> Result<Exit, Failure> {
    Batch { names: vec![name], threads: 1, progress }.run(Output::open(context)?, |_| work())
}

/// The same for a result that is about no input. Its failure is that of the whole command.
pub fn answer_alone<R: Report>(
    context: &Context,
    progress: Progress,
    work: impl Fn() -> Result<R, Failure> + Sync,
) -> Result<Exit, Failure> {
    let mut output = Output::open(context)?;
    output.require_format_for::<R>()?;
    let mut exit = Exit::Yes;
    let write = |_, report: Result<R, Failure>| {
        let report = report?;
        exit = report.exit();
        output.write_result(&report).map(|()| output.flow())
    };
    Pool { items: 1, threads: 1, progress }.run(context, |_| work(), write)?;
    output.finish().map(|()| exit)
}
