//! Clues with their rules, once it is settled which numbers are meant.

use std::collections::BTreeMap;

use quadrat_core::{Cell, Error, pick, require_order, say};

use crate::number::Spelling;
use crate::{Expression, Line, Number, Numbers, Partial, Pool, Property, Rules, Unknowns};

#[derive(Clone, Debug)]
pub(crate) struct Task {
    pub(crate) partial: Partial,
    pub(crate) numbers: Numbers,
    /// The same in ascending order, unless any will do.
    pub(crate) set: Option<Vec<Number>>,
    pub(crate) is_assumed: bool,
    pub(crate) sum: Option<Number>,
    pub(crate) properties: Vec<Property>,
    pub(crate) spelling: Spelling,
    pub(crate) pool: Option<Pool>,
    pub(crate) expressions: BTreeMap<Cell, Expression>,
    /// The letters that reasoning has found so far.
    pub(crate) letters: Unknowns,
}

pub(crate) fn normal_sum(order: usize) -> Number {
    Number::of(order * (order * order + 1) / 2)
}

impl Rules {
    /// The same, with the numbers that are assumed for these clues if none are named.
    #[doc(hidden)]
    pub fn settled(&self, partial: &Partial) -> Result<Self, Error> {
        Ok(Self { numbers: Some(Task::new(partial, self)?.numbers), ..self.clone() })
    }
}

impl Task {
    pub(crate) fn new(partial: &Partial, rules: &Rules) -> Result<Self, Error> {
        let order = partial.order();
        require_order(order, 1..=crate::MAX_SEARCHED_ORDER, pick("search", "a busca"))?;
        rules.numbers.iter().try_for_each(|numbers| numbers.require_size(order))?;
        let normal = Numbers::normal(order);
        let mut task = Self {
            partial: partial.clone(),
            set: normal.sorted(),
            numbers: normal,
            is_assumed: false,
            sum: rules.sum.clone(),
            properties: rules.properties.clone(),
            spelling: Spelling::of(
                partial
                    .givens()
                    .chain(&rules.sum)
                    .chain(rules.numbers.iter().flat_map(Numbers::typed))
                    .chain(rules.pool.iter().flat_map(Pool::typed))
                    .chain(rules.expressions.values().flat_map(|given| &given.numbers)),
            ),
            pool: rules.pool.clone(),
            expressions: rules.expressions.clone(),
            letters: Unknowns::new(),
        };
        task.require_fitting_letters()?;
        if rules.pool.is_some() {
            rules.require_fitting_pool(order)?;
            return Ok(Self { numbers: Numbers::ANY, set: None, ..task });
        }
        let numbers = match &rules.numbers {
            Some(numbers)
                if task.has(Property::Normal)
                    && numbers.sorted().is_some_and(|set| Some(set) != task.set) =>
            {
                return Err(Error::Invalid(say!(
                    "a normal square has the numbers {}, and others are named",
                    "um quadrado normal tem os números {}, e foram indicados outros",
                    task.numbers
                )));
            }
            _ if task.has(Property::Normal) => return Ok(task),
            Some(numbers) => numbers.clone(),
            None if task.is_settled_by_its_letters() => Numbers::ANY,
            None if task.unused().is_ok()
                && rules.sum.as_ref().is_none_or(|sum| *sum == normal_sum(order)) =>
            {
                task.numbers.clone()
            }
            None => Numbers::ANY,
        };
        (task.set, task.numbers, task.is_assumed) =
            (numbers.sorted(), numbers, rules.numbers.is_none());
        Ok(task)
    }

    pub(crate) fn order(&self) -> usize {
        self.partial.order()
    }

    /// In reading order from 0.
    pub(crate) fn index(&self, cell: Cell) -> usize {
        cell.row * self.order() + cell.column
    }

    pub(crate) fn cell(&self, index: usize) -> Cell {
        Cell::new(index / self.order(), index % self.order())
    }

    /// Whether it has no clue and no letter.
    pub(crate) fn is_empty(&self) -> bool {
        self.partial.givens().next().is_none() && self.expressions.is_empty()
    }

    pub(crate) fn has(&self, property: Property) -> bool {
        self.properties.contains(&property)
    }

    pub(crate) fn with_clues(&self, partial: Partial) -> Self {
        Self { partial, ..self.clone() }
    }

    pub(crate) fn with_any_numbers(&self) -> Self {
        Self { numbers: Numbers::ANY, set: None, pool: None, ..self.clone() }
    }

    /// The sum that the set makes.
    pub(crate) fn sum_of_set(&self) -> Option<Number> {
        Some(self.set.as_ref()?.iter().sum::<Number>() / &Number::of(self.order()))
    }

    /// The numbers of the set that no clue has, in ascending order; or a clue that the set lacks.
    pub(crate) fn unused(&self) -> Result<Vec<Number>, Cell> {
        let Some(mut unused) = self.set.clone() else { return Ok(Vec::new()) };
        for cell in self.partial.0.cells() {
            if let Some(clue) = &self.partial.0[cell] {
                unused.remove(unused.binary_search(clue).map_err(|_| cell)?);
            }
        }
        Ok(unused)
    }

    pub(crate) fn lines(&self) -> impl Iterator<Item = Line> + Clone + use<> {
        let has_diagonals = !self.has(Property::SemiMagic);
        Line::all(self.order()).filter(move |line| has_diagonals || !line.is_diagonal())
    }
}
