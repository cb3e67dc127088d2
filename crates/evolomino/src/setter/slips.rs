//! The clues that could each be the one slip on a board with no solution: without any one of them, it has one.
//!
//! They are the clues that all clashes share. A clash can run to dozens of clues, as it has to pin down every
//! arrow that could come to the rescue. These are few, and quick to find, since the board keeps nearly all its clues.

use quadrat_core::{Cell, Error};

use super::suspects::{Trial, without};

/// Taking away more clues than this at once opens the board, and a proof then takes longer than several small ones.
const MAX_GROUP: usize = 8;

/// Adds to `slips` those of the `suspects` without which `all` the other clues have a solution. Returns the
/// suspects for which the trial's step limit was too short.
pub(super) fn find_slips(
    all: &[Cell],
    suspects: &mut [Cell],
    slips: &mut Vec<Cell>,
    trial: &mut Trial,
) -> Result<Vec<Cell>, Error> {
    if suspects.is_empty() {
        return Ok(Vec::new());
    } else if suspects.len() <= MAX_GROUP {
        let others = without(all, suspects);
        match (trial.clashes(&others)?, &*suspects) {
            (Some(true), _) => return Ok(Vec::new()),
            (None, &[clue]) => return Ok(vec![clue]),
            (Some(false), &[clue]) => {
                slips.insert(slips.partition_point(|&slip| slip < clue), clue);
                return Ok(Vec::new());
            }
            _ => {}
        }
    }
    let (first, second) = halves(suspects);
    Ok([find_slips(all, first, slips, trial)?, find_slips(all, second, slips, trial)?].concat())
}

/// Cuts across the longer side, so that each half lies close together.
fn halves(cells: &mut [Cell]) -> (&mut [Cell], &mut [Cell]) {
    let span = |part: fn(&Cell) -> usize| {
        cells.iter().map(part).max().unwrap_or(0) - cells.iter().map(part).min().unwrap_or(0)
    };
    let is_tall = span(|cell| cell.row) > span(|cell| cell.column);
    cells.sort_by_key(|cell| if is_tall { cell.row } else { cell.column });
    cells.split_at_mut(cells.len() / 2)
}
