//! Puzzles with one answer: a random square, with its cells blanked for as long as that holds.

mod carving;
mod sets;

use std::ops::RangeInclusive;

use quadrat_core::{
    Budget, CheckerVeto, Error, Fingerprint, Goal, Grade, Meter, PuzzleSpec, StableRng, Status,
    exact_integer, pick, require_order, setting_line,
};
use serde::Serialize;

use self::carving::carved;
pub use self::sets::{GENERATED_SET_ORDERS, GeneratedSet, generate_set, require_set_spec};
use crate::random::draw;
use crate::{Partial, Square, Symbols, complete_set};

/// The orders that puzzles are made of.
pub const GENERATED_ORDERS: RangeInclusive<usize> = 1..=30;

/// A puzzle with exactly one completion.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Generated {
    /// The clues.
    pub puzzle: Partial,
    /// Their only completion.
    pub solution: Square,
    /// All its symbols, which the clues may not show.
    pub symbols: Symbols,
    /// The seed that gives this puzzle.
    #[serde(serialize_with = "exact_integer")]
    pub seed: u64,
    /// How hard it is; see [`grade`](crate::grade).
    pub grade: Grade,
}

impl Generated {
    /// The comment that gives a reader the symbols, such as `# symbols: 1,2,3,9`, if the clues would
    /// suggest others.
    pub fn settings(&self) -> Vec<String> {
        let setting = || setting_line("symbols", self.symbols.to_setting());
        Vec::from_iter((!are_usual(&self.puzzle)).then(setting))
    }
}

impl Fingerprint for Generated {
    fn fingerprint(&self) -> String {
        self.puzzle.fingerprint()
    }

    fn answer_fingerprint(&self) -> Option<String> {
        Some(self.solution.to_string())
    }
}

/// Makes a puzzle with as many rows as `symbols`, of the given grade or else with few clues.
pub fn generate(
    symbols: &Symbols,
    grade: Option<Grade>,
    seed: u64,
    budget: &Budget,
) -> Result<Generated, Error> {
    generate_to(symbols, PuzzleSpec::new(grade, None), seed, budget)
}

/// The same, to a fuller `spec`.
pub fn generate_to(
    symbols: &Symbols,
    spec: PuzzleSpec,
    seed: u64,
    budget: &Budget,
) -> Result<Generated, Error> {
    let order = symbols.len();
    require_spec(order, spec)?;
    let draw = |rng: &mut StableRng, meter: &mut Meter| {
        Ok(vec![Square { symbols: symbols.clone(), ..draw(order, rng, meter)? }])
    };
    let mut meter = Meter::start(budget);
    let mut made = carved(spec, draw, &mut StableRng::for_puzzle(seed, spec.grade), &mut meter)?;
    verify(&made.puzzle, &made.solution, &mut meter)?;
    let (puzzle, solution) = (made.puzzle.remove(0), made.solution.remove(0));
    Ok(Generated { puzzle, solution, symbols: symbols.clone(), seed, grade: made.grade })
}

/// Refuses what no puzzle of this order can meet, without making one.
pub fn require_spec(order: usize, spec: PuzzleSpec) -> Result<(), Error> {
    require_order(order, GENERATED_ORDERS, pick("make a puzzle of", "criar um problema"))?;
    // Two symbols that no clue shows could change places.
    spec.require_possible(grades(order), order - 1, order * order)
}

/// The grades that exist at an order. A test confirms this from all puzzles of the small orders.
fn grades(order: usize) -> &'static [Grade] {
    match order {
        ..=4 => &Grade::ALL[..1],
        _ => &Grade::ALL,
    }
}

/// Whether a reader would take the puzzle's own symbols from its clues.
fn are_usual(puzzle: &Partial) -> bool {
    let seen: Vec<_> = puzzle.clues().map(|(_, index)| puzzle.symbols.name(index)).collect();
    Symbols::usual(&seen, puzzle.order()).as_ref() == Some(&puzzle.symbols)
}

/// A search confirms what the reasoning found.
fn verify(puzzle: &[Partial], solution: &[Square], meter: &mut Meter) -> Result<(), Error> {
    let verdict = complete_set(puzzle, Goal::Uniqueness, &meter.remaining()?)?.verdict;
    match verdict.stopped {
        Some(stop) => Err(stop.into()),
        None if verdict.status == Status::Unique && verdict.solutions[0] == solution => Ok(()),
        None => Err(CheckerVeto::new(pick(
            "A puzzle does not have exactly its own solution.",
            "Um problema não tem exatamente a sua própria solução.",
        ))
        .into()),
    }
}

#[cfg(test)]
mod tests {
    use quadrat_core::Language;

    use super::*;
    use crate::{Forms, Technique, count_completions, explain};

    fn completions(puzzle: &Partial) -> u128 {
        count_completions(puzzle, Forms::All, Some(2), &Budget::unlimited()).unwrap().count
    }

    #[test]
    fn a_puzzle_has_one_answer_and_needs_each_clue() {
        for order in 1..=7 {
            let made = generate(&Symbols::digits(order), None, 1, &Budget::unlimited()).unwrap();
            assert_eq!(completions(&made.puzzle), 1);
            for cell in made.puzzle.cells.cells().filter(|&cell| made.puzzle.cells[cell].is_some())
            {
                let mut fewer = made.puzzle.clone();
                fewer.cells[cell] = None;
                assert_eq!(completions(&fewer), 2);
            }
        }
    }

    #[test]
    fn one_seed_gives_each_grade_its_own_solution() {
        let made = |grade| generate(&Symbols::digits(8), Some(grade), 1, &Budget::unlimited());
        let answers = Grade::ALL.map(|grade| made(grade).unwrap().answer_fingerprint());
        assert_eq!(std::collections::BTreeSet::from(answers).len(), 4);
    }

    #[test]
    fn each_grade_of_an_order_is_made_with_short_steps_and_any_other_is_refused() {
        for (order, grade, seed) in [2, 4, 6, 7, 8]
            .into_iter()
            .flat_map(|order| Grade::ALL.map(|grade| (order, grade, order as u64)))
        {
            let made = generate(&Symbols::digits(order), Some(grade), seed, &Budget::unlimited());
            if !grades(order).contains(&grade) {
                assert!(matches!(made, Err(Error::Invalid(_))));
                continue;
            }
            let puzzle = [made.unwrap().puzzle];
            let explanation = explain(&puzzle, Language::English, &Budget::unlimited()).unwrap();
            assert_eq!((explanation.grade, completions(&puzzle[0])), (Some(grade), 1));
            assert!(explanation.steps.iter().all(|step| step.technique != Technique::Search));
        }
    }

    #[test]
    fn a_puzzle_has_the_clues_that_are_asked_for_and_an_easy_one_has_many() {
        let clues = |spec| {
            generate_to(&Symbols::digits(5), spec, 1, &Budget::unlimited())
                .map(|made| made.puzzle.clues().count())
        };
        for count in [8, 12, 24] {
            assert_eq!(clues(PuzzleSpec::new(None, Some(count))), Ok(count));
        }
        assert_eq!(clues(PuzzleSpec::new(Some(Grade::Easy), None)), Ok(13));
        assert!([3, 25].iter().all(|&count| matches!(
            clues(PuzzleSpec::new(None, Some(count))),
            Err(Error::Invalid(_))
        )));
    }

    #[test]
    fn a_pair_is_made_at_each_grade() {
        for grade in Grade::ALL {
            let symbols = [Symbols::digits(5), Symbols::digits(5)];
            let made =
                generate_set(&symbols, PuzzleSpec::new(Some(grade), None), 1, &Budget::unlimited())
                    .unwrap();
            let explanation =
                explain(&made.puzzle, Language::Portuguese, &Budget::unlimited()).unwrap();
            assert_eq!((explanation.grade, explanation.squares), (Some(grade), made.solution));
        }
    }
}
