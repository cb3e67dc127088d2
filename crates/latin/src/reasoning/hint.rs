//! The next thing to tell a pupil who is part-way through.

use quadrat_core::{Budget, Error, Goal, Language, Status, WrongMark, say};

use super::board::{Board, Exclusion, Mark};
use super::explanation::narrate;
use super::narrator::Narrator;
use super::{Step, Technique};
use crate::{Partial, complete_set};

/// The next thing to tell a pupil.
pub type Hint = quadrat_core::Hint<Step>;

/// The first wrong entry of `answer`, without its right symbol, or else the step to the next
/// symbol. `answer` is the puzzle, one square or an orthogonal set, as it has been filled so far.
pub fn hint(
    puzzle: &[Partial],
    answer: &[Partial],
    language: Language,
    budget: &Budget,
) -> Result<Hint, Error> {
    match language.scope(|| next(puzzle, answer, &budget.clone().started())) {
        Err(Error::Stopped(stopped)) => Ok(Hint::Unknown { stopped }),
        hint => hint,
    }
}

fn next(puzzle: &[Partial], answer: &[Partial], budget: &Budget) -> Result<Hint, Error> {
    let entries = entries(puzzle, answer)?;
    let solution_of = |squares: &[Partial]| {
        let mut verdict = complete_set(squares, Goal::FirstSolution, budget)?.verdict;
        verdict.stopped.map_or(Ok(verdict.solutions.pop()), |stop| Err(Error::from(stop)))
    };
    let Some(mut solution) = solution_of(puzzle)? else { return Ok(Hint::None) };
    let mut board = Board::of(puzzle);
    for mark in entries {
        let wrong = Hint::Wrong(WrongMark::new(mark.cell, why_wrong(puzzle, &board, mark)));
        if !board.allows(mark) {
            return Ok(wrong);
        }
        board.place(mark);
        if usize::from(solution[mark.square].cells[mark.cell]) != mark.symbol {
            let Some(other) = solution_of(&board.to_partials(puzzle))? else { return Ok(wrong) };
            solution = other;
        }
    }
    let explanation = narrate(&board.to_partials(puzzle), true, budget)?;
    Ok(match (explanation.stopped, explanation.status) {
        (Some(stopped), _) => Hint::Unknown { stopped },
        (_, Status::Unique) if board.blanks == 0 => Hint::Solved,
        _ => as_one_step(explanation.steps).map_or(Hint::Multiple, Hint::Step),
    })
}

/// What `answer` adds to the clues, in reading order.
fn entries(puzzle: &[Partial], answer: &[Partial]) -> Result<Vec<Mark>, Error> {
    let sizes = |squares: &[Partial]| Vec::from_iter(squares.iter().map(Partial::order));
    if sizes(answer) != sizes(puzzle) {
        return Err(Error::Invalid(say!(
            "the answer must have as many squares as the puzzle, and as many rows",
            "a resposta deve ter tantos quadrados e tantas linhas quanto o problema"
        )));
    }
    let mut marks = Vec::new();
    for (square, (given, filled)) in puzzle.iter().zip(answer).enumerate() {
        for (cell, symbol) in filled.clues() {
            let name = filled.symbols.name(symbol);
            let symbol =
                given.symbols.names().position(|known| known == name).ok_or_else(|| {
                    Error::Invalid(say!(
                        "the answer has \"{name}\" at {cell}, which is no symbol of the puzzle",
                        "a resposta tem \"{name}\" na {cell}, que não é um símbolo do problema"
                    ))
                })?;
            match given.cells[cell].map(usize::from) {
                None => marks.push(Mark { square, cell, symbol }),
                Some(clue) if clue == symbol => {}
                Some(_) => {
                    return Err(Error::Invalid(say!(
                        "the answer changes the clue at {cell}",
                        "a resposta muda a pista da {cell}"
                    )));
                }
            }
        }
    }
    Ok(marks)
}

fn why_wrong(puzzle: &[Partial], board: &Board, mark: Mark) -> String {
    let narrator = Narrator { puzzle, board };
    let why = match board.bar(mark) {
        Exclusion::Row(cell) | Exclusion::Column(cell) => {
            say!("it is at {cell} too", "ele também está na {cell}")
        }
        Exclusion::Pair { cell, .. } => {
            say!("it repeats the pair at {cell}", "ele repete o par da {cell}")
        }
        Exclusion::Struck => say!(
            "no answer has it with the other entries",
            "nenhuma resposta o tem junto com os outros símbolos"
        ),
    };
    let (name, cell) = (narrator.name(mark), mark.cell);
    narrator.sentence(
        Some(mark.square),
        &say!("the {name} at {cell} is wrong: {why}", "o {name} da {cell} está errado: {why}"),
    )
}

/// The step that places a symbol, with those that prepare it. `None` if there is a choice instead.
fn as_one_step(steps: Vec<Step>) -> Option<Step> {
    let joined = steps.into_iter().reduce(|before, step| Step {
        text: format!("{} {}", before.text, step.text),
        grade: before.grade.max(step.grade),
        struck: [before.struck, step.struck].concat(),
        candidates: [before.candidates, step.candidates].concat(),
        ..step
    });
    joined.filter(|step| step.technique != Technique::Choice)
}
