//! The symbols that each cell may still have, and the reasoning that narrows them.

use quadrat_core::bits::{all_below, ones};
use quadrat_core::{Cell, Grade, say};

use super::Line;
use crate::{Partial, Symbols};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Choices {
    pub(super) order: usize,
    /// By cell, in reading order.
    pub(super) cells: Vec<u128>,
}

/// Why there is no completion.
#[derive(Clone, Copy, Debug)]
pub(crate) enum DeadEnd {
    NoSymbol(Cell),
    NoPlace(Line, usize),
    /// Some k cells of the line have fewer than k symbols between them.
    Crowded(Line),
    /// Some k rows have fewer than k columns for the symbol between them.
    CrowdedSymbol(usize),
}

impl DeadEnd {
    pub(super) fn describe(self, symbols: &Symbols) -> String {
        let cause = match self {
            Self::NoSymbol(cell) => {
                say!("no symbol is left for {cell}", "não sobra símbolo para a {cell}")
            }
            Self::NoPlace(line, symbol) => {
                say!(
                    "{} has no place left for {}",
                    "na {} não sobra lugar para {}",
                    line,
                    symbols.name(symbol as u16)
                )
            }
            Self::Crowded(line) => {
                say!(
                    "some cells of {} have too few symbols between them",
                    "algumas casas da {} têm, juntas, símbolos de menos",
                    line
                )
            }
            Self::CrowdedSymbol(symbol) => say!(
                "some rows have too few columns between them for {}",
                "algumas linhas têm, juntas, colunas de menos para {}",
                symbols.name(symbol as u16)
            ),
        };
        say!(
            "once the forced cells are filled, {cause}",
            "preenchidas as casas obrigatórias, {cause}"
        )
    }
}

impl Choices {
    pub(super) fn open(order: usize) -> Self {
        Self { order, cells: vec![all_below(order); order * order] }
    }

    pub(crate) fn of(partial: &Partial) -> Self {
        let choices =
            |given: &Option<u16>| given.map_or(all_below(partial.order()), |symbol| 1 << symbol);
        Self { order: partial.order(), cells: partial.cells.values().iter().map(choices).collect() }
    }

    pub(super) fn require(&mut self, cell: usize, symbol: usize) {
        self.cells[cell] &= 1 << symbol;
    }

    pub(crate) fn forbid(&mut self, cell: usize, symbol: usize) {
        self.cells[cell] &= !(1 << symbol);
    }

    pub(super) fn require_reduced(&mut self) {
        for line in 0..self.order {
            self.require(line, line);
            self.require(line * self.order, line);
        }
    }

    /// Applies the reasoning of `grade` and below, the cheapest first, until nothing changes.
    pub(crate) fn narrow(&mut self, grade: Grade) -> Result<(), DeadEnd> {
        while self.strike_settled()?
            || grade >= Grade::Medium && self.settle_only_places()?
            || grade >= Grade::Hard && self.strike_unmatchable()?
        {}
        Ok(())
    }

    fn lines(
        &self,
    ) -> impl Iterator<Item = (Line, impl Iterator<Item = usize> + Clone + use<>)> + use<> {
        let order = self.order;
        let cells =
            move |first: usize, step: usize| (0..order).map(move |place| first + place * step);
        (0..order).flat_map(move |line| {
            [(Line::Row(line), cells(line * order, 1)), (Line::Column(line), cells(line, order))]
        })
    }

    /// Returns whether that changed the cell.
    fn keep(&mut self, cell: usize, allowed: u128) -> Result<bool, DeadEnd> {
        let before = self.cells[cell];
        self.cells[cell] &= allowed;
        match self.cells[cell] {
            0 => Err(DeadEnd::NoSymbol(Cell::new(cell / self.order, cell % self.order))),
            after => Ok(after != before),
        }
    }

    /// A symbol that one cell must have is struck from the rest of its row and column.
    fn strike_settled(&mut self) -> Result<bool, DeadEnd> {
        let mut changed = false;
        for (_, cells) in self.lines() {
            let mut taken = 0;
            for cell in cells.clone() {
                if self.cells[cell].is_power_of_two() {
                    self.keep(cell, !taken)?;
                    taken |= self.cells[cell];
                }
            }
            for cell in cells {
                if !self.cells[cell].is_power_of_two() {
                    changed |= self.keep(cell, !taken)?;
                }
            }
        }
        Ok(changed)
    }

    fn settle_only_places(&mut self) -> Result<bool, DeadEnd> {
        let mut changed = false;
        for (line, cells) in self.lines() {
            let (once, twice) = cells.clone().fold((0, 0), |(once, twice), cell| {
                (once | self.cells[cell], twice | once & self.cells[cell])
            });
            if let Some(symbol) = ones(all_below(self.order) & !once).next() {
                return Err(DeadEnd::NoPlace(line, symbol));
            }
            for cell in cells {
                if self.cells[cell] & !twice != 0 {
                    changed |= self.keep(cell, !twice)?;
                }
            }
        }
        Ok(changed)
    }

    /// A line matches its cells to the symbols, and a symbol matches the rows to the columns.
    fn strike_unmatchable(&mut self) -> Result<bool, DeadEnd> {
        let order = self.order;
        let mut changed = false;
        for (line, cells) in self.lines() {
            let edges: Vec<_> = cells.clone().map(|cell| self.cells[cell]).collect();
            for (cell, usable) in cells.zip(matchable(&edges).ok_or(DeadEnd::Crowded(line))?) {
                changed |= self.keep(cell, usable)?;
            }
        }
        for symbol in 0..order {
            let columns = |row: &[u128]| {
                row.iter()
                    .enumerate()
                    .fold(0, |set, (column, choices)| set | (choices >> symbol & 1) << column)
            };
            let edges: Vec<_> = self.cells.chunks(order).map(columns).collect();
            for (row, usable) in
                matchable(&edges).ok_or(DeadEnd::CrowdedSymbol(symbol))?.into_iter().enumerate()
            {
                for column in ones(edges[row] & !usable) {
                    changed |= self.keep(row * order + column, !(1 << symbol))?;
                }
            }
        }
        Ok(changed)
    }
}

/// The edges of a bipartite graph that are in some perfect matching (Régin), or `None` if it has none.
/// They are those of one such matching, and those on a cycle that alternates with it.
fn matchable(edges: &[u128]) -> Option<Vec<u128>> {
    let mut partners = vec![usize::MAX; edges.len()];
    if !(0..edges.len()).all(|left| augment(edges, left, &mut partners, &mut 0)) {
        return None;
    }
    // A right vertex reaches those that its partner could move to.
    let mut reaches: Vec<_> = partners.iter().map(|&left| edges[left]).collect();
    for via in 0..edges.len() {
        let onward = reaches[via];
        reaches.iter_mut().filter(|set| **set >> via & 1 == 1).for_each(|set| *set |= onward);
    }
    let mut usable = vec![0; edges.len()];
    for (partner, &left) in partners.iter().enumerate() {
        usable[left] = ones(edges[left])
            .filter(|&other| reaches[other] >> partner & 1 == 1)
            .fold(0, |set, other| set | 1 << other);
    }
    Some(usable)
}

/// Finds `left` a partner, moving others to new ones if need be.
pub(super) fn augment(
    edges: &[u128],
    left: usize,
    partners: &mut [usize],
    seen: &mut u128,
) -> bool {
    let fresh = edges[left] & !*seen;
    *seen |= fresh;
    let free = ones(fresh).find(|&right| partners[right] == usize::MAX);
    let found =
        free.or_else(|| ones(fresh).find(|&right| augment(edges, partners[right], partners, seen)));
    found.map(|right| partners[right] = left).is_some()
}
