//! A task as equations in integers, with its blanks in the order in which they are filled.

use std::collections::{BTreeMap, BTreeSet};

use quadrat_core::{Error, Grid, Meter, say};

use super::Pool;
use super::stock::Stock;
use crate::equations::{Group, contradiction};
use crate::linear::{self, Equation};
use crate::task::Task;
use crate::{Number, Square};

/// With these, no sum of products outgrows 128 bits.
const MAX_FACTOR: i64 = 1 << 40;
const MAX_SIZE: i64 = 1 << 60;

/// The variables are the blanks, in multiples of `unit`.
#[derive(Clone)]
pub(crate) struct System<'a> {
    pub(super) task: &'a Task,
    pub(super) stock: Stock,
    pub(super) unit: Number,
    /// The clues that the stock could also give.
    pub(super) clues: Vec<i64>,
    /// The cell of each variable. One that earlier ones fix comes right after them.
    pub(super) cells: Vec<usize>,
    pub(super) constraints: Vec<Constraint>,
    /// That of the lines, if the clues or the task fix it.
    pub(super) sum: Option<Number>,
}

/// The variables times their factors add up to the total.
#[derive(Clone)]
pub(super) struct Constraint {
    pub(super) terms: BTreeMap<usize, i128>,
    pub(super) total: i128,
}

impl<'a> System<'a> {
    /// The task must have a pool or a set. The inner error is why it has no square.
    pub(crate) fn of(task: &'a Task, meter: &mut Meter) -> Result<Result<Self, String>, Error> {
        let (stock, unit) = stock_of(task)?;
        let groups = task.groups();
        let blanks = lines_first(task, &groups);
        let (equations, lines) = equations(task, &groups, &blanks);
        let Some(solved) = linear::solve(equations, meter)? else {
            return Ok(Err(contradiction()));
        };
        let formulas: Vec<_> =
            solved.range(..blanks.len()).map(|(_, formula)| formula.clone()).collect();
        let sum = solved
            .get(&blanks.len())
            .filter(|sum| sum.terms.len() == 1)
            .map(|sum| sum.constant.clone());
        let in_units = |number: &Number| (number / &unit).to_i64();
        let clues: Vec<_> = task.partial.givens().filter_map(in_units).collect();

        let mut order: Vec<_> = (0..blanks.len()).collect();
        order.sort_by_key(|&blank| match solved.get(&blank) {
            Some(formula) => formula.terms.range(..blank).next_back().map(|(&last, _)| last),
            None => Some(blank),
        });
        let cells = order.iter().map(|&blank| blanks[blank]).collect();
        let mut system = Self { task, stock, unit, clues, cells, constraints: Vec::new(), sum };
        if let Some(reason) = system.forced_fault(&blanks, &solved).or_else(|| system.total_fault())
        {
            return Ok(Err(reason));
        }
        for equation in formulas.iter().chain(&system.without_the_sum(lines, blanks.len())) {
            let equation = equation.in_lowest_terms();
            let total = &equation.constant / &system.unit;
            if !total.is_integer() {
                return Ok(Err(say!(
                    "the sums of the lines need fractions that these numbers do not have",
                    "as somas das filas pedem frações que esses números não têm"
                )));
            }
            let term = |(variable, blank)| {
                let factor = small(equation.terms.get(blank)?, MAX_FACTOR);
                Some(factor.map(|factor| (variable, factor.into())))
            };
            let terms = order.iter().enumerate().filter_map(term).collect::<Result<_, _>>()?;
            system.constraints.push(Constraint { terms, total: small(&total, MAX_SIZE)?.into() });
        }
        Ok(system.parity_fault().map_or(Ok(system), Err))
    }

    /// The lines prune sooner than the formulas. An unknown sum is that of the first to be filled.
    fn without_the_sum(&self, mut lines: Vec<Equation>, sum: usize) -> Vec<Equation> {
        let last_blank =
            |line: &&Equation| line.terms.range(..sum).next_back().map(|(&last, _)| last);
        let known = match &self.sum {
            Some(value) => Some(Equation { constant: value.clone(), ..Equation::of_variable(sum) }),
            None => {
                lines.iter().min_by_key(last_blank).map(|line| line.divided_by(&line.terms[&sum]))
            }
        };
        for line in &mut lines {
            known.iter().for_each(|known| line.add(&-&line.terms[&sum], known));
        }
        lines
    }

    /// A number that no blank of any completion exceeds, where intervals can show one.
    pub(crate) fn bound(&self) -> Option<i64> {
        if let Stock::Listed(members) = &self.stock {
            return Some(members.last().copied().unwrap_or(0));
        }
        let least = i128::from(self.stock.least());
        let mut bounds: Vec<Option<i128>> = vec![None; self.cells.len()];
        while let Some((variable, bound)) = self.constraints.iter().find_map(|constraint| {
            constraint.terms.iter().filter(|(variable, _)| bounds[**variable].is_none()).find_map(
                |(&variable, &factor)| {
                    let others = constraint.terms.iter().filter(|(other, _)| **other != variable);
                    let extreme = |(&other, &times): (&usize, &i128)| {
                        Some(
                            times
                                * if times.signum() == factor.signum() {
                                    least
                                } else {
                                    bounds[other]?
                                },
                        )
                    };
                    let bound =
                        (constraint.total - others.map(extreme).sum::<Option<i128>>()?) / factor;
                    (bound <= MAX_SIZE.into()).then_some((variable, bound.max(0)))
                },
            )
        }) {
            bounds[variable] = Some(bound);
        }
        bounds.into_iter().try_fold(0, |highest, bound| Some(highest.max(bound? as i64)))
    }

    pub(super) fn number(&self, units: i64) -> Number {
        self.task.spelling.apply(&(Number::from(units) * &self.unit))
    }

    pub(super) fn square(&self, values: &[i64]) -> Square {
        let mut numbers: Vec<_> = self
            .task
            .partial
            .0
            .values()
            .iter()
            .map(|clue| clue.clone().unwrap_or(Number::ZERO))
            .collect();
        self.cells
            .iter()
            .zip(values)
            .for_each(|(&cell, &units)| numbers[cell] = self.number(units));
        Square(Grid::square(self.task.order(), numbers))
    }
}

fn small(number: &Number, limit: i64) -> Result<i64, Error> {
    number.to_i64().filter(|number| number.unsigned_abs() <= limit as u64).ok_or_else(|| {
        Error::TooLarge(say!(
            "this search takes numbers of up to 18 digits, over their common denominator",
            "esta busca aceita números de até 18 algarismos, reduzidos ao mesmo denominador"
        ))
    })
}

pub(super) fn stock_of(task: &Task) -> Result<(Stock, Number), Error> {
    let members = match (&task.set, &task.pool) {
        (Some(set), _) => set.clone(),
        (_, Some(Pool::Primes)) => return Ok((Stock::Primes, 1.into())),
        (_, pool) => match pool.as_ref().and_then(Pool::members) {
            Some(members) => members,
            None => return Ok((Stock::Positive, 1.into())),
        },
    };
    let unit = members.iter().fold(Number::from(1), |unit, member| unit.common_measure(member));
    let members = members.iter().map(|member| small(&(member / &unit), MAX_SIZE));
    Ok((Stock::Listed(members.collect::<Result<_, _>>()?), unit))
}

/// The blanks, each time the one whose groups are the nearest to being full.
fn lines_first(task: &Task, groups: &[Group]) -> Vec<usize> {
    let clues = task.partial.0.values();
    let mut open: BTreeSet<_> = (0..clues.len()).filter(|&cell| clues[cell].is_none()).collect();
    let mut order = Vec::new();
    while !open.is_empty() {
        let mut urgency = vec![0; clues.len()];
        for group in groups {
            let blanks: Vec<_> = group.cells.iter().filter(|cell| open.contains(cell)).collect();
            blanks.iter().for_each(|&&cell| urgency[cell] += 1_000_000 / blanks.len().pow(2));
        }
        let next = open.iter().rev().copied().max_by_key(|&cell| urgency[cell]);
        order.extend(next.and_then(|next| open.take(&next)));
    }
    order
}

/// All the equations, and those of the groups alone. The variables are the `blanks`, and then the sum.
fn equations(task: &Task, groups: &[Group], blanks: &[usize]) -> (Vec<Equation>, Vec<Equation>) {
    let cell_as = |cell: usize| {
        let blank =
            || Equation::of_variable(blanks.iter().position(|&blank| blank == cell).unwrap_or(0));
        task.partial.0.values()[cell].as_ref().map_or_else(blank, Equation::of_number)
    };
    let lines: Vec<_> =
        groups.iter().map(|group| group.equation(task.order(), cell_as, blanks.len())).collect();
    let sum = task.sum.clone().or_else(|| task.sum_of_set());
    let sum = sum.map(|sum| Equation { constant: sum, ..Equation::of_variable(blanks.len()) });
    let ties = task.ties(|cell| cell_as(task.index(cell)));
    (sum.into_iter().chain(lines.iter().cloned()).chain(ties).collect(), lines)
}
