//! Takes one step after another, until the squares are full or nothing more follows.

use std::ops::RangeInclusive;

use quadrat_core::{
    Budget, CheckerVeto, Error, Goal, Grade, Language, Meter, Status, Stop, Verdict, pick,
    require_order, say,
};
use serde::Serialize;

use super::board::{Board, Mark};
use super::finding::Finding;
use super::narrator::Narrator;
use super::{Step, Technique};
use crate::{Partial, Square, complete_set};

/// The orders that are explained.
pub const EXPLAINED_ORDERS: RangeInclusive<usize> = 1..=30;

/// The reasoning about one square, or one set of orthogonal squares.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Explanation {
    /// How many completions there are, as a search confirms.
    pub status: Status,
    /// The steps, in order.
    pub steps: Vec<Step>,
    /// The square that they lead to, if the puzzle is one square and has one completion.
    pub square: Option<Square>,
    /// The same for a set.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub squares: Vec<Square>,
    /// That of the hardest step, if there is exactly one completion.
    pub grade: Option<Grade>,
    /// What stopped the reasoning before its end.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stopped: Option<Stop>,
}

/// Explains one square, or several that are to be mutually orthogonal.
pub fn explain(
    puzzle: &[Partial],
    language: Language,
    budget: &Budget,
) -> Result<Explanation, Error> {
    language.scope(|| narrate(puzzle, false, budget))
}

/// With `only_next` it ends at the first symbol that it places.
pub(super) fn narrate(
    puzzle: &[Partial],
    only_next: bool,
    budget: &Budget,
) -> Result<Explanation, Error> {
    let order = puzzle.first().map_or(1, Partial::order);
    require_order(order, EXPLAINED_ORDERS, pick("explain", "explicar"))?;
    let mut meter = Meter::start(budget);
    let verdict = complete_set(puzzle, Goal::Uniqueness, budget)?.verdict;
    let mut steps = Vec::new();
    let stopped = verdict
        .stopped
        .or_else(|| reason(puzzle, &verdict, only_next, &mut steps, &mut meter).err());
    hold_against(&steps, &verdict)?;
    let status = if stopped.is_some() { Status::Unknown } else { verdict.status };
    let is_unique = status == Status::Unique;
    let mut squares = verdict.solutions.into_iter().find(|_| is_unique).unwrap_or_default();
    Ok(Explanation {
        status,
        grade: is_unique.then(|| steps.iter().map(|step| step.grade).max().unwrap_or(Grade::Easy)),
        steps,
        square: if puzzle.len() == 1 { squares.pop() } else { None },
        squares,
        stopped,
    })
}

fn reason(
    puzzle: &[Partial],
    verdict: &Verdict<Vec<Square>>,
    only_next: bool,
    steps: &mut Vec<Step>,
    meter: &mut Meter,
) -> Result<(), Stop> {
    let mut board = Board::of(puzzle);
    while board.blanks > 0 {
        let narrator = Narrator { puzzle, board: &board };
        let (square, cell) = board.blanks_by_candidates()[0];
        let mark_in = |solution: &[Square], square: usize, cell| Mark {
            square,
            cell,
            symbol: solution[square].cells[cell].into(),
        };
        let finding = match (next(&narrator, meter)?, &verdict.solutions[..]) {
            (Some(finding), _) => finding,
            (None, [only]) => Finding::Search(mark_in(only, square, cell)),
            (None, [one, other, ..]) => {
                let marks =
                    |(square, cell)| [one, other].map(|solution| mark_in(solution, square, cell));
                let mut marks = board.blanks_by_candidates().into_iter().map(marks);
                steps.extend(
                    marks.find(|[one, other]| one != other).map(|marks| narrator.choice(marks)),
                );
                break;
            }
            (None, []) => {
                let text = say!(
                    "A search of all the ways to go on, too long to print, finds no answer.",
                    "Uma busca por todas as continuações, longa demais para imprimir, não acha resposta."
                );
                steps.push(Step::new(Technique::Contradiction, Grade::Expert, text));
                break;
            }
        };
        steps.push(narrator.step(&finding));
        if finding.is_contradiction() || only_next && !finding.placed().is_empty() {
            break;
        }
        finding.apply(&mut board);
    }
    Ok(())
}

/// The easiest finding. Of those that only strike candidates, one that frees a symbol goes first.
fn next(narrator: &Narrator, meter: &mut Meter) -> Result<Option<Finding>, Stop> {
    let board = narrator.board;
    meter.spend(board.order * board.order)?;
    let plainness = |finding: &Finding| {
        (!finding.is_contradiction(), narrator.last_blank_of(finding).is_none())
    };
    if let Some(single) = board.singles(Grade::Medium).into_iter().min_by_key(plainness) {
        return Ok(Some(single));
    }
    let frees_nothing = |finding: &Finding| {
        let mut after = board.clone();
        finding.apply(&mut after);
        after.singles(Grade::Medium).is_empty()
    };
    match board.subsets().into_iter().min_by_key(frees_nothing) {
        None => board.by_cases(true, meter),
        subset => Ok(subset),
    }
}

/// Vetoes a step that one of the search's solutions belies.
fn hold_against(steps: &[Step], verdict: &Verdict<Vec<Square>>) -> Result<(), CheckerVeto> {
    let is_true = |step: &Step, solution: &[Square]| {
        let has = |entry: &super::Entry| {
            solution[entry.square.unwrap_or(1) - 1].symbol(entry.cell) == entry.value()
        };
        let refutes = matches!(step.technique, Technique::Contradiction | Technique::Cases)
            && step.placed.is_empty();
        step.placed.iter().all(has) && !step.struck.iter().any(has) && !refutes
    };
    let wrong =
        steps.iter().find(|step| !verdict.solutions.iter().all(|solution| is_true(step, solution)));
    wrong.map_or(Ok(()), |step| {
        Err(CheckerVeto::new(say!(
            "This step is wrong: {}",
            "Este passo está errado: {}",
            step.text
        )))
    })
}
