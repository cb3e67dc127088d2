//! Completion with any numbers at all, which is linear algebra.

use std::collections::BTreeMap;

use quadrat_core::{Cell, Grid, Meter, Stop};
use serde::Serialize;

use crate::linear::{self, Equation};
use crate::task::Task;
use crate::{Number, Square};

/// All the completions at once: some cells are free, and the others follow from them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Family {
    /// The cells that may have any value. They are called `a`, `b`, and so on.
    pub free: Vec<Cell>,
    /// Each cell by rows, as a formula such as `15-a`.
    pub formulas: Vec<Vec<String>>,
    /// The magic sum, likewise.
    pub sum: String,
}

/// The solutions of a task's linear equations.
pub(crate) struct Space<'a> {
    task: &'a Task,
    /// The variables are the cells in reading order, and then the sum.
    solved: BTreeMap<usize, Equation>,
    free: Vec<usize>,
}

impl<'a> Space<'a> {
    pub(crate) fn of(task: &'a Task, meter: &mut Meter) -> Result<Option<Self>, Stop> {
        let known = task.partial.0.values().iter().chain([&task.sum]);
        let givens = known.enumerate().filter_map(|(variable, value)| {
            let mut equation = Equation::new(value.clone()?);
            equation.add_term(variable, &1.into());
            Some(equation)
        });
        let (order, sum) = (task.order(), task.order().pow(2));
        let groups = task.groups().into_iter().filter(|group| group.power == 1);
        let groups = groups.map(|group| group.equation(order, Equation::of_variable, sum));
        let ties = task.ties(|cell| Equation::of_variable(task.index(cell)));
        Ok(linear::solve(givens.chain(groups).chain(ties), meter)?.map(|solved| {
            let free = (0..sum).filter(|variable| !solved.contains_key(variable)).collect();
            Self { task, solved, free }
        }))
    }

    pub(crate) fn is_one_square(&self) -> bool {
        self.free.is_empty()
    }

    /// The square in which the free cells are `first`, `first` + 1, and so on.
    pub(crate) fn square(&self, first: usize) -> Square {
        self.square_with(|place| Number::of(first + place))
    }

    pub(crate) fn dimension(&self) -> usize {
        self.free.len()
    }

    /// The square in which the free cells, numbered from 0, have these values.
    pub(crate) fn square_with(&self, values: impl Fn(usize) -> Number) -> Square {
        let free_value = |variable: &usize| values(self.free.binary_search(variable).unwrap_or(0));
        let value =
            |cell: usize| match (&self.task.partial.0.values()[cell], self.solved.get(&cell)) {
                (Some(clue), _) => clue.clone(),
                (None, None) => free_value(&cell),
                (None, Some(equation)) => {
                    let others = equation.terms.range(..cell);
                    self.task.spelling.apply(
                        &others.fold(equation.constant.clone(), |value, (variable, factor)| {
                            value - &(factor * &free_value(variable))
                        }),
                    )
                }
            };
        Square(Grid::square(self.task.order(), (0..self.task.order().pow(2)).map(value).collect()))
    }

    pub(crate) fn family(&self) -> Family {
        let order = self.task.order();
        Family {
            free: self.free.iter().map(|cell| Cell::new(cell / order, cell % order)).collect(),
            formulas: (0..order)
                .map(|row| (0..order).map(|column| self.formula(row * order + column)).collect())
                .collect(),
            sum: self.formula(order * order),
        }
    }

    fn formula(&self, variable: usize) -> String {
        let Some(equation) = self.solved.get(&variable) else { return self.name(variable) };
        let is_constant = equation.terms.len() == 1;
        let mut text = if is_constant || !equation.constant.is_zero() {
            self.task.spelling.apply(&equation.constant).to_string()
        } else {
            String::new()
        };
        for (&other, factor) in equation.terms.range(..variable) {
            let sign = if *factor > Number::ZERO {
                "-"
            } else if text.is_empty() {
                ""
            } else {
                "+"
            };
            let size = factor.abs().to_string();
            let (above, below) = size
                .split_once('/')
                .map_or((&size[..], String::new()), |(above, below)| (above, format!("/{below}")));
            text += &format!(
                "{sign}{}{}{below}",
                if above == "1" { "" } else { above },
                self.name(other)
            );
        }
        text
    }

    fn name(&self, variable: usize) -> String {
        let place = self.free.binary_search(&variable).unwrap_or(0);
        let is_taken = |name: &char| {
            self.task
                .expressions
                .values()
                .any(|given| given.letters().any(|letter| letter == *name))
        };
        match Vec::from_iter(('a'..='z').filter(|name| !is_taken(name))) {
            names if self.free.len() <= names.len() => names[place].to_string(),
            _ => format!("a{}", place + 1),
        }
    }
}
