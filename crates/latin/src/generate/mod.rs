//! Puzzles with one answer: a random square, with its cells blanked for as long as that holds.

use std::ops::RangeInclusive;

use quadrat_core::{
    Budget, CheckerVeto, Error, Fingerprint, Goal, Grade, Grid, Meter, StableRng, Status, Stop,
    exact_integer, pick, require_order, say, setting_line,
};
use serde::Serialize;

use crate::completion::{Choices, has_completion};
use crate::random::draw;
use crate::{Partial, Square, Symbols, complete};

/// The orders that puzzles are made of.
pub const GENERATED_ORDERS: RangeInclusive<usize> = 1..=30;
/// A clue is kept if showing it to be needless takes more.
const STEPS_PER_CLUE: u64 = 30_000;
/// How many cells may be tried in all, over the squares drawn for a grade.
const CELLS_TO_TRY: usize = 30_000;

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
        let clues = self.puzzle.cells.values().iter().flatten();
        let seen: Vec<_> = clues.map(|&index| self.symbols.name(index)).collect();
        if Symbols::usual(&seen, self.puzzle.order()).as_ref() == Some(&self.symbols) {
            return Vec::new();
        }
        vec![setting_line("symbols", self.symbols.to_setting())]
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
    let order = symbols.len();
    require_order(order, GENERATED_ORDERS, pick("make a puzzle of", "criar um problema"))?;
    let (mut rng, mut meter) = (StableRng::for_puzzle(seed, grade), Meter::start(budget));
    let tries = CELLS_TO_TRY / (order * order).max(16);
    for _ in 0..tries {
        let solution = Square { symbols: symbols.clone(), ..draw(order, &mut rng, &mut meter)? };
        let puzzle = carve(&solution, grade.unwrap_or(Grade::Expert), &mut rng, &mut meter)?;
        let reached = crate::grade(&puzzle)?;
        if grade.is_none_or(|grade| grade == reached) {
            let verdict = complete(&puzzle, Goal::Uniqueness, &meter.remaining()?)?.verdict;
            return match verdict.stopped {
                Some(stop) => Err(stop.into()),
                None if verdict.status == Status::Unique && verdict.solutions[0] == solution => {
                    Ok(Generated {
                        puzzle,
                        solution,
                        symbols: symbols.clone(),
                        seed,
                        grade: reached,
                    })
                }
                None => Err(CheckerVeto::new(pick(
                    "A puzzle does not have exactly its own solution.",
                    "Um problema não tem exatamente a sua própria solução.",
                ))
                .into()),
            };
        }
    }
    Err(Error::NotFound(say!(
        "none of {tries} puzzles of order {order} was {}: ask for a larger order, or an easier grade",
        "nenhum de {tries} problemas de ordem {order} saiu {}: peça uma ordem maior, ou um nível mais fácil",
        grade.map_or(pick("that hard", "tão difícil"), Grade::label)
    )))
}

fn carve(
    solution: &Square,
    hardest: Grade,
    rng: &mut StableRng,
    meter: &mut Meter,
) -> Result<Partial, Stop> {
    let order = solution.order();
    let mut puzzle = Partial {
        cells: Grid::from_fn(order, order, |cell| Some(solution.cells[cell])),
        symbols: solution.symbols.clone(),
    };
    let cells: Vec<_> = puzzle.cells.cells().collect();
    for index in rng.permutation(cells.len()) {
        meter.spend(cells.len())?;
        puzzle.cells[cells[index]] = None;
        let (mut choices, symbol) = (Choices::of(&puzzle), solution.cells[cells[index]]);
        let is_needless = if hardest == Grade::Expert {
            choices.forbid(index, symbol.into());
            meter.within_steps(STEPS_PER_CLUE, |meter| has_completion(choices, meter))?
                == Some(false)
        } else {
            choices.narrow(hardest).is_ok() && choices.is_settled()
        };
        if !is_needless {
            puzzle.cells[cells[index]] = Some(symbol);
        }
    }
    Ok(puzzle)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Forms, count_completions};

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
    fn a_grade_is_met_or_said_not_to_be() {
        for grade in Grade::ALL {
            let made = generate(&Symbols::digits(8), Some(grade), 2, &Budget::unlimited()).unwrap();
            assert_eq!((made.grade, completions(&made.puzzle)), (grade, 1));
        }
        assert!(matches!(
            generate(&Symbols::digits(3), Some(Grade::Expert), 2, &Budget::unlimited()),
            Err(Error::NotFound(_))
        ));
    }
}
