//! `audit` and `repair` on boards that a setter has midway, beside an older release.

use std::time::Duration;

use anyhow::{Context, Result, ensure};
use quadrat::evolomino::{Clue, Puzzle, Recipe, audit, generate, solve};
use quadrat::{Budget, Goal, Grade, Status};
use serde_json::Value;
use xtask::data::{DataArg, Row, read_table};

use crate::releases::{Release, Timed, seconds};
use crate::solver::CUT_OFF;
use crate::statistics::{figure, maximum, median, time, timed};

const SLIPS: u64 = 20;

/// A board, with our run and the baseline's.
type Runs<'a> = (&'a Row, Timed, Option<Timed>);

pub fn run((ours, baseline): (Release, Option<Release>), data: &DataArg) -> Result<()> {
    let [setting, open] =
        ["setting", "open"].map(|set| read_table(&data.evolomino().join(format!("{set}.tsv"))));
    let (setting, open, limit) = (setting?, open?, CUT_OFF.as_secs().to_string());
    let both = |command: &str, row| -> Result<Runs> {
        let run = |release: &Release| {
            release.run(&[command, "--time-limit", &limit], &[Row::get(row, "link")])
        };
        Ok((row, run(&ours)?, baseline.as_ref().map(run).transpose()?))
    };
    let has_several = |row: &Row| row.get("status") == "multiple";
    let audits = setting.iter().map(|row| both("audit", row)).collect::<Result<Vec<_>>>()?;
    audits.iter().try_for_each(|(row, ours, _)| validate(row, &ours.results[0]))?;
    let mendable = setting.iter().chain(&open).filter(|row| has_several(row));
    let repairs = mendable.map(|row| both("repair", row)).collect::<Result<Vec<_>>>()?;

    println!(
        "| Job | Boards | Unfinished | Median | Total | Baseline: unfinished | Median | Total | Median of ratios | Ratio of totals |"
    );
    println!("|---|--:|--:|--:|--:|--:|--:|--:|--:|--:|");
    print_line("`audit`, several solutions", audits.iter().filter(|runs| has_several(runs.0)));
    print_line("`audit`, the others", audits.iter().filter(|runs| !has_several(runs.0)));
    print_line("`audit`, all", audits.iter());
    print_line("`repair`", repairs.iter());
    let added = |run: Option<&Timed>| {
        run.and_then(|run| run.results[0]["added"].as_array())
            .map_or(f64::NAN, |added| added.len() as f64)
    };
    let new: f64 = repairs.iter().map(|runs| added(Some(&runs.1))).sum();
    let old: f64 = repairs.iter().map(|runs| added(runs.2.as_ref())).sum();
    println!("\n`repair` adds {} clues in all, and the baseline {}.", figure(new), figure(old));
    slips()
}

fn validate(row: &Row, audit: &Value) -> Result<()> {
    let name = row.get("board");
    ensure!(audit["status"] == row.get("status"), "{name}: the status is wrong");
    for list in ["undecided", "redundant"].into_iter().filter(|_| audit["complete"] == true) {
        let length = audit[list].as_array().map_or(0, Vec::len).to_string();
        ensure!(["", &length].contains(&row.get(list)), "{name}: {length} are {list}");
    }
    Ok(())
}

fn print_line<'a>(job: &str, runs: impl Iterator<Item = &'a Runs<'a>> + Clone) {
    let columns = |runs: Vec<Option<&Timed>>| {
        let unfinished =
            runs.iter().flatten().filter(|run| run.results[0].get("stopped").is_some()).count();
        let (times, total) =
            (runs.iter().copied().map(seconds), runs.iter().copied().map(seconds).sum());
        (format!("{unfinished} | {} | {}", time(median(times)), time(total)), total)
    };
    let (new, new_total) = columns(runs.clone().map(|runs| Some(&runs.1)).collect());
    let (old, old_total) = columns(runs.clone().map(|runs| runs.2.as_ref()).collect());
    let ratio = median(runs.clone().map(|runs| seconds(runs.2.as_ref()) / runs.1.seconds));
    println!(
        "| {job} | {} | {new} | {old} | {} | {} |",
        runs.count(),
        figure(ratio),
        figure(old_total / new_total)
    );
}

/// The clues that are blamed when one clue of an easy 30x30 puzzle is turned.
fn slips() -> Result<()> {
    println!(
        "\n| Style | Slips: median | Most | All found in 1 s | Clash: median | Most | Median time | Cut off |"
    );
    println!("|---|--:|--:|--:|--:|--:|--:|--:|");
    let mut paper = Recipe::new(30, 30);
    paper.carver.grade = Some(Grade::Easy);
    for (style, recipe) in
        [("paper", paper), ("magazine", Recipe::magazine(30, 30, Some(Grade::Easy)))]
    {
        let (mut slips, mut clashes, mut times) = (Vec::new(), Vec::new(), Vec::new());
        let (mut quick, mut cut_off) = (0, 0);
        for seed in 1..=SLIPS {
            let puzzle = with_a_slip(&recipe, seed)?;
            let within = |limit| audit(&puzzle, &Budget::unlimited().with_time_limit(limit));
            let (whole, seconds) = timed(|| within(CUT_OFF));
            let whole = whole?;
            quick += usize::from(within(Duration::from_secs(1))?.slips == whole.slips);
            cut_off += usize::from(!whole.complete);
            slips.push(whole.slips.len() as f64);
            clashes.push(whole.suspects.unwrap_or(whole.clashing).clues.len() as f64);
            times.push(seconds);
        }
        let [slips, clashes] = [slips, clashes].map(|sizes| {
            format!("{} | {}", median(sizes.iter().copied()), maximum(sizes.into_iter()))
        });
        let seconds = time(median(times.into_iter()));
        println!("| {style} | {slips} | {quick} of {SLIPS} | {clashes} | {seconds} | {cut_off} |");
    }
    Ok(())
}

/// The first clue that leaves no solution, from a cell on that depends on the seed.
fn with_a_slip(recipe: &Recipe, seed: u64) -> Result<Puzzle> {
    let budget = Budget::unlimited();
    let puzzle = generate(recipe, seed, None, &budget)?.puzzle;
    let cells: Vec<_> = puzzle.clues().cells().collect();
    let (before, after) = cells.split_at(seed as usize * 367 % cells.len());
    let turned = after.iter().chain(before).filter_map(|&cell| {
        let mut turned = puzzle.clone();
        let clue = match puzzle.clues()[cell] {
            Clue::Square => Clue::Shaded,
            Clue::Shaded => Clue::Square,
            _ => return None,
        };
        turned.set_clue(cell, clue).ok().map(|()| turned)
    });
    let has_none = |board: &Puzzle| {
        solve(board, Goal::FirstSolution, &budget)
            .is_ok_and(|verdict| verdict.status == Status::None)
    };
    turned.into_iter().find(has_none).context("every turned clue leaves a solution")
}
