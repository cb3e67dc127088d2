//! Adds few clues to a board with several solutions, so that one is left.

use quadrat_core::{Budget, Cell, Error, Grid, Meter, Status, Stop};
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde::Serialize;

use crate::generator::carving::{Carving, clue_for};
use crate::solver::Solutions;
use crate::solver::placing::{Nearby, nearby};
use crate::{Arrow, Clue, Goal, Puzzle, Solution, solve};

/// The fewest clues of several attempts are kept. Each is made only if those before it took fewer steps
/// than this.
const EFFORTS: [u64; 6] = [u64::MAX, 5_000_000, 40_000, 40_000, 40_000, 40_000];
/// If a second solution is neither found nor ruled out in this many steps, a clue is added anyway.
const STEPS_PER_RIVAL: u64 = 2_000_000;
/// If a clue is neither shown to be needed nor spare in this many steps, it is kept.
const STEPS_PER_CLUE: u64 = 20_000_000;

/// A board made unique.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Repair {
    /// [`Status::Unique`] if the board is now unique. No clue helps one that has no solution.
    pub status: Status,
    /// The board with the clues added.
    #[serde(rename = "url")]
    pub puzzle: Option<Puzzle>,
    /// Its solution.
    pub solution: Option<Solution>,
    /// The clues that were added.
    pub added: Vec<AddedClue>,
    /// Whether it is proved that none of them can be left out.
    pub minimal: bool,
    /// What stopped the repair, if the status is [`Status::Unknown`].
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stopped: Option<Stop>,
}

/// A clue that a repair adds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct AddedClue {
    /// Where.
    pub cell: Cell,
    /// What.
    pub clue: Clue,
}

/// Adds clues until the board has one solution, and then takes away those that are not needed. No
/// arrow cell is shaded. The same board and seed give the same clues, within one version.
pub fn repair(puzzle: &Puzzle, seed: u64, budget: &Budget) -> Result<Repair, Error> {
    let mut meter = Meter::start(budget);
    let verdict = solve(puzzle, Goal::Uniqueness, budget)?;
    let mut best = Repair {
        status: verdict.status,
        puzzle: None,
        solution: None,
        added: Vec::new(),
        minimal: false,
        stopped: verdict.stopped,
    };
    match verdict.status {
        Status::Unique => {
            return Ok(Repair {
                puzzle: Some(puzzle.clone()),
                solution: verdict.solutions.first().cloned(),
                minimal: true,
                ..best
            });
        }
        Status::Multiple => best.status = Status::Unknown,
        _ => return Ok(best),
    }
    // The verdict may have the smallest blocks, which leave many cells to be ruled out.
    let mut larger = Solutions::of_any_size(puzzle, 2);
    let mut targets: Vec<_> =
        verdict.solutions.iter().map(|solution| solution.squares().clone()).collect();
    for target in &mut targets {
        match meter.within_steps(STEPS_PER_RIVAL, |meter| larger.next(meter)) {
            Ok(Some(Some(squares))) => *target = squares,
            _ => break,
        }
    }
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    for (index, effort) in EFFORTS.into_iter().enumerate() {
        if meter.steps() > effort || best.added.len() == 1 {
            break;
        }
        let (mended, squares, minimal) =
            match attempt(puzzle, targets[index % 2].clone(), &mut rng, &mut meter) {
                Ok(found) => found,
                Err(stop) => {
                    return Ok(Repair { stopped: best.puzzle.is_none().then_some(stop), ..best });
                }
            };
        let is_added = |&cell: &Cell| puzzle.clues()[cell] == Clue::Blank;
        let added: Vec<_> = mended
            .clued_cells()
            .into_iter()
            .filter(is_added)
            .map(|cell| AddedClue { cell, clue: mended.clues()[cell] })
            .collect();
        if best.puzzle.is_none() || (!minimal, added.len()) < (!best.minimal, best.added.len()) {
            let solution = Some(Solution::checked(&mended, squares)?);
            best = Repair {
                status: Status::Unique,
                puzzle: Some(mended),
                solution,
                added,
                minimal,
                stopped: None,
            };
        }
    }
    Ok(best)
}

/// Steers towards `target`: each clue rules out some rivals. Returns the board, its solution, and
/// whether every added clue is proved to be needed.
fn attempt(
    puzzle: &Puzzle,
    mut target: Grid<bool>,
    rng: &mut impl Rng,
    meter: &mut Meter,
) -> Result<(Puzzle, Grid<bool>, bool), Stop> {
    let mut on_arrow = target.map(|_| false);
    puzzle.arrows().iter().flat_map(Arrow::cells).for_each(|&cell| on_arrow[cell] = true);
    let open_cells = |board: &Puzzle, target: &Grid<bool>| {
        let can_be_clued =
            |&cell: &Cell| board.clues()[cell] == Clue::Blank && (target[cell] || !on_arrow[cell]);
        Vec::from_iter(target.cells().filter(can_be_clued))
    };
    let mut board = puzzle.clone();
    let pin = |mut near: Box<dyn Nearby>| {
        near.pin_each_arrow(&open_cells(puzzle, &target), rng.random(), meter)
    };
    let mut added = nearby(puzzle, &target).map(pin).transpose()?.unwrap_or_default();
    added.iter().for_each(|&cell| board.clues_mut()[cell] = clue_for(target[cell]));
    loop {
        let mut cells = open_cells(&board, &target);
        let steps = if cells.is_empty() { u64::MAX } else { STEPS_PER_RIVAL };
        match meter.within_steps(steps, |meter| Solutions::other_than(&board, &target, meter))? {
            Some(None) => break,
            Some(Some(rival)) => {
                cells.retain(|&cell| rival[cell] != target[cell]);
                if cells.is_empty() {
                    // The rival only has more anchors, which no clue may forbid. It can be the target.
                    target = rival;
                }
            }
            None => {}
        }
        if let Some(&cell) = cells.choose(rng) {
            board.clues_mut()[cell] = clue_for(target[cell]);
            added.push(cell);
        }
    }
    let mut doubtful = not_plainly_needed(&board, &target, added, meter)?;
    doubtful.shuffle(rng);
    let mut carving = Carving { puzzle: board, solution: &target };
    let minimal = carving.by_search(&doubtful, STEPS_PER_CLUE, meter)?;
    Ok((carving.puzzle, target, minimal))
}

/// The `clues` that rule out no solution near the board's own.
fn not_plainly_needed(
    board: &Puzzle,
    solution: &Grid<bool>,
    clues: Vec<Cell>,
    meter: &mut Meter,
) -> Result<Vec<Cell>, Stop> {
    let Some(near) = nearby(board, solution) else { return Ok(clues) };
    let mut doubtful = Vec::new();
    for cell in clues {
        if near.with_cell_turned(cell, meter)?.is_none() {
            doubtful.push(cell);
        }
    }
    Ok(doubtful)
}
