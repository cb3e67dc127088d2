//! The next thing to tell a pupil who is part-way through.

use quadrat_core::{Budget, Cell, Error, Goal, Language, Meter, Status, Verdict, WrongMark, say};

use super::explanation::{explainable, narrate};
use super::mistakes::wrong_entry;
use super::words::Words;
use super::{Step, Technique};
use crate::completion::verdict;
use crate::task::Task;
use crate::{Partial, Rules};

/// The next thing to tell a pupil.
pub type Hint = quadrat_core::Hint<Step>;

/// The first wrong entry of `answer`, without its right number, or else the step to the next
/// number. `answer` is the puzzle as it has been filled so far.
pub fn hint(
    puzzle: &Partial,
    answer: &Partial,
    rules: &Rules,
    language: Language,
    budget: &Budget,
) -> Result<Hint, Error> {
    language.scope(|| next(puzzle, answer, rules, budget))
}

fn next(puzzle: &Partial, answer: &Partial, rules: &Rules, budget: &Budget) -> Result<Hint, Error> {
    require_same_clues(puzzle, answer)?;
    let mut task = explainable(puzzle, rules)?;
    let mut meter = Meter::start(budget);
    match enter(&mut task, answer, &mut meter) {
        Ok(None) => {}
        Ok(Some(cell)) => {
            let words = Words { spelling: &task.spelling, order: task.order() };
            let text = wrong_entry(answer, cell, &Verdict::none(), &words).text;
            return Ok(Hint::Wrong(WrongMark::new(cell, text)));
        }
        Err(Error::Stopped(stopped)) => return Ok(Hint::Unknown { stopped }),
        Err(error) => return Err(error),
    }
    let explanation = narrate(&task, rules, true, &mut meter)?;
    Ok(match (explanation.stopped, explanation.status) {
        (Some(stopped), _) => Hint::Unknown { stopped },
        (_, Status::None) => Hint::None,
        _ if task.partial.to_square().is_some() => Hint::Solved,
        _ => up_to_a_number(explanation.steps).map_or(Hint::Multiple, Hint::Step),
    })
}

fn require_same_clues(puzzle: &Partial, answer: &Partial) -> Result<(), Error> {
    let (order, answer_order) = (puzzle.order(), answer.order());
    if answer_order != order {
        return Err(Error::Invalid(say!(
            "the answer has order {answer_order}, and the puzzle {order}",
            "a resposta tem ordem {answer_order}, e o problema, {order}"
        )));
    }
    let differs = |&cell: &Cell| {
        answer.0[cell].is_some() && puzzle.0[cell].is_some() && answer.0[cell] != puzzle.0[cell]
    };
    let changed = puzzle.0.cells().find(differs);
    changed.map_or(Ok(()), |cell| {
        Err(Error::Invalid(say!(
            "the answer changes the clue at {cell}",
            "a resposta muda a pista da {cell}"
        )))
    })
}

/// Adds the entries in reading order, up to the first after which no completion is left.
fn enter(task: &mut Task, answer: &Partial, meter: &mut Meter) -> Result<Option<Cell>, Error> {
    let is_possible = |task: &Task, meter: &mut Meter| {
        verdict(task, Goal::FirstSolution, meter).map(|verdict| verdict.status != Status::None)
    };
    if !is_possible(task, meter)? {
        return Ok(None);
    }
    for cell in answer.0.cells().filter(|&cell| answer.0[cell].is_some()) {
        if task.partial.0[cell].is_none() {
            task.partial.0[cell].clone_from(&answer.0[cell]);
            if !is_possible(task, meter)? {
                return Ok(Some(cell));
            }
        }
    }
    Ok(None)
}

/// The first step that places a number, with those that prepare it in its text. `None` if that
/// number is a choice.
fn up_to_a_number(mut steps: Vec<Step>) -> Option<Step> {
    steps.truncate(steps.iter().position(|step| !step.placed.is_empty())? + 1);
    let text = steps.iter().map(|step| step.text.as_str()).collect::<Vec<_>>().join(" ");
    let grade = steps.iter().map(|step| step.grade).max()?;
    let last = steps.pop().filter(|step| step.technique != Technique::Choice)?;
    Some(Step { text, grade, ..last })
}
