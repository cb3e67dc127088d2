//! The models of Evolomino on outside solvers, and its proofs on an outside checker.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, bail, ensure};
use xtask::data::{DataArg, read_table};
use xtask::programs::{CADICAL, MINIZINC, RATE};

use super::quadrat::{Quadrat, expect};

/// They have no arrow, a shaded or a winding one, two that meet, and no solution or several.
const BOARDS: [&str; 9] = [
    ". .; . .",
    "O .; . .",
    ". > .; . .",
    "O > . > .; # # .",
    ". > . > . > .; . . . .",
    ". > # > . > .; . . . .; . . . .",
    ". > . > .v .; . . .v .; . < . < . .",
    ". > . > . . > . > .; . . . . . .; . O . . . .",
    "https://puzz.link/p?evolmino/8/3/002060j0z220000f76",
];

/// Each solution as a digit for each cell, in reading order.
type Solutions = BTreeSet<String>;

struct Outside {
    cadical: PathBuf,
    minizinc: PathBuf,
    rate: PathBuf,
}

/// The reference data adds its boards to ours, where there is any.
pub fn run(quadrat: &Path, data: &DataArg) -> Result<()> {
    let quadrat = &Quadrat(quadrat);
    let outside =
        &Outside { cadical: CADICAL.find()?, minizinc: MINIZINC.find()?, rate: RATE.find()? };
    let mut boards = Vec::from_iter(BOARDS.map(|board| (board.to_owned(), None)));
    if data.folder.exists() {
        for row in read_table(&data.evolomino().join("counts.tsv"))? {
            boards.push((row.get("link").to_owned(), Some(row.get("solutions").parse()?)));
        }
    } else {
        println!("models: there is no {}, so only our own boards are tried", data.folder.display());
    }
    let check_all = |boards: &[(String, Option<usize>)]| {
        boards.iter().try_for_each(|(board, count)| {
            outside.check(quadrat, board, *count).with_context(|| format!("models of {board}"))
        })
    };
    let (first, second) = boards.split_at(boards.len() / 2);
    std::thread::scope(|scope| {
        let other = scope.spawn(|| check_all(first));
        check_all(second)?;
        other.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    })?;
    println!("models: CaDiCaL, Gecode and rate agree with us on all {} boards", boards.len());
    outside.check_refusals(quadrat)
}

impl Outside {
    fn check(&self, quadrat: &Quadrat, board: &str, count: Option<usize>) -> Result<()> {
        let folder = tempfile::tempdir()?;
        let file = |name: &str| folder.path().join(name);
        let known = listed(quadrat, board)?;
        ensure!(count.is_none_or(|count| count == known.len()), "the table has another count");
        let formula = model(quadrat, board, &file("board.cnf"))?;
        model(quadrat, board, &file("board.mzn"))?;
        let size = quadrat.one("evolomino convert --to json", board)?;
        let cells = size["width"].as_u64().zip(size["height"].as_u64()).context("no size")?;
        let found =
            self.models_of(&file("board.cnf"), (cells.0 * cells.1) as usize, known.len())?;
        ensure!(found == known, "CaDiCaL finds {found:?}, not {known:?}");
        let found = self.solutions_of(&file("board.mzn"))?;
        ensure!(found == known, "Gecode finds {found:?}, not {known:?}");

        prove(quadrat, board, folder.path())?;
        ensure!(file("proof.drat").exists() == (known.len() < 2), "the proof is missing or spare");
        if known.len() < 2 {
            ensure!(self.accepts(&file("formula.cnf"), &file("proof.drat"))?, "rate refuses");
            let proved = fs::read_to_string(file("formula.cnf"))?;
            let forbidden = known.iter().map(|solution| forbidding(solution));
            let expected = clauses(&formula).map(str::to_owned).chain(forbidden);
            ensure!(clauses(&proved).eq(expected), "the proof is about another formula");
        }
        Ok(())
    }

    /// A puzzle's proof must fail against the same board without any one of its needed clues.
    fn check_refusals(&self, quadrat: &Quadrat) -> Result<()> {
        let folder = tempfile::tempdir()?;
        let file = |name: &str| folder.path().join(name);
        let puzzle = quadrat.one("evolomino generate --style paper --seed 1", "7x7")?;
        let link = puzzle["url"].as_str().context("there is no link")?;
        let solution = listed(quadrat, link)?.pop_first().context("there is no solution")?;
        prove(quadrat, link, folder.path())?;
        ensure!(self.accepts(&file("formula.cnf"), &file("proof.drat"))?, "rate refuses {link}");

        let text = quadrat.one("evolomino convert --to text", link)?;
        let (text, mut refused) = (text["text"].as_str().context("there is no text")?, 0);
        for (at, _) in text.match_indices(['O', '#']) {
            let looser = format!("{}.{}", &text[..at], &text[at + 1..]);
            expect(&quadrat.one("evolomino solve", &looser)?["status"], "multiple")?;
            let formula = model(quadrat, &looser, &file("looser.cnf"))?;
            fs::write(file("looser.cnf"), with_clause(&formula, &forbidding(&solution))?)?;
            let is_accepted = self.accepts(&file("looser.cnf"), &file("proof.drat"))?;
            ensure!(!is_accepted, "rate accepts the proof for {looser}");
            refused += 1;
        }
        ensure!(refused > 0, "{link} has no clue");
        println!("proofs: rate refuses one without any of its board's {refused} clues");
        Ok(())
    }

    /// Forbids each solution in turn. It stops once there are more than `expected`.
    fn models_of(&self, file: &Path, cells: usize, expected: usize) -> Result<Solutions> {
        let mut found = Solutions::new();
        for _ in 0..=expected {
            let output = Command::new(&self.cadical).arg("-q").arg(file).output()?;
            match output.status.code() {
                Some(10) => {}
                Some(20) => break,
                _ => bail!("CaDiCaL fails: {}", String::from_utf8_lossy(&output.stderr)),
            }
            let text = String::from_utf8(output.stdout)?;
            let values = text.lines().filter_map(|line| line.strip_prefix("v "));
            let literals = values.flat_map(str::split_whitespace).take(cells);
            let digit = |literal: &str| if literal.starts_with('-') { '0' } else { '1' };
            let solution: String = literals.map(digit).collect();
            fs::write(file, with_clause(&fs::read_to_string(file)?, &forbidding(&solution))?)?;
            found.insert(solution);
        }
        Ok(found)
    }

    fn solutions_of(&self, file: &Path) -> Result<Solutions> {
        let mut minizinc = Command::new(&self.minizinc);
        minizinc.args(["--solver", "gecode", "--all-solutions", "--output-mode", "json"]);
        let output = minizinc.arg(file).output()?;
        ensure!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        let text = String::from_utf8(output.stdout)?;
        let mut parts = Vec::from_iter(text.split("----------"));
        let last = parts.pop().unwrap_or_default().trim();
        ensure!(["==========", "=====UNSATISFIABLE====="].contains(&last), "Gecode ends: {last}");
        let solution = |part: &str| {
            let mut object: serde_json::Value = serde_json::from_str(part)?;
            let rows: Vec<Vec<bool>> = serde_json::from_value(object["square"].take())?;
            Ok(rows.concat().into_iter().map(|square| if square { '1' } else { '0' }).collect())
        };
        parts.into_iter().map(solution).collect()
    }

    fn accepts(&self, formula: &Path, proof: &Path) -> Result<bool> {
        let output = Command::new(&self.rate).args([formula, proof]).output()?;
        let text = String::from_utf8(output.stdout)?;
        match text.lines().find(|line| line.starts_with("s ")) {
            Some("s VERIFIED") => Ok(true),
            Some("s NOT VERIFIED") => Ok(false),
            _ => bail!("rate gives no verdict: {text}{}", String::from_utf8_lossy(&output.stderr)),
        }
    }
}

fn listed(quadrat: &Quadrat, board: &str) -> Result<Solutions> {
    let output = quadrat.command("evolomino count --list", &[board]).output()?;
    let text = String::from_utf8(output.stdout)?;
    let is_solution = |line: &&str| line.chars().all(|digit| "01/".contains(digit));
    Ok(text.lines().filter(is_solution).map(|line| line.replace('/', "")).collect())
}

fn model(quadrat: &Quadrat, board: &str, file: &Path) -> Result<String> {
    let output = quadrat.command("evolomino model -o", &[file]).arg(board).output()?;
    ensure!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    Ok(fs::read_to_string(file)?)
}

fn prove(quadrat: &Quadrat, board: &str, folder: &Path) -> Result<()> {
    quadrat.lines("evolomino solve --proof", &[folder.as_os_str(), board.as_ref()], 1).map(drop)
}

fn clauses(formula: &str) -> impl Iterator<Item = &str> {
    formula.lines().filter(|line| !line.starts_with(['c', 'p']))
}

fn forbidding(solution: &str) -> String {
    let differs = |(cell, digit)| format!("{}{cell} ", if digit == '1' { "-" } else { "" });
    (1..).zip(solution.chars()).map(differs).collect::<String>() + "0"
}

fn with_clause(formula: &str, clause: &str) -> Result<String> {
    let header = formula.lines().find(|line| line.starts_with("p cnf")).context("no header")?;
    let (start, count) = header.rsplit_once(' ').context("no count of clauses")?;
    let longer = format!("{start} {}", count.parse::<usize>()? + 1);
    Ok(format!("{}{clause}\n", formula.replacen(header, &longer, 1)))
}
