//! Holds the library against the published values for magic squares.

use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use quadrat::magic::{self, Partial, Property, Recipe, Rules};
use quadrat::{Budget, Goal, Status};
use sha2::{Digest, Sha256};

use crate::data::{DataArg, files_in, read, read_table};

/// Each famous square, whether it is magic, and what else it is besides semi-magic.
const FAMOUS: [(&str, bool, &str); 10] = [
    ("loshu", true, "normal associative"),
    ("duerer", true, "normal associative"),
    ("khajuraho", true, "normal pandiagonal most-perfect"),
    ("sagrada", true, ""),
    ("ramanujan", true, ""),
    ("prime177", true, "associative"),
    ("franklin", false, "normal"),
    ("parker", false, ""),
    ("pfeffermann", true, "normal bimagic"),
    ("trump12", true, "normal bimagic trimagic"),
];

/// OEIS A006052, A027567 and A081262.
const ORDER_FIVE: [(&[Property], u64); 3] =
    [(&[], 275_305_224), (&[Property::Pandiagonal], 3600), (&[Property::Associative], 48_544)];

pub fn run(quadrat: &Path, data: &DataArg) -> Result<()> {
    let budget = Budget::unlimited()
        .with_threads(std::thread::available_parallelism().map_or(1, Into::into));
    let with = |properties: &[Property]| {
        let mut rules = Rules::default();
        rules.properties = properties.to_vec();
        rules
    };
    let hashes = read_table(&data.magic().join("octave-sha256.tsv"))?;
    for row in &hashes {
        let square = magic::make(&Recipe::new(row.get("n").parse()?), &budget)?
            .square
            .context("no square")?;
        let hash = square.lines(' ').fold(Sha256::new(), Digest::chain_update).finalize();
        ensure!(format!("{hash:x}") == row.get("sha256"), "order {} is not Octave's", row.get("n"));
    }
    println!("magic make: all {} orders are Octave's", hashes.len());

    for (name, is_magic, properties) in FAMOUS {
        let check = magic::check(&read(&data.magic().join(format!("famous/{name}.txt")))?.parse()?);
        let names: Vec<_> = check
            .properties
            .iter()
            .map(|property| property.name())
            .filter(|&name| name != "semi-magic")
            .collect();
        ensure!((check.magic, &names.join(" ")[..]) == (is_magic, properties), "{name}: {check:?}");
    }
    println!("magic check: all {} famous squares are right", FAMOUS.len());

    let files = files_in(&data.magic().join("completion"))?;
    for (name, path) in &files {
        let completion = magic::complete(
            &read(path)?.parse()?,
            &Rules::default(),
            Goal::FirstSolution,
            &budget,
        )?;
        ensure!(completion.verdict.status == Status::Solved, "{name} has a completion");
    }
    let puzzle = read(&data.magic().join("pfeffermann-puzzle.txt"))?.parse()?;
    let verdict =
        magic::complete(&puzzle, &with(&[Property::Bimagic]), Goal::Uniqueness, &budget)?.verdict;
    ensure!(
        verdict.status == Status::Unique
            && verdict.solutions[0]
                == read(&data.magic().join("famous/pfeffermann.txt"))?.parse()?,
        "Pfeffermann's puzzle"
    );
    println!("magic complete: all {} instances and Pfeffermann's puzzle are solved", files.len());

    for (properties, expected) in ORDER_FIVE {
        let count = magic::count(&Partial::empty(5)?, &with(properties), &budget)?.up_to_symmetry;
        ensure!(count == Some(expected), "order 5, {properties:?}: {count:?}");
    }
    println!("magic count: all {} counts of order 5 are right", ORDER_FIVE.len());
    shards_under_parallel(quadrat)
}

/// Runs the manual's example as it stands there.
fn shards_under_parallel(quadrat: &Path) -> Result<()> {
    let manual = read(Path::new("docs/magic.md"))?;
    let script = manual
        .split("```sh\n")
        .find(|block| block.starts_with("parallel"))
        .and_then(|block| block.split("```").next());
    let folder = std::path::absolute(quadrat)?.parent().context("no folder")?.to_owned();
    let path = std::env::join_paths(
        [folder]
            .into_iter()
            .chain(std::env::split_paths(&std::env::var_os("PATH").unwrap_or_default())),
    )?;
    let output = Command::new("sh")
        .arg("-c")
        .arg(script.context("the manual has no such example")?)
        .env("PATH", path)
        .output()?;
    ensure!(
        output.stdout == b"275305224\n",
        "the run under GNU parallel failed: {}",
        String::from_utf8_lossy(&output.stderr)
    );
    println!("magic count: the shards under GNU parallel add up");
    Ok(())
}
