//! Counting the paper's large boards, beside the time that the peer takes to find two solutions.

use std::collections::BTreeMap;

use anyhow::{Result, ensure};
use quadrat::evolomino::{Puzzle, census};
use quadrat::{Budget, Symmetry};
use xtask::data::{DataArg, read_table};

use crate::releases::Release;
use crate::runner::{self, Peer};
use crate::solver::CUT_OFF;
use crate::statistics::{figure, maximum, median, megabytes, time, timed};

/// A small board is counted this often in one process, so that starting it is not what is timed.
const REPEATS: usize = 100;

pub fn run(
    peer: Option<&Peer>,
    releases: (Release, Option<Release>),
    data: &DataArg,
) -> Result<()> {
    let paper = read_table(&data.evolomino().join("paper.tsv"))?;
    let mut sizes = BTreeMap::<usize, Vec<(f64, Puzzle)>>::new();
    for row in read_table(&data.evolomino().join("big-counts.tsv"))? {
        let (puzzle, name): (Puzzle, _) = (row.get("link").parse()?, row.get("board"));
        let (count, seconds) = timed(|| count(&puzzle, 1));
        let count = count?;
        ensure!(
            ["", &count].contains(&row.get("solutions")),
            "{name}: the table does not have {count}"
        );
        ensure!(
            count == self::count(&puzzle.transformed(Symmetry::QuarterTurn), 2)?,
            "{name}: the turned board differs"
        );
        sizes.entry(puzzle.width()).or_default().push((seconds, puzzle));
    }
    println!(
        "| Size | Boards | Median | Slowest | Peer's median | Median to that | Slowest to that | Slowest on two threads |"
    );
    println!("|---|--:|--:|--:|--:|--:|--:|--:|");
    for (side, mut boards) in sizes.into_iter().filter(|(_, boards)| boards.len() > 1) {
        boards.sort_by(|a, b| b.0.total_cmp(&a.0));
        let of_size = paper.iter().filter(|row| row.get("board").starts_with(&format!("{side}x")));
        let runs = of_size.filter_map(|row| peer.map(|peer| runner::run(peer, row, CUT_OFF)));
        let theirs = median(runs.collect::<Result<Vec<_>>>()?.iter().map(|run| run.seconds));
        let (middle, slowest) = (median(boards.iter().map(|board| board.0)), boards[0].0);
        let (_, on_two) = timed(|| count(&boards[0].1, 2));
        let times = [middle, slowest, theirs].map(time).join(" | ");
        let ratios = [middle / theirs, slowest / theirs].map(figure).join(" | ");
        println!("| {side}x{side} | {} | {times} | {ratios} | {} |", boards.len(), time(on_two));
    }
    println!(
        "\nThe peak memory is {}.",
        megabytes(runner::peak_bytes().map_or(f64::NAN, |bytes| bytes as f64))
    );
    match releases {
        (ours, Some(baseline)) => small_boards(&ours, &baseline, data),
        _ => Ok(()),
    }
}

fn count(puzzle: &Puzzle, threads: usize) -> Result<String> {
    let census = census(puzzle, None, &Budget::unlimited().with_threads(threads))?;
    ensure!(census.count().complete, "{} was not counted", puzzle.to_url());
    Ok(census.count().count.to_string())
}

fn small_boards(ours: &Release, baseline: &Release, data: &DataArg) -> Result<()> {
    let mut ratios = Vec::new();
    for row in read_table(&data.evolomino().join("counts.tsv"))? {
        let links = [row.get("link"); REPEATS];
        let (new, old) = (ours.run(&["count"], &links)?, baseline.run(&["count"], &links)?);
        ensure!(
            new.results[0]["count"] == row.get("solutions").parse::<u64>()?,
            "{} is miscounted",
            links[0]
        );
        ratios.push(new.seconds / old.seconds);
    }
    let [middle, most] =
        [median(ratios.iter().copied()), maximum(ratios.iter().copied())].map(figure);
    println!(
        "On the {} small boards, the time is a median of {middle} of the baseline's, and at most {most}.",
        ratios.len()
    );
    Ok(())
}
