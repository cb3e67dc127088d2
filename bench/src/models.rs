//! CaDiCaL on the formulas of Evolomino, and the proofs with their checker.

use std::fs;
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use xtask::data::{DataArg, Row, read, read_table};
use xtask::programs::RATE;

use crate::runner::{Peer, Printed};
use crate::statistics::{maximum, median, megabytes, time};

/// That of the other solvers in docs/ilp.md.
const SOLVER_LIMIT: Duration = Duration::from_secs(10);
const NEVER: Duration = Duration::from_secs(600);

/// The first solution of each 10x10 board, with the time to write its formula.
pub fn solve(quadrat: &Path, cadical: &Peer, data: &DataArg) -> Result<()> {
    let (folder, mut seconds) = (tempfile::tempdir()?, Vec::new());
    let file = folder.path().join("board.cnf");
    for row in boards(data, "paper", |row| row.get("board").starts_with("10x10"))? {
        let writing = ours(quadrat, &["model", row.get("link"), "-o", &file.to_string_lossy()])?;
        let reply = cadical.run(&[], &read(&file)?, SOLVER_LIMIT)?;
        ensure!(
            reply.as_ref().is_none_or(|reply| reply.text.contains("s SATISFIABLE")),
            "the SAT solver fails on {}",
            row.get("board")
        );
        seconds.push(reply.map_or(f64::INFINITY, |reply| writing.seconds + reply.seconds));
    }
    seconds.sort_by(f64::total_cmp);
    let solved = seconds.iter().filter(|seconds| seconds.is_finite()).count();
    let quartiles =
        [1, 2, 3].map(|quarters| time(seconds[(quarters * seconds.len()).div_ceil(4) - 1]));
    println!("| Solved | First quartile | Median | Third quartile |\n|--:|--:|--:|--:|");
    println!("| {solved} of {} | {} |\n", seconds.len(), quartiles.join(" | "));
    Ok(())
}

pub fn prove(quadrat: &Path, data: &DataArg) -> Result<()> {
    let (folder, rate) = (tempfile::tempdir()?, Peer::of(&RATE.find()?));
    let name = &*folder.path().to_string_lossy();
    let [formula, proof] = ["formula.cnf", "proof.drat"].map(|file| format!("{name}/{file}"));
    println!("| Boards | Board | Formula | Proof | Solving alone | With the proof | Checking |");
    println!("|---|---|--:|--:|--:|--:|--:|");
    for (title, rows) in [
        ("paper, unique", boards(data, "paper", |row| row.get("status") == "unique")?),
        ("hard, 18x18", boards(data, "hard", |row| row.get("board").starts_with("18x18"))?),
    ] {
        let mut runs = Vec::new();
        for row in &rows {
            let alone = ours(quadrat, &["solve", row.get("link")])?;
            let proving = ours(quadrat, &["solve", row.get("link"), "--proof", name])?;
            let checking = rate.run(&[&formula, &proof], "", NEVER)?.context("it never ended")?;
            ensure!(checking.text.contains("s VERIFIED"), "rate refuses {}", row.get("board"));
            let bytes = |file| fs::metadata(file).map(|about| about.len() as f64);
            let (formula_bytes, proof_bytes) = (bytes(&formula)?, bytes(&proof)?);
            runs.push([
                formula_bytes,
                proof_bytes,
                alone.seconds,
                proving.seconds,
                checking.seconds,
            ]);
            // The next board must not pass on this one's proof.
            fs::remove_file(&proof)?;
        }
        let column = |index: usize| runs.iter().map(move |run| run[index]);
        let columns = [0, 1, 2, 3, 4];
        for (measure, figures) in [
            ("median", columns.map(|index| median(column(index)))),
            ("most", columns.map(|index| maximum(column(index)))),
        ] {
            let sizes = figures[..2].iter().copied().map(megabytes);
            let cells = Vec::from_iter(sizes.chain(figures[2..].iter().copied().map(time)));
            println!("| {title}: {} | {measure} | {} |", rows.len(), cells.join(" | "));
        }
    }
    Ok(())
}

fn boards(data: &DataArg, set: &str, is_wanted: impl Fn(&Row) -> bool) -> Result<Vec<Row>> {
    let rows = read_table(&data.evolomino().join(format!("{set}.tsv")))?;
    Ok(rows.into_iter().filter(is_wanted).collect())
}

fn ours(quadrat: &Path, arguments: &[&str]) -> Result<Printed> {
    let arguments = [&["evolomino"], arguments, &["--json"]].concat();
    let printed = Peer::of(quadrat).run(&arguments, "", NEVER)?.context("it never ended")?;
    ensure!(!printed.text.contains("\"error\""), "{}", printed.text);
    Ok(printed)
}
