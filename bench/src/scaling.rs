//! Each kind of job at a usual size and at ten times that, in the command's own process.

use std::path::Path;
use std::process::{Command, Stdio};

use anyhow::Result;
use quadrat::evolomino::{Clue, Puzzle, Recipe, generate};
use quadrat::{Budget, Cell, Grid};

use crate::runner::watch_memory;
use crate::statistics::{figure, median, megabytes, time, timed};

/// What is done, the arguments with `N` for the size, and the two sizes. A job may read what the
/// one before it wrote.
const JOBS: &[(&str, &str, [usize; 2])] = &[
    ("Solve N boards", "evolomino solve links-N.txt --json --threads 1", [1000, 10_000]),
    ("Solve a board of NxN puzzles", "evolomino solve tiled-N.txt", [3, 9]),
    ("Generate N puzzles", "evolomino generate 10 --count N --seed 1 --threads 1", [30, 300]),
    (
        "Print N puzzles",
        "evolomino generate 6 --count N --seed 1 --threads 1 -o book.pdf",
        [100, 1000],
    ),
    (
        "Count the solutions of N boards",
        "evolomino count links-N.txt --json --threads 1",
        [1000, 10_000],
    ),
    (
        "Sample N solutions",
        "evolomino sample open.txt --count N --seed 1 --json",
        [10_000, 100_000],
    ),
    (
        "Lay out a book of N puzzles",
        "evolomino book links-N.txt --threads 1 -o book.pdf",
        [100, 1000],
    ),
    ("Explain N boards", "evolomino explain links-N.txt --json --threads 1", [100, 1000]),
    ("Audit N boards", "evolomino audit links-N.txt --json --threads 1", [100, 1000]),
    (
        "Generate N graded puzzles",
        "evolomino generate 10 --grade medium --count N --seed 1 --threads 1",
        [30, 300],
    ),
    ("Write the clauses of NxN puzzles", "evolomino model tiled-N.txt -o model.cnf", [1, 3]),
    ("Write their exact cover", "evolomino model tiled-N.txt -o model.dlx", [1, 3]),
    ("Prove them unique", "evolomino solve tiled-N.txt --proof proof", [1, 3]),
    ("Build a pair of order N", "latin mols N --count 2 --threads 1 -o pair-N.csv", [1000, 3162]),
    ("Read and check that pair", "latin check pair-N.csv --threads 1", [1000, 3162]),
    ("Draw a random square of order N", "latin random N --seed 1", [200, 632]),
    (
        "Draw N squares of order 10",
        "latin random 10 --count N --seed 1 --json -o drawn-N.json",
        [2000, 20_000],
    ),
    ("Classify those", "latin classify drawn-N.json --json --threads 1", [2000, 20_000]),
    (
        "Check those one by one",
        "latin check drawn-N.json --each --json --threads 1",
        [2000, 20_000],
    ),
    (
        "Generate N Latin puzzles",
        "latin generate 7 --grade medium --count N --seed 1 --threads 1 -o latin-N.txt",
        [30, 300],
    ),
    ("Lay out their book", "latin book latin-N.txt --threads 1 -o book.pdf", [30, 300]),
    ("Explain them", "latin explain latin-N.txt --json --threads 1", [30, 300]),
    ("Make a diagonal square of order N", "latin make N --property diagonal", [1000, 3162]),
    (
        "Design a trial of N subjects",
        "latin design williams --treatments A,B,C --subjects N --seed 1 -o book.csv",
        [6000, 60_000],
    ),
    (
        "Design N replicates",
        "latin design latin --treatments A,B,C,D,E --replicates N --seed 1 -o book.csv",
        [2000, 20_000],
    ),
    ("Make a magic square of order N", "magic make N -o magic-N.txt", [1000, 3162]),
    ("Read and check that square", "magic check magic-N.txt", [1000, 3162]),
    (
        "Make a bordered square of order N",
        "magic make N --property bordered --seed 1",
        [1000, 3162],
    ),
    ("Make a bimagic square of order N", "magic make N --property bimagic", [1000, 3200]),
    ("Make a Franklin square of order N", "magic make N --property franklin", [1000, 3160]),
    (
        "Generate N magic puzzles",
        "magic generate 5 --grade medium --count N --seed 1 --threads 1 -o sums-N.txt",
        [30, 300],
    ),
    ("Lay out their book", "magic book sums-N.txt --threads 1 -o book.pdf", [30, 300]),
];

pub fn run(quadrat: &Path) -> Result<()> {
    let (quadrat, folder) = (std::path::absolute(quadrat)?, tempfile::tempdir()?);
    write_boards(folder.path())?;
    println!("| Job | N | Time | Peak memory | N | Time | Peak memory | Time grows |");
    println!("|---|--:|--:|--:|--:|--:|--:|--:|");
    for &(job, arguments, sizes) in JOBS {
        let (mut row, mut times) = (format!("| {job} |"), Vec::new());
        for size in sizes {
            let mut command = Command::new(&quadrat);
            command.args(arguments.replace('N', &size.to_string()).split(' ')).current_dir(&folder);
            command.stdout(Stdio::null()).stderr(Stdio::null());
            let (peaks, seconds): (Vec<_>, Vec<_>) =
                (0..3).map(|_| timed(|| watch_memory(&mut command))).unzip();
            let peak = median(peaks.into_iter().collect::<Result<Vec<_>>>()?.into_iter());
            let seconds = median(seconds.into_iter());
            row += &format!(" {size} | {} | {} |", time(seconds), megabytes(peak));
            times.push(seconds);
        }
        println!("{row} {} |", figure(times[1] / times[0]));
    }
    Ok(())
}

fn write_boards(folder: &Path) -> Result<()> {
    let make = |seed| Ok(generate(&Recipe::new(10, 10), seed, None, &Budget::unlimited())?.puzzle);
    let puzzles = (0..1000).map(make).collect::<Result<Vec<_>>>()?;
    std::fs::write(folder.join("open.txt"), ". > . > . . .; . . . . .; . . . . .; . . . . .")?;
    for boards in [100, 1000, 10_000] {
        let links: String =
            puzzles.iter().cycle().take(boards).map(|puzzle| puzzle.to_url() + "\n").collect();
        std::fs::write(folder.join(format!("links-{boards}.txt")), links)?;
    }
    for side in [1, 3, 9] {
        std::fs::write(folder.join(format!("tiled-{side}.txt")), tiled(&puzzles, side)?.to_url())?;
    }
    Ok(())
}

/// `side` by `side` of the 10x10 `puzzles`, with shaded cells between them.
fn tiled(puzzles: &[Puzzle], side: usize) -> Result<Puzzle> {
    const PITCH: usize = 11;
    let clues = Grid::from_fn(PITCH * side, PITCH * side, |Cell { row, column }| {
        let clues = puzzles[row / PITCH * side + column / PITCH].clues();
        clues.get(Cell::new(row % PITCH, column % PITCH)).copied().unwrap_or(Clue::Shaded)
    });
    let arrows = puzzles[..side * side].iter().enumerate().flat_map(|(tile, puzzle)| {
        let moved = move |cell: &Cell| {
            Cell::new(tile / side * PITCH + cell.row, tile % side * PITCH + cell.column)
        };
        puzzle.arrows().iter().map(move |arrow| arrow.cells().iter().map(moved).collect())
    });
    Ok(Puzzle::new(clues, arrows.collect())?)
}
