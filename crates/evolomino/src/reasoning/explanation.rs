//! A whole solution, step by step.

use quadrat_core::{Budget, CheckerVeto, Error, Goal, Grade, Language, Meter, Status, Stop};
use serde::Serialize;

use super::narrator::{Narration, Step};
use crate::shapes::{run_in, whole_board};
use crate::{Puzzle, Solution, solve};

/// How a person could solve a board.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Explanation {
    /// How many solutions the board has. With several, the steps decide only what they all share.
    pub status: Status,
    /// The grade of the hardest step, if the board has one solution and the steps finish it.
    pub grade: Option<Grade>,
    /// The steps, each the easiest that there is at its turn.
    pub steps: Vec<Step>,
    /// Whether the steps decide all that the solutions share. A wide open board is given up early.
    pub exhaustive: bool,
    /// What stopped the explanation early.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stopped: Option<Stop>,
}

/// Explains a board step by step.
pub fn explain(puzzle: &Puzzle, language: Language, budget: &Budget) -> Result<Explanation, Error> {
    let mut meter = Meter::start(budget);
    let verdict = solve(puzzle, Goal::Uniqueness, budget)?;
    let mut explanation = Explanation {
        status: verdict.status,
        grade: None,
        steps: Vec::new(),
        exhaustive: verdict.stopped.is_none(),
        stopped: verdict.stopped,
    };
    let Some(solution) = verdict.solutions.first().filter(|_| verdict.stopped.is_none()) else {
        return Ok(explanation);
    };
    let is_unique = verdict.status == Status::Unique;
    let narration = Narration {
        puzzle,
        known: Vec::new(),
        solution: solution.squares(),
        is_unique,
        language,
        max_steps: usize::MAX,
        steps: &mut explanation.steps,
        meter: &mut meter,
    };
    let outcome = run_in(whole_board(puzzle), narration);
    explanation.exhaustive = outcome.is_ok_and(|given_up| !given_up.search);
    explanation.stopped = outcome.err();
    verdict.solutions.iter().try_for_each(|solution| hold_against(&explanation.steps, solution))?;
    let hardest = explanation.steps.iter().map(|step| step.technique.grade()).max();
    explanation.grade =
        (is_unique && explanation.stopped.is_none()).then(|| hardest.unwrap_or(Grade::Easy));
    Ok(explanation)
}

/// No step is shown that a checked solution contradicts.
pub(super) fn hold_against(steps: &[Step], solution: &Solution) -> Result<(), CheckerVeto> {
    let full = solution.squares();
    let is_wrong = |step: &&Step| {
        let decides_nothing = step.squares.is_empty() && step.empty.is_empty();
        decides_nothing
            || step.squares.iter().any(|&cell| !full[cell])
            || step.empty.iter().any(|&cell| full[cell])
    };
    steps
        .iter()
        .find(is_wrong)
        .map_or(Ok(()), |step| Err(CheckerVeto::new(format!("This step is wrong: {}", step.text))))
}
