//! Holds the library against the published values for Latin squares.

use anyhow::{Result, ensure};
use quadrat::latin::{self, Square};
use quadrat::{Budget, Goal, Status};

use crate::data::{DataArg, files_in, read};

/// Each square with its transversals, and its mates where these take under a second.
const KNOWN: [(&str, u128, Option<u128>); 5] = [
    ("z2x2x2", 384, Some(70_272)),
    ("z3x3", 2241, Some(12_445_836)),
    ("z9", 2025, Some(2_049_219)),
    ("knuth10", 808, Some(1)),
    ("parker10", 5504, None),
];

/// `stride` is the distance between the orders whose full sets are built.
pub fn run(data: &DataArg, stride: usize) -> Result<()> {
    let budget = Budget::unlimited()
        .with_threads(std::thread::available_parallelism().map_or(1, Into::into));
    for (name, transversals, mates) in KNOWN {
        let squares: [Square; 1] =
            [read(&data.latin().join(format!("squares/{name}.txt")))?.parse()?];
        ensure!(
            latin::count_transversals(&squares, &budget)?.count == transversals,
            "the transversals of {name}"
        );
        ensure!(
            mates.is_none() || mates == Some(latin::count_mates(&squares, &budget)?.count),
            "the mates of {name}"
        );
    }
    println!("latin transversals and mates: all {} squares are right", KNOWN.len());

    let mut small = 0;
    for (name, path) in files_in(&data.latin().join("completion"))?
        .into_iter()
        .filter(|(name, _)| !name.contains("bal") && !name.contains("-70-"))
    {
        let verdict =
            latin::complete(&read(&path)?.parse()?, Goal::FirstSolution, &budget)?.verdict;
        ensure!(verdict.status == Status::Solved, "{name} has a completion");
        small += 1;
    }
    println!("latin complete: all {small} easier instances are solved");

    let bounds = read(&data.latin().join("bounds.csv"))?;
    let handbook: Vec<usize> =
        bounds.lines().skip(1).filter_map(|line| line.split(',').nth(1)?.parse().ok()).collect();
    let table = latin::table(2..=handbook.len() + 1)?;
    let reached = [100, 199, 599].map(|last| {
        table
            .iter()
            .zip(&handbook)
            .filter(|&(row, &bound)| row.order <= last && row.builds >= bound)
            .count()
    });
    ensure!(
        reached[0] == 99 && reached[1] >= 180 && reached[2] >= 490,
        "the Handbook is reached at only {reached:?} orders"
    );
    ensure!(
        table.iter().zip(&handbook).all(|(row, &bound)| row.best_known >= Some(bound)),
        "a best known bound is too low"
    );
    println!("latin table: the Handbook is reached at {reached:?} orders up to 100, 199 and 599");
    for row in table.iter().step_by(stride) {
        ensure!(
            latin::mols(row.order, Some(row.builds), &budget)?.squares.len() == row.builds,
            "{}",
            row.recipe
        );
    }
    println!("latin mols: all {} sets tried are as the table claims", table.len().div_ceil(stride));
    Ok(())
}
