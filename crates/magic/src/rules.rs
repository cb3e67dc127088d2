//! What a square must obey, and the equations that this comes to.

use quadrat_core::{Cell, Error, require_order};
use serde::Serialize;

use crate::number::Spelling;
use crate::{Line, Number, Numbers, Partial};

/// What a square may be, besides magic.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    strum::IntoStaticStr,
    strum::VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Property {
    /// Its numbers are 1 to n².
    Normal,
    /// Its rows and columns have one sum. As a rule, this frees the diagonals.
    SemiMagic,
    /// All pairs of cells that are opposite about the centre have one sum.
    Associative,
    /// The diagonals that wrap round the edges have the magic sum too.
    Pandiagonal,
    /// Its order is a multiple of 4; all 2x2 blocks have one sum, and so have all pairs that are
    /// half the order apart on a diagonal.
    MostPerfect,
    /// The squares of its numbers are magic too.
    Bimagic,
    /// So are the squares and the cubes.
    Trimagic,
}

impl Property {
    /// All properties.
    pub const ALL: &[Property] = <Self as strum::VariantArray>::VARIANTS;

    /// The word that JSON uses.
    pub fn name(self) -> &'static str {
        self.into()
    }
}

/// What is asked of a square. The default asks only that it be magic.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Rules {
    /// Its numbers. Without them, 1 to n² are assumed if the clues and the sum fit these, and
    /// otherwise any.
    pub numbers: Option<Numbers>,
    /// The sum of each line.
    pub sum: Option<Number>,
    /// Each narrows the squares, except [`Property::SemiMagic`].
    pub properties: Vec<Property>,
}

/// Clues with their rules, once it is settled which numbers are meant.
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
}

/// Cells, in reading order from 0, whose `power`-th powers have the same mean as those of all cells.
#[derive(Clone, Debug)]
pub(crate) struct Group {
    pub(crate) cells: Vec<usize>,
    pub(crate) power: usize,
}

pub(crate) fn normal_sum(order: usize) -> Number {
    Number::of(order * (order * order + 1) / 2)
}

impl Task {
    pub(crate) fn new(partial: &Partial, rules: &Rules) -> Result<Self, Error> {
        let order = partial.order();
        require_order(order, 1..=crate::MAX_SEARCHED_ORDER, "search")?;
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
                    .chain(rules.numbers.iter().flat_map(Numbers::typed)),
            ),
        };
        let numbers = match &rules.numbers {
            Some(numbers)
                if task.has(Property::Normal)
                    && numbers.sorted().is_some_and(|set| Some(set) != task.set) =>
            {
                return Err(Error::Invalid(format!(
                    "a normal square has the numbers {}, and others are named",
                    task.numbers
                )));
            }
            _ if task.has(Property::Normal) => return Ok(task),
            Some(numbers) => numbers.clone(),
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

    pub(crate) fn has(&self, property: Property) -> bool {
        self.properties.contains(&property)
    }

    pub(crate) fn with_clues(&self, partial: Partial) -> Self {
        Self { partial, ..self.clone() }
    }

    pub(crate) fn with_any_numbers(&self) -> Self {
        Self { numbers: Numbers::ANY, set: None, ..self.clone() }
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

    pub(crate) fn highest_power(&self) -> usize {
        if self.has(Property::Trimagic) { 3 } else { 1 + usize::from(self.has(Property::Bimagic)) }
    }

    pub(crate) fn groups(&self) -> Vec<Group> {
        let order = self.order();
        let at = |row: usize, column: usize| row % order * order + column % order;
        let mut groups = Vec::new();
        for power in 1..=self.highest_power() {
            groups.extend(self.lines().map(|line| Group {
                cells: line.cells(order).map(|cell| at(cell.row, cell.column)).collect(),
                power,
            }));
        }
        let mut add = |mut cells: Vec<usize>| {
            cells.sort_unstable();
            cells.dedup();
            if !groups.iter().any(|group| group.cells == cells) {
                groups.push(Group { cells, power: 1 });
            }
        };
        for (row, column) in (0..order).flat_map(|row| (0..order).map(move |column| (row, column)))
        {
            if self.has(Property::Associative) {
                add(vec![at(row, column), at(order - 1 - row, order - 1 - column)]);
            }
            if self.has(Property::MostPerfect) {
                add(vec![at(row, column), at(row + order / 2, column + order / 2)]);
                add(vec![
                    at(row, column),
                    at(row, column + 1),
                    at(row + 1, column),
                    at(row + 1, column + 1),
                ]);
            }
            if self.has(Property::Pandiagonal) && row == 0 {
                add((0..order).map(|step| at(step, column + step)).collect());
                add((0..order).map(|step| at(step, column + order - step)).collect());
            }
        }
        groups
    }

    /// Why there is no square, where that takes no search.
    pub(crate) fn why_impossible(&self) -> Option<String> {
        let (order, show) = (self.order(), |number: &Number| self.spelling.apply(number));
        if let Err(cell) = self.unused() {
            let clue = self.partial.0[cell].as_ref()?;
            let fault = if self.set.as_ref()?.contains(clue) {
                "is used more often than the set has it"
            } else {
                "is not in the set"
            };
            return Some(format!("the {clue} at {cell} {fault}"));
        }
        if let Some((own, asked)) =
            self.sum_of_set().zip(self.sum.clone()).filter(|(own, asked)| own != asked)
        {
            return Some(format!("these numbers make lines of {}, not {asked}", show(&own)));
        }
        let total = |line: Line| {
            line.cells(order).map(|cell| self.partial.0[cell].as_ref()).sum::<Option<Number>>()
        };
        let mut full = self.lines().filter_map(|line| Some((line, total(line)?)));
        let name = |line: Line| format!("{}{line}", if line.is_diagonal() { "the " } else { "" });
        let expected = match self.sum.clone().or_else(|| self.sum_of_set()) {
            Some(sum) => Some((format!("not {}", show(&sum)), sum)),
            None => full
                .next()
                .map(|(line, sum)| (format!("but {} to {}", name(line), show(&sum)), sum)),
        };
        let wrong_line = expected.and_then(|(contrast, sum)| {
            full.find(|(_, total)| *total != sum)
                .map(|(line, total)| format!("{} sums to {}, {contrast}", name(line), show(&total)))
        });
        wrong_line.or_else(|| {
            crate::construct::why_impossible(
                order,
                &self.properties,
                self.numbers.as_progression().is_some(),
            )
        })
    }
}
