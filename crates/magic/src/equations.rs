//! The equations that a task comes to, each as a group of cells.

use quadrat_core::pick;

use crate::linear::Equation;
use crate::task::Task;
use crate::{Number, Property};

/// Cells, in reading order from 0, whose `power`-th powers have the same mean as those of all cells.
#[derive(Clone, Debug)]
pub(crate) struct Group {
    pub(crate) cells: Vec<usize>,
    pub(crate) power: usize,
}

pub(crate) fn contradiction() -> String {
    pick("the sums of the lines contradict each other", "as somas das filas se contradizem")
        .to_owned()
}

impl Group {
    /// Its cells make their share of the variable `sum`. The power must be 1.
    pub(crate) fn equation(
        &self,
        order: usize,
        cell_as: impl Fn(usize) -> Equation,
        sum: usize,
    ) -> Equation {
        let mut equation = Equation::new(Number::ZERO);
        self.cells.iter().for_each(|&cell| equation.add(&1.into(), &cell_as(cell)));
        equation.add_term(sum, &(-&Number::of(self.cells.len()) / &Number::of(order)));
        equation
    }
}

impl Task {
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
}
