//! Finds one square of each class, with no memory of the others (orderly generation).
//!
//! The cycle lengths of two rows are their *type*, and the types are ranked with the rare ones first.
//! A square represents its class if it is reduced, its first two rows have the first type that the class
//! has, with their cycles in a standard form, and its other rows are the least that such a square can have.
//!
//! The work is cut into pieces by the first three rows. Most squares are never completed: a row is
//! dropped once it has an earlier type with another, or could be renamed into a lesser third row.

use std::cmp::Ordering;
use std::ops::ControlFlow;

use quadrat_core::bits::ones;
use quadrat_core::{Meter, Stop};

use super::table::{CONJUGATES, Table};
use crate::permutations::permutations_where;

/// The largest order whose classes are counted. The cells of a row are then bits of one word.
pub const MAX_CLASSES_ORDER: usize = 8;

type Line = [u8; MAX_CLASSES_ORDER];
/// How many cycles there are of each length, four bits for each, so that short ones weigh most.
type Type = u64;

#[derive(Clone, Copy)]
struct Row {
    symbols: Line,
    columns: Line,
    /// A bit for each column with its symbol.
    cells: u64,
}

pub(super) struct Orderly {
    order: usize,
    /// The conjugates whose squares are in the same class.
    conjugates: &'static [[usize; 3]],
    rows: Vec<Row>,
    /// The first three rows of each piece.
    pieces: Vec<[Row; 3]>,
}

pub(super) type Visit<'a> = &'a mut dyn FnMut(&Table) -> ControlFlow<()>;

impl Row {
    fn new(symbols: &[u8]) -> Self {
        let mut row = Self { symbols: [0; _], columns: [0; _], cells: 0 };
        for (column, &symbol) in symbols.iter().enumerate() {
            (row.symbols[column], row.columns[usize::from(symbol)]) = (symbol, column as u8);
            row.cells |= 1 << (8 * column + usize::from(symbol));
        }
        row
    }
}

/// Greater types come first.
fn type_of(order: usize, next: impl Fn(usize) -> usize) -> Type {
    let (mut left, mut kind) = ((1u32 << order) - 1, 0);
    while left != 0 {
        let (mut column, mut length) = (left.trailing_zeros() as usize, 0);
        while left >> column & 1 == 1 {
            (left, column, length) = (left ^ 1 << column, next(column), length + 1);
        }
        kind += 1 << (4 * (MAX_CLASSES_ORDER - length));
    }
    kind
}

/// Calls `visit` with each naming of the columns that puts the cycles of two rows in standard form:
/// the shorter first, each on consecutive names. It gets the column of each name.
fn each_naming(
    table: &Table,
    rows: [usize; 2],
    visit: &mut dyn FnMut(&[u8]) -> ControlFlow<()>,
) -> ControlFlow<()> {
    fn name_rest(
        (table, rows): (&Table, [usize; 2]),
        cycles: &[u128],
        columns: &mut Vec<u8>,
        visit: &mut dyn FnMut(&[u8]) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let left =
            || cycles.iter().filter(|&&cycle| !columns.iter().any(|&at| cycle >> at & 1 == 1));
        let Some(length) = left().map(|cycle| cycle.count_ones()).min() else {
            return visit(columns);
        };
        let (starts, named): (u128, _) =
            (left().filter(|cycle| cycle.count_ones() == length).sum(), columns.len());
        ones(starts).try_for_each(|start| {
            let cycle =
                std::iter::successors(Some(start), |&at| Some(table.next_in_cycle(rows, at)));
            columns.truncate(named);
            columns.extend(cycle.take(length as usize).map(|column| column as u8));
            name_rest((table, rows), cycles, columns, visit)
        })
    }
    name_rest((table, rows), &Vec::from_iter(table.cycles(rows)), &mut Vec::new(), visit)
}

/// The name of each symbol, if the first of two rows is to be in order under these `columns`.
fn symbol_names(table: &Table, first: usize, columns: &[u8]) -> Line {
    let mut names = [0; _];
    (0..).zip(columns).for_each(|(name, &column)| names[table.symbol(first, column.into())] = name);
    names
}

/// How `row` compares with `other` after its columns and symbols are renamed.
fn compare_renamed(row: &[u8], columns: &[u8], names: &Line, other: &[u8]) -> Ordering {
    let renamed = columns.iter().map(|&column| names[usize::from(row[usize::from(column)])]);
    renamed.cmp(other[..columns.len()].iter().copied())
}

impl Orderly {
    /// `order` is at least 3.
    pub(super) fn new(order: usize, is_main: bool) -> Self {
        let rows = permutations_where(order, |_, _| true).iter().map(|row| Row::new(row)).collect();
        let conjugates = &CONJUGATES[..if is_main { CONJUGATES.len() } else { 1 }];
        let mut orderly = Self { order, conjugates, rows, pieces: Vec::new() };
        let first = orderly.rows[0];
        let mut types = Vec::new();
        // Of the rows of one type, that in standard form is the least.
        for second in orderly.rows.clone().into_iter().filter(|row| row.cells & first.cells == 0) {
            let kind = orderly.type_between(&first, &second);
            if !types.contains(&kind) {
                types.push(kind);
                let namings = orderly.namings(&[first, second]);
                let is_third = |row: &&Row| {
                    row.symbols[0] == 2
                        && orderly.may_follow(row, &[first, second], kind)
                        && orderly.is_never_renamed_below(row, row, &namings)
                };
                let thirds: Vec<_> = orderly.rows.iter().filter(is_third).copied().collect();
                orderly.pieces.extend(thirds.into_iter().map(|third| [first, second, third]));
            }
        }
        orderly
    }

    pub(super) fn pieces(&self) -> usize {
        self.pieces.len()
    }

    fn type_between(&self, first: &Row, second: &Row) -> Type {
        type_of(self.order, |column| first.columns[usize::from(second.symbols[column])].into())
    }

    fn table(&self, rows: &[Row]) -> Table {
        Table::new(
            self.order,
            rows.iter().flat_map(|row| &row.symbols[..self.order]).copied().collect(),
        )
    }

    /// The renamings of columns and symbols that keep the first two rows, or swap them.
    fn namings(&self, rows: &[Row]) -> Vec<(Vec<u8>, Line)> {
        let table = self.table(rows);
        let mut namings = Vec::new();
        for rows in [[0, 1], [1, 0]] {
            _ = each_naming(&table, rows, &mut |columns| {
                namings.push((columns.to_vec(), symbol_names(&table, rows[0], columns)));
                ControlFlow::Continue(())
            });
        }
        namings
    }

    fn may_follow(&self, row: &Row, earlier: &[Row], first_type: Type) -> bool {
        earlier.iter().all(|other| other.cells & row.cells == 0)
            && earlier.iter().all(|other| self.type_between(other, row) <= first_type)
    }

    /// Whether no renaming makes `row` less than `third`.
    fn is_never_renamed_below(&self, row: &Row, third: &Row, namings: &[(Vec<u8>, Line)]) -> bool {
        let order = |(columns, names): &(Vec<u8>, Line)| {
            compare_renamed(&row.symbols, columns, names, &third.symbols)
        };
        namings.iter().map(order).all(Ordering::is_ge)
    }

    pub(super) fn each_in(
        &self,
        piece: usize,
        meter: &mut Meter,
        visit: Visit,
    ) -> Result<ControlFlow<()>, Stop> {
        let start = &self.pieces[piece];
        let (kind, namings) = (self.type_between(&start[0], &start[1]), self.namings(&start[..2]));
        let is_open = |row: &&Row| {
            self.may_follow(row, start, kind)
                && self.is_never_renamed_below(row, &start[2], &namings)
        };
        let open: Vec<_> = self.rows.iter().filter(is_open).copied().collect();
        self.complete(&mut start.to_vec(), &open, kind, meter, visit)
    }

    /// `open` are the rows that may follow, in order.
    fn complete(
        &self,
        rows: &mut Vec<Row>,
        open: &[Row],
        first_type: Type,
        meter: &mut Meter,
        visit: Visit,
    ) -> Result<ControlFlow<()>, Stop> {
        meter.spend(1 + open.len())?;
        if rows.len() == self.order {
            let table = self.table(rows);
            let is_least = self.is_least(&table, first_type);
            return Ok(if is_least { visit(&table) } else { ControlFlow::Continue(()) });
        }
        let (next, later) =
            open.split_at(open.partition_point(|row| usize::from(row.symbols[0]) <= rows.len()));
        for row in next {
            let fits = |other: &&Row| self.may_follow(other, std::slice::from_ref(row), first_type);
            let left: Vec<_> = later.iter().filter(fits).copied().collect();
            rows.push(*row);
            if self.complete(rows, &left, first_type, meter, visit)?.is_break() {
                return Ok(ControlFlow::Break(()));
            }
            rows.pop();
        }
        Ok(ControlFlow::Continue(()))
    }

    fn is_least(&self, square: &Table, first_type: Type) -> bool {
        let mut rivals = Vec::new();
        for &roles in self.conjugates {
            let table = square.conjugate(roles);
            let mut pairs = Vec::new();
            for rows in table.pairs_of_rows() {
                match type_of(self.order, |column| table.next_in_cycle(rows, column))
                    .cmp(&first_type)
                {
                    Ordering::Greater => return false,
                    Ordering::Equal => pairs.extend([rows, [rows[1], rows[0]]]),
                    Ordering::Less => {}
                }
            }
            rivals.push((table, pairs));
        }
        rivals
            .iter()
            .all(|(table, pairs)| pairs.iter().all(|&rows| !self.gives_less(table, rows, square)))
    }

    /// Whether `table` can be renamed into less than `square`, with these two rows first.
    fn gives_less(&self, table: &Table, rows: [usize; 2], square: &Table) -> bool {
        let flow = each_naming(table, rows, &mut |columns| {
            let names = symbol_names(table, rows[0], columns);
            let mut in_order = [0; MAX_CLASSES_ORDER];
            for row in 0..self.order {
                in_order[usize::from(names[table.symbol(row, columns[0].into())])] = row;
            }
            let compared =
                |row| compare_renamed(table.row(in_order[row]), columns, &names, square.row(row));
            match (2..self.order).map(compared).find(|order| order.is_ne()) {
                Some(Ordering::Less) => ControlFlow::Break(()),
                _ => ControlFlow::Continue(()),
            }
        });
        flow.is_break()
    }
}
