//! The integer programme of Nikolaev and Myasnikov (arXiv:2603.09483); docs/ilp.md sets it out.

mod constraints;
mod regions;
#[cfg(test)]
mod tests;
mod variables;

use quadrat_core::{Budget, Count, Error, Grid, Meter, Stop};
use quadrat_milp::{Model, Name, Outcome, Sense, Solver, Var};

use self::constraints::Builder;
pub use self::regions::MAX_CONSTRAINTS;
use self::variables::Variables;
use crate::{Goal, Puzzle, Solution, Verdict};

/// The integer programme of one board.
#[derive(Clone, Debug)]
pub struct Programme {
    puzzle: Puzzle,
    model: Model,
    squares: Grid<Var>,
    /// The solutions that have been cut off.
    excluded: Vec<Solution>,
}

impl Programme {
    /// Builds the programme, unless it would be too large.
    pub fn new(puzzle: &Puzzle) -> Result<Self, Error> {
        Ok(Self::build(puzzle, &mut Meter::start(&Budget::unlimited()))??)
    }

    /// The variables and constraints, to look at or to write to a file.
    pub fn model(&self) -> &Model {
        &self.model
    }

    fn build(puzzle: &Puzzle, meter: &mut Meter) -> Result<Result<Self, Stop>, Error> {
        let regions = regions::within_limit(puzzle).ok_or_else(|| {
            Error::TooLarge(format!(
                "this board's integer programme would have more than {MAX_CONSTRAINTS} constraints: \
                 use a smaller board, or the native engine"
            ))
        })?;
        let mut model = Model::default();
        let variables = Variables::new(puzzle, regions, &mut model);
        let built = Builder { puzzle, variables: &variables, model: &mut model, meter }.add_all();
        Ok(built.map(|()| Self {
            puzzle: puzzle.clone(),
            model,
            squares: variables.squares,
            excluded: Vec::new(),
        }))
    }

    /// Finds a solution that has not been found before, and cuts it off.
    fn next_solution(
        &mut self,
        solver: &mut dyn Solver,
        meter: &mut Meter,
    ) -> Result<Result<Option<Solution>, Stop>, Error> {
        let outcome = match meter.remaining() {
            Ok(budget) => solver.solve(&self.model, &budget)?,
            Err(stop) => Outcome::Stopped(stop),
        };
        let values = match outcome {
            Outcome::Feasible(values) if values.len() == self.model.variables().len() => values,
            Outcome::Feasible(_) => {
                return Err(Error::Solver("the solver gave the wrong number of values".to_owned()));
            }
            Outcome::Infeasible => return Ok(Ok(None)),
            Outcome::Stopped(stop) => return Ok(Err(stop)),
        };
        let solution = Solution::checked(
            &self.puzzle,
            self.squares.map(|square| values[square.index()] == 1),
        )?;
        if self.excluded.contains(&solution) {
            return Err(Error::Solver(
                "the solver gave a solution that had been cut off".to_owned(),
            ));
        }
        self.cut_off(&solution);
        Ok(Ok(Some(solution)))
    }

    /// At least one cell differs from `solution`.
    fn cut_off(&mut self, solution: &Solution) {
        let full = solution.squares();
        let terms = full.cells().map(|cell| (if full[cell] { -1 } else { 1 }, self.squares[cell]));
        let squares = full.cells().filter(|&cell| full[cell]).count() as i32;
        let number = self.excluded.len();
        let name = Name::new("differs_#_#", [(number >> 15) as i16, (number & 0x7fff) as i16]);
        self.model.constrain("differs", name, terms, Sense::AtLeast, 1 - squares);
        self.excluded.push(solution.clone());
    }
}

/// Solves a board with the integer programme. Uniqueness is proved by cutting off the first
/// solution and solving again. The budget covers building the model and both solves.
pub fn solve(
    puzzle: &Puzzle,
    goal: Goal,
    solver: &mut dyn Solver,
    budget: &Budget,
) -> Result<Verdict, Error> {
    let mut meter = Meter::start(budget);
    let mut programme = Programme::build(puzzle, &mut meter)?;
    Verdict::settle(goal, || match &mut programme {
        Ok(programme) => programme.next_solution(solver, &mut meter),
        Err(stop) => Ok(Err(*stop)),
    })
}

/// Counts the solutions of a board by cutting off one after another, up to `limit`.
pub fn count(
    puzzle: &Puzzle,
    limit: Option<u128>,
    solver: &mut dyn Solver,
    budget: &Budget,
) -> Result<Count, Error> {
    let mut meter = Meter::start(budget);
    let mut programme = match Programme::build(puzzle, &mut meter)? {
        Ok(programme) => programme,
        Err(stop) => return Ok(Count::new(0, Err(stop))),
    };
    let mut count = 0;
    while limit != Some(count) {
        match programme.next_solution(solver, &mut meter)? {
            Ok(Some(_)) => count += 1,
            end => return Ok(Count::new(count, end.map(|_| true))),
        }
        meter.found(1);
    }
    Ok(Count::new(count, Ok(false)))
}
