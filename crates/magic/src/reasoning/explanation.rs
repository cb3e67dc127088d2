//! Takes one step after another, until the square is full or nothing more follows.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use quadrat_core::{
    Budget, Cell, CheckerVeto, Error, Goal, Grade, Language, Meter, Status, Stop, pick,
    require_order, say,
};
use serde::{Serialize, Serializer};

use super::board::Board;
use super::finding::{Finding, Outcome, Why};
use super::words::Words;
use super::{Step, Technique, families, mistakes};
use crate::check::verify_answer;
use crate::completion::verdict;
use crate::task::Task;
use crate::{Expression, Number, Numbers, Partial, Property, Rules, Square, Unknowns, symmetries};

/// The orders that are explained. Above 5, expect long steps.
pub const EXPLAINED_ORDERS: RangeInclusive<usize> = 3..=9;

/// The reasoning about one square.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Explanation {
    /// How many completions there are, as a search confirms.
    pub status: Status,
    /// The steps, in order.
    pub steps: Vec<Step>,
    /// The square that they lead to.
    pub square: Option<Square>,
    /// That of the hardest step, if there is exactly one completion.
    pub grade: Option<Grade>,
    /// The numbers that were used.
    pub numbers: Numbers,
    /// Whether they were assumed, as none were named.
    pub assumed: bool,
    /// For order 3 with a set: each number, with the groups of three with the magic sum that it is in.
    #[serde(skip_serializing_if = "Option::is_none", serialize_with = "by_name")]
    pub families: Option<BTreeMap<Number, Vec<Vec<Number>>>>,
    /// For order 3 from its numbers alone: all eight squares.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub squares: Vec<Square>,
    /// What stopped the reasoning before its end.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stopped: Option<Stop>,
    /// The value of each letter that the only completion fixes.
    #[serde(skip_serializing_if = "Unknowns::is_empty")]
    pub unknowns: Unknowns,
    /// The cells that hold letters, with their expressions.
    #[serde(skip)]
    pub expressions: BTreeMap<Cell, Expression>,
    /// The sum that the rules gave.
    #[serde(skip)]
    pub given_sum: Option<Number>,
}

fn by_name<S: Serializer>(
    families: &Option<families::Families>,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    serializer
        .collect_map(families.iter().flatten().map(|(number, family)| (number.to_string(), family)))
}

/// Explains a square; for the one of order 3 from its numbers alone, give [`Partial::empty`].
pub fn explain(
    partial: &Partial,
    rules: &Rules,
    language: Language,
    budget: &Budget,
) -> Result<Explanation, Error> {
    language
        .scope(|| narrate(&explainable(partial, rules)?, rules, false, &mut Meter::start(budget)))
}

/// The easiest grade up to `hardest` whose techniques fill the square, short of suppositions.
pub(crate) fn grade_by_deduction(
    task: &Task,
    hardest: Grade,
    meter: &mut Meter,
) -> Result<Option<Grade>, Stop> {
    let mut board = Board { task: task.clone() };
    let mut findings = Vec::new();
    let is_filled =
        board.propagate(hardest, &mut findings, meter)? && board.blanks().next().is_none();
    Ok(is_filled.then(|| findings.iter().map(Finding::grade).max().unwrap_or(Grade::Easy)))
}

pub(crate) fn explainable(partial: &Partial, rules: &Rules) -> Result<Task, Error> {
    require_order(partial.order(), EXPLAINED_ORDERS, pick("explain", "explicar"))?;
    if rules.pool.is_some() {
        return Err(Error::Invalid(say!(
            "the techniques do not use a pool",
            "as técnicas não escolhem números de um conjunto"
        )));
    }
    match rules.properties.iter().find(|&&property| property != Property::Normal) {
        Some(property) => Err(Error::Invalid(say!(
            "the techniques do not use the property {}",
            "as técnicas não usam a propriedade {}",
            property.name()
        ))),
        None => Task::new(partial, rules),
    }
}

impl Explanation {
    fn of(task: &Task) -> Self {
        let has_families = task.order() == 3;
        Self {
            status: Status::Unknown,
            steps: Vec::new(),
            square: None,
            grade: None,
            numbers: task.numbers.clone(),
            assumed: task.is_assumed,
            families: task
                .set
                .as_ref()
                .zip(task.sum_of_set())
                .filter(|_| has_families)
                .map(|(set, sum)| families::families(set, &sum)),
            squares: Vec::new(),
            stopped: None,
            unknowns: Unknowns::new(),
            expressions: task.expressions.clone(),
            given_sum: task.sum.clone(),
        }
    }
}

pub(super) fn narrate(
    task: &Task,
    rules: &Rules,
    only_next: bool,
    meter: &mut Meter,
) -> Result<Explanation, Error> {
    let words = Words { spelling: &task.spelling, order: task.order() };
    let mut explanation = Explanation::of(task);
    let mut board = Board { task: task.clone() };
    match reason(&mut board, &mut explanation, rules, &words, only_next, meter) {
        Err(Error::Stopped(stop)) => {
            (explanation.status, explanation.stopped) = (Status::Unknown, Some(stop))
        }
        other => other?,
    }
    let is_refuted =
        explanation.steps.iter().any(|step| step.technique == Technique::Contradiction);
    // A full grid may be the user's wrong one, until the search has said otherwise.
    let has_square = !matches!(explanation.status, Status::None | Status::Unknown);
    explanation.square = board.task.partial.to_square().filter(|_| has_square);
    explanation.square.iter().try_for_each(|square| verify_answer(square, task))?;
    if is_refuted && has_square {
        return Err(CheckerVeto::new(pick(
            "The reasoning refutes a square that exists.",
            "O raciocínio refuta um quadrado que existe.",
        ))
        .into());
    }
    if let Some(square) = explanation.square.as_ref().filter(|_| {
        explanation.steps.last().is_some_and(|step| step.technique == Technique::Symmetry)
    }) {
        explanation.squares = symmetries(square)?.squares;
    }
    if explanation.status == Status::Unique {
        explanation.unknowns =
            explanation.square.iter().flat_map(|square| task.unknowns(square)).collect();
        explanation.grade =
            explanation.steps.iter().map(|step| step.grade).max().or(Some(Grade::Easy));
    }
    Ok(explanation)
}

fn reason(
    board: &mut Board,
    explanation: &mut Explanation,
    rules: &Rules,
    words: &Words,
    only_next: bool,
    meter: &mut Meter,
) -> Result<(), Error> {
    let task = board.task.clone();
    let steps = &mut explanation.steps;
    explanation.status = verdict(&task, Goal::Uniqueness, meter)?.status;
    let is_empty = task.is_empty();
    let families = explanation.families.as_ref().filter(|families| is_empty && families.len() == 9);
    let only_next = only_next && explanation.status != Status::None;
    while let Some(finding) = match families {
        Some(families) if board.task.sum.is_some() && board.task.sum == task.sum_of_set() => {
            return Ok(families::derive(board, families, words, steps, meter)?);
        }
        _ => next_finding(board, meter)?,
    } {
        board.apply(&finding);
        steps.push(words.step(&finding, ""));
        match finding.result {
            Outcome::Impossible => {
                steps.extend(mistakes::blame(&task, rules, words, meter)?);
                return Ok(());
            }
            Outcome::Place(..) | Outcome::PlaceAll(_) if only_next => return Ok(()),
            _ => {}
        }
    }
    if let Some(cell) = board.blanks().next() {
        let text = say!(
            "The lines say nothing more: {} can be any number, so there are infinitely many squares.",
            "As somas não dizem mais nada: na {} pode ir qualquer número; logo há infinitos quadrados.",
            words.cell(cell)
        );
        steps.push(Step::new(Technique::Choice, text));
    }
    Ok(())
}

/// A deduction, or else a choice or an analysis of cases. `None` when the square is full, or free.
fn next_finding(board: &Board, meter: &mut Meter) -> Result<Option<Finding>, Error> {
    let deduced = board.next(Grade::Hard, meter)?;
    if deduced.is_some() || board.task.set.is_none() || board.blanks().next().is_none() {
        return Ok(deduced);
    }
    let solutions = verdict(&board.task, Goal::Uniqueness, meter)?.solutions;
    let [one, other] = &solutions[..] else { return Ok(board.by_cases(solutions.first(), meter)?) };
    let cell = board
        .cells_by_fewest_candidates(meter)?
        .into_iter()
        .map(|(cell, _)| cell)
        .find(|&cell| one.0[cell] != other.0[cell]);
    Ok(cell.map(|cell| {
        board.finding(
            Why::Choice(other.0[cell].clone()),
            [],
            Outcome::Place(cell, one.0[cell].clone()),
        )
    }))
}
