//! The next thing to tell a player who is part-way through.

use quadrat_core::{Budget, Cell, Error, Goal, Grid, Language, Meter, Status, Stop, WrongMark};

use super::Step;
use super::explanation::hold_against;
use super::narrator::{GivenUp, Narration};
use super::words::{Words, sentence};
use crate::shapes::{run_in, whole_board};
use crate::{IncrementalSolver, Mark, Puzzle, Solution, check, solve};

/// The next thing to tell a player.
pub type Hint = quadrat_core::Hint<Step>;

/// The first wrong mark, or else the easiest next step.
pub fn hint(
    puzzle: &Puzzle,
    marks: &Grid<Mark>,
    language: Language,
    budget: &Budget,
) -> Result<Hint, Error> {
    if check(puzzle, marks)?.valid {
        return Ok(Hint::Solved);
    }
    let known: Vec<_> = marks
        .cells()
        .filter(|&cell| marks[cell] != Mark::Undecided)
        .map(|cell| (cell, marks[cell] == Mark::Square))
        .collect();
    let mut meter = Meter::start(budget);
    let mut solver = IncrementalSolver::new(puzzle);
    let squares = match solver.find(&known, &mut meter) {
        Ok(Some(squares)) => squares,
        Ok(None) => {
            return Ok(first_wrong(&mut solver, &known, language, &mut meter)
                .unwrap_or_else(|stopped| Hint::Unknown { stopped }));
        }
        Err(stopped) => return Ok(Hint::Unknown { stopped }),
    };
    let solution = Solution::checked(puzzle, squares)?;
    let next_step = |is_unique, meter: &mut Meter| {
        let (known, solution, mut steps) = (known.clone(), solution.squares(), Vec::new());
        let narration = Narration {
            puzzle,
            known,
            solution,
            is_unique,
            language,
            max_steps: 1,
            steps: &mut steps,
            meter,
        };
        run_in(whole_board(puzzle), narration).map(|given_up| (steps, given_up))
    };
    // Proving a board unique takes longer than most hints, so it waits until the answer matters.
    let mut outcome = next_step(false, &mut meter);
    if outcome.as_ref().is_ok_and(|(_, given_up)| *given_up != GivenUp::default()) {
        let verdict = match meter.remaining() {
            Ok(budget) => solve(puzzle, Goal::Uniqueness, &budget)?,
            Err(stopped) => return Ok(Hint::Unknown { stopped }),
        };
        if let Some(stopped) = verdict.stopped {
            outcome = Err(stopped);
        } else if verdict.status == Status::Unique {
            outcome = next_step(true, &mut meter);
        }
    }
    let mut steps = match outcome {
        Ok((steps, _)) => steps,
        Err(stopped) => return Ok(Hint::Unknown { stopped }),
    };
    hold_against(&steps, &solution)?;
    Ok(steps.pop().map_or(Hint::Multiple, Hint::Step))
}

/// No solution has all of the `known` marks.
fn first_wrong(
    solver: &mut IncrementalSolver,
    known: &[(Cell, bool)],
    language: Language,
    meter: &mut Meter,
) -> Result<Hint, Stop> {
    let mut right = 0;
    while let Some(squares) = solver.find(&known[..right], meter)? {
        right += known[right..]
            .iter()
            .take_while(|&&(cell, is_square)| squares[cell] == is_square)
            .count()
            + 1;
        if right >= known.len() {
            break;
        }
    }
    let Some(&(cell, is_square)) = known[..right.min(known.len())].last() else {
        return Ok(Hint::None);
    };
    let depends_on_others = solver.find(&[(cell, is_square)], meter)?.is_some();
    let text = sentence(&Words(language).wrong_mark(cell, is_square, depends_on_others));
    Ok(Hint::Wrong(WrongMark::new(cell, text)))
}
