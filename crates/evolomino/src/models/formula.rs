//! A board as a formula in conjunctive normal form, within a limit on its size.

use std::io::{self, Write};

use quadrat_core::{Budget, Error, Meter, say};

use super::clauses::Clauses;
use super::encoder::{Encoder, square};
use crate::{Puzzle, Solution};

/// A formula with more clauses is refused. Its file would pass 200 MB.
pub const MAX_CLAUSES: usize = 10_000_000;
/// The encoder may work for a while without adding a clause.
const STEPS_PER_LOOK: usize = 256;

/// The rules and the clues of a board as clauses. Variable (row − 1) × width + column says that the
/// cell holds a square, and the models give those variables exactly the board's solutions.
#[derive(Clone, Debug)]
pub struct Formula {
    pub(super) puzzle: Puzzle,
    pub(super) clauses: Clauses,
}

impl Formula {
    /// The same board always gives the same formula, within one version.
    pub fn new(puzzle: &Puzzle, budget: &Budget) -> Result<Self, Error> {
        let (mut meter, mut seen) = (Meter::start(budget), 0);
        let mut look = |&Clauses { variables, count, .. }: &Clauses| {
            if count > MAX_CLAUSES {
                return Err(Error::TooLarge(say!(
                    "the formula is too large: a part of it has {count} clauses on {variables} variables, and the limit is {MAX_CLAUSES} clauses",
                    "a fórmula é grande demais: uma parte dela já tem {count} cláusulas e {variables} variáveis, e o limite é de {MAX_CLAUSES} cláusulas"
                )));
            }
            Ok(meter.spend(STEPS_PER_LOOK + count - std::mem::replace(&mut seen, count))?)
        };
        let mut encoder = Encoder::new(puzzle, &mut look);
        encoder.encode()?;
        Ok(Self { puzzle: puzzle.clone(), clauses: encoder.clauses })
    }

    /// The number of variables.
    pub fn variables(&self) -> usize {
        self.clauses.variables
    }

    /// The number of clauses.
    pub fn clauses(&self) -> usize {
        self.clauses.count
    }

    /// Adds a last clause, that some cell differs from `solution`.
    pub fn forbid(&mut self, solution: &Solution) {
        let squares = solution.squares();
        let as_it_is = |cell| square(&self.puzzle, cell) * if squares[cell] { 1 } else { -1 };
        self.clauses.imply(&Vec::from_iter(squares.cells().map(as_it_is)), []);
    }

    /// Writes it in the DIMACS format.
    pub fn write_dimacs(&self, out: &mut dyn Write) -> io::Result<()> {
        writeln!(out, "c {}", self.puzzle.to_url())?;
        writeln!(out, "c square(r, c) = (r - 1) * {} + c", self.puzzle.width())?;
        writeln!(out, "p cnf {} {}", self.variables(), self.clauses())?;
        self.clauses.write(out)
    }
}
