//! Reasons why a system has no square, which show before any search.

use std::collections::BTreeMap;

use quadrat_core::{pick, say, with_decimal_mark};

use super::stock::Stock;
use super::system::{Constraint, System};
use crate::Number;
use crate::linear::Equation;

impl System<'_> {
    /// A blank that the sums force out of the pool, or to equal another. No search would show that
    /// of an endless pool.
    pub(super) fn forced_fault(
        &self,
        blanks: &[usize],
        solved: &BTreeMap<usize, Equation>,
    ) -> Option<String> {
        self.task.pool.as_ref()?;
        let spare = self
            .stock
            .upwards(i64::MIN)
            .filter(|&member| self.stock.has_spare(member, &self.clues));
        if spare.take(blanks.len()).count() < blanks.len() {
            return Some(say!(
                "the pool has too few numbers for {} blanks",
                "há números de menos para {} casas vazias",
                blanks.len()
            ));
        }
        let mut seen = BTreeMap::new();
        for (blank, &cell) in blanks.iter().enumerate() {
            let cell = self.task.cell(cell);
            let mut form = Equation::of_variable(blank);
            solved.get(&blank).into_iter().for_each(|formula| form.add(&(-1).into(), formula));
            if let Some(value) = form.as_number() {
                let is_spare = |units| self.stock.has_spare(units, &self.clues);
                let shown = with_decimal_mark(self.task.spelling.apply(&value));
                let fault = match self.task.partial.givens().any(|clue| *clue == value) {
                    true => pick("is a clue already", "já é uma das pistas"),
                    false => pick("is not in the pool", "não é um dos números permitidos"),
                };
                if !(&value / &self.unit).to_i64().is_some_and(is_spare) {
                    return Some(say!(
                        "the sums put {shown} at {cell}, and that {fault}",
                        "as somas põem {shown} na {cell}, e esse {fault}"
                    ));
                }
            }
            if let Some(other) = seen.insert((form.terms, form.constant), cell) {
                return Some(say!(
                    "the sums put the same number at {other} and at {cell}",
                    "as somas põem o mesmo número na {other} e na {cell}"
                ));
            }
        }
        None
    }

    /// The rows together hold all the numbers, so the smallest and the largest bound the sum.
    pub(super) fn total_fault(&self) -> Option<String> {
        self.task.pool.as_ref()?;
        let (sum, blanks) = (self.sum.as_ref()?, self.cells.len());
        let given: Number = self.task.partial.givens().sum();
        let lack = sum * &Number::of(self.task.order()) - &given;
        let spare = || {
            self.stock.upwards(i64::MIN).filter(|&member| self.stock.has_spare(member, &self.clues))
        };
        let total = |members: &[i64]| {
            members.iter().fold(Number::ZERO, |total, &member| total + &self.number(member))
        };
        let shown = with_decimal_mark(self.task.spelling.apply(sum));
        if total(&Vec::from_iter(spare().take(blanks))) > lack {
            return Some(say!(
                "even the smallest numbers of the pool make lines of more than {shown}",
                "até os menores números permitidos dão filas com soma maior que {shown}"
            ));
        }
        let all = matches!(self.stock, Stock::Listed(_)).then(|| Vec::from_iter(spare()))?;
        (total(&all[all.len().saturating_sub(blanks)..]) < lack).then(|| {
            say!(
                "even the largest numbers of the pool make lines of less than {shown}",
                "até os maiores números permitidos dão filas com soma menor que {shown}"
            )
        })
    }

    pub(super) fn parity_fault(&self) -> Option<String> {
        let are_odd = matches!(self.stock, Stock::Primes) && self.clues.contains(&2);
        let fails = |equation: &Constraint| {
            (equation.terms.values().sum::<i128>() - equation.total) % 2 != 0
        };
        (are_odd && self.constraints.iter().any(fails)).then(|| {
            say!(
                "all other primes are odd, so some lines would have an even sum and others an odd one",
                "todos os outros primos são ímpares; logo algumas filas teriam soma par, e outras, ímpar"
            )
        })
    }
}
