//! What is to blame when a board has no solution: a few clues, or else a few arrows.
//!
//! Fewer clues allow more solutions, and so do fewer arrows on a board without clues. So dropping what
//! is not needed leaves a minimal unsatisfiable subset. Which one depends on the order, and several are tried.

use std::collections::VecDeque;

use quadrat_core::{Cell, Error, Meter};
use serde::Serialize;

use super::slips::find_slips;
use super::suspects::{Trial, without};
use crate::{Clue, Puzzle};

/// No smaller clash is sought than one of this many clues, nor after this many steps.
const SMALL_ENOUGH: usize = 3;
const EFFORT: u64 = 3_000_000;
/// In every second try, a shaded cell counts as twice as far from the centre as it is.
const SHADED_WEIGHTS: [usize; 6] = [1, 4, 1, 4, 1, 4];

/// Arrows that have no solution even without clues, or else clues that have none with the board's
/// arrows. Without any one of them there is a solution.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Clash {
    /// The clues.
    pub clues: Vec<Cell>,
    /// The arrows, by their tails.
    pub arrows: Vec<Cell>,
    /// The arrows that take part in a clash of clues, by their tails: those that run through one of
    /// the clues, or whose blocks cover one when another is taken away.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub involved_arrows: Vec<Cell>,
}

/// Leaves in `clash` what is known to have no solution. That is minimal unless there is an error.
/// The `slips` come first, as they are the quickest to find and tell a setter the most.
pub(super) fn find_clash(
    puzzle: &Puzzle,
    slips: &mut Vec<Cell>,
    clash: &mut Clash,
    meter: &mut Meter,
) -> Result<(), Error> {
    let mut trial = Trial::new(puzzle, meter);
    clash.clues = puzzle.clued_cells();
    if clash.clues.is_empty() || trial.clashes_within(&[], u64::MAX)? == Some(true) {
        let tails = puzzle.arrows().iter().map(|arrow| arrow.cells()[0]);
        (clash.clues, clash.arrows, trial.is_of_arrows) = (Vec::new(), tails.collect(), true);
        shrink(&mut clash.arrows, usize::MAX, &mut trial)?;
        return make_minimal(&mut clash.arrows, &mut trial);
    }
    let all = clash.clues.clone();
    let mut unsettled = find_slips(&all, &mut all.clone(), slips, &mut trial)?;
    make_small(puzzle, slips, &mut clash.clues, &mut trial)?;
    make_minimal(&mut clash.clues, &mut trial)?;
    unsettled.retain(|clue| clash.clues.contains(clue));
    trial.step_limit = u64::MAX;
    find_slips(&all, &mut unsettled, slips, &mut trial)?;
    clash.involved_arrows = trial.involved_arrows(&clash.clues);
    Ok(())
}

/// A small clash lies close together. So the clues are cropped to find one, and then clues of the best
/// so far are tried as the centre of a smaller one.
fn make_small(
    puzzle: &Puzzle,
    slips: &[Cell],
    best: &mut Vec<Cell>,
    trial: &mut Trial,
) -> Result<(), Error> {
    let all = best.clone();
    let distance =
        |a: Cell, b: Cell| a.row.abs_diff(b.row).pow(2) + a.column.abs_diff(b.column).pow(2);
    crop(best, trial)?;
    let mean = |part: fn(&Cell) -> usize| best.iter().map(part).sum::<usize>() / best.len();
    let middle = Cell::new(mean(|cell| cell.row), mean(|cell| cell.column));
    best.sort_by_key(|&cell| distance(cell, middle));
    shrink(best, usize::MAX, trial)?;
    let mut centres = Vec::new();
    let start = trial.steps();
    for shaded_weight in SHADED_WEIGHTS {
        let untried: Vec<_> = best.iter().copied().filter(|cell| !centres.contains(cell)).collect();
        if best.len() <= SMALL_ENOUGH
            || untried.is_empty()
            || trial.steps() - start + best.len() as u64 * trial.step_limit > EFFORT
        {
            break;
        }
        let centre = *untried.iter().find(|clue| slips.contains(clue)).unwrap_or(&untried[0]);
        centres.push(centre);
        let mut clues = all.clone();
        let weight =
            |cell: Cell| if puzzle.clues()[cell] == Clue::Shaded { shaded_weight } else { 1 };
        clues.sort_by_key(|&cell| distance(cell, centre) * weight(cell));
        shrink(&mut clues, best.len(), trial)?;
        if clues.len() < best.len() {
            *best = clues;
        }
    }
    Ok(())
}

/// Drops whole rows and columns of clues from each side, as far as the rest are quickly seen to clash.
fn crop(clues: &mut Vec<Cell>, trial: &mut Trial) -> Result<(), Error> {
    for side in 0..4 {
        let depth = |cell: &Cell| [cell.row, cell.column, !cell.row, !cell.column][side];
        clues.sort_by_key(depth);
        let mut ends: Vec<_> =
            (1..clues.len()).filter(|&end| depth(&clues[end - 1]) != depth(&clues[end])).collect();
        while let Some(&end) = ends.get(ends.len() / 2) {
            let is_enough = trial.clashes(&clues[..end])? == Some(true);
            ends.retain(|&other| if is_enough { other < end } else { other > end });
            clues.truncate(if is_enough { end } else { clues.len() });
        }
    }
    Ok(())
}

/// Drops what is quickly seen not to be needed, in runs from the last of `cells` back. It gives up once
/// it has to keep `too_many`.
fn shrink(cells: &mut Vec<Cell>, too_many: usize, trial: &mut Trial) -> Result<(), Error> {
    let (mut end, mut run) = (cells.len(), cells.len() / 2);
    while end > 0 && cells.len() - end < too_many {
        run = run.clamp(1, end);
        let fewer = [&cells[..end - run], &cells[end..]].concat();
        if trial.clashes(&fewer)? == Some(true) {
            (*cells, end) = (fewer, end - run);
            run = if run == 1 { 2 } else { run.min(end.div_ceil(2)) };
        } else if run == 1 {
            end -= 1;
        } else {
            run /= 2;
        }
    }
    Ok(())
}

/// Drops each that is not needed, however long that takes. Hard questions wait, and their turns grow.
fn make_minimal(cells: &mut Vec<Cell>, trial: &mut Trial) -> Result<(), Error> {
    let mut waiting: VecDeque<_> = cells.iter().rev().copied().collect();
    cells.sort_unstable();
    while let Some(cell) = waiting.pop_front() {
        let others = without(cells, &[cell]);
        match trial.clashes(&others)? {
            Some(true) => *cells = others,
            Some(false) => {}
            None => {
                waiting.push_back(cell);
                trial.step_limit = trial.step_limit.saturating_mul(2);
            }
        }
    }
    Ok(())
}
