//! Runs this `quadrat` command and an older one on the same input, each as a whole process on one thread.

use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result};
use serde_json::Value;

use crate::runner::Peer;

/// No run should come near this, since the long ones have time limits of their own.
const NEVER: Duration = Duration::from_secs(600);
/// A short run is repeated, and the least time counts.
const REPEATS: usize = 3;
const SHORT: f64 = 0.5;

pub struct Release(Peer);

/// The result for each board, and the time of all.
pub struct Timed {
    pub results: Vec<Value>,
    pub seconds: f64,
}

impl Release {
    pub fn new(command: &Path) -> Self {
        Self(Peer::of(command))
    }

    /// Runs an Evolomino command, with any flags, on some links.
    pub fn run(&self, command: &[&str], links: &[&str]) -> Result<Timed> {
        self.timed(
            &[&["evolomino"], command, &["-", "--json", "--threads", "1"]].concat(),
            &links.join("\n"),
        )
    }

    /// Runs any command, with this standard input.
    pub fn timed(&self, arguments: &[&str], input: &str) -> Result<Timed> {
        let once = || self.0.run(arguments, input, NEVER)?.context("it never ended");
        let mut printed = once()?;
        for _ in 1..if printed.seconds < SHORT { REPEATS } else { 1 } {
            printed.seconds = printed.seconds.min(once()?.seconds);
        }
        let results =
            printed.text.lines().filter(|line| line.starts_with('{')).map(serde_json::from_str);
        Ok(Timed { results: results.collect::<Result<_, _>>()?, seconds: printed.seconds })
    }
}

/// The seconds of a run that may not have been made.
pub fn seconds(run: Option<&Timed>) -> f64 {
    run.map_or(f64::NAN, |run| run.seconds)
}
