//! Graded puzzles in the magazine style: their speed beside an older release, and their proportions.

use anyhow::Result;
use quadrat::evolomino::{Puzzle, Recipe, generate};
use quadrat::{Budget, Grade};
use xtask::data::{DataArg, read_table};

use crate::proportions::{Proportions, print_table};
use crate::releases::Release;
use crate::runner;
use crate::statistics::{figure, maximum, median, megabytes, time, timed};

const PUZZLES: u64 = 100;
/// Each side, and how many of its puzzles both commands make. The baseline is slow on large ones.
const SIZES: [(usize, u64); 4] = [(6, 41), (10, 41), (18, 15), (30, 5)];
/// The side at which each grade is held against the magazine's puzzles.
const MAGAZINE_SIDE: usize = 10;

pub fn run((ours, baseline): (Release, Option<Release>), data: &DataArg) -> Result<()> {
    let human = read_table(&data.evolomino().join("human.tsv"))?;
    let printed = human.iter().filter(|row| row.get("board").starts_with("magazine"));
    let printed = printed.map(|row| Proportions::of(&row.get("link").parse::<Puzzle>()?));
    let mut sets = vec![("Magazine".to_owned(), printed.collect::<Result<_>>()?)];
    let mut other_sizes = Vec::new();
    println!("| Size | Grade | Median | Slowest | To the median | Command | Baseline | Ratio |");
    println!("|---|---|--:|--:|--:|--:|--:|--:|");
    for (side, compared) in SIZES {
        let mut all_grades = Vec::new();
        for grade in Grade::ALL {
            let (recipe, mut times, mut made) =
                (Recipe::magazine(side, side, Some(grade)), Vec::new(), Vec::new());
            for seed in 1..=PUZZLES {
                let (puzzle, seconds) =
                    timed(|| generate(&recipe, seed, None, &Budget::unlimited()));
                times.push(seconds);
                made.push(Proportions::of(&puzzle?.puzzle)?);
            }
            let command = |release| median_of_command(release, side, grade, compared);
            let (new, old) = (command(&ours)?, baseline.as_ref().map_or(Ok(f64::NAN), command)?);
            let (middle, slowest) = (median(times.iter().copied()), maximum(times.into_iter()));
            let figures = [
                time(middle),
                time(slowest),
                figure(slowest / middle),
                time(new),
                time(old),
                figure(new / old),
            ];
            println!("| {side}x{side} | {} | {} |", grade.name(), figures.join(" | "));
            match side {
                MAGAZINE_SIDE => sets.push((grade.name().to_owned(), made)),
                _ => all_grades.extend(made),
            }
        }
        other_sizes.extend((side != MAGAZINE_SIDE).then(|| (format!("{side}x{side}"), all_grades)));
    }
    let peak = runner::peak_bytes().map_or(f64::NAN, |bytes| bytes as f64);
    println!("\nThe peak memory of all this is {}.\n", megabytes(peak));
    sets.extend(other_sizes);
    print_table(&sets);
    Ok(())
}

/// Less the time that the command takes to start, which would hide a difference on small boards.
fn median_of_command(release: &Release, side: usize, grade: Grade, puzzles: u64) -> Result<f64> {
    let seconds = |seed: u64| {
        let line = format!(
            "evolomino generate {side}x{side} --grade {} --seed {seed} --threads 1 --json",
            grade.name()
        );
        let whole = release.timed(&Vec::from_iter(line.split(' ')), "")?.seconds;
        Ok(whole - release.timed(&["--version"], "")?.seconds)
    };
    Ok(median((1..=puzzles).map(seconds).collect::<Result<Vec<_>>>()?.into_iter()))
}
