//! Why a board is not a good puzzle yet: undecided cells, redundant clues, or clues that clash.

use quadrat_core::{Budget, Cell, CheckerVeto, Error, Meter, Status, Stop};
use serde::Serialize;

use crate::generator::carving::clue_for;
use crate::{Clue, Goal, IncrementalSolver, Puzzle, Solution, solve};

/// What a setter should know about a board.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Audit {
    /// How many solutions it has.
    pub status: Status,
    /// The cells that hold a square in some solutions and not in others.
    pub undecided: Vec<Cell>,
    /// The clues of which any one can be removed without letting in another solution.
    pub redundant: Vec<Cell>,
    /// For a board with no solution, what is to blame.
    pub clashing: Clash,
    /// Whether the lists are whole. If not, `undecided` and `redundant` may lack cells, and
    /// `clashing` may have more than it needs.
    pub complete: bool,
    /// What stopped the audit early.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stopped: Option<Stop>,
}

/// Arrows that have no solution even without clues, or else clues that have none with the board's
/// arrows. Without any one of them there is a solution.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Clash {
    /// The clues.
    pub clues: Vec<Cell>,
    /// The arrows, by their tails.
    pub arrows: Vec<Cell>,
}

enum Halt {
    Stop(Stop),
    Veto(CheckerVeto),
}

/// Audits a board.
pub fn audit(puzzle: &Puzzle, budget: &Budget) -> Result<Audit, Error> {
    let mut meter = Meter::start(budget);
    let verdict = solve(puzzle, Goal::Uniqueness, budget)?;
    let mut audit = Audit {
        status: verdict.status,
        undecided: Vec::new(),
        redundant: Vec::new(),
        clashing: Clash::default(),
        complete: false,
        stopped: verdict.stopped,
    };
    let outcome = match &verdict.solutions[..] {
        _ if verdict.stopped.is_some() => return Ok(audit),
        [] => find_clash(puzzle, &mut audit.clashing, &mut meter),
        [_] => find_redundant(puzzle, &mut audit.redundant, &mut meter),
        [first, second, ..] => {
            audit.undecided = first.differences(second);
            find_undecided(puzzle, first, &mut audit.undecided, &mut meter)
                .and_then(|()| find_redundant(puzzle, &mut audit.redundant, &mut meter))
        }
    };
    audit.undecided.sort_unstable();
    match outcome {
        Ok(()) => audit.complete = true,
        Err(Halt::Stop(stop)) => audit.stopped = Some(stop),
        Err(Halt::Veto(veto)) => return Err(veto.into()),
    }
    Ok(audit)
}

fn some_solution(puzzle: &Puzzle, meter: &mut Meter) -> Result<Option<Solution>, Halt> {
    let squares = IncrementalSolver::new(puzzle).find(&[], meter).map_err(Halt::Stop)?;
    squares.map(|squares| Solution::checked(puzzle, squares)).transpose().map_err(Halt::Veto)
}

/// Each question is a board of its own, so that a distant square widens only the nearest arrow.
fn find_undecided(
    puzzle: &Puzzle,
    known: &Solution,
    undecided: &mut Vec<Cell>,
    meter: &mut Meter,
) -> Result<(), Halt> {
    let mut is_open = puzzle.clues().map(|&clue| clue == Clue::Blank);
    undecided.iter().for_each(|&cell| is_open[cell] = false);
    // Cells found to be fixed become clues, which makes the later questions easier.
    let mut settled = puzzle.clone();
    for cell in is_open.cells() {
        if !is_open[cell] {
            continue;
        }
        let is_square = known.squares()[cell];
        match some_solution(&settled.with_clue(cell, clue_for(!is_square)), meter)? {
            None => settled.clues_mut()[cell] = clue_for(is_square),
            Some(rival) => undecided.extend(
                known
                    .differences(&rival)
                    .into_iter()
                    .filter(|&cell| std::mem::take(&mut is_open[cell])),
            ),
        }
    }
    Ok(())
}

/// A clue is redundant if the others allow no solution with its cell the other way.
fn find_redundant(
    puzzle: &Puzzle,
    redundant: &mut Vec<Cell>,
    meter: &mut Meter,
) -> Result<(), Halt> {
    for cell in puzzle.clued_cells() {
        let opposite = clue_for(puzzle.clues()[cell] == Clue::Shaded);
        if some_solution(&puzzle.with_clue(cell, opposite), meter)?.is_none() {
            redundant.push(cell);
        }
    }
    Ok(())
}

/// Fewer clues allow more solutions, and so do fewer arrows on a board without clues. So one pass
/// of deletions leaves a minimal set.
fn find_clash(puzzle: &Puzzle, clash: &mut Clash, meter: &mut Meter) -> Result<(), Halt> {
    let board = |clues: &[Cell], tails: Option<&[Cell]>| {
        let mut part = puzzle
            .with_arrows_where(|arrow| tails.is_none_or(|tails| tails.contains(&arrow.cells()[0])));
        *part.clues_mut() = puzzle.clues().map(|_| Clue::Blank);
        clues.iter().for_each(|&cell| part.clues_mut()[cell] = puzzle.clues()[cell]);
        part
    };
    clash.clues = puzzle.clued_cells();
    if clash.clues.is_empty() || some_solution(&board(&[], None), meter)?.is_none() {
        *clash = Clash {
            clues: Vec::new(),
            arrows: puzzle.arrows().iter().map(|arrow| arrow.cells()[0]).collect(),
        };
        shrink(&mut clash.arrows, |tails| {
            Ok(some_solution(&board(&[], Some(tails)), meter)?.is_none())
        })
    } else {
        shrink(&mut clash.clues, |clues| Ok(some_solution(&board(clues, None), meter)?.is_none()))
    }
}

/// Removes each item without which the rest still clash.
fn shrink(
    items: &mut Vec<Cell>,
    mut clashes: impl FnMut(&[Cell]) -> Result<bool, Halt>,
) -> Result<(), Halt> {
    for index in (0..items.len()).rev() {
        if clashes(&[&items[..index], &items[index + 1..]].concat())? {
            items.remove(index);
        }
    }
    Ok(())
}
