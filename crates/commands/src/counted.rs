//! What the counts share: their flags, their lists and their report.

use std::num::NonZeroU128;
use std::ops::ControlFlow;

use quadrat::{Budget, Count, Progress, Shard};
use quadrat_render::describe_count;
use serde::Serialize;

use crate::args::{SearchArgs, at_least_one};
use crate::exit::{Exit, Failure};
use crate::grids::headed;
use crate::output::Output;
use crate::report::Report;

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

    pub fn budget(&self, progress: &Progress) -> Budget {
        let budget = self.search.budget().with_threads(self.search.threads());
        budget.with_shard(self.shard.unwrap_or_default()).with_progress(progress.clone())
    }

    /// `noun` is what was counted, in the singular.
    pub fn report(&self, count: Count, noun: impl Into<String>) -> Counted {
        Counted {
            count,
            shard: self.shard.filter(|shard| !shard.is_whole()).map(|shard| shard.to_string()),
            noun: noun.into(),
        }
    }

    /// Runs a search that shows its results one by one, up to the limit, writing them if `listed`.
    pub fn one_by_one<R: Report, T>(
        &self,
        output: &mut Output,
        listed: bool,
        search: impl FnOnce(&mut dyn FnMut(R) -> ControlFlow<()>) -> Result<T, Failure>,
    ) -> Result<T, Failure> {
        let (mut seen, mut written) = (0, Ok(()));
        let count = search(&mut |result| {
            seen += 1;
            if listed {
                written = output.write_result(&result);
            }
            if written.is_err() || Some(seen) == self.limit() {
                ControlFlow::Break(())
            } else {
                output.flow()
            }
        });
        written.and(count)
    }
}

#[derive(Serialize)]
pub struct Counted {
    #[serde(flatten)]
    pub count: Count,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub shard: Option<String>,
    #[serde(skip)]
    noun: String,
}

impl Report for Counted {
    const COLUMNS: &[&str] = Count::COLUMNS;

    fn records(&self) -> Vec<Vec<String>> {
        self.count.records()
    }

    fn text(&self, name: &str, _columns: usize) -> String {
        let shard =
            self.shard.as_ref().map(|shard| format!(" in shard {shard}")).unwrap_or_default();
        headed(name, &format!("{}{shard}.\n", describe_count(&self.count, &self.noun)))
    }

    fn kind(&self) -> &'static str {
        self.count.kind()
    }

    /// An empty shard proves nothing about the whole.
    fn exit(&self) -> Exit {
        match self.count.exit() {
            Exit::No if self.shard.is_some() => Exit::Yes,
            exit => exit,
        }
    }
}

/// An argument of up to eight digits is an order. Nine could be the cells of a square.
pub fn as_order(argument: &std::ffi::OsStr) -> Option<usize> {
    argument.to_str().filter(|text| text.len() < 9)?.parse().ok()
}

impl Report for Count {
    const COLUMNS: &[&str] = &["count", "complete"];

    fn records(&self) -> Vec<Vec<String>> {
        vec![vec![self.count.to_string(), self.complete.to_string()]]
    }

    fn text(&self, name: &str, _columns: usize) -> String {
        format!("{name}: {}\n", describe_count(self, "solution"))
    }

    fn kind(&self) -> &'static str {
        if self.complete { "counted in full" } else { "counted in part" }
    }

    fn exit(&self) -> Exit {
        match (self.stopped, self.count) {
            (Some(_), _) => Exit::Undecided,
            (None, 0) => Exit::No,
            (None, _) => Exit::Yes,
        }
    }
}
