//! A proof in DRAT that a board has no solution, or no second one.
//!
//! Each clause that a SAT solver learns follows from the earlier ones by unit propagation, so the
//! list of them is the proof. Nothing here need be trusted: the user's checker replays it.

use std::cell::RefCell;
use std::io::{self, Write};

use batsat::{Callbacks, ClauseKind, Lit, Solver, SolverInterface, SolverOpts, lbool};
use quadrat_core::{Budget, CheckerVeto, Error, Meter, Stop, pick};

use super::Formula;
use super::clauses::{Clauses, Literal};
use crate::{Puzzle, Solution};

/// The proof is held until it is whole. This many literals take 400 MB.
const MAX_LITERALS: usize = 100_000_000;
/// What one decision of the search costs, in the steps of a budget.
const STEPS_PER_DECISION: usize = 256;

/// A formula that has no model, and the clauses that show it.
#[derive(Clone, Debug)]
pub struct Proof {
    formula: Formula,
    lemmas: Clauses,
}

impl Proof {
    /// The board's [`Formula`], with its solution forbidden if it has one.
    pub fn formula(&self) -> &Formula {
        &self.formula
    }

    /// The number of its steps, of which the last is the empty clause.
    pub fn lemmas(&self) -> usize {
        self.lemmas.count
    }

    /// Writes it in the text form of DRAT.
    pub fn write_drat(&self, out: &mut dyn Write) -> io::Result<()> {
        self.lemmas.write(out)
    }
}

/// Proves that `puzzle` has no solution but `solution`, or with `None` that it has none at all.
/// It fails with [`Error::Veto`] if that is false, and with [`Error::Stopped`] if the budget runs out.
pub fn prove(
    puzzle: &Puzzle,
    solution: Option<&Solution>,
    budget: &Budget,
) -> Result<Proof, Error> {
    let budget = &budget.clone().started();
    let mut formula = Formula::new(puzzle, budget)?;
    solution.inspect(|solution| formula.forbid(solution));
    let mut lemmas = Clauses::default();
    let meter = RefCell::new(Meter::start(budget));
    let mut solver = Solver::new(SolverOpts::default(), Log { lemmas: &mut lemmas, meter: &meter });
    let mut literals = Vec::new();
    for clause in formula.clauses.iter() {
        meter.borrow_mut().spend(clause.len())?;
        literals.clear();
        for &literal in clause {
            literals.push(Lit::new(solver.var_of_int(literal.unsigned_abs() - 1), literal > 0));
        }
        solver.add_clause_reuse(&mut literals);
    }
    let outcome = solver.solve_limited(&[]);
    if outcome == lbool::TRUE {
        let cause = pick("The formula has a further solution.", "A fórmula tem mais uma solução.");
        return Err(CheckerVeto::new(cause).into());
    } else if outcome != lbool::FALSE {
        return Err(meter.borrow_mut().remaining().err().unwrap_or(Stop::MemoryLimit).into());
    }
    drop(solver);
    lemmas.imply(&[], []);
    Ok(Proof { formula, lemmas })
}

/// Deletions are left out. The solver shortens clauses without a word, so a checker would not
/// always know the one that is meant.
struct Log<'a> {
    lemmas: &'a mut Clauses,
    meter: &'a RefCell<Meter>,
}

impl Callbacks for Log<'_> {
    fn on_new_clause(&mut self, clause: &[Lit], _: ClauseKind) {
        let numbered =
            |lit: &Lit| (lit.var().idx() as Literal + 1) * if lit.sign() { 1 } else { -1 };
        self.lemmas.imply(&[], &Vec::from_iter(clause.iter().map(numbered)));
    }

    fn stop(&self) -> bool {
        self.lemmas.literals.len() > MAX_LITERALS
            || self.meter.borrow_mut().spend(STEPS_PER_DECISION).is_err()
    }
}
