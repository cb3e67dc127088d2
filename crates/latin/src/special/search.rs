//! Backtracking over the squares with some properties, always in the cell with the fewest choices.

use std::ops::ControlFlow;

use quadrat_core::bits::ones;
use quadrat_core::{Cell, Grid, Meter, Stop};

use crate::Property::{self, *};

/// A set of symbols is one word.
pub(super) const MAX_ORDER: usize = 32;
const BLANK: u8 = u8::MAX;

type Sets = [u32; MAX_ORDER];

/// Takes a full square, and how many squares it stands for.
pub(super) type Visit<'a> = &'a mut dyn FnMut(&Search, u128) -> ControlFlow<()>;

#[derive(Clone, Default)]
pub(super) struct Search {
    order: usize,
    is_diagonal: bool,
    is_symmetric: bool,
    is_self_orthogonal: bool,
    is_row_complete: bool,
    cells: Vec<u8>,
    blanks: Vec<(u8, u8)>,
    in_row: Sets,
    in_column: Sets,
    on_diagonals: [u32; 2],
    /// For each symbol, those that have been opposite it across the main diagonal.
    opposite: Sets,
    /// For each symbol, those that have been just after it in a row, and just before it.
    after: Sets,
    before: Sets,
    /// The numbers that no choice has used yet as a row, a column or a symbol, if swapping two of them
    /// in all three roles keeps the squares' properties. One of them is then tried for all.
    untouched: u32,
}

impl Search {
    /// `None` if the clues break a rule.
    pub(super) fn new(clues: &Grid<Option<u16>>, properties: &[Property]) -> Option<Self> {
        let (order, has) = (clues.width(), |property| properties.contains(&property));
        let mut search = Self {
            order,
            is_diagonal: has(Diagonal),
            is_symmetric: has(Symmetric),
            is_self_orthogonal: has(SelfOrthogonal),
            is_row_complete: has(RowComplete),
            cells: vec![BLANK; order * order],
            ..Self::default()
        };
        for Cell { row, column } in clues.cells() {
            let in_order = [
                clues[Cell::new(row, column)].map(usize::from),
                (has(Reduced) && row.min(column) == 0).then_some(row + column),
                (has(Idempotent) && row == column).then_some(row),
            ];
            let mut symbols = in_order.into_iter().flatten();
            match symbols.next() {
                None => search.blanks.push((row as u8, column as u8)),
                Some(symbol) => {
                    let is_free = search.choices(row, column) >> symbol & 1 == 1;
                    (is_free && symbols.all(|other| other == symbol)).then_some(())?;
                    search.toggle(row, column, symbol);
                }
            }
        }
        Some(search)
    }

    /// Declares that the numbers from `first` up can be swapped in all three roles.
    pub(super) fn with_symmetry_from(self, first: usize) -> Self {
        Self { untouched: self.all() >> first << first, ..self }
    }

    pub(super) fn values(&self) -> Vec<u16> {
        self.cells.iter().map(|&symbol| symbol.into()).collect()
    }

    fn all(&self) -> u32 {
        u32::MAX >> (MAX_ORDER - self.order)
    }

    fn at(&self, row: usize, column: usize) -> Option<usize> {
        let symbol = *self.cells.get(row * self.order + column).filter(|_| column < self.order)?;
        (symbol != BLANK).then_some(symbol.into())
    }

    fn neighbours(&self, row: usize, column: usize) -> [Option<usize>; 2] {
        [column.checked_sub(1).and_then(|left| self.at(row, left)), self.at(row, column + 1)]
    }

    fn choices(&self, row: usize, column: usize) -> u32 {
        let mut taken = self.in_row[row] | self.in_column[column];
        if row == column && (self.is_diagonal || self.is_self_orthogonal) {
            taken |= self.on_diagonals[0];
        }
        if self.is_diagonal && row + column + 1 == self.order {
            taken |= self.on_diagonals[1];
        }
        if let Some(mirrored) = self.at(column, row) {
            taken |= if self.is_symmetric { !(1 << mirrored) } else { 0 };
            taken |=
                if self.is_self_orthogonal { self.opposite[mirrored] | 1 << mirrored } else { 0 };
        }
        if self.is_row_complete {
            let [left, right] = self.neighbours(row, column);
            taken |= left.map_or(0, |left| self.after[left]);
            taken |= right.map_or(0, |right| self.before[right]);
        }
        self.all() & !taken
    }

    /// Puts the symbol in a blank cell, or takes it out again.
    fn toggle(&mut self, row: usize, column: usize, symbol: usize) {
        let (bit, cell) = (1 << symbol, &mut self.cells[row * self.order + column]);
        *cell = if *cell == BLANK { symbol as u8 } else { BLANK };
        self.in_row[row] ^= bit;
        self.in_column[column] ^= bit;
        self.on_diagonals[0] ^= if row == column { bit } else { 0 };
        self.on_diagonals[1] ^= if row + column + 1 == self.order { bit } else { 0 };
        if let Some(mirrored) = self.at(column, row).filter(|_| row != column) {
            self.opposite[mirrored] ^= bit;
            self.opposite[symbol] ^= 1 << mirrored;
        }
        if self.is_row_complete {
            let [left, right] = self.neighbours(row, column);
            for (first, second) in
                [left.zip(Some(symbol)), Some(symbol).zip(right)].into_iter().flatten()
            {
                self.after[first] ^= 1 << second;
                self.before[second] ^= 1 << first;
            }
        }
    }

    /// Calls `next` for each way to fill one more cell, with how many ways that stands for.
    fn branch(
        &mut self,
        mut next: impl FnMut(&mut Self, u128) -> Result<ControlFlow<()>, Stop>,
    ) -> Result<ControlFlow<()>, Stop> {
        let (mut best, mut choices) = (0, u32::MAX);
        for (place, &(row, column)) in self.blanks.iter().enumerate() {
            let here = self.choices(row.into(), column.into());
            if place == 0 || here.count_ones() < choices.count_ones() {
                (best, choices) = (place, here);
                if here.count_ones() <= 1 {
                    break;
                }
            }
        }
        let (blank, untouched) = (self.blanks.remove(best), self.untouched);
        let (row, column) = (usize::from(blank.0), usize::from(blank.1));
        let alike = choices & untouched & !(1 << row | 1 << column);
        for symbol in ones(choices & !(alike & alike.wrapping_sub(1))) {
            self.untouched = untouched & !(1 << row | 1 << column | 1 << symbol);
            self.toggle(row, column, symbol);
            let ways = if alike >> symbol & 1 == 1 { alike.count_ones() } else { 1 };
            if next(self, ways.into())?.is_break() {
                return Ok(ControlFlow::Break(()));
            }
            self.toggle(row, column, symbol);
        }
        self.untouched = untouched;
        self.blanks.insert(best, blank);
        Ok(ControlFlow::Continue(()))
    }

    /// After a break or a stop, the search is of no further use.
    pub(super) fn each(
        &mut self,
        weight: u128,
        meter: &mut Meter,
        visit: Visit,
    ) -> Result<ControlFlow<()>, Stop> {
        if self.blanks.is_empty() {
            return Ok(visit(self, weight));
        }
        meter.spend(1 + self.blanks.len() / 8)?;
        self.branch(|search, ways| search.each(weight * ways, meter, visit))
    }

    /// About `wanted` searches that share this one's squares, each with its weight.
    pub(super) fn pieces(self, wanted: usize) -> Vec<(Self, u128)> {
        let mut pieces = vec![(self, 1)];
        while pieces.len() < wanted
            && pieces.first().is_some_and(|(first, _)| !first.blanks.is_empty())
        {
            for (mut piece, weight) in std::mem::take(&mut pieces) {
                _ = piece.branch(|search, ways| {
                    pieces.push((search.clone(), weight * ways));
                    Ok(ControlFlow::Continue(()))
                });
            }
        }
        pieces
    }
}
