//! The generator's benchmark, on one thread, with the peer's time to *solve* a board as its yardstick.

use std::time::Instant;

use anyhow::{Result, ensure};
use quadrat::evolomino::{Recipe, generate, solve};
use quadrat::{Budget, Goal, Status};

use crate::runner::{self, Peer};
use crate::statistics::{figure, maximum, median, megabytes, time};
use xtask::data::{DataArg, read_table};

/// Each side, and how many puzzles of it are made.
const SIZES: [(usize, u64); 3] = [(10, 40), (18, 100), (30, 15)];

pub fn run(peer: Option<&Peer>, data: &DataArg) -> Result<()> {
    println!(
        "| Size | Puzzles | Median | Mean | Slowest | To the median | Not minimal | Arrows | Squares | Peak memory |"
    );
    println!("|---|--:|--:|--:|--:|--:|--:|--:|--:|--:|");
    let medians = SIZES
        .into_iter()
        .map(|(side, puzzles)| time_size(side, puzzles))
        .collect::<Result<Vec<_>>>()?;
    println!("\nA 30x30 takes {} times as long as an 18x18.", figure(medians[2] / medians[1]));
    if let Some(peer) = peer {
        let rows = read_table(&data.evolomino().join("paper.tsv"))?;
        let largest = rows.iter().filter(|row| row.get("board").starts_with("18x18"));
        let runs = largest
            .map(|row| runner::run(peer, row, super::solver::CUT_OFF))
            .collect::<Result<Vec<_>>>()?;
        let peer = median(runs.iter().map(|run| run.seconds));
        println!(
            "The peer's median to solve one of the paper's 18x18 boards is {}: {} times as long as making one.",
            time(peer),
            figure(peer / medians[1])
        );
    }
    Ok(())
}

/// Prints a row of the table, and returns its median.
fn time_size(side: usize, puzzles: u64) -> Result<f64> {
    let (mut times, mut not_minimal, mut arrows, mut squares) = (Vec::new(), 0, 0, 0);
    for seed in 1..=puzzles {
        let started = Instant::now();
        let made = generate(&Recipe::new(side, side), seed, None, &Budget::unlimited())?;
        times.push(started.elapsed().as_secs_f64());
        let verdict = solve(&made.puzzle, Goal::Uniqueness, &Budget::unlimited())?;
        ensure!(
            verdict.status == Status::Unique && verdict.solutions[0] == made.solution,
            "{} is not as claimed",
            made.puzzle.to_url()
        );
        not_minimal += usize::from(!made.minimal);
        arrows += made.puzzle.arrows().len();
        squares += made.solution.squares().rows().flatten().filter(|&&square| square).count();
    }
    let (middle, count) = (median(times.iter().copied()), puzzles as f64);
    println!(
        "| {side}x{side} | {puzzles} | {} | {} | {} | {} | {not_minimal} | {} | {:.0}% | {} |",
        time(middle),
        time(times.iter().sum::<f64>() / count),
        time(maximum(times.iter().copied())),
        figure(maximum(times.into_iter()) / middle),
        figure(arrows as f64 / count),
        100.0 * squares as f64 / (count * (side * side) as f64),
        megabytes(runner::peak_bytes().map_or(f64::NAN, |bytes| bytes as f64)),
    );
    Ok(middle)
}
