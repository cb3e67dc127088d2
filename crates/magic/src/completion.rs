//! Fills the blanks of a square, and says how many ways there are.

use std::collections::BTreeMap;

use quadrat_core::{Budget, Cell, Error, Goal, Meter, Status, Stop, Verdict, pick};
use serde::Serialize;

use crate::check::verify_answer;
use crate::equations::contradiction;
use crate::family::Space;
use crate::pool::{Finder, System};
use crate::task::Task;
use crate::{
    Expression, Family, Number, Numbers, Partial, Pool, Property, Rules, Square, Unknowns, search,
};

/// The completions of a partly filled square.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Completion {
    /// None, one, several or infinitely many.
    #[serde(flatten)]
    pub verdict: Verdict<Square>,
    /// The numbers that were used.
    pub numbers: Numbers,
    /// Whether they were assumed, as none were named.
    pub assumed: bool,
    /// All the completions, if they are infinitely many.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub family: Option<Family>,
    /// Why there is none, or no answer, where a sentence can say.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reason: Option<String>,
    /// What any numbers would allow, if the assumed 1 to n² allow nothing.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub with_any_numbers: Option<Box<Completion>>,
    /// The pool that they were taken from.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pool: Option<Pool>,
    /// The value of each letter that the only completion fixes.
    #[serde(skip_serializing_if = "Unknowns::is_empty")]
    pub unknowns: Unknowns,
    /// The cells that hold letters, with their expressions.
    #[serde(skip)]
    pub expressions: BTreeMap<Cell, Expression>,
    /// The sum that the rules gave.
    #[serde(skip)]
    pub given_sum: Option<Number>,
    /// The properties that they asked for.
    #[serde(skip)]
    pub properties: Vec<Property>,
}

/// Completes a square. The same square always gives the same completions, within one version.
pub fn complete(
    partial: &Partial,
    rules: &Rules,
    goal: Goal,
    budget: &Budget,
) -> Result<Completion, Error> {
    let task = Task::new(partial, rules)?;
    let mut meter = Meter::start(budget);
    let mut completion = complete_task(&task, goal, 0, &mut meter)?;
    if completion.verdict.status == Status::None && task.is_assumed && task.set.is_some() {
        completion.with_any_numbers = Some(Box::new(complete_task(
            &task.with_any_numbers(),
            Goal::Uniqueness,
            0,
            &mut meter,
        )?));
    }
    Ok(completion)
}

/// As much of the verdict as `steps` show. It fails if the whole budget runs out first.
pub(crate) fn verdict_within(
    task: &Task,
    steps: u64,
    meter: &mut Meter,
) -> Result<Verdict<Square>, Error> {
    let completion =
        meter.for_steps(steps, |meter| complete_task(task, Goal::Uniqueness, 0, meter))?;
    meter.remaining()?;
    Ok(completion.verdict)
}

/// `seed` decides which completions are found first.
pub(crate) fn complete_task(
    task: &Task,
    goal: Goal,
    seed: u64,
    meter: &mut Meter,
) -> Result<Completion, Error> {
    let completion = |verdict: Verdict<Square>, family, reason| Completion {
        unknowns: match verdict.status {
            Status::Unique => task.unknowns(&verdict.solutions[0]),
            _ => Unknowns::new(),
        },
        expressions: task.expressions.clone(),
        given_sum: task.sum.clone(),
        properties: task.properties.clone(),
        pool: task.pool.clone(),
        verdict,
        numbers: task.numbers.clone(),
        assumed: task.is_assumed,
        family,
        reason,
        with_any_numbers: None,
    };
    if let Some(reason) = task.why_impossible() {
        return Ok(completion(Verdict::none(), None, Some(reason)));
    }
    if task.needs_the_pool_search() {
        return Ok(match System::of(task, meter) {
            Ok(Ok(system)) => {
                let mut finder = Finder::new(&system, seed);
                completion(settled(task, goal, || finder.next(meter))?, None, None)
            }
            Ok(Err(reason)) => completion(Verdict::none(), None, Some(reason)),
            Err(Error::Stopped(stop)) => completion(Verdict::stopped(stop), None, None),
            Err(error) => return Err(error),
        });
    }
    if task.set.is_some() {
        let mut finder = search::finder(task, seed);
        return Ok(completion(settled(task, goal, || finder(meter))?, None, None));
    }
    let space = match Space::of(task, meter) {
        Ok(Some(space)) => space,
        Ok(None) => return Ok(completion(Verdict::none(), None, Some(contradiction()))),
        Err(stop) => return Ok(completion(Verdict::stopped(stop), None, None)),
    };
    if !task.is_linear() && !space.is_one_square() {
        let reason =
            pick("with any numbers, sums of powers and the order of borders are beyond linear algebra: name a set of numbers", "com números quaisquer, as somas de potências e a ordem das orlas estão além da álgebra linear: indique um conjunto de números")
                .to_owned();
        return Ok(completion(Verdict::stopped(Stop::GaveUp), None, Some(reason)));
    }
    let mut squares =
        (1..=if space.is_one_square() { 1 } else { 2 }).map(|first| space.square(first));
    let mut verdict = Verdict::settle(goal, || {
        match squares.next().map(|square| (verify_answer(&square, task), square)) {
            // The only square of the linear equations may well miss the rest.
            Some((Err(_), _)) if !task.is_linear() => Ok(Ok(None)),
            Some((checked, square)) => checked.map(|()| Ok(Some(square))),
            None => Ok(Ok(None)),
        }
    })?;
    if verdict.status == Status::Multiple {
        verdict.status = Status::Infinite;
    }
    Ok(completion(verdict, (!space.is_one_square()).then(|| space.family()), None))
}

/// Checks each square that `next` finds.
fn settled(
    task: &Task,
    goal: Goal,
    mut next: impl FnMut() -> Result<Option<Square>, Stop>,
) -> Result<Verdict<Square>, Error> {
    Ok(Verdict::settle(goal, || {
        let found = next();
        found.iter().flatten().try_for_each(|square| verify_answer(square, task)).map(|()| found)
    })?)
}

/// Whether the task has no completion, one, or more; a stopped search is an error.
pub(crate) fn verdict(
    task: &Task,
    goal: Goal,
    meter: &mut Meter,
) -> Result<Verdict<Square>, Error> {
    let verdict = complete_task(task, goal, 0, meter)?.verdict;
    verdict.stopped.map_or(Ok(verdict), |stop| Err(stop.into()))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Property;

    fn completed(text: &str, numbers: Option<&str>, sum: Option<&str>) -> Completion {
        let rules = Rules {
            numbers: numbers.map(|text| text.parse().unwrap()),
            sum: sum.map(|text| text.parse().unwrap()),
            ..Rules::default()
        };
        complete(&text.parse().unwrap(), &rules, Goal::Uniqueness, &Budget::unlimited()).unwrap()
    }

    #[test]
    fn known_cases_have_their_one_answer() {
        for (puzzle, answer) in [
            ("2/3 . .; . 5/12 .; 1/3 . .", "2/3 1/12 1/2; 1/4 5/12 7/12; 1/3 3/4 1/6"),
            ("0.8 . .; . 0.5 .; 0.4 . .", "0.8 0.1 0.6; 0.3 0.5 0.7; 0.4 0.9 0.2"),
            (". 19 96; 1 . .; . . .", "200 19 96; 1 105 209; 114 191 10"),
            ("16 . . 13; . . 11 .; 9 . . .; . . . 1", "16 3 2 13; 5 10 11 8; 9 6 7 12; 4 15 14 1"),
        ] {
            let verdict = completed(puzzle, None, None).verdict;
            assert_eq!(
                (verdict.status, verdict.solutions[0].to_string()),
                (Status::Unique, answer.to_owned())
            );
        }
    }

    #[test]
    fn none_several_and_infinitely_many_are_told_apart() {
        assert_eq!(completed("8 . .; . 5 .; . . 2", None, None).verdict.status, Status::Multiple);
        let family = completed("8 . .; . 5 .; . . 2", Some("any"), None);
        assert_eq!(
            (family.verdict.status, &family.family.unwrap().formulas[0][..]),
            (Status::Infinite, &["8", "a", "7-a"].map(String::from)[..])
        );
        assert_eq!(
            completed("8 . .; . 5 .; . . 3", None, Some("15")).reason.unwrap(),
            "the diagonal sums to 16, not 15"
        );
        let none = completed("4 5 6; . . .; . . .", None, None);
        assert_eq!(
            (none.verdict.status, none.numbers.to_string()),
            (Status::None, "1..9".to_owned())
        );
        assert_eq!(
            none.with_any_numbers.unwrap().verdict.solutions[0].to_string(),
            "4 5 6; 7 5 3; 4 5 6"
        );
        assert_eq!(
            completed(". . .; . . .; . . .", Some("1..8,12"), None).verdict.status,
            Status::None
        );
    }

    #[test]
    fn numbers_of_any_size_are_searched() {
        let huge = |offset: i64| format!("1{}{:02}", "0".repeat(40), offset);
        let set =
            format!("1,2,3,{},{},{},2{3}1,2{3}2,2{3}3", huge(1), huge(2), huge(3), "0".repeat(41));
        assert_eq!(
            completed(". . .; . . .; . . .", Some(&set), None).verdict.status,
            Status::Multiple
        );
    }

    #[test]
    fn large_squares_and_properties_are_completed() {
        for (order, properties) in [
            (12, vec![]),
            (7, vec![Property::Associative]),
            (5, vec![Property::Pandiagonal]),
            (7, vec![Property::Pandiagonal]),
            (11, vec![Property::Pandiagonal]),
            (8, vec![Property::MostPerfect]),
        ] {
            let mut partial = Partial::empty(order).unwrap();
            partial.0[quadrat_core::Cell::new(0, 1)] = Some(3.into());
            let completion = complete(
                &partial,
                &Rules { properties, ..Rules::default() },
                Goal::Uniqueness,
                &Budget::unlimited(),
            );
            assert_eq!(completion.unwrap().verdict.status, Status::Multiple, "order {order}");
        }
    }
}
