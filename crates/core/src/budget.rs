//! How long a search may run, and how it is told to stop.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use serde::Serialize;
use web_time::Instant;

use crate::{Progress, Shard, pick};

/// More threads than this would only use up memory.
pub const MAX_THREADS: usize = 256;

/// Limits on a search. The default has none, and uses one thread.
#[derive(Clone, Debug, Default)]
pub struct Budget {
    time_limit: Option<Duration>,
    deadline: Option<Instant>,
    step_limit: Option<u64>,
    cancel: Option<CancelToken>,
    progress: Option<Progress>,
    extra_threads: usize,
    shard: Shard,
}

impl Budget {
    /// A budget that never runs out.
    pub fn unlimited() -> Self {
        Self::default()
    }

    /// Limits each search to `limit`, counted from its own start.
    #[must_use]
    pub fn with_time_limit(mut self, limit: Duration) -> Self {
        self.time_limit = Some(limit);
        self
    }

    /// Ends all searches at `deadline`, however many share this budget.
    #[must_use]
    pub fn with_deadline(mut self, deadline: Instant) -> Self {
        self.deadline = Some(deadline);
        self
    }

    /// Counts the time limit from now, for all the searches that share this budget together.
    #[must_use]
    pub fn started(mut self) -> Self {
        self.deadline = Meter::start(&self).deadline;
        self
    }

    /// Limits each search to `steps` units of work. Unlike a time limit, this stops at the same
    /// point on every machine. What a step is may change between versions.
    #[must_use]
    pub fn with_step_limit(mut self, steps: u64) -> Self {
        self.step_limit = Some(steps);
        self
    }

    /// Stops each search when `token` is cancelled.
    #[must_use]
    pub fn with_cancel(mut self, token: CancelToken) -> Self {
        self.cancel = Some(token);
        self
    }

    /// Has each search report to `progress` as it goes.
    #[must_use]
    pub fn with_progress(mut self, progress: Progress) -> Self {
        self.progress = Some(progress);
        self
    }

    /// Lets counts, and the checks of Latin and magic squares, use this many threads. Their results
    /// do not depend on it.
    #[must_use]
    pub fn with_threads(mut self, threads: usize) -> Self {
        self.extra_threads = threads.clamp(1, MAX_THREADS) - 1;
        self
    }

    /// Has the counts and lists of Latin and magic squares do one part of their work. The parts of
    /// one version add up to the whole.
    #[must_use]
    pub fn with_shard(mut self, shard: Shard) -> Self {
        self.shard = shard;
        self
    }

    /// How long a search may take.
    pub fn time_limit(&self) -> Option<Duration> {
        self.time_limit
    }

    /// Whether the searches have been asked to stop.
    pub fn is_cancelled(&self) -> bool {
        self.cancel.as_ref().is_some_and(CancelToken::is_cancelled)
    }

    /// Fails if a search that started now would have to stop at once.
    pub fn check(&self) -> Result<(), Stop> {
        Meter::start(self).look()
    }
}

/// Stops searches from another thread. Clones share one flag.
#[derive(Clone, Debug, Default)]
pub struct CancelToken {
    flag: Arc<AtomicBool>,
    poll: Option<fn() -> bool>,
}

impl CancelToken {
    /// A token that is not cancelled yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// A token that also cancels itself once `poll` returns true. That is called many times a
    /// millisecond, on each thread of a search, and at times on a thread that waits for them. It is
    /// for an interpreter that learns of Ctrl-C only on its own thread.
    pub fn polling(poll: fn() -> bool) -> Self {
        Self { poll: Some(poll), ..Self::default() }
    }

    /// Asks every search that holds this token to stop.
    pub fn cancel(&self) {
        self.flag.store(true, Ordering::Relaxed);
    }

    /// Whether [`cancel`](Self::cancel) was called.
    pub fn is_cancelled(&self) -> bool {
        if self.poll.is_some_and(|poll| poll()) {
            self.cancel();
        }
        self.flag.load(Ordering::Relaxed)
    }
}

/// Why a search ended before it had its answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Stop {
    /// The time limit passed.
    TimeLimit,
    /// The step limit was used up.
    StepLimit,
    /// The [`CancelToken`] was cancelled.
    Cancelled,
    /// The next step of the search would need more memory than it allows itself.
    MemoryLimit,
    /// An outside solver ended without an answer.
    GaveUp,
}

impl std::fmt::Display for Stop {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(match self {
            Self::TimeLimit => pick("the time limit was reached", "o tempo se esgotou"),
            Self::StepLimit => {
                pick("the step limit was reached", "o limite de passos foi atingido")
            }
            Self::Cancelled => pick("the search was interrupted", "a busca foi interrompida"),
            Self::MemoryLimit => pick(
                "the search would outgrow its memory limit",
                "a busca passaria do seu limite de memória",
            ),
            Self::GaveUp => pick("the solver gave up", "o resolvedor desistiu"),
        })
    }
}

/// One search's spending from a [`Budget`].
#[derive(Clone, Debug)]
pub struct Meter {
    deadline: Option<Instant>,
    step_limit: u64,
    cancel: Option<CancelToken>,
    progress: Option<Progress>,
    extra_threads: usize,
    shard: Shard,
    steps: u64,
    next_look: u64,
}

impl Meter {
    /// A step takes tens of nanoseconds, so the clock is read several times a millisecond.
    const STEPS_BETWEEN_LOOKS: u64 = 2048;

    /// Starts the clock. Without a time limit it is never read.
    pub fn start(budget: &Budget) -> Self {
        let end_of_limit = budget.time_limit.and_then(|limit| Instant::now().checked_add(limit));
        Self {
            deadline: end_of_limit.into_iter().chain(budget.deadline).min(),
            step_limit: budget.step_limit.unwrap_or(u64::MAX),
            cancel: budget.cancel.clone(),
            progress: budget.progress.clone(),
            extra_threads: budget.extra_threads,
            shard: budget.shard,
            steps: 0,
            next_look: 0,
        }
    }

    /// Records `steps` of work, and fails once the budget has run out.
    #[inline]
    pub fn spend(&mut self, steps: usize) -> Result<(), Stop> {
        self.steps += steps as u64;
        if self.steps < self.next_look { Ok(()) } else { self.look() }
    }

    /// Gives a [polling](CancelToken::polling) token its turn, on a thread that only waits.
    pub(crate) fn poll(&self) {
        _ = self.cancel.as_ref().map(CancelToken::is_cancelled);
    }

    /// Reports that `more` solutions were counted.
    pub fn found(&self, more: u64) {
        if let Some(progress) = &self.progress {
            progress.add_found(more);
        }
    }

    /// Reports that `more` cases were gone through.
    pub fn went_through(&self, more: u64) {
        if let Some(progress) = &self.progress {
            progress.add_cases(more);
        }
    }

    /// Reports that `done` of the `parts` of the current stage are done.
    pub fn reached(&self, done: usize, parts: usize) {
        if let Some(progress) = &self.progress {
            progress.set_share(done as f32 / parts.max(1) as f32);
        }
    }

    /// What is left, as the budget of a search within this one.
    pub fn remaining(&mut self) -> Result<Budget, Stop> {
        self.look()?;
        Ok(Budget {
            time_limit: self
                .deadline
                .map(|deadline| deadline.saturating_duration_since(Instant::now())),
            step_limit: Some(self.step_limit - self.steps),
            cancel: self.cancel.clone(),
            ..Budget::default()
        })
    }

    /// Runs `search` with a limit of `steps` more, or this meter's own if that comes first.
    pub fn for_steps<T>(&mut self, steps: u64, search: impl FnOnce(&mut Meter) -> T) -> T {
        let outer_limit = self.step_limit;
        self.step_limit = outer_limit.min(self.steps.saturating_add(steps));
        self.next_look = self.next_look.min(self.step_limit);
        let outcome = search(self);
        self.step_limit = outer_limit;
        outcome
    }

    /// Runs `search` for at most `steps`. `None` if it needed more. It fails only if this meter's own budget
    /// runs out, or the search's memory.
    pub fn try_steps<T>(
        &mut self,
        steps: u64,
        search: impl FnOnce(&mut Meter) -> Result<T, Stop>,
    ) -> Result<Option<T>, Stop> {
        match self.for_steps(steps, search) {
            Err(Stop::StepLimit) => self.look().map(|()| None),
            other => other.map(Some),
        }
    }

    /// Runs `search` for at most `steps`. `None` if it needed more steps, or more memory.
    pub fn within_steps<T>(
        &mut self,
        steps: u64,
        search: impl FnOnce(&mut Meter) -> Result<T, Stop>,
    ) -> Result<Option<T>, Stop> {
        match self.for_steps(steps, search) {
            Err(Stop::StepLimit | Stop::MemoryLimit) => self.look().map(|()| None),
            other => other.map(Some),
        }
    }

    /// The same limits, on one thread and for all of a piece of work.
    #[must_use]
    pub fn for_one_piece(&self) -> Self {
        Self { progress: None, extra_threads: 0, shard: Shard::default(), ..self.clone() }
    }

    /// The same limits and threads, for work that every shard must do in full.
    #[must_use]
    pub fn unsharded(&self) -> Self {
        Self { extra_threads: self.extra_threads, ..self.for_one_piece() }
    }

    /// The part of a count that is asked for.
    pub fn shard(&self) -> Shard {
        self.shard
    }

    /// How many threads the search may use.
    pub fn threads(&self) -> usize {
        self.extra_threads + 1
    }

    /// The steps spent so far.
    pub fn steps(&self) -> u64 {
        self.steps
    }

    #[cold]
    fn look(&mut self) -> Result<(), Stop> {
        if self.cancel.as_ref().is_some_and(CancelToken::is_cancelled) {
            return Err(Stop::Cancelled);
        }
        if self.steps >= self.step_limit {
            return Err(Stop::StepLimit);
        }
        if self.deadline.is_some_and(|deadline| Instant::now() >= deadline) {
            return Err(Stop::TimeLimit);
        }
        self.next_look = self.step_limit.min(self.steps + Self::STEPS_BETWEEN_LOOKS);
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_step_limit_stops_at_the_step_and_stays_stopped() {
        let mut meter = Meter::start(&Budget::unlimited().with_step_limit(10));
        assert_eq!(meter.spend(9), Ok(()));
        assert_eq!(meter.spend(1), Err(Stop::StepLimit));
        assert_eq!(meter.spend(0), Err(Stop::StepLimit));
    }

    #[test]
    fn a_try_that_runs_out_is_told_from_the_end_of_the_whole_budget() {
        let mut meter = Meter::start(&Budget::unlimited().with_step_limit(25));
        let endless = |meter: &mut Meter| (0..).try_for_each(|_| meter.spend(1));
        let tries = [(); 3].map(|()| meter.try_steps(10, endless));
        assert_eq!(tries, [Ok(None), Ok(None), Err(Stop::StepLimit)]);
        assert_eq!(meter.steps(), 25);
    }

    #[test]
    fn a_spent_budget_is_noticed_at_the_first_step() {
        let token = CancelToken::new();
        let cancelled = Budget::unlimited().with_cancel(token.clone());
        token.cancel();
        assert_eq!(Meter::start(&cancelled).spend(1), Err(Stop::Cancelled));
        let no_time = Budget::unlimited().with_time_limit(Duration::ZERO);
        assert_eq!(Meter::start(&no_time).spend(1), Err(Stop::TimeLimit));
    }

    #[test]
    fn a_deadline_holds_whatever_the_time_limit() {
        let budget = Budget::unlimited().with_time_limit(Duration::from_secs(60));
        assert_eq!(budget.check(), Ok(()));
        assert_eq!(budget.with_deadline(Instant::now()).check(), Err(Stop::TimeLimit));
    }

    #[test]
    fn a_time_limit_beyond_the_clock_is_no_limit() {
        let budget = Budget::unlimited().with_time_limit(Duration::MAX);
        assert_eq!(Meter::start(&budget).spend(1), Ok(()));
    }
}
