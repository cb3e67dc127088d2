//! The next thing to tell a player who is part-way through.

use quadrat_core::{Budget, Cell, Error, Grid, Language, Meter, Stop, WrongMark};

use super::Step;
use super::explanation::hold_against;
use super::narrator::Narration;
use super::position::whole_board;
use super::words::{Words, sentence};
use crate::shapes::run_in;
use crate::{IncrementalSolver, Mark, Puzzle, Solution, check};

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
    let mut steps = Vec::new();
    let narration = Narration {
        puzzle,
        known,
        solution: solution.squares(),
        is_unique: false,
        language,
        max_steps: 1,
        steps: &mut steps,
        meter: &mut meter,
    };
    if let Err(stopped) = run_in(whole_board(puzzle), narration) {
        return Ok(Hint::Unknown { stopped });
    }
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
