//! Works on many items at once, and hands over their results in order, showing progress meanwhile.

use std::collections::BTreeMap;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};
use quadrat::Progress;
use quadrat_core::MAX_THREADS;
use quadrat_render::counted;

use crate::exit::Failure;
use crate::interrupt;

/// Work that is over sooner than this shows no progress.
const QUIET_TIME: Duration = Duration::from_millis(400);
const TICK: Duration = Duration::from_millis(100);

pub struct Parallel {
    pub items: usize,
    pub threads: usize,
    /// Solutions counted so far, to show while waiting.
    pub progress: Progress,
}

impl Parallel {
    /// Calls `work` with each index, and `consume` with each result until it breaks off.
    pub fn run<T: Send>(
        &self,
        work: impl Fn(usize) -> T + Sync,
        consume: impl FnMut(usize, T) -> Result<ControlFlow<()>, Failure>,
    ) -> Result<(), Failure> {
        let next = AtomicUsize::new(0);
        let (sender, results) = mpsc::sync_channel(1024);
        let worker = |sender: mpsc::SyncSender<(usize, T)>| loop {
            let index = next.fetch_add(1, Ordering::Relaxed);
            if index >= self.items || sender.send((index, work(index))).is_err() {
                break;
            }
        };
        std::thread::scope(|scope| {
            for started in 0..self.threads.min(self.items).min(MAX_THREADS) {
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
            let outcome = self.hand_over(results, consume);
            // If that ended early, nobody wants the searches that are still running.
            interrupt::token().cancel();
            outcome
        })
    }

    fn hand_over<T>(
        &self,
        results: Receiver<(usize, T)>,
        mut consume: impl FnMut(usize, T) -> Result<ControlFlow<()>, Failure>,
    ) -> Result<(), Failure> {
        let started = Instant::now();
        let mut bar = None;
        let mut early = BTreeMap::new();
        let mut done = 0;
        while done < self.items {
            match results.recv_timeout(TICK) {
                Ok((index, result)) => _ = early.insert(index, result),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => {
                    return Err(Failure::new("a worker thread failed"));
                }
            }
            while let Some(result) = early.remove(&done) {
                let flow = match &bar {
                    Some(bar) => ProgressBar::suspend(bar, || consume(done, result))?,
                    None => consume(done, result)?,
                };
                if flow.is_break() {
                    return Ok(());
                }
                done += 1;
            }
            if started.elapsed() > QUIET_TIME {
                self.show_progress(
                    bar.get_or_insert_with(|| self.progress_bar(started)),
                    done + early.len(),
                );
            }
        }
        Ok(())
    }

    /// It shows only on a terminal, and clears itself when it is dropped.
    fn progress_bar(&self, started: Instant) -> ProgressBar {
        let template = if self.items > 1 {
            "{bar:30} {pos}/{len} {elapsed} {msg}"
        } else {
            "{spinner} working for {elapsed} {msg}"
        };
        ProgressBar::with_draw_target(Some(self.items as u64), ProgressDrawTarget::stderr())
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
