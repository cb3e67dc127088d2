//! The integer programme of Nikolaev and Myasnikov (arXiv:2603.09483); docs/ilp.md sets it out.

mod constraints;
mod regions;
mod variables;

use std::collections::HashSet;
use std::ops::ControlFlow;

use quadrat_core::{Budget, Count, Error, Grid, Meter, Stop, pick, say};
use quadrat_milp::{Model, Name, Outcome, Sense, Solver, Var};

use self::constraints::Builder;
pub use self::regions::MAX_CONSTRAINTS;
use self::variables::Variables;
use crate::{Goal, Puzzle, Solution, Verdict};

/// The integer programme of one board.
#[derive(Clone, Debug)]
pub struct Programme {
    model: Model,
    found: Found,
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
            Error::TooLarge(say!(
                "this board's integer programme would have more than {MAX_CONSTRAINTS} constraints: \
                 use a smaller board, or the native engine", "o programa inteiro deste tabuleiro teria mais de {MAX_CONSTRAINTS} restrições: use um tabuleiro menor, ou o motor nativo"
            ))
        })?;
        let mut model = Model::default();
        let variables = Variables::new(puzzle, regions, &mut model);
        let built = Builder { puzzle, variables: &variables, model: &mut model, meter }.add_all();
        Ok(built.map(|()| Self {
            model,
            found: Found {
                puzzle: puzzle.clone(),
                squares: variables.squares,
                excluded: HashSet::new(),
            },
        }))
    }

    /// Finds a solution that has not been found before, and cuts it off.
    #[doc(hidden)]
    pub fn next_solution(
        &mut self,
        solver: &mut dyn Solver,
        meter: &mut Meter,
    ) -> Result<Result<Option<Solution>, Stop>, Error> {
        let outcome = match meter.remaining() {
            Ok(budget) => solver.solve(&self.model, &budget)?,
            Err(stop) => Outcome::Stopped(stop),
        };
        match outcome {
            Outcome::Feasible(values) => Ok(Ok(Some(self.found.admit(&mut self.model, &values)?))),
            Outcome::Infeasible => Ok(Ok(None)),
            Outcome::Stopped(stop) => Ok(Err(stop)),
        }
    }
}

/// The solutions that a solver has given so far.
#[derive(Clone, Debug)]
struct Found {
    puzzle: Puzzle,
    /// The variable of each cell's square.
    squares: Grid<Var>,
    excluded: HashSet<Solution>,
}

impl Found {
    /// Checks the solver's `values`, and cuts their solution off.
    fn admit(&mut self, model: &mut Model, values: &[i32]) -> Result<Solution, Error> {
        let fault =
            |what: &str| Error::Solver(say!("the solver gave {what}", "o resolvedor deu {what}"));
        if values.len() != model.variables().len() {
            return Err(fault(pick("the wrong number of values", "um número errado de valores")));
        }
        let squares = self.squares.map(|square| values[square.index()] == 1);
        let solution = Solution::checked(&self.puzzle, squares)?;
        if self.excluded.contains(&solution) {
            return Err(fault(pick(
                "a solution that had been cut off",
                "uma solução que já tinha sido excluída",
            )));
        }
        self.cut_off(model, &solution);
        Ok(solution)
    }

    /// At least one cell differs from `solution`.
    fn cut_off(&mut self, model: &mut Model, solution: &Solution) {
        let full = solution.squares();
        let terms = full.cells().map(|cell| (if full[cell] { -1 } else { 1 }, self.squares[cell]));
        let squares = full.cells().filter(|&cell| full[cell]).count() as i32;
        let number = self.excluded.len();
        let name = Name::new("differs_#_#", [(number >> 15) as i16, (number & 0x7fff) as i16]);
        model.constrain("differs", name, terms, Sense::AtLeast, 1 - squares);
        self.excluded.insert(solution.clone());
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
    let ready =
        Programme::build(puzzle, &mut meter)?.and_then(|built| Ok((built, meter.remaining()?)));
    let (Programme { mut model, mut found }, budget) = match ready {
        Ok(_) if limit == Some(0) => return Ok(Count::new(0, Ok(false))),
        Ok(ready) => ready,
        Err(stop) => return Ok(Count::new(0, Err(stop))),
    };
    let mut count = 0;
    let mut fault = None;
    let outcome = solver.solve_repeatedly(&mut model, &budget, &mut |model, values| {
        if let Err(error) = found.admit(model, values) {
            fault = Some(error);
            return ControlFlow::Break(());
        }
        count += 1;
        meter.found(1);
        if limit == Some(count) { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    })?;
    let complete = match outcome {
        Outcome::Feasible(_) => Ok(false),
        Outcome::Infeasible => Ok(true),
        Outcome::Stopped(stop) => Err(stop),
    };
    fault.map_or(Ok(Count::new(count, complete)), Err)
}
