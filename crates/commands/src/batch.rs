//! Answers each input of a command, and sums up.

use std::collections::BTreeMap;

use quadrat_core::{pick, say, with_decimal_mark};
use web_time::Instant;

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
}

impl Batch {
    /// Calls `work` with the index of each input. Returns the exit status of the whole.
    pub fn run<R: Report>(
        self,
        output: Output,
        work: impl Fn(usize) -> Result<R, Failure> + Sync,
    ) -> Result<Exit, Failure> {
        output.require_format_for::<R>()?;
        let mut answers = Answers::new(output);
        answers.add(&self, work)?;
        answers.finish()
    }
}

/// The answers that have been written so far, of one batch or of several in a row.
pub struct Answers<'a> {
    pub output: Output<'a>,
    started: Instant,
    exit: Exit,
    kinds: BTreeMap<&'static str, usize>,
}

impl<'a> Answers<'a> {
    pub fn new(output: Output<'a>) -> Self {
        Self { output, started: Instant::now(), exit: Exit::Yes, kinds: BTreeMap::new() }
    }

    pub fn add<R: Report>(
        &mut self,
        batch: &Batch,
        work: impl Fn(usize) -> Result<R, Failure> + Sync,
    ) -> Result<(), Failure> {
        if self.kinds.values().sum::<usize>() + batch.names.len() > 1 {
            self.output.context().front_end.allow_several()?;
        }
        let pool = Pool { items: batch.names.len(), threads: batch.threads };
        pool.run(self.output.context(), work, |index, result| {
            self.count(&result);
            match result {
                Ok(report) => self.output.write_report(&batch.names[index], report)?,
                Err(failure) => {
                    self.output.write_failure(&batch.names[index], failure, R::COLUMNS)?
                }
            }
            Ok(self.output.flow())
        })
    }

    /// Takes a result into the summary and the exit status.
    pub fn count<R: Report>(&mut self, result: &Result<R, Failure>) {
        self.exit = self.exit.max(result.as_ref().map_or_else(Failure::exit, R::exit));
        *self
            .kinds
            .entry(result.as_ref().map_or(pick("not answered", "sem resposta"), R::kind))
            .or_insert(0) += 1;
    }

    /// Returns the exit status of the whole.
    pub fn finish(self) -> Result<Exit, Failure> {
        if self.kinds.values().sum::<usize>() > 1 && self.output.flow().is_continue() {
            self.output.context().front_end.note(&summary(&self.kinds, self.started));
        }
        self.output.finish().map(|()| self.exit)
    }
}

fn summary(kinds: &BTreeMap<&str, usize>, started: Instant) -> String {
    let inputs: usize = kinds.values().sum();
    let kinds: Vec<_> =
        kinds.iter().map(|(kind, number)| say!("{number} {kind}", "{kind} ({number})")).collect();
    say!(
        "{inputs} inputs in {} s: {}",
        "{inputs} resultados em {} s: {}",
        with_decimal_mark(format!("{:.2}", started.elapsed().as_secs_f64())),
        kinds.join(", ")
    )
}

/// Answers one input, or one set of them, showing progress meanwhile.
pub fn answer_one<R: Report>(
    context: &Context,
    name: String,
    work: impl Fn() -> Result<R, Failure> + Sync,
) -> Result<Exit, Failure> {
    Batch { names: vec![name], threads: 1 }.run(Output::open(context)?, |_| work())
}

/// The same for a result that is about no input. Its failure is that of the whole command.
pub fn answer_alone<R: Report>(
    context: &Context,
    work: impl Fn() -> Result<R, Failure> + Sync,
) -> Result<Exit, Failure> {
    let mut output = Output::open(context)?;
    output.require_format_for::<R>()?;
    let mut exit = Exit::Yes;
    let write = |_, report: Result<R, Failure>| {
        let report = report?;
        exit = report.exit();
        output.write_result(report).map(|()| output.flow())
    };
    Pool { items: 1, threads: 1 }.run(context, |_| work(), write)?;
    output.finish().map(|()| exit)
}
