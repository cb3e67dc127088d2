//! The options that limit a search or a count.

use std::num::{NonZeroU128, NonZeroUsize};
use std::sync::LazyLock;
use std::time::Duration;

use quadrat::{Budget, Error, Shard};
use quadrat_core::pick;
use web_time::Instant;

use super::values::{at_least_one, seconds};
use crate::context::Context;

/// About what it takes on a desktop computer.
const TIME_TO_WRITE_A_CELL: Duration = Duration::from_nanos(20);
/// What was found in time is still written if that takes no longer than this.
const GRACE: Duration = Duration::from_millis(500);

#[derive(clap::Args)]
pub struct SearchArgs {
    /// Give up on an input after this long, keeping what was found
    #[arg(long, value_name = "SECONDS", value_parser = seconds, allow_negative_numbers = true)]
    time_limit: Option<Duration>,
    /// Threads to use [default: all cores]
    #[arg(long, value_name = "N", value_parser = at_least_one::<NonZeroUsize>)]
    threads: Option<NonZeroUsize>,
}

impl SearchArgs {
    pub fn threads(&self) -> usize {
        // The system reads several files to answer, which takes as long as solving a small board.
        static CORES: LazyLock<Option<NonZeroUsize>> =
            LazyLock::new(|| std::thread::available_parallelism().ok());
        self.threads.or_else(|| *CORES).map_or(1, NonZeroUsize::get)
    }

    /// Refuses to begin writing so many cells that it would run well past the time limit. Output that
    /// was cut off would be of no use.
    pub fn require_time_to_write(&self, cells: usize, started: Instant) -> Result<(), Error> {
        let writing = TIME_TO_WRITE_A_CELL.saturating_mul(cells.try_into().unwrap_or(u32::MAX));
        if self
            .time_limit
            .is_some_and(|limit| (started.elapsed() + writing).saturating_sub(GRACE) > limit)
        {
            let cause = pick(
                "the result was built, but writing it would pass the time limit",
                "o resultado foi construído, mas gravá-lo passaria do limite de tempo",
            );
            return Err(Error::NotFound(cause.to_owned()));
        }
        Ok(())
    }

    /// The budget of one search, on one thread.
    pub fn budget(&self, context: &Context) -> Budget {
        match self.time_limit {
            Some(limit) => context.budget().with_time_limit(limit),
            None => context.budget(),
        }
    }

    /// The same for a search whose progress means something to a user, as that of a generator's tries does not.
    pub fn watched_budget(&self, context: &Context) -> Budget {
        self.budget(context).with_progress(context.progress.clone())
    }
}

#[derive(clap::Args)]
pub struct CountArgs {
    /// Stop at this many
    #[arg(long, value_name = "N", value_parser = at_least_one::<NonZeroU128>)]
    limit: Option<NonZeroU128>,
    /// Do only the I-th of N parts; the parts add up to the whole
    #[arg(long, value_name = "I/N")]
    shard: Option<Shard>,
    #[command(flatten)]
    search: SearchArgs,
}

impl CountArgs {
    pub fn limit(&self) -> Option<u128> {
        self.limit.map(NonZeroU128::get)
    }

    pub fn threads(&self) -> usize {
        self.search.threads()
    }

    pub fn shard(&self) -> Shard {
        self.shard.unwrap_or_default()
    }

    pub fn budget(&self, context: &Context) -> Budget {
        self.search.watched_budget(context).with_threads(self.threads()).with_shard(self.shard())
    }
}
