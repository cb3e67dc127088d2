//! The canonical form of a square under isotopy, and the size of its autotopism group.
//!
//! One row and one column make the square a loop on its symbols: a · b stands in the row that has a in
//! that column, and the column that has b in that row. Its identity gets the name 0, and the element of
//! a second row the name 1. Products of named elements are then taken in a fixed order, and each new
//! one gets the next name. When none is left, one more row is chosen. The canonical form is the table
//! whose products, in that order, are least.
//!
//! Only two rows whose cycles are of the rarest kind are tried, and a column in their longest cycle. As
//! in nauty, two equal tables give an autotopism, which prunes the choices that it makes equivalent.
//!
//! Users store these forms, so none of this may change in a way that changes one.

use std::cmp::Ordering;

use quadrat_core::bits::ones;
use quadrat_core::{Meter, Stop};

use super::table::{MAX_CLASSIFIED_ORDER, Table};

type Map = [u8; MAX_CLASSIFIED_ORDER];

const UNNAMED: u8 = u8::MAX;
/// A path of choices is two rows, a column, and then more rows.
const COLUMN_DEPTH: usize = 2;

pub(super) struct Canonical {
    /// A reduced square, in reading order.
    pub(super) cells: Vec<u8>,
    pub(super) autotopisms: u128,
}

/// An autotopism, by the images of the rows and of the columns.
struct Autotopism {
    rows: Map,
    columns: Map,
}

struct Search<'a> {
    table: &'a Table,
    /// For each row, the rows with which it has cycles of the rarest kind.
    partners: Vec<u128>,
    path: Vec<usize>,
    /// The name of each symbol, and the row and the column of each name.
    names: Map,
    rows: Map,
    columns: Map,
    /// The least products so far. They may end early, while a better path is being followed.
    least: Vec<u8>,
    /// The path to those, with its rows and columns, once it has been followed to its end.
    best: Option<(Vec<usize>, Map, Map)>,
    autotopisms: Vec<Autotopism>,
}

pub(super) fn canonical(table: &Table, meter: &mut Meter) -> Result<Canonical, Stop> {
    let order = table.order;
    if order == 1 {
        return Ok(Canonical { cells: vec![0], autotopisms: 1 });
    }
    meter.spend(order * order * order / 16)?;
    let mut search = Search {
        table,
        partners: rarest_partners(table),
        path: Vec::new(),
        names: [UNNAMED; _],
        rows: [0; _],
        columns: [0; _],
        least: Vec::with_capacity(order * order),
        best: None,
        autotopisms: Vec::new(),
    };
    search.choose(0, meter)?;
    let mut cells = vec![0; order * order];
    let places = (0..order).flat_map(factors_with).map(|(a, b)| a * order + b);
    places.zip(&search.least).for_each(|(place, &name)| cells[place] = name);
    let path = search.best.as_ref().map_or(&[][..], |(path, ..)| path);
    let orbit_size = |depth| search.orbit(&path[..depth], 1 << path[depth]).count_ones();
    Ok(Canonical { cells, autotopisms: (0..path.len()).map(orbit_size).map(u128::from).product() })
}

fn rarest_partners(table: &Table) -> Vec<u128> {
    let kind = |rows| {
        let lengths = table.cycles(rows).map(u128::count_ones);
        lengths.fold((0, 0), |(cycles, cubes), length| (cycles + 1, cubes + length.pow(3)))
    };
    let mut pairs: Vec<((u32, u32), _)> =
        table.pairs_of_rows().map(|rows| (kind(rows), rows)).collect();
    pairs.sort_unstable_by_key(|&(kind, _)| kind);
    let rarest = pairs.chunk_by(|a, b| a.0 == b.0).min_by_key(|pairs| pairs.len());
    let mut partners = vec![0; table.order];
    for &(_, [first, second]) in rarest.unwrap_or_default() {
        partners[first] |= 1 << second;
        partners[second] |= 1 << first;
    }
    partners
}

/// The factors of the products that the name `last` brings: there are last² before them.
fn factors_with(last: usize) -> impl Iterator<Item = (usize, usize)> {
    (0..last).flat_map(move |other| [(last, other), (other, last)]).chain([(last, last)])
}

impl Search<'_> {
    /// Tries each next choice, when `named` elements have names and all their products are taken.
    /// Returns the depth at which the search goes on, if an autotopism lets it go back further.
    fn choose(&mut self, named: usize, meter: &mut Meter) -> Result<Option<usize>, Stop> {
        let depth = self.path.len();
        let mut tried = 0;
        let mut known = 0;
        for choice in ones(self.choices()) {
            if known < self.autotopisms.len() || (known > 0 && tried >> choice & 1 == 0) {
                (tried, known) = (self.orbit(&self.path, tried), self.autotopisms.len());
            }
            if tried >> choice & 1 == 1 {
                continue;
            }
            tried |= 1 << choice;
            self.path.push(choice);
            let back_to = if depth < COLUMN_DEPTH {
                self.choose(0, meter)?
            } else {
                self.grow(named, meter)?
            };
            self.path.pop();
            if back_to.is_some_and(|back_to| back_to < depth) {
                return Ok(back_to);
            }
        }
        Ok(None)
    }

    fn choices(&self) -> u128 {
        let rows = |is_wanted: &dyn Fn(usize) -> bool| {
            (0..self.table.order).filter(|&row| is_wanted(row)).fold(0, |set, row| set | 1 << row)
        };
        match self.path[..] {
            [] => rows(&|row| self.partners[row] != 0),
            [first] => self.partners[first],
            [first, second] => {
                let cycles = || self.table.cycles([first, second]);
                let longest = cycles().map(u128::count_ones).max();
                cycles().filter(|cycle| Some(cycle.count_ones()) == longest).sum()
            }
            [_, _, column, ..] => {
                rows(&|row| self.names[self.table.symbol(row, column)] == UNNAMED)
            }
        }
    }

    /// Names what the last choice adds to the first `before` elements, and goes on from there.
    fn grow(&mut self, before: usize, meter: &mut Meter) -> Result<Option<usize>, Stop> {
        let table = self.table;
        let names = self.names;
        let mut named = before;
        let (first_row, first_column) = (self.path[0], self.path[COLUMN_DEPTH]);
        let mut rows_by_symbol = [0; MAX_CLASSIFIED_ORDER];
        (0..table.order)
            .for_each(|row| rows_by_symbol[table.symbol(row, first_column)] = row as u8);
        let mut name = |search: &mut Self, symbol: usize| {
            if search.names[symbol] == UNNAMED {
                search.names[symbol] = named as u8;
                search.rows[named] = rows_by_symbol[symbol];
                search.columns[named] = table.column_of(first_row, symbol) as u8;
                named += 1;
            }
            (search.names[symbol], named)
        };
        let chosen =
            if before == 0 { 0..COLUMN_DEPTH } else { self.path.len() - 1..self.path.len() };
        let mut count = before;
        for depth in chosen {
            (_, count) = name(self, table.symbol(self.path[depth], first_column));
        }
        let mut last = before;
        let mut place = before * before;
        let mut is_worse = false;
        while last < count && !is_worse {
            meter.spend(1 + last / 4)?;
            is_worse = factors_with(last).any(|(a, b)| {
                let product;
                (product, count) =
                    name(self, table.symbol(self.rows[a].into(), self.columns[b].into()));
                place += 1;
                !self.is_not_above_least(place - 1, product)
            });
            last += 1;
        }
        let back_to = match () {
            _ if is_worse => None,
            _ if count < table.order => self.choose(count, meter)?,
            _ => self.at_leaf(),
        };
        self.names = names;
        Ok(back_to)
    }

    /// Whether the products up to this one are no greater than the least so far.
    #[inline]
    fn is_not_above_least(&mut self, place: usize, product: u8) -> bool {
        match self.least.get(place).map_or(Ordering::Less, |least| product.cmp(least)) {
            Ordering::Greater => return false,
            Ordering::Equal => {}
            Ordering::Less => {
                self.least.truncate(place);
                self.least.push(product);
                self.best = None;
            }
        }
        true
    }

    /// At the end of a path. If it equals the best, all that follows from where they part does too.
    fn at_leaf(&mut self) -> Option<usize> {
        let Some((path, rows, columns)) = &self.best else {
            self.best = Some((self.path.clone(), self.rows, self.columns));
            return None;
        };
        let mut autotopism = Autotopism { rows: [0; _], columns: [0; _] };
        for name in 0..self.table.order {
            autotopism.rows[usize::from(rows[name])] = self.rows[name];
            autotopism.columns[usize::from(columns[name])] = self.columns[name];
        }
        self.autotopisms.push(autotopism);
        path.iter().zip(&self.path).position(|(best, current)| best != current)
    }

    /// The images of `choices` after `path`, under the autotopisms found that keep the path.
    fn orbit(&self, path: &[usize], choices: u128) -> u128 {
        fn map(autotopism: &Autotopism, depth: usize) -> &Map {
            if depth == COLUMN_DEPTH { &autotopism.columns } else { &autotopism.rows }
        }
        let keeps = |autotopism: &&Autotopism| {
            (0..)
                .zip(path)
                .all(|(depth, &choice)| usize::from(map(autotopism, depth)[choice]) == choice)
        };
        let (mut orbit, mut new) = (choices, choices);
        while new != 0 {
            let maps =
                self.autotopisms.iter().filter(keeps).map(|keeping| map(keeping, path.len()));
            let images = maps.flat_map(|map| ones(new).map(|choice| 1 << map[choice]));
            new = images.fold(0, |all, image: u128| all | image) & !orbit;
            orbit |= new;
        }
        orbit
    }
}
