//! Puzzles with one answer: a random square, with its cells blanked for as long as that holds.

use std::ops::RangeInclusive;

use quadrat_core::{
    Budget, CheckerVeto, Error, Fingerprint, Goal, Grade, Language, Meter, StableRng, Status,
    Symmetry, exact_integer, pick, require_order, say, setting_line, with_decimal_mark,
};
use serde::Serialize;

use crate::completion::{complete_task, verdict};
use crate::construct::integers_with_a_gap;
use crate::reasoning::{explainable, grade_by_deduction};
use crate::task::{Task, normal_sum};
use crate::{Number, Numbers, Partial, Rules, Square};

/// The orders of the puzzles that are made.
pub const GENERATED_ORDERS: RangeInclusive<usize> = crate::EXPLAINED_ORDERS;
/// A clue is kept if showing it to be needless takes more.
const STEPS_PER_CLUE: u64 = 100_000;
const TRIES: usize = 60;

/// A puzzle with exactly one completion under its rules.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Generated {
    /// The clues.
    pub puzzle: Partial,
    /// Their only completion.
    pub solution: Square,
    /// The numbers that the solver is told to use.
    pub numbers: Numbers,
    /// The sum, if the solver is told it.
    pub sum: Option<Number>,
    /// The seed that gives this puzzle.
    #[serde(serialize_with = "exact_integer")]
    pub seed: u64,
    /// That of the hardest technique that it needs.
    pub grade: Grade,
}

impl Fingerprint for Generated {
    fn fingerprint(&self) -> String {
        self.puzzle.fingerprint()
    }

    fn answer_fingerprint(&self) -> Option<String> {
        Some(self.solution.to_string())
    }
}

impl Generated {
    /// The comments that give a reader the rules, such as `# numbers: 0..8`. The usual rules need none.
    pub fn settings(&self) -> Vec<String> {
        let is_normal = self.numbers == Numbers::normal(self.puzzle.order());
        let numbers = (!is_normal).then(|| setting_line("numbers", &self.numbers));
        let sum = self.sum.as_ref().filter(|_| self.numbers == Numbers::ANY);
        numbers.into_iter().chain(sum.map(|sum| setting_line("sum", sum))).collect()
    }
    /// The rules under which the answer is the only one, to be printed with the puzzle.
    pub fn rules(&self, language: Language) -> String {
        language.scope(|| rules_in_words(&self.numbers, self.sum.as_ref()))
    }
}

/// What a solver is told: the numbers to use, and the sum if there is one to tell.
pub fn rules_in_words(numbers: &Numbers, sum: Option<&Number>) -> String {
    let set = numbers.in_words();
    let numbers = match *numbers == Numbers::ANY {
        true => pick(
            "Fill the blanks with any numbers",
            "Preencha as casas vazias com quaisquer números",
        )
        .to_owned(),
        false => say!(
            "Fill the blanks so that the square holds the numbers {set}, and",
            "Preencha as casas vazias para que o quadrado tenha os números {set}, e"
        ),
    };
    let sum = sum.map_or(pick("the same sum", "a mesma soma").to_owned(), |sum| {
        say!("the sum {}", "soma {}", with_decimal_mark(sum))
    });
    say!(
        "{numbers} so that each row, column and diagonal has {sum}.",
        "{numbers} para que cada linha, coluna e diagonal tenha {sum}."
    )
}

/// Makes a puzzle of the given grade, or else one with few clues. Its numbers are 1 to n², unless
/// the rules name others or another sum.
pub fn generate(
    order: usize,
    rules: &Rules,
    grade: Option<Grade>,
    seed: u64,
    budget: &Budget,
) -> Result<Generated, Error> {
    require_order(order, GENERATED_ORDERS, pick("make a puzzle of", "criar um problema"))?;
    let mut blank = explainable(&Partial::empty(order)?, rules)?;
    blank.sum =
        blank.sum.clone().or_else(|| blank.sum_of_set().map(|sum| blank.spelling.apply(&sum)));
    let (mut rng, mut meter) = (StableRng::for_puzzle(seed, grade), Meter::start(budget));
    for _ in 0..TRIES {
        let solution = random_square(&blank, &mut rng, &mut meter)?;
        let task = carve(
            blank.with_clues(solution.clone().into()),
            grade.unwrap_or(Grade::Expert),
            &mut rng,
            &mut meter,
        )?;
        let reached = grade_by_deduction(&task, Grade::Hard, &mut meter)?.unwrap_or(Grade::Expert);
        if grade.is_none_or(|grade| grade == reached) {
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
    Err(Error::NotFound(say!(
        "none of {TRIES} puzzles of order {order} had that grade under these rules: ask for another grade or order",
        "nenhum de {TRIES} problemas de ordem {order} teve esse nível com essas regras: peça outro nível ou outra ordem"
    )))
}

fn random_square(blank: &Task, rng: &mut StableRng, meter: &mut Meter) -> Result<Square, Error> {
    let numbers = if blank.set.is_some() {
        blank.numbers.clone()
    } else {
        friendly_numbers(blank.order(), blank.sum.as_ref(), rng)
    };
    let task = Task { set: numbers.sorted(), numbers, ..blank.clone() };
    let mut completion =
        complete_task(&task, Goal::FirstSolution, 1 + u64::from(rng.bits()), meter)?;
    completion.verdict.stopped.map_or(Ok(()), Err)?;
    let reason = completion.reason.unwrap_or(
        pick("these numbers make no magic square", "esses números não formam um quadrado mágico")
            .to_owned(),
    );
    let square = completion.verdict.solutions.pop().ok_or(Error::Impossible(reason))?;
    Ok(Square(square.0.transformed(Symmetry::ALL[rng.below(8)])))
}

/// Different numbers that make a square: whole and positive, as far as the sum allows.
fn friendly_numbers(order: usize, sum: Option<&Number>, rng: &mut StableRng) -> Numbers {
    let sum = sum
        .cloned()
        .unwrap_or_else(|| normal_sum(order) + &Number::of(order * (1 + rng.below(30))));
    let mean = &sum / &Number::of(order);
    if order > 3 {
        let first = &mean - &(Number::of(order * order - 1) / &2.into());
        return integers_with_a_gap(order, &sum).unwrap_or_else(|| {
            Numbers::list((0..order * order).map(|place| Number::of(place) + &first))
        });
    }
    // Every square of order 3 is its centre plus and minus p, q, p + q and 2p + q.
    let unit = mean.common_measure(&1.into());
    let room = (&mean / &unit).to_i64().map_or(0, |units| units.clamp(0, 40) as usize).max(8) - 1;
    let p = 1 + rng.below((room - 2) / 2);
    let q = (1..=room - 2 * p).filter(|&q| q != p).cycle().nth(rng.below(room)).unwrap_or(p + 1);
    let distances = [p, q, p + q, 2 * p + q].map(|distance| Number::of(distance) * &unit);
    Numbers::list(
        distances
            .iter()
            .flat_map(|distance| [&mean - distance, &mean + distance])
            .chain([mean.clone()]),
    )
}

fn carve(
    mut task: Task,
    hardest: Grade,
    rng: &mut StableRng,
    meter: &mut Meter,
) -> Result<Task, Error> {
    let mut cells: Vec<_> = task.partial.0.cells().collect();
    rng.shuffle(&mut cells);
    // Order 3 has few puzzles without a needless clue: too few for a class.
    let spare = if task.order() == 3 { rng.below(3) } else { 0 };
    for &cell in &cells[spare..] {
        let clue = task.partial.0[cell].take();
        let is_needless = grade_by_deduction(&task, hardest.min(Grade::Hard), meter)?.is_some()
            || hardest == Grade::Expert && {
                let budget = meter.remaining()?.with_step_limit(STEPS_PER_CLUE);
                complete_task(&task, Goal::Uniqueness, 0, &mut Meter::start(&budget))?
                    .verdict
                    .status
                    == Status::Unique
            };
        if !is_needless {
            task.partial.0[cell] = clue;
        }
    }
    Ok(task)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{count, explain};

    #[test]
    fn one_seed_gives_each_grade_its_own_solution() {
        let made = |grade| generate(4, &Rules::default(), Some(grade), 1, &Budget::unlimited());
        let answers = Grade::ALL.map(|grade| made(grade).unwrap().answer_fingerprint());
        assert_eq!(std::collections::BTreeSet::from(answers).len(), 4);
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
