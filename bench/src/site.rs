//! The static site's engine beside the native command, on one thread each.

use std::time::Duration;

use anyhow::{Context, Result, ensure};
use serde::Deserialize;
use serde_json::{Value, json};
use xtask::cargo::{build_site, target};
use xtask::data::{DataArg, read_table};

use crate::releases::Release;
use crate::runner::Peer;
use crate::statistics::{figure, time};

/// Where both engines would be cut off, their ratio would say nothing.
const NATIVE_SECONDS: &str = "10";
const CUT_OFF: Duration = Duration::from_secs(1800);

/// What `engine.js` prints.
#[derive(Deserialize)]
struct Runs {
    seconds: Vec<f64>,
    results: Vec<Value>,
}

pub fn run(native: &Release, data: &DataArg) -> Result<()> {
    build_site()?;
    println!(
        "| Boards | Job | Native | Full engine | Ratio | Its first run | Ratio | Small engine | Ratio |"
    );
    println!("|---|---|--:|--:|--:|--:|--:|--:|--:|");
    for (set, command) in [("hard", "solve"), ("setting", "solve"), ("setting", "audit")] {
        let rows = read_table(&data.evolomino().join(format!("{set}.tsv")))?;
        let all = Vec::from_iter(rows.iter().map(|row| row.get("link")));
        let trial = native.run(&[command, "--time-limit", NATIVE_SECONDS], &all)?;
        let finished =
            all.iter().zip(&trial.results).filter(|(_, result)| result.get("stopped").is_none());
        let links = Vec::from_iter(finished.map(|(&link, _)| link));
        let ours = native.run(&[command], &links)?;
        let beside = |engine, runs| -> Result<Vec<f64>> {
            let Runs { seconds, results } = in_node(engine, runs, command, &links)?;
            let statuses = |results: &[Value]| {
                Vec::from_iter(results.iter().map(|result| result["status"].clone()))
            };
            ensure!(
                statuses(&results) == statuses(&ours.results),
                "the {engine} engine disagrees on {set}"
            );
            Ok(seconds)
        };
        let (full, small) = (beside("full", 3)?, beside("small", 1)?);
        let least = full.iter().copied().fold(f64::INFINITY, f64::min);
        let cells = [least, full[0], small[0]]
            .map(|seconds| format!("{} | {}", time(seconds), figure(seconds / ours.seconds)));
        println!(
            "| {set}, {} of {} | `{command}` | {} | {} |",
            links.len(),
            all.len(),
            time(ours.seconds),
            cells.join(" | ")
        );
    }
    Ok(())
}

fn in_node(engine: &str, runs: usize, command: &str, links: &[&str]) -> Result<Runs> {
    let files = target().join("site/engine").join(engine);
    let request = json!({"command": format!("evolomino {command}"), "input": links});
    let arguments = ["crates/app/bench/engine.js", &files.to_string_lossy(), &runs.to_string()];
    let printed = Peer::of("node".as_ref()).run(&arguments, &request.to_string(), CUT_OFF)?;
    let text = printed.context("it never ended")?.text;
    serde_json::from_str(&text).with_context(|| format!("node printed {text:?}"))
}
