//! Which picture each value has.

use std::collections::BTreeMap;
use std::slice;

use quadrat_core::{Cell, Error, Grade, capitalised, pick};
use {quadrat_evolomino as evolomino, quadrat_latin as latin, quadrat_magic as magic};

use super::{
    Overlay, RenderOptions, Sheet, evolomino as boards, field_map, latin as latin_squares,
    latin_steps, lesson, magic as magic_squares, titles,
};

/// A value that has a picture.
///
/// A result that does not hold its input is drawn as a pair: `(&puzzle, &verdict).draw(&options)`.
///
/// # Panics
///
/// A pair may panic if its result is not that of its input.
pub trait Draw {
    /// Its sheet, which has no pictures if the result has no board or square.
    fn draw(&self, options: &RenderOptions) -> Result<Sheet, Error> {
        options.language.scope(|| self.to_sheet(options))
    }

    /// The same, in the current language.
    #[doc(hidden)]
    fn to_sheet(&self, options: &RenderOptions) -> Result<Sheet, Error>;
}

impl Draw for evolomino::Puzzle {
    fn to_sheet(&self, options: &RenderOptions) -> Result<Sheet, Error> {
        Ok(boards::solutions(self, &[], options).titled(titles::evolomino()))
    }
}

impl Draw for evolomino::Document {
    fn to_sheet(&self, options: &RenderOptions) -> Result<Sheet, Error> {
        Ok(boards::document(self, &[], options).titled(titles::evolomino()))
    }
}

impl Draw for evolomino::Generated {
    fn to_sheet(&self, options: &RenderOptions) -> Result<Sheet, Error> {
        (&self.puzzle, &self.solution, self.grade).draw(options)
    }
}

/// A puzzle of a book.
impl Draw for (&evolomino::Puzzle, &evolomino::Solution, Grade) {
    fn to_sheet(&self, options: &RenderOptions) -> Result<Sheet, Error> {
        Ok(boards::puzzle(self.0, self.1, self.2, options))
    }
}

/// The repaired board, with the new clues ringed.
impl Draw for evolomino::Repair {
    fn to_sheet(&self, options: &RenderOptions) -> Result<Sheet, Error> {
        let added: Vec<_> = self.added.iter().map(|added| added.cell).collect();
        let sheet = |puzzle: evolomino::Puzzle| boards::document(&puzzle.into(), &added, options);
        Ok(self.puzzle.clone().map(sheet).unwrap_or_default().titled(titles::evolomino()))
    }
}

impl Draw for (&evolomino::Puzzle, &evolomino::Verdict) {
    fn to_sheet(&self, options: &RenderOptions) -> Result<Sheet, Error> {
        Ok(boards::solutions(self.0, &self.1.solutions, options)
            .titled(titles::evolomino().with_verdict(self.1, None)))
    }
}

impl Draw for (&evolomino::Puzzle, &evolomino::Solution) {
    fn to_sheet(&self, options: &RenderOptions) -> Result<Sheet, Error> {
        Ok(boards::solutions(self.0, slice::from_ref(self.1), options).titled(titles::evolomino()))
    }
}

/// A heat map.
impl Draw for (&evolomino::Puzzle, &evolomino::Shares) {
    fn to_sheet(&self, _: &RenderOptions) -> Result<Sheet, Error> {
        Ok(boards::shares(self.0, self.1).titled(titles::evolomino()))
    }
}

impl Draw for (&evolomino::Puzzle, &evolomino::Explanation) {
    fn to_sheet(&self, options: &RenderOptions) -> Result<Sheet, Error> {
        Ok(boards::explanation(self.0, self.1, options))
    }
}

impl Draw for (&evolomino::Puzzle, &evolomino::Audit) {
    fn to_sheet(&self, options: &RenderOptions) -> Result<Sheet, Error> {
        Ok(boards::audit(self.0, self.1, options).titled(titles::evolomino()))
    }
}

/// The answer, with the cells at fault ringed.
impl Draw for (&evolomino::Document, &evolomino::Check) {
    fn to_sheet(&self, options: &RenderOptions) -> Result<Sheet, Error> {
        let faulty: Vec<_> =
            self.1.problems.iter().flat_map(|problem| problem.cells.clone()).collect();
        Ok(boards::document(self.0, &faulty, options).titled(titles::evolomino()))
    }
}

impl Draw for (&evolomino::Document, &evolomino::Hint) {
    fn to_sheet(&self, options: &RenderOptions) -> Result<Sheet, Error> {
        (self.0, &evolomino::Advice::from(self.1.clone())).draw(options)
    }
}

impl Draw for (&evolomino::Document, &evolomino::Advice) {
    fn to_sheet(&self, options: &RenderOptions) -> Result<Sheet, Error> {
        Ok(boards::advice(self.0, self.1, options).titled(titles::evolomino()))
    }
}

/// The marks, with the place to look at ringed.
impl Draw for (&evolomino::Document, &evolomino::Nudge) {
    fn to_sheet(&self, _: &RenderOptions) -> Result<Sheet, Error> {
        Ok(Sheet::of_cards(vec![boards::pointing_at(self.0, self.1.place, &self.1.text)])
            .titled(titles::evolomino()))
    }
}

impl Draw for latin::Square {
    fn to_sheet(&self, options: &RenderOptions) -> Result<Sheet, Error> {
        slice::from_ref(self).draw(options)
    }
}

/// A set of squares of one order.
impl Draw for [latin::Square] {
    fn to_sheet(&self, options: &RenderOptions) -> Result<Sheet, Error> {
        if self.iter().any(|square| square.order() != self[0].order()) {
            return Err(Error::Invalid(
                pick(
                    "the squares of a set must have one order",
                    "os quadrados de um conjunto devem ter a mesma ordem",
                )
                .to_owned(),
            ));
        }
        let order = self.first().map_or(0, latin::Square::order);
        Ok(latin_squares::set(self, options)?.titled(titles::latin_set(order, self.len())))
    }
}

impl Draw for latin::Generated {
    fn to_sheet(&self, options: &RenderOptions) -> Result<Sheet, Error> {
        (&self.puzzle, &self.solution, self.grade).draw(options)
    }
}

/// A puzzle of a book.
impl Draw for (&latin::Partial, &latin::Square, Grade) {
    fn to_sheet(&self, _: &RenderOptions) -> Result<Sheet, Error> {
        Ok(latin_squares::puzzle(slice::from_ref(self.0), slice::from_ref(self.1), self.2))
    }
}

impl Draw for latin::GeneratedSet {
    fn to_sheet(&self, _: &RenderOptions) -> Result<Sheet, Error> {
        Ok(latin_squares::puzzle(&self.puzzle, &self.solution, self.grade))
    }
}

impl Draw for (&[latin::Partial], &latin::SetCompletion) {
    fn to_sheet(&self, _: &RenderOptions) -> Result<Sheet, Error> {
        let title =
            titles::latin_puzzle(self.0).with_verdict(&self.1.verdict, self.1.reason.as_ref());
        Ok(latin_squares::completions(self.0, self.1.verdict.solutions.iter().map(Vec::as_slice))
            .titled(title))
    }
}

impl Draw for (&[latin::Partial], &latin::Explanation) {
    fn to_sheet(&self, _: &RenderOptions) -> Result<Sheet, Error> {
        latin_steps::explanation(self.0, self.1)
    }
}

impl Draw for (&[latin::Partial], &latin::Hint) {
    fn to_sheet(&self, _: &RenderOptions) -> Result<Sheet, Error> {
        Ok(latin_steps::hint(self.0, self.1).titled(titles::latin_puzzle(self.0)))
    }
}

impl Draw for latin::Design {
    fn to_sheet(&self, options: &RenderOptions) -> Result<Sheet, Error> {
        field_map::sheet(self, options)
    }
}

impl Draw for (&latin::Partial, &latin::Completion) {
    fn to_sheet(&self, _: &RenderOptions) -> Result<Sheet, Error> {
        let puzzle = slice::from_ref(self.0);
        let title =
            titles::latin_puzzle(puzzle).with_verdict(&self.1.verdict, self.1.reason.as_ref());
        Ok(latin_squares::completions(puzzle, self.1.verdict.solutions.chunks(1)).titled(title))
    }
}

impl Draw for (&[latin::Square], &latin::Check) {
    fn to_sheet(&self, options: &RenderOptions) -> Result<Sheet, Error> {
        Ok(latin_squares::check(self.0, self.1, options)?
            .titled(titles::latin_check(self.0, self.1)))
    }
}

/// A square with a transversal.
impl Draw for (&latin::Square, &[Cell]) {
    fn to_sheet(&self, _: &RenderOptions) -> Result<Sheet, Error> {
        Ok(latin_squares::transversal(self.0, self.1).titled(titles::transversal()))
    }
}

impl Draw for magic::Square {
    fn to_sheet(&self, options: &RenderOptions) -> Result<Sheet, Error> {
        let sheet = magic_squares::squares(slice::from_ref(self), |_| false, options)?;
        Ok(sheet.titled(titles::magic_square(self.order(), None)))
    }
}

impl Draw for magic::Partial {
    fn to_sheet(&self, options: &RenderOptions) -> Result<Sheet, Error> {
        let sheet = magic_squares::completions(
            self,
            &BTreeMap::new(),
            self.to_square().as_slice(),
            options,
        )?;
        Ok(sheet.titled(titles::magic_puzzle(None, None)))
    }
}

impl Draw for magic::Generated {
    fn to_sheet(&self, options: &RenderOptions) -> Result<Sheet, Error> {
        let mut rules = magic::Rules::default();
        (rules.numbers, rules.sum) = (Some(self.numbers.clone()), self.sum.clone());
        (&self.puzzle, &self.solution, self.grade, &rules).draw(options)
    }
}

/// A square as an editor has it: with its letters and its rules, or if it is full with its verdict.
impl Draw for (&magic::Partial, &magic::Rules) {
    fn to_sheet(&self, options: &RenderOptions) -> Result<Sheet, Error> {
        let (partial, rules) = *self;
        let full = partial.to_square();
        let title = match (&full, magic::check_partial(partial, rules)?.conflict) {
            (Some(square), None) => titles::magic_check(&magic::check(square)),
            (_, conflict) => {
                let title = titles::magic_puzzle(rules.numbers.as_ref(), rules.sum.as_ref());
                conflict
                    .into_iter()
                    .fold(title, |title, conflict| title.and(capitalised(&conflict) + "."))
            }
        };
        let sheet =
            magic_squares::completions(partial, &rules.expressions, full.as_slice(), options)?;
        Ok(sheet.titled(title))
    }
}

/// A puzzle of a book, with the numbers and the sum that the solver is told.
impl Draw for (&magic::Partial, &magic::Square, Grade, &magic::Rules) {
    fn to_sheet(&self, options: &RenderOptions) -> Result<Sheet, Error> {
        let &(partial, solution, grade, rules) = self;
        Ok(magic_squares::puzzle((partial, solution), rules, grade, options))
    }
}

impl Draw for magic::Made {
    fn to_sheet(&self, options: &RenderOptions) -> Result<Sheet, Error> {
        let sheet = |square: &magic::Construction| {
            let title = titles::magic_square(square.order(), self.sum.as_ref());
            Ok(magic_squares::construction(square, options)?.titled(title))
        };
        self.square.as_ref().map_or(Ok(Sheet::default()), sheet)
    }
}

impl Draw for [magic::Stage] {
    fn to_sheet(&self, _: &RenderOptions) -> Result<Sheet, Error> {
        Ok(super::magic_stages::sheet(self))
    }
}

impl Draw for magic::Symmetries {
    fn to_sheet(&self, options: &RenderOptions) -> Result<Sheet, Error> {
        Ok(magic_squares::positions(&self.squares, options)?.titled(titles::symmetries()))
    }
}

/// The mended square, with the changed cells in bold.
impl Draw for magic::Nearest {
    fn to_sheet(&self, options: &RenderOptions) -> Result<Sheet, Error> {
        let is_changed = |cell| self.changed.contains(&cell);
        Ok(magic_squares::squares(self.square.as_slice(), is_changed, options)?
            .titled(titles::nearest()))
    }
}

/// The square, with the sums of its lines.
impl Draw for (&magic::Square, &magic::Check) {
    fn to_sheet(&self, options: &RenderOptions) -> Result<Sheet, Error> {
        let mut options = options.clone();
        options.overlays.push(Overlay::Sums);
        Ok(self.0.draw(&options)?.titled(titles::magic_check(self.1)))
    }
}

impl Draw for (&magic::Partial, &magic::Completion) {
    fn to_sheet(&self, options: &RenderOptions) -> Result<Sheet, Error> {
        let (partial, completion) = *self;
        let mut sheet = magic_squares::completions(
            partial,
            &completion.expressions,
            &completion.verdict.solutions,
            options,
        )?;
        // The answer alone would not show where the letters were.
        if !completion.expressions.is_empty() && !completion.verdict.solutions.is_empty() {
            sheet.cards.insert(0, magic_squares::clues(partial, &completion.expressions));
        }
        Ok(sheet.titled(titles::magic_completion(completion)))
    }
}

impl Draw for (&magic::Partial, &magic::Explanation) {
    fn to_sheet(&self, options: &RenderOptions) -> Result<Sheet, Error> {
        Ok(magic_squares::explanation(self.0, self.1, options))
    }
}

impl Draw for (&magic::Partial, &magic::Hint) {
    fn to_sheet(&self, _: &RenderOptions) -> Result<Sheet, Error> {
        Ok(magic_squares::hint(magic_squares::clue_texts(self.0, &BTreeMap::new()), self.1)
            .titled(titles::magic_puzzle(None, None)))
    }
}

/// The same, with the letters of the rules.
impl Draw for (&magic::Partial, &magic::Rules, &magic::Hint) {
    fn to_sheet(&self, _: &RenderOptions) -> Result<Sheet, Error> {
        Ok(magic_squares::hint(magic_squares::clue_texts(self.0, &self.1.expressions), self.2)
            .titled(titles::magic_puzzle(self.1.numbers.as_ref(), self.1.sum.as_ref())))
    }
}

impl Draw for latin::Lesson {
    fn to_sheet(&self, options: &RenderOptions) -> Result<Sheet, Error> {
        lesson::latin::sheet(self, options)
    }
}

impl Draw for magic::Lesson {
    fn to_sheet(&self, options: &RenderOptions) -> Result<Sheet, Error> {
        Ok(lesson::magic::sheet(self, options))
    }
}
