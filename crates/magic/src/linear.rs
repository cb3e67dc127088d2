//! Exact Gaussian elimination on sparse equations.

use std::collections::BTreeMap;

use quadrat_core::{Meter, Stop};

use crate::Number;

/// The sum of each variable times its factor is the constant.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Equation {
    /// No factor is zero.
    pub(crate) terms: BTreeMap<usize, Number>,
    pub(crate) constant: Number,
}

impl Equation {
    pub(crate) fn new(constant: Number) -> Self {
        Self { terms: BTreeMap::new(), constant }
    }

    /// An equation also serves as an expression: the one that it says is 0.
    pub(crate) fn of_variable(variable: usize) -> Self {
        Self { terms: BTreeMap::from([(variable, 1.into())]), constant: Number::ZERO }
    }

    pub(crate) fn of_number(number: &Number) -> Self {
        Self::new(-number)
    }

    /// The value of that expression, if it has no variable.
    pub(crate) fn as_number(&self) -> Option<Number> {
        self.terms.is_empty().then(|| -&self.constant)
    }

    pub(crate) fn add_term(&mut self, variable: usize, factor: &Number) {
        let sum = self.terms.remove(&variable).unwrap_or(Number::ZERO) + factor;
        if !sum.is_zero() {
            self.terms.insert(variable, sum);
        }
    }

    pub(crate) fn add(&mut self, times: &Number, other: &Self) {
        other
            .terms
            .iter()
            .for_each(|(&variable, factor)| self.add_term(variable, &(times * factor)));
        self.constant = times * &other.constant + &self.constant;
    }

    pub(crate) fn divided_by(&self, divisor: &Number) -> Self {
        let terms =
            self.terms.iter().map(|(&variable, factor)| (variable, factor / divisor)).collect();
        Self { terms, constant: &self.constant / divisor }
    }

    /// The same with whole factors that have no common divisor.
    pub(crate) fn in_lowest_terms(&self) -> Self {
        let measure = self
            .terms
            .values()
            .fold(Number::ZERO, |measure, factor| measure.common_measure(factor));
        if measure.is_zero() { self.clone() } else { self.divided_by(&measure) }
    }
}

/// Solves for the highest variables that it can. Each has its equation, in which its factor is 1 and
/// all other variables are lower and free. `None` if the equations contradict each other.
pub(crate) fn solve(
    equations: impl IntoIterator<Item = Equation>,
    meter: &mut Meter,
) -> Result<Option<BTreeMap<usize, Equation>>, Stop> {
    let mut solved = BTreeMap::<usize, Equation>::new();
    for mut equation in equations {
        for (variable, factor) in equation.terms.clone() {
            if let Some(known) = solved.get(&variable) {
                meter.spend(5 * known.terms.len())?;
                equation.add(&-&factor, known);
            }
        }
        let Some((&highest, factor)) = equation.terms.last_key_value() else {
            if equation.constant.is_zero() {
                continue;
            }
            return Ok(None);
        };
        let equation = equation.divided_by(factor);
        for earlier in solved.values_mut() {
            if let Some(factor) = earlier.terms.get(&highest) {
                meter.spend(5 * equation.terms.len())?;
                earlier.add(&-factor, &equation);
            }
        }
        solved.insert(highest, equation);
    }
    Ok(Some(solved))
}
