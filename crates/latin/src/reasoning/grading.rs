//! Reasoning without the words, for grades and for the generator.
//!
//! A deduction stays true when others are made, so the order of the steps does not change which
//! grade fills the square, and whole sweeps of them are taken at once.

use quadrat_core::{Budget, Error, Grade, Meter, Stop};

use super::board::Board;
use crate::Partial;
use crate::completion::admitted;

/// The grade of the hardest step that the square needs.
///
/// Easy takes only cells that have one symbol left; medium also symbols that have one place left in
/// a row or column; hard also pairs, triples and X-wings. Anything more is `Expert`.
pub fn grade(partial: &Partial) -> Result<Grade, Error> {
    admitted(partial)?;
    Ok(grade_of(std::slice::from_ref(partial), &mut Meter::start(&Budget::unlimited()))?)
}

/// The same for a set, whose clues must not clash.
pub(crate) fn grade_of(squares: &[Partial], meter: &mut Meter) -> Result<Grade, Stop> {
    let mut board = Board::of(squares);
    for grade in [Grade::Easy, Grade::Medium, Grade::Hard] {
        if fill(&mut board, grade, meter)? {
            return Ok(grade);
        }
    }
    Ok(Grade::Expert)
}

/// Whether the steps of `grade` and below fill the squares, with no search.
pub(crate) fn is_solved_at(
    squares: &[Partial],
    grade: Grade,
    meter: &mut Meter,
) -> Result<bool, Stop> {
    fill(&mut Board::of(squares), grade, meter)
}

pub(super) fn fill(board: &mut Board, grade: Grade, meter: &mut Meter) -> Result<bool, Stop> {
    while board.blanks > 0 {
        meter.spend(board.order * board.order)?;
        let mut sweep = board.singles(grade);
        if sweep.is_empty() && grade >= Grade::Hard {
            sweep = board.subsets();
        }
        if sweep.is_empty() && grade == Grade::Expert {
            sweep.extend(board.by_cases(false, meter)?);
        }
        if sweep.first().is_none_or(|finding| finding.is_contradiction()) {
            return Ok(false);
        }
        sweep.iter().for_each(|finding| finding.apply(board));
    }
    Ok(true)
}
