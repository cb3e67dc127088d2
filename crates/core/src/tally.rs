//! Counts in pieces, on several threads.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError::Timeout};
use std::time::Duration;

use crate::{Count, Meter, Stop};

/// How often a thread that waits for its helpers looks for an interruption.
const TICK: Duration = Duration::from_millis(50);

impl Meter {
    /// Adds up the pieces `0..pieces` that fall to the budget's shard, on the budget's threads.
    ///
    /// Each thread gets its own scratch space from `prepare`. `count` adds what it finds in a piece
    /// to its last argument as it goes, so that a piece that is stopped still counts in part.
    pub fn tally<S>(
        &self,
        pieces: usize,
        prepare: impl Fn() -> S + Sync,
        count: impl Fn(&mut S, usize, &mut Meter, &mut u128) -> Result<(), Stop> + Sync,
    ) -> Count {
        let (share, next) = (self.shard().share_of(pieces), AtomicUsize::new(0));
        let work = |_, _: &mut Meter| {
            let mut scratch = prepare();
            let mut meter = self.for_one_piece();
            let mut total = 0;
            loop {
                let index = next.fetch_add(1, Ordering::Relaxed);
                if index >= share {
                    return (total, None);
                }
                self.reached(index, share);
                let mut found = 0;
                let outcome = count(&mut scratch, self.shard().item(index), &mut meter, &mut found);
                self.found(u64::try_from(found).unwrap_or(0));
                total += found;
                if let Err(stop) = outcome {
                    next.store(share, Ordering::Relaxed);
                    return (total, Some(stop));
                }
            }
        };
        let sums = self.clone().on_threads(share, work);
        let stop = sums.iter().find_map(|&(_, stop)| stop);
        Count::new(sums.iter().map(|&(total, _)| total).sum(), stop.map_or(Ok(true), Err))
    }

    /// Runs `work` on each of the budget's threads, up to `most`, and tells it the thread's number.
    /// Number 0 is the caller's. The others may fail to start, so they must share their work with it.
    pub fn on_threads<T: Send>(
        &mut self,
        most: usize,
        work: impl Fn(usize, &mut Meter) -> T + Sync,
    ) -> Vec<T> {
        let work = &work;
        // Nothing is sent: the channel closes when the last helper has ended.
        let (working, helpers_end) = mpsc::channel::<()>();
        std::thread::scope(|scope| {
            let helpers: Vec<_> = (1..self.threads().min(most))
                .map_while(|number| {
                    let mut meter = self.clone();
                    let working = working.clone();
                    let helper = move || {
                        let _working = working;
                        work(number, &mut meter)
                    };
                    std::thread::Builder::new().spawn_scoped(scope, helper).ok()
                })
                .collect();
            drop(working);
            let of_this_thread = work(0, self);
            while !helpers.is_empty() && helpers_end.recv_timeout(TICK) == Err(Timeout) {
                self.poll();
            }
            let joined = helpers.into_iter().map(|helper| {
                helper.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
            });
            std::iter::once(of_this_thread).chain(joined).collect()
        })
    }
}

#[cfg(test)]
mod tests {
    use crate::{Budget, Meter, Shard, Stop};

    #[test]
    fn a_thread_that_waits_for_its_helpers_still_polls() {
        thread_local!(static IS_CALLER: std::cell::Cell<bool> = const { std::cell::Cell::new(false) });
        IS_CALLER.set(true);
        let token = crate::CancelToken::polling(|| IS_CALLER.get());
        let budget = Budget::unlimited().with_threads(2).with_cancel(token);
        let stops = Meter::start(&budget).on_threads(2, |number, meter| match number {
            0 => None,
            _ => std::iter::repeat_with(|| meter.spend(1)).find_map(Result::err),
        });
        assert_eq!(stops, [None, Some(Stop::Cancelled)]);
    }

    fn sum(budget: &Budget) -> crate::Count {
        Meter::start(budget).tally(
            100,
            || (),
            |(), piece, meter, found| {
                *found += piece as u128;
                meter.spend(1)
            },
        )
    }

    #[test]
    fn threads_and_shards_add_up_to_the_whole() {
        let shard =
            |part| Budget::unlimited().with_threads(3).with_shard(Shard::new(part, 7).unwrap());
        assert_eq!((1..=7).map(|part| sum(&shard(part)).count).sum::<u128>(), 4950);
    }

    #[test]
    fn a_count_tells_the_share_of_its_pieces_that_are_done() {
        let progress = crate::Progress::new();
        sum(&Budget::unlimited().with_step_limit(26).with_progress(progress.clone()));
        assert_eq!((progress.share(), progress.found()), (0.25, 325));
    }

    #[test]
    fn a_stopped_count_keeps_what_it_had() {
        let count = sum(&Budget::unlimited().with_step_limit(5));
        assert_eq!(
            (count.count, count.complete, count.stopped),
            (10, false, Some(Stop::StepLimit))
        );
    }
}
