//! The next thing to tell a player who is part-way through.

use quadrat_core::{Budget, Cell, Error, Goal, Grid, Language, Meter, Status, Stop, WrongMark};
use serde::Serialize;

use super::lead_up::{Aim, LeadUp, Told};
use super::step::{Step, hold_against};
use super::stepper::GivenUp;
use super::technique::Technique;
use super::words;
use crate::shapes::{run_in, whole_board};
use crate::{Clue, IncrementalSolver, Mark, Puzzle, Solution, check, solve};

/// The next thing to tell a player.
pub type Hint = quadrat_core::Hint<Step>;

/// A hint, with the reasoning behind it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Advice {
    /// The hint.
    #[serde(flatten)]
    pub hint: Hint,
    /// For a step: those that it builds on, which only find empty cells.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub first: Vec<Step>,
    /// For a wrong mark: steps from the right marks, of which the last contradicts it.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub because: Vec<Step>,
    /// The marks that those steps do without: the wrong one, and any others that a solution lacks.
    #[serde(skip)]
    pub set_aside: Vec<Cell>,
    /// The unmarked cells that the steps take to be empty, as a square there would give a block a
    /// second square on an arrow.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub plainly_empty: Vec<Cell>,
}

/// Where to look and what to try, without the result.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Nudge {
    /// What to try.
    pub technique: Technique,
    /// Where to look.
    pub place: Cell,
    /// Both, in one sentence.
    pub text: String,
}

impl Step {
    /// The place and the technique of the step.
    pub fn nudge(&self, language: Language) -> Nudge {
        let Self { technique, place, .. } = *self;
        Nudge { technique, place, text: language.scope(|| words::nudge(place, technique)) }
    }
}

impl From<Hint> for Advice {
    fn from(hint: Hint) -> Self {
        Self {
            hint,
            first: Vec::new(),
            because: Vec::new(),
            set_aside: Vec::new(),
            plainly_empty: Vec::new(),
        }
    }
}

/// The first wrong mark, or else the next step that finds a square. A player who has marked a cell
/// empty may instead be told the one empty cell that leads there.
pub fn hint(
    puzzle: &Puzzle,
    marks: &Grid<Mark>,
    language: Language,
    budget: &Budget,
) -> Result<Hint, Error> {
    Ok(advise(puzzle, marks, language, budget)?.hint)
}

/// The same as [`hint`], with the steps that lead up to it.
pub fn advise(
    puzzle: &Puzzle,
    marks: &Grid<Mark>,
    language: Language,
    budget: &Budget,
) -> Result<Advice, Error> {
    if check(puzzle, marks)?.valid {
        return Ok(Hint::Solved.into());
    }
    let known: Vec<_> = marks
        .cells()
        .filter(|&cell| marks[cell] != Mark::Undecided)
        .map(|cell| (cell, marks[cell] == Mark::Square))
        .collect();
    let solver = IncrementalSolver::new(puzzle);
    let mut adviser = Adviser { puzzle, solver, meter: Meter::start(budget) };
    match language.scope(|| adviser.advise(&known)) {
        Err(Error::Stopped(stopped)) => Ok(Hint::Unknown { stopped }.into()),
        advice => advice,
    }
}

struct Adviser<'a> {
    puzzle: &'a Puzzle,
    solver: IncrementalSolver,
    meter: Meter,
}

impl Adviser<'_> {
    fn advise(&mut self, known: &[(Cell, bool)]) -> Result<Advice, Error> {
        let Some(squares) = self.solver.find(known, &mut self.meter)? else {
            return self.wrong_mark(known);
        };
        let is_blank = |cell: Cell| self.puzzle.clues()[cell] == Clue::Blank;
        let marks_empty = known.iter().any(|&(cell, is_square)| !is_square && is_blank(cell));
        let Told { steps: mut first, plainly_empty, .. } =
            self.lead_up(known, squares, Aim::Progress { marks_empty })?;
        let hint = first.pop().map_or(Hint::Multiple, Hint::Step);
        Ok(Advice { first, plainly_empty, ..hint.into() })
    }

    /// `squares` is a solution that agrees with `known`.
    fn lead_up(
        &mut self,
        known: &[(Cell, bool)],
        squares: Grid<bool>,
        aim: Aim,
    ) -> Result<Told, Error> {
        let puzzle = self.puzzle;
        let checked = Solution::checked(puzzle, squares)?;
        let solution = checked.squares();
        let look = |is_unique, meter: &mut Meter| {
            let lead_up = LeadUp { puzzle, known, solution, is_unique, aim, meter };
            run_in(whole_board(puzzle), lead_up)
        };
        // Proving a board unique takes longer than most hints, so it waits until the answer matters.
        let mut told = look(false, &mut self.meter)?;
        if told.given_up != GivenUp::default() {
            let verdict = solve(puzzle, Goal::Uniqueness, &self.meter.remaining()?)?;
            if let Some(stopped) = verdict.stopped {
                return Err(stopped.into());
            } else if verdict.status == Status::Unique {
                told = look(true, &mut self.meter)?;
            }
        }
        hold_against(&told.steps, &checked)?;
        Ok(told)
    }

    /// No solution has all of the `known` marks.
    fn wrong_mark(&mut self, known: &[(Cell, bool)]) -> Result<Advice, Error> {
        let Some((index, squares)) = self.first_wrong(known)? else { return Ok(Hint::None.into()) };
        let (cell, is_square) = known[index];
        if self.puzzle.clues()[cell] != Clue::Blank {
            let text = words::against_clue(cell, is_square);
            return Ok(Hint::Wrong(WrongMark::new(cell, text)).into());
        }
        let depends_on_others = self.solver.find(&[(cell, is_square)], &mut self.meter)?.is_some();
        let text = words::wrong_mark(cell, is_square, depends_on_others);
        let is_right = |&(cell, is_square): &(Cell, bool)| squares[cell] == is_square;
        let (right, others): (Vec<_>, Vec<_>) = known.iter().copied().partition(is_right);
        let set_aside = others.into_iter().map(|(cell, _)| cell).collect();
        // The mark is known to be wrong even if time runs out for saying why.
        let told = match self.lead_up(&right, squares, Aim::Cell(cell)) {
            Err(Error::Stopped(_)) => Told::default(),
            told => told?,
        };
        let hint = Hint::Wrong(WrongMark::new(cell, text));
        Ok(Advice {
            because: told.steps,
            set_aside,
            plainly_empty: told.plainly_empty,
            ..hint.into()
        })
    }

    /// The first mark that no solution has together with those before it, and a solution with those.
    fn first_wrong(&mut self, known: &[(Cell, bool)]) -> Result<Option<(usize, Grid<bool>)>, Stop> {
        let (mut found, mut asked) = (None, 0);
        while asked < known.len() || found.is_none() {
            let Some(squares) = self.solver.find(&known[..asked], &mut self.meter)? else { break };
            let is_wrong = |&(cell, is_square): &(Cell, bool)| squares[cell] != is_square;
            let Some(index) = known.iter().position(is_wrong) else { break };
            (found, asked) = (Some((index, squares)), index + 1);
        }
        Ok(found)
    }
}
