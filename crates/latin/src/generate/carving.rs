//! Blanks the cells of a solution, in a random order, for as long as the puzzle stays solvable.

use quadrat_core::{Cell, Error, Grade, Language, Meter, PuzzleSpec, StableRng, Stop};

use crate::completion::{Choices, has_completion};
use crate::reasoning::{grade_of, is_solved_at};
use crate::{Partial, Square, Technique, explain};

/// Without a grade, a clue is kept if showing it to be needless takes more.
const STEPS_PER_CLUE: u64 = 30_000;
/// The effort for one puzzle, in cells that are tried and in steps. It is set by order 5, where about
/// one carving in 30,000 is hard.
const CELLS_TO_TRY: usize = 15_000_000;
const STEPS_TO_TRY: u64 = 2_000_000_000;
/// A number of clues may be out of reach, so it gets only this part of the effort.
const PART_FOR_CLUES: usize = 30;
/// A few splits make a puzzle expert. More would only make it long.
const CLUES_FOR_CASES: usize = 3;
/// From this order on, splits are slow to find.
const LARGE_ORDER: usize = 12;
/// Singles solve nearly all puzzles of this order, so a harder one takes thousands of quick tries.
const SMALL_ORDER: usize = 5;

pub(super) struct Carved {
    pub(super) puzzle: Vec<Partial>,
    pub(super) solution: Vec<Square>,
    pub(super) grade: Grade,
}

/// Carves one solution after another, until a puzzle meets `spec`.
pub(super) fn carved(
    spec: PuzzleSpec,
    draw: impl Fn(&mut StableRng, &mut Meter) -> Result<Vec<Square>, Stop>,
    rng: &mut StableRng,
    meter: &mut Meter,
) -> Result<Carved, Error> {
    let (mut tries, mut cells_tried) = (0, 0);
    let part = if spec.clues.is_some() { PART_FOR_CLUES } else { 1 };
    while cells_tried < CELLS_TO_TRY / part && meter.steps() < STEPS_TO_TRY / part as u64 {
        let solution = draw(rng, meter)?;
        let mut carving = Carving::of(&solution, rng);
        tries += 1;
        cells_tried += carving.clues.len();
        carving.carve(spec, meter)?;
        let mut grade = grade_of(&carving.puzzle, meter)?;
        if carving.is_rare(spec) && (spec.grade, grade) == (Some(Grade::Hard), Grade::Expert) {
            carving.ease_to(Grade::Hard, &solution[0], meter)?;
            grade = grade_of(&carving.puzzle, meter)?;
        }
        // The explanation takes the shortest split, and so may come to a place that carving did not.
        let is_readable = |meter: &mut Meter| {
            let explanation = explain(&carving.puzzle, Language::English, &meter.remaining()?)?;
            Ok::<_, Error>(explanation.steps.iter().all(|step| step.technique != Technique::Search))
        };
        if spec.is_met_by(grade, carving.clues.len())
            && (spec.grade != Some(Grade::Expert) || is_readable(meter)?)
        {
            return Ok(Carved { puzzle: carving.puzzle, solution, grade });
        }
    }
    Err(spec.not_found(tries))
}

struct Carving {
    puzzle: Vec<Partial>,
    /// Each with its square, in the order in which they are tried.
    clues: Vec<(usize, Cell)>,
}

impl Carving {
    fn of(solution: &[Square], rng: &mut StableRng) -> Self {
        let cells = |(index, square): (usize, &Square)| {
            Vec::from_iter(square.cells.cells().map(|cell| (index, cell)))
        };
        let mut clues: Vec<_> = solution.iter().enumerate().flat_map(cells).collect();
        rng.shuffle(&mut clues);
        Self { puzzle: solution.iter().cloned().map(Partial::from).collect(), clues }
    }

    fn is_rare(&self, spec: PuzzleSpec) -> bool {
        spec.grade >= Some(Grade::Hard)
            && matches!(&self.puzzle[..], [only] if only.order() == SMALL_ORDER)
    }

    fn carve(&mut self, spec: PuzzleSpec, meter: &mut Meter) -> Result<(), Stop> {
        let fewest = spec.fewest_clues(self.clues.len());
        if spec.grade.is_none() && self.puzzle.len() == 1 || self.is_rare(spec) {
            return self.take_out(fewest, |puzzle, cell, symbol| {
                let mut choices = Choices::of(&puzzle[0]);
                choices.forbid(cell.row * puzzle[0].order() + cell.column, symbol.into());
                meter.spend(puzzle[0].cells.values().len())?;
                Ok(meter.within_steps(STEPS_PER_CLUE, |meter| has_completion(choices, meter))?
                    == Some(false))
            });
        }
        let grade = spec.grade.unwrap_or(Grade::Expert);
        if grade == Grade::Expert && spec.clues.is_none() && self.puzzle[0].order() >= LARGE_ORDER {
            // It stops after the first removal that makes the puzzle need a case split.
            let mut has_split = false;
            return self.take_out(fewest, |puzzle, _, _| {
                if has_split || is_solved_at(puzzle, Grade::Hard, meter)? {
                    return Ok(!has_split);
                }
                has_split = is_solved_at(puzzle, grade, meter)?;
                Ok(has_split)
            });
        }
        self.take_out(fewest, |puzzle, _, _| is_solved_at(puzzle, grade.min(Grade::Hard), meter))?;
        if grade == Grade::Expert {
            let fewest = spec.clues.unwrap_or(self.clues.len().saturating_sub(CLUES_FOR_CASES));
            self.take_out(fewest, |puzzle, _, _| is_solved_at(puzzle, grade, meter))?;
        }
        Ok(())
    }

    /// Puts back the first clue that brings the puzzle down to `grade`, if one does.
    fn ease_to(&mut self, grade: Grade, solution: &Square, meter: &mut Meter) -> Result<(), Stop> {
        for cell in solution.cells.cells() {
            let before = self.puzzle[0].cells[cell].replace(solution.cells[cell]);
            if before.is_none() && grade_of(&self.puzzle, meter)? == grade {
                self.clues.push((0, cell));
                break;
            }
            self.puzzle[0].cells[cell] = before;
        }
        Ok(())
    }

    /// Takes out each clue that `is_needless`, down to the `fewest`. That is given the puzzle without it.
    fn take_out(
        &mut self,
        fewest: usize,
        mut is_needless: impl FnMut(&[Partial], Cell, u16) -> Result<bool, Stop>,
    ) -> Result<(), Stop> {
        for index in (0..self.clues.len()).rev() {
            let (square, cell) = self.clues[index];
            let Some(symbol) = self.puzzle[square].cells[cell].take() else { continue };
            if self.clues.len() > fewest && is_needless(&self.puzzle, cell, symbol)? {
                self.clues.remove(index);
            } else {
                self.puzzle[square].cells[cell] = Some(symbol);
            }
        }
        Ok(())
    }
}
