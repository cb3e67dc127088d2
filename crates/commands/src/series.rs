//! What the three `generate` commands share: a batch of puzzles, none a copy of another.

use std::num::NonZeroUsize;
use std::ops::ControlFlow;

use quadrat::{Fingerprint, Progress, Series, Shard};

use crate::args::{OutputArgs, SeedArg, at_least_one};
use crate::exit::{Exit, Failure};
use crate::interrupt;
use crate::output::Output;
use crate::parallel::Parallel;
use crate::report::Report;

/// When this many puzzles in a row are copies of earlier ones, there are taken to be no more.
const MAX_REPEATS: u32 = 200;

#[derive(clap::Args)]
pub struct SeriesArgs {
    /// How many puzzles to make; no two are turned or mirrored copies
    #[arg(long, value_name = "K", default_value = "1", value_parser = at_least_one::<NonZeroUsize>)]
    count: NonZeroUsize,
    /// Make only the I-th of N equal parts of the batch; needs --seed
    #[arg(long, value_name = "I/N", requires = "seed")]
    shard: Option<Shard>,
    #[command(flatten)]
    seed: SeedArg,
}

impl SeriesArgs {
    pub fn puzzles(&self) -> usize {
        self.shard.unwrap_or_default().share_of(self.count.get())
    }

    /// Calls `make` with the seed of each puzzle. `puzzle_of` is what must not be repeated.
    pub fn run<R: Report, P: Fingerprint>(
        &self,
        output: &OutputArgs,
        threads: usize,
        make: impl Fn(u64) -> Result<R, Failure> + Sync,
        puzzle_of: fn(&R) -> &P,
    ) -> Result<Exit, Failure> {
        let (seeds, shard) = (Series::new(self.seed.choose()), self.shard.unwrap_or_default());
        let make = |index: usize, repeats: u32| make(seeds.seed(shard.item(index) as u64, repeats));
        let (as_json, mut output) = (output.json, Output::open(output, &[])?);
        let (mut series, mut exit) = (seeds.clone(), Exit::Yes);
        // Copies are replaced here, in the order of the batch, so that threads do not change the result.
        let mut first_new = |index: usize, first_try: Result<R, Failure>| {
            for made in std::iter::once(first_try)
                .chain((1..MAX_REPEATS).map(|repeats| make(index, repeats)))
            {
                let made = made?;
                if series.admit(puzzle_of(&made)) {
                    return Ok(made);
                }
            }
            Err(Failure::undecided(format!(
                "after {index} puzzles, {MAX_REPEATS} in a row were copies of earlier ones: ask for fewer, or for larger ones"
            )))
        };
        Parallel { items: self.puzzles(), threads, progress: Progress::new() }.run(
            |index| make(index, 0),
            |index, first_try| match first_new(index, first_try) {
                Ok(made) => output.write_result(&made).map(|()| output.flow()),
                Err(failure) => {
                    if !interrupt::was_requested() {
                        failure.report(as_json);
                    }
                    exit = failure.exit();
                    Ok(ControlFlow::Break(()))
                }
            },
        )?;
        output.finish()?;
        Ok(exit)
    }
}
