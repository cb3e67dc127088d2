//! A whole solution, step by step.

use quadrat_core::{Budget, Error, Goal, Grade, Grid, Language, Meter, Status, Stop};
use serde::Serialize;

use super::path::Path;
use super::position::{Board, Position};
use super::step::{Step, hold_against};
use super::stepper::Stepper;
use super::{effort, narrator};
use crate::shapes::{Bitboard, BitboardFn, cells_where, run_in, whole_board};
use crate::{Puzzle, solve};

/// How a person could solve a board.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Explanation {
    /// How many solutions the board has. With several, the steps decide only what they all share.
    pub status: Status,
    /// The grade of the hardest step, if the board has one solution and the steps finish it.
    pub grade: Option<Grade>,
    /// With a grade: the sum of the squares of the steps' efforts.
    pub difficulty: Option<u64>,
    /// The steps, each of the easiest grade that there is close by at its turn.
    pub steps: Vec<Step>,
    /// Whether the steps decide all that the solutions share. A wide open board is given up early.
    pub exhaustive: bool,
    /// What stopped the explanation early.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stopped: Option<Stop>,
}

/// Explains a board step by step.
pub fn explain(puzzle: &Puzzle, language: Language, budget: &Budget) -> Result<Explanation, Error> {
    language.scope(|| explained(puzzle, budget))
}

fn explained(puzzle: &Puzzle, budget: &Budget) -> Result<Explanation, Error> {
    let mut meter = Meter::start(budget);
    let verdict = solve(puzzle, Goal::Uniqueness, budget)?;
    let mut explanation = Explanation {
        status: verdict.status,
        grade: None,
        difficulty: None,
        steps: Vec::new(),
        exhaustive: verdict.stopped.is_none(),
        stopped: verdict.stopped,
    };
    let Some(solution) = verdict.solutions.first().filter(|_| verdict.stopped.is_none()) else {
        return Ok(explanation);
    };
    let explaining = Explaining {
        puzzle,
        solution: solution.squares(),
        meter: &mut meter,
        explanation: &mut explanation,
    };
    run_in(whole_board(puzzle), explaining);
    verdict.solutions.iter().try_for_each(|solution| hold_against(&explanation.steps, solution))?;
    if verdict.status == Status::Unique && explanation.stopped.is_none() {
        let efforts = explanation.steps.iter().map(|step| step.effort);
        explanation.grade = Some(effort::grade(efforts.clone().max().unwrap_or(0)));
        explanation.difficulty = Some(effort::difficulty(efforts));
    }
    Ok(explanation)
}

/// Takes steps from the clues until every cell that can be is decided.
struct Explaining<'a> {
    puzzle: &'a Puzzle,
    solution: &'a Grid<bool>,
    meter: &'a mut Meter,
    explanation: &'a mut Explanation,
}

impl BitboardFn for Explaining<'_> {
    type Output = ();

    fn run<B: Bitboard>(self) {
        let Self { puzzle, solution, meter, explanation } = self;
        let board = Board::<B>::of(puzzle);
        let squares = cells_where(solution, |&square| square);
        let mut path = Path::new(&board, Position::of_clues(puzzle), squares);
        let start = path.study.clone();
        let mut stepper = Stepper::new(puzzle, &[], solution, explanation.status == Status::Unique);
        explanation.stopped = loop {
            match stepper.next(&mut path, meter) {
                // A step that decides nothing claims a contradiction, which the caller's check reports.
                Ok(Some(step)) if step.decides.is_none() => {
                    break {
                        path.take(step);
                        None
                    };
                }
                Ok(Some(step)) => path.take(step),
                outcome => break outcome.err(),
            }
        };
        path.tell_apart(B::FULL);
        explanation.exhaustive = explanation.stopped.is_none() && !stepper.given_up.search;
        explanation.steps = narrator::tell(&start, &path.steps);
    }
}
