//! Letters in cells, as homework has them. Each expression is one more linear equation.

mod expression;
mod reading;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

use quadrat_core::{Budget, Cell, Error, Meter, pick, require_order, say};

pub use self::expression::{Expression, Unknowns};
pub(crate) use self::expression::{FIRST_LETTER, letter_of, variable_of, written};
use crate::family::Space;
use crate::linear::{self, Equation};
use crate::task::Task;
use crate::{Number, Rules, Square};

/// The largest order of a square with letters.
pub const MAX_ORDER_WITH_LETTERS: usize = 12;

impl Rules {
    /// The letters whose values `square` fixes.
    #[doc(hidden)]
    pub fn unknowns_in(&self, square: &Square) -> Unknowns {
        Task::new(&square.clone().into(), self)
            .map(|task| task.unknowns(square))
            .unwrap_or_default()
    }
}

impl Task {
    pub(crate) fn require_fitting_letters(&self) -> Result<(), Error> {
        if self.expressions.is_empty() {
            return Ok(());
        }
        let job = pick("solve for the letters of", "resolver as letras");
        require_order(self.order(), 1..=MAX_ORDER_WITH_LETTERS, job)?;
        if let Some(cell) = self.expressions.keys().find(|&&cell| !self.partial.0.contains(cell)) {
            return Err(Error::Invalid(say!(
                "the expression for {cell} is outside the square",
                "a expressão da {cell} está fora do quadrado"
            )));
        }
        if self.highest_power() > 1 && self.has_binding_letters() {
            return Err(Error::Invalid(say!(
                "letters that tie cells together do not go with sums of powers",
                "letras que ligam casas entre si não combinam com somas de potências"
            )));
        }
        Ok(())
    }

    /// Homework in algebra does not mean 1 to n², however small its clues are.
    pub(crate) fn is_settled_by_its_letters(&self) -> bool {
        let space = || Space::of(self, &mut Meter::start(&Budget::unlimited()));
        !self.expressions.is_empty()
            && space().is_ok_and(|space| space.is_none_or(|space| space.is_one_square()))
    }

    /// For each expression, the equation that its cell has its value.
    pub(crate) fn ties(&self, cell_as: impl Fn(Cell) -> Equation) -> Vec<Equation> {
        let tie = |(&cell, expression): (&Cell, &Expression)| {
            let mut equation = expression.form.clone();
            equation.add(&(-1).into(), &cell_as(cell));
            equation
        };
        self.expressions.iter().map(tie).collect()
    }

    /// Whether the letters tie cells to each other. A letter that is used once is only a name.
    pub(crate) fn has_binding_letters(&self) -> bool {
        let ties = self.ties(|cell| Equation::of_variable(self.index(cell)));
        solved(ties).is_none_or(|solved| solved.keys().any(|&variable| variable < FIRST_LETTER))
    }

    fn letters_in(&self, square: &Square) -> Option<BTreeMap<usize, Equation>> {
        solved(self.ties(|cell| Equation::of_number(&square.0[cell])))
    }

    /// The letters whose values `square` fixes. From `x+y` alone, neither is.
    pub(crate) fn unknowns(&self, square: &Square) -> Unknowns {
        let equations = self.letters_in(square).unwrap_or_default().into_iter();
        let fixed = equations.filter(|(_, equation)| equation.terms.len() == 1);
        fixed
            .filter_map(|(variable, equation)| {
                Some((letter_of(variable)?, self.spelling.apply(&equation.constant)))
            })
            .collect()
    }

    /// Whether some values of the letters give each expression the number in its cell.
    pub(crate) fn fits_its_letters(&self, square: &Square) -> bool {
        let solved = self.letters_in(square).unwrap_or_default();
        let value = |letter| {
            solved.get(&variable_of(letter)).map_or(Number::ZERO, |found| found.constant.clone())
        };
        self.expressions.iter().all(|(&cell, expression)| expression.at(value) == square.0[cell])
    }
}

fn solved(equations: Vec<Equation>) -> Option<BTreeMap<usize, Equation>> {
    linear::solve(equations, &mut Meter::start(&Budget::unlimited())).ok()?
}
