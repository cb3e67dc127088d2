//! Building the 18x18 integer programme and handing it over, beside CP-SAT's time to solve it.

use std::path::Path;
use std::process::{Command, Stdio};

use anyhow::Result;
use serde::Deserialize;

use crate::runner::watch_memory;
use crate::statistics::{figure, median, megabytes, time};
use xtask::data::DataArg;

#[derive(Deserialize)]
struct Run {
    seconds: f64,
    solver_seconds: Option<f64>,
}

pub fn run(quadrat: &Path, data: &DataArg) -> Result<()> {
    let folder = tempfile::tempdir()?;
    let mut bench = Command::new(quadrat);
    bench.args(["evolomino", "bench", "--per-size", "5", "--solvers", "cp-sat", "--results"]);
    bench.arg(folder.path()).arg(data.evolomino().join("paper/18x18")).stdout(Stdio::null());
    let peak = watch_memory(&mut bench)?;
    let mut table = csv::Reader::from_path(folder.path().join("runs.csv"))?;
    let runs: Vec<Run> = table.deserialize().collect::<Result<_, _>>()?;
    let solving = median(runs.iter().map(|run| run.solver_seconds.unwrap_or(run.seconds)));
    let ours = median(runs.iter().filter_map(|run| Some(run.seconds - run.solver_seconds?)));
    println!(
        "| Boards | CP-SAT | Building and handing over | Ratio | Our peak memory |\n|--:|--:|--:|--:|--:|"
    );
    let ratio = figure(solving / ours);
    println!(
        "| {} | {} | {} | {ratio} | {} |",
        runs.len(),
        time(solving),
        time(ours),
        megabytes(peak)
    );
    Ok(())
}
