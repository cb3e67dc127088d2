//! Works on many items at once, and hands over their results in order, showing progress meanwhile.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::ControlFlow;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use quadrat_core::{MAX_THREADS, pick, say};

use crate::context::Context;
use crate::failure::Failure;
use crate::front_end::ProgressDisplay;

const TICK: Duration = Duration::from_millis(100);
/// Workers get no further ahead than this of the next result that is due, which bounds the memory.
const MAX_AHEAD: usize = 4096;

/// Whether the consumer wants more results.
type Flow = Result<ControlFlow<()>, Failure>;

pub struct Pool {
    pub items: usize,
    pub threads: usize,
}

impl Pool {
    /// Calls `work` with each index, and `consume` with each result until it breaks off.
    pub fn run<T: Send>(
        &self,
        context: &Context,
        work: impl Fn(usize) -> T + Sync,
        mut consume: impl FnMut(usize, T) -> Flow,
    ) -> Result<(), Failure> {
        // Only indices go between the threads, so that the rest is compiled once for all reports.
        let results = Mutex::new(BTreeMap::new());
        let results = || results.lock().unwrap_or_else(PoisonError::into_inner);
        let store = |index| {
            let result = work(index);
            results().insert(index, result);
        };
        self.run_on_indices(context, &store, &mut |index| {
            let result = results().remove(&index);
            consume(index, result.ok_or_else(worker_failed)?)
        })
    }

    fn run_on_indices(
        &self,
        context: &Context,
        work: &(dyn Fn(usize) + Sync),
        consume: &mut dyn FnMut(usize) -> Flow,
    ) -> Result<(), Failure> {
        let threads = self.threads.min(self.items).min(MAX_THREADS);
        let display = context.front_end.progress_display(self.items);
        if threads <= 1 && display.is_none() {
            for index in 0..self.items {
                context.front_end.tell_progress(index, self.items);
                work(index);
                if consume(index)?.is_break() {
                    break;
                }
            }
            return Ok(());
        }
        let language = &context.language();
        let (tickets, queue) = mpsc::channel();
        let queue = Mutex::new(queue);
        let next = || queue.lock().unwrap_or_else(PoisonError::into_inner).recv().ok();
        let (sender, finished) = mpsc::channel();
        let worker = |sender: Sender<usize>| {
            // Sending fails once nobody wants more results.
            _ = std::iter::from_fn(next).try_for_each(|index| {
                // After a panic the result is missing, which ends the run in its turn.
                _ = catch_unwind(AssertUnwindSafe(|| work(index)));
                sender.send(index)
            });
        };
        std::thread::scope(|scope| {
            for started in 0..threads {
                let sender = sender.clone();
                match std::thread::Builder::new()
                    .spawn_scoped(scope, || language.scope(|| worker(sender)))
                {
                    Err(error) if started == 0 => {
                        return Err(Failure::new(say!(
                            "cannot start a thread: {error}",
                            "não é possível iniciar uma thread: {error}"
                        )));
                    }
                    Err(_) => break,
                    Ok(_) => {}
                }
            }
            drop(sender);
            let flow = self.hand_over(tickets, finished, display, context, consume);
            if !matches!(flow, Ok(ControlFlow::Continue(()))) {
                // Nobody wants the searches that are still running.
                context.cancel.cancel();
            }
            flow.map(drop)
        })
    }

    /// Gives out the indices as `tickets`, and consumes those that are `finished` in order.
    fn hand_over(
        &self,
        tickets: Sender<usize>,
        finished: Receiver<usize>,
        mut display: Option<Box<dyn ProgressDisplay>>,
        context: &Context,
        consume: &mut dyn FnMut(usize) -> Flow,
    ) -> Flow {
        let mut early = BTreeSet::new();
        let mut done = 0;
        let mut issued = 0;
        while done < self.items {
            while issued < self.items.min(done + MAX_AHEAD) {
                tickets.send(issued).map_err(|_| worker_failed())?;
                issued += 1;
            }
            match finished.recv_timeout(TICK) {
                Ok(index) => _ = early.insert(index),
                // A polling token gets its turn on this thread too.
                Err(RecvTimeoutError::Timeout) => _ = context.cancel.is_cancelled(),
                Err(RecvTimeoutError::Disconnected) => return Err(worker_failed()),
            }
            while early.remove(&done) {
                let mut flow = Ok(ControlFlow::Continue(()));
                match &display {
                    Some(display) => display.suspend(&mut || flow = consume(done)),
                    None => flow = consume(done),
                }
                if flow?.is_break() {
                    return Ok(ControlFlow::Break(()));
                }
                done += 1;
            }
            context.front_end.tell_progress(done + early.len(), self.items);
            if let Some(display) = &mut display {
                display.update(done + early.len(), &context.progress);
            }
        }
        Ok(ControlFlow::Continue(()))
    }
}

pub fn worker_failed() -> Failure {
    Failure::new(pick("a worker thread failed", "uma thread falhou"))
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

    use quadrat::{Budget, CancelToken};

    use super::*;
    use crate::request::{Collector, Fields};

    fn run(
        items: usize,
        work: impl Fn(usize) + Sync,
        consume: impl Fn(usize),
    ) -> Result<(), Failure> {
        let fields = Fields::default();
        let watch = Default::default();
        let context = Context {
            front_end: &Collector::new(&fields, &watch),
            target: Default::default(),
            render: Default::default(),
            limits: Budget::unlimited(),
            cancel: CancelToken::new(),
            progress: Default::default(),
        };
        Pool { items, threads: 3 }.run(&context, work, |index, ()| {
            consume(index);
            Ok(ControlFlow::Continue(()))
        })
    }

    #[test]
    fn workers_wait_behind_a_slow_item() {
        let (started, consumed) = (AtomicUsize::new(0), AtomicUsize::new(0));
        let work = |index| {
            assert!(index < consumed.load(Relaxed) + MAX_AHEAD);
            started.fetch_add(1, Relaxed);
            while index == 0 && started.load(Relaxed) < MAX_AHEAD {
                std::thread::yield_now();
            }
        };
        let consume = |index| assert_eq!(consumed.fetch_add(1, Relaxed), index);
        assert!(run(3 * MAX_AHEAD, work, consume).is_ok());
        assert_eq!(consumed.into_inner(), 3 * MAX_AHEAD);
    }

    #[test]
    fn a_worker_that_panics_ends_the_run() {
        assert!(run(3 * MAX_AHEAD, |index| assert_ne!(index, 5), drop).is_err());
    }
}
