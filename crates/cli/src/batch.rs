//! Works on many inputs at once, and writes their results in the order of the inputs.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};
use quadrat::Progress;
use quadrat_render::counted;

use crate::exit::{Exit, Failure, note};
use crate::interrupt;
use crate::output::Output;
use crate::report::Report;

/// Work that is over sooner than this shows no progress.
const QUIET_TIME: Duration = Duration::from_millis(400);
const TICK: Duration = Duration::from_millis(100);
/// More threads than this would only use up memory.
const MAX_THREADS: usize = 256;

pub struct Batch {
    /// The name of each input.
    pub names: Vec<String>,
    pub threads: usize,
    /// Solutions counted so far, to show while waiting.
    pub progress: Progress,
}

type Outcome<R> = (usize, Result<R, Failure>);

impl Batch {
    /// Calls `work` with the index of each input. Returns the exit status of the whole.
    pub fn run<R: Report>(
        &self,
        mut output: Output,
        work: impl Fn(usize) -> Result<R, Failure> + Sync,
    ) -> Result<Exit, Failure> {
        let next = AtomicUsize::new(0);
        let (sender, outcomes) = mpsc::sync_channel(1024);
        let worker = |sender: mpsc::SyncSender<Outcome<R>>| loop {
            let index = next.fetch_add(1, Ordering::Relaxed);
            let Some(name) = self.names.get(index) else { break };
            if sender.send((index, work(index).map_err(|failure| failure.about(name)))).is_err() {
                break;
            }
        };
        let exit = std::thread::scope(|scope| {
            for started in 0..self.threads.min(self.names.len()).min(MAX_THREADS) {
                let sender = sender.clone();
                match std::thread::Builder::new().spawn_scoped(scope, || worker(sender)) {
                    Err(error) if started == 0 => {
                        return Err(Failure::new(format!("cannot start a thread: {error}")));
                    }
                    Err(_) => break,
                    Ok(_) => {}
                }
            }
            drop(sender);
            let exit = self.write_in_order(outcomes, &mut output);
            // If writing ended early, nobody wants the searches that are still running.
            interrupt::token().cancel();
            exit
        })?;
        output.finish()?;
        Ok(exit)
    }

    fn write_in_order<R: Report>(
        &self,
        outcomes: Receiver<Outcome<R>>,
        output: &mut Output,
    ) -> Result<Exit, Failure> {
        let started = Instant::now();
        let mut bar = None;
        let mut early = BTreeMap::new();
        let mut kinds = BTreeMap::new();
        let (mut written, mut exit) = (0, Exit::Yes);
        while written < self.names.len() {
            match outcomes.recv_timeout(TICK) {
                Ok((index, result)) => _ = early.insert(index, result),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => {
                    return Err(Failure::new("a worker thread failed"));
                }
            }
            while let Some(result) = early.remove(&written) {
                let mut write = || output.write(&self.names[written], &result);
                match &bar {
                    Some(bar) => ProgressBar::suspend(bar, write)?,
                    None => write()?,
                }
                exit = exit.max(result.as_ref().map_or(Exit::Error, R::exit));
                *kinds.entry(result.as_ref().map_or("with an error", R::kind)).or_insert(0) += 1;
                written += 1;
                if output.is_closed() {
                    return Ok(exit);
                }
            }
            if started.elapsed() > QUIET_TIME {
                self.show_progress(
                    bar.get_or_insert_with(|| self.progress_bar(started)),
                    written + early.len(),
                );
            }
        }
        drop(bar);
        if written > 1 {
            let kinds: Vec<_> =
                kinds.iter().map(|(kind, number)| format!("{number} {kind}")).collect();
            note(&format!(
                "{written} inputs in {:.2} s: {}",
                started.elapsed().as_secs_f64(),
                kinds.join(", ")
            ));
        }
        Ok(exit)
    }

    /// It shows only on a terminal, and clears itself when it is dropped.
    fn progress_bar(&self, started: Instant) -> ProgressBar {
        let template = if self.names.len() > 1 {
            "{bar:30} {pos}/{len} {elapsed} {msg}"
        } else {
            "{spinner} searching for {elapsed} {msg}"
        };
        ProgressBar::with_draw_target(Some(self.names.len() as u64), ProgressDrawTarget::stderr())
            .with_style(
                ProgressStyle::with_template(template)
                    .unwrap_or_else(|_| ProgressStyle::default_bar()),
            )
            .with_elapsed(started.elapsed())
    }

    fn show_progress(&self, bar: &ProgressBar, done: usize) {
        bar.set_position(done as u64);
        if let found @ 1.. = self.progress.found() {
            bar.set_message(format!("({} so far)", counted(found, "solution")));
        }
    }
}
