//! Answers each input of a command, and sums up.

use std::collections::BTreeMap;
use std::ops::ControlFlow;
use std::time::Instant;

use quadrat::Progress;

use crate::args::OutputArgs;
use crate::exit::{Exit, Failure, note};
use crate::output::Output;
use crate::parallel::Parallel;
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
        &self,
        mut output: Output,
        work: impl Fn(usize) -> Result<R, Failure> + Sync,
    ) -> Result<Exit, Failure> {
        output.require_format_for::<R>()?;
        let started = Instant::now();
        let (mut exit, mut kinds) = (Exit::Yes, BTreeMap::new());
        let parallel = Parallel {
            items: self.names.len(),
            threads: self.threads,
            progress: self.progress.clone(),
        };
        parallel.run(work, |index, result| {
            let result = result.map_err(|failure| failure.about(&self.names[index]));
            output.write(&self.names[index], result.as_ref())?;
            exit = exit.max(result.as_ref().map_or_else(Failure::exit, R::exit));
            *kinds.entry(result.as_ref().map_or("not answered", R::kind)).or_insert(0) += 1;
            Ok(output.flow())
        })?;
        if self.names.len() > 1 && output.flow().is_continue() {
            let kinds: Vec<_> =
                kinds.iter().map(|(kind, number)| format!("{number} {kind}")).collect();
            note(&format!(
                "{} inputs in {:.2} s: {}",
                self.names.len(),
                started.elapsed().as_secs_f64(),
                kinds.join(", ")
            ));
        }
        output.finish()?;
        Ok(exit)
    }
}

/// Answers one input, or one set of them, showing progress meanwhile.
pub fn answer_one<R: Report>(
    output: &OutputArgs,
    name: String,
    progress: Progress,
    work: impl Fn() -> Result<R, Failure> + Sync,
) -> Result<Exit, Failure> {
    Batch { names: vec![name], threads: 1, progress }.run(Output::open(output, &[])?, |_| work())
}

/// The same for a result that is about no input.
pub fn answer_alone<R: Report>(
    output: &OutputArgs,
    progress: Progress,
    work: impl Fn() -> Result<R, Failure> + Sync,
) -> Result<Exit, Failure> {
    let (output, mut report) = (Output::open(output, &[])?, Err(Failure::new("no result")));
    output.require_format_for::<R>()?;
    Parallel { items: 1, threads: 1, progress }.run(
        |_| work(),
        |_, result| {
            report = result;
            Ok(ControlFlow::Continue(()))
        },
    )?;
    output.conclude(None, &report?)
}
