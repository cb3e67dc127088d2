//! Puzzles with one answer: a random square, with its cells blanked for as long as that holds.

mod answers;
mod generated;

use std::ops::RangeInclusive;

use quadrat_core::{
    Budget, CheckerVeto, Error, Goal, Grade, Meter, PuzzleSpec, StableRng, Status, pick,
    require_order,
};

use self::answers::random_square;
pub use self::generated::{Generated, rules_in_words};
use crate::completion::{verdict, verdict_within};
use crate::reasoning::{explainable, grade_by_deduction};
use crate::task::Task;
use crate::{Numbers, Partial, Rules};

/// The orders of the puzzles that are made.
pub const GENERATED_ORDERS: RangeInclusive<usize> = crate::EXPLAINED_ORDERS;
/// A clue is kept if showing it to be needless takes more.
const STEPS_PER_CLUE: u64 = 100_000;
const TRIES: usize = 60;
const TRIES_OF_SMALL_ORDERS: usize = 1000;

/// Makes a puzzle of the given grade, or else one with few clues. Its numbers are 1 to n², unless
/// the rules name others or another sum.
pub fn generate(
    order: usize,
    rules: &Rules,
    grade: Option<Grade>,
    seed: u64,
    budget: &Budget,
) -> Result<Generated, Error> {
    generate_to(order, rules, PuzzleSpec::new(grade, None), seed, budget)
}

/// Refuses what no puzzle of this order can meet under these rules, without making one.
pub fn require_spec(order: usize, rules: &Rules, spec: PuzzleSpec) -> Result<(), Error> {
    let blank = blank_task(order, rules)?;
    let has_repeats = blank.set.as_ref().is_some_and(|set| !set.is_sorted_by(|a, b| a < b));
    // A test over all clues of order 3 finds only easy and medium puzzles. With any numbers the
    // problem is linear, so none is expert.
    let grades = match (order, &blank.set) {
        (3, _) if !has_repeats => &Grade::ALL[..2],
        (_, None) => &Grade::ALL[..3],
        _ => &Grade::ALL,
    };
    let least = match blank.set {
        Some(_) if has_repeats => 0,
        Some(_) => 2,
        None => order * (order - 2) - usize::from(blank.sum.is_some()),
    };
    spec.require_possible(grades, least, order * order)
}

/// A pool only chooses the answer, which is then the only one with any numbers at all.
fn blank_task(order: usize, rules: &Rules) -> Result<Task, Error> {
    require_order(order, GENERATED_ORDERS, pick("make a puzzle of", "criar um problema"))?;
    let mut told = Rules { pool: None, expressions: Default::default(), ..rules.clone() };
    if rules.pool.is_some() {
        rules.require_fitting_pool(order)?;
        told.numbers = Some(Numbers::ANY);
    }
    let mut blank = explainable(&Partial::empty(order)?, &told)?;
    blank.sum =
        blank.sum.clone().or_else(|| blank.sum_of_set().map(|sum| blank.spelling.apply(&sum)));
    Ok(blank)
}

/// As [`generate`], to a fuller `spec`.
pub fn generate_to(
    order: usize,
    rules: &Rules,
    spec: PuzzleSpec,
    seed: u64,
    budget: &Budget,
) -> Result<Generated, Error> {
    require_spec(order, rules, spec)?;
    let blank = blank_task(order, rules)?;
    let (mut rng, mut meter) = (StableRng::for_puzzle(seed, spec.grade), Meter::start(budget));
    let tries = if order <= 4 { TRIES_OF_SMALL_ORDERS } else { TRIES };
    for _ in 0..tries {
        let solution = random_square(&blank, rules.pool.as_ref(), &mut rng, &mut meter)?;
        let task = carve(blank.with_clues(solution.clone().into()), spec, &mut rng, &mut meter)?;
        let reached = grade_by_deduction(&task, Grade::Hard, &mut meter)?.unwrap_or(Grade::Expert);
        if spec.is_met_by(reached, task.partial.givens().count()) {
            let verdict = verdict(&task, Goal::Uniqueness, &mut meter)?;
            if verdict.status != Status::Unique || verdict.solutions[0] != solution {
                return Err(CheckerVeto::new(pick(
                    "A puzzle does not have exactly its own solution.",
                    "Um problema não tem exatamente a sua própria solução.",
                ))
                .into());
            }
            return Ok(Generated {
                puzzle: task.partial,
                solution,
                numbers: task.numbers,
                sum: task.sum,
                seed,
                grade: reached,
            });
        }
    }
    Err(spec.not_found(tries))
}

fn carve(
    mut task: Task,
    spec: PuzzleSpec,
    rng: &mut StableRng,
    meter: &mut Meter,
) -> Result<Task, Error> {
    let mut cells: Vec<_> = task.partial.0.cells().collect();
    rng.shuffle(&mut cells);
    // Order 3 has few puzzles without a needless clue: too few for a class.
    let (hardest, fewest) = (spec.grade.unwrap_or(Grade::Expert), spec.fewest_clues(cells.len()));
    let spare = if task.order() == 3 && fewest == 0 { rng.below(3) } else { 0 };
    for &cell in &cells[spare..] {
        if task.partial.givens().count() <= fewest {
            break;
        }
        let clue = task.partial.0[cell].take();
        let is_needless = grade_by_deduction(&task, hardest.min(Grade::Hard), meter)?.is_some()
            || hardest == Grade::Expert
                && verdict_within(&task, STEPS_PER_CLUE, meter)?.status == Status::Unique;
        if !is_needless {
            task.partial.0[cell] = clue;
        }
    }
    Ok(task)
}

#[cfg(test)]
mod tests {
    use quadrat_core::{Fingerprint, Language};

    use super::*;
    use crate::{Number, count, explain};

    #[test]
    fn one_seed_gives_each_grade_its_own_solution() {
        let made = |grade| generate(4, &Rules::default(), Some(grade), 1, &Budget::unlimited());
        let answers = Grade::ALL.map(|grade| made(grade).unwrap().answer_fingerprint());
        assert_eq!(std::collections::BTreeSet::from(answers).len(), 4);
    }

    #[test]
    fn no_clues_of_order_three_are_harder_than_medium() {
        let any = |sum: &str| Rules {
            numbers: Some(Numbers::ANY),
            sum: sum.parse().ok(),
            ..Rules::default()
        };
        let other = Rules { numbers: "1,2,3,5,6,7,9,10,11".parse().ok(), ..Rules::default() };
        let usual = "2 9 4; 7 5 3; 6 1 8";
        for (square, rules) in [
            (usual, Rules::default()),
            (usual, any("")),
            (usual, any("15")),
            ("2 9 7; 11 6 1; 5 3 10", other),
        ] {
            for mask in 0..512 {
                let mut puzzle: Partial = square.parse().unwrap();
                let hidden = (0..9).filter(|index| mask >> index & 1 == 1);
                hidden.for_each(|index| {
                    puzzle.0[quadrat_core::Cell::new(index / 3, index % 3)] = None
                });
                let explanation =
                    explain(&puzzle, &rules, Language::English, &Budget::unlimited()).unwrap();
                assert!(explanation.grade <= Some(Grade::Medium), "{puzzle}");
            }
        }
        let hard = generate(3, &Rules::default(), Some(Grade::Hard), 1, &Budget::unlimited());
        assert!(matches!(hard, Err(Error::Invalid(cause)) if cause.ends_with("easy or medium")));
    }

    #[test]
    fn a_puzzle_has_the_clues_that_are_asked_for_and_an_easy_one_has_many() {
        let clues = |grade, clues| {
            let made = generate_to(
                3,
                &Rules::default(),
                PuzzleSpec::new(grade, clues),
                1,
                &Budget::unlimited(),
            );
            made.unwrap().puzzle.givens().count()
        };
        assert!((2..9).all(|count| clues(None, Some(count)) == count));
        assert_eq!(clues(Some(Grade::Easy), None), 5);
    }

    #[test]
    fn answers_are_positive_and_whole_wherever_the_sum_allows() {
        let sums = [
            (3, None),
            (3, Some(3)),
            (3, Some(12)),
            (3, Some(18)),
            (4, None),
            (4, Some(21)),
            (5, Some(30)),
        ];
        for ((order, sum), seed) in
            sums.into_iter().flat_map(|case| (0..10).map(move |seed| (case, seed)))
        {
            let rules = Rules {
                numbers: Some(Numbers::ANY),
                sum: sum.map(Number::from),
                ..Rules::default()
            };
            let answer = generate(order, &rules, Some(Grade::Easy), seed, &Budget::unlimited())
                .unwrap()
                .solution;
            assert!(crate::Pool::Positive.holds(answer.0.values().iter()), "{answer}");
        }
    }

    #[test]
    fn a_puzzle_has_one_answer_under_its_rules_and_the_grade_asked_for() {
        let sum = |sum: &str| Rules { sum: sum.parse().ok(), ..Rules::default() };
        let any = Rules { numbers: Some(Numbers::ANY), ..Rules::default() };
        let graded = Grade::ALL.map(|grade| (4, Rules::default(), Some(grade)));
        let others = [
            (3, sum("60"), None),
            (3, sum("1.5"), None),
            (3, any.clone(), Some(Grade::Medium)),
            (4, any, None),
            (4, sum("100"), Some(Grade::Medium)),
            (5, Rules::default(), Some(Grade::Medium)),
            (5, sum("101"), None),
            (6, Rules::default(), None),
        ];
        for (order, rules, grade) in graded.into_iter().chain(others) {
            let made = generate(order, &rules, grade, 3, &Budget::unlimited()).unwrap();
            let told = Rules {
                numbers: Some(made.numbers.clone()),
                sum: made.sum.clone(),
                ..Rules::default()
            };
            assert_eq!(
                count(&made.puzzle, &told, &Budget::unlimited()).unwrap().count.count,
                1,
                "{}",
                made.puzzle
            );
            assert_eq!(
                explain(&made.puzzle, &told, Language::English, &Budget::unlimited())
                    .unwrap()
                    .grade,
                Some(grade.unwrap_or(made.grade))
            );
        }
    }
}
