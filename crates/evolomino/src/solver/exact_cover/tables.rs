//! The rows that an arrow has left, as a table. Each table is kept once, and each change to a table
//! is worked out once, since the same ones come up in thousands of cases.

use num_integer::Integer;

use super::contacts::Contacts;
use super::interner::{Interner, Keyed};
use super::rows::{self, Pattern, Row};

/// What an allocation and an entry on a shelf cost, besides the item.
pub(super) const OVERHEAD_BYTES: usize = 80;

pub(super) struct Table {
    /// The arrow, and its sorted rows.
    content: (usize, Box<[Row]>),
    /// The cells that some row covers.
    pub(super) reach: Pattern,
    /// For each border of the arrow, the other arrow's cells that are near `reach`.
    pub(super) near: Box<[Pattern]>,
}

impl Table {
    pub(super) fn arrow(&self) -> usize {
        self.content.0
    }

    pub(super) fn rows(&self) -> &[Row] {
        &self.content.1
    }
}

impl Keyed for Table {
    type Key = (usize, Box<[Row]>);

    fn key(&self) -> &Self::Key {
        &self.content
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Change {
    /// Keeps the rows that have all of these cells.
    Cover(Pattern),
    /// Keeps the rows that have none of them.
    Avoid(Pattern),
    /// Merges the rows that differ only there.
    Hide(Pattern),
}

impl Change {
    pub(super) fn keeps(self, pattern: Pattern) -> bool {
        match self {
            Self::Cover(cells) => pattern & cells == cells,
            Self::Avoid(cells) => pattern & cells == 0,
            Self::Hide(_) => true,
        }
    }
}

/// What a change makes of a table. What all the remaining rows share is taken out of them, so that
/// more tables come out the same.
pub(super) struct Outcome {
    pub(super) cause: (u32, Change),
    pub(super) table: u32,
    /// The cells that they all cover.
    pub(super) taken: Pattern,
    /// The greatest common divisor of their weights: 0 if no row remains.
    pub(super) factor: u64,
}

impl Keyed for Outcome {
    type Key = (u32, Change);

    fn key(&self) -> &Self::Key {
        &self.cause
    }
}

pub(super) struct Tables {
    pub(super) contacts: Contacts,
    pub(super) all: Interner<Table>,
    pub(super) outcomes: Interner<Outcome>,
}

impl Tables {
    pub(super) fn new(contacts: Contacts, threads: usize) -> Self {
        Self { contacts, all: Interner::new(threads), outcomes: Interner::new(threads) }
    }

    /// The number of a table. If it is new, its size is added to `bytes`.
    pub(super) fn number_of(&self, arrow: usize, rows: Vec<Row>, bytes: &mut usize) -> u32 {
        let content = (arrow, rows.into_boxed_slice());
        self.all.find(&content).unwrap_or_else(|| {
            let reach = rows::covered_by_some(&content.1);
            let near: Box<[_]> =
                self.contacts.borders[arrow].iter().map(|border| border.near(reach)).collect();
            *bytes += size_of::<Table>() + size_of_val(&*content.1) + size_of_val(&*near);
            *bytes += OVERHEAD_BYTES;
            self.all.add(Table { content, reach, near })
        })
    }

    /// The number of the outcome of a change. The size of what is new is added to `bytes`.
    pub(super) fn change(&self, table: u32, change: Change, bytes: &mut usize) -> u32 {
        let cause = (table, change);
        self.outcomes.find(&cause).unwrap_or_else(|| {
            let before = &self.all[table];
            let mut rows = match change {
                Change::Hide(cells) => rows::hiding(before.rows(), cells),
                _ => {
                    before.rows().iter().filter(|row| change.keeps(row.pattern)).copied().collect()
                }
            };
            let taken = rows.iter().fold(before.reach, |all, row| all & row.pattern);
            let mut factor = 0;
            for row in &rows {
                factor = if factor == 1 { break } else { factor.gcd(&{ row.weight }) };
            }
            if taken != 0 || factor > 1 {
                for row in &mut rows {
                    *row = Row { pattern: row.pattern & !taken, weight: row.weight / factor };
                }
            }
            *bytes += size_of::<Outcome>() + OVERHEAD_BYTES;
            let table = self.number_of(before.arrow(), rows, bytes);
            self.outcomes.add(Outcome { cause, table, taken, factor })
        })
    }
}
