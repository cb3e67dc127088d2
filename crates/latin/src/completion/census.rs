//! Counts the completions of a small square without visiting them.
//!
//! The rows are filled in turn, the fullest first. What the later rows can become depends only on
//! the symbols that each column has used, so counts are memoised on those sets. Once only empty
//! rows are left, states that differ by a permutation of columns or symbols share a count (Sade's method).

use quadrat_core::bits::ones;
use quadrat_core::{Count, Meter, Stop};
use rustc_hash::FxHashMap;

use super::Choices;

/// The count of a square of this order that is nearly empty still fits 128 bits.
pub(super) const MAX_ORDER: usize = 10;
const PIECES: usize = 500;
/// The entries of a memo table: about 100 MB on each thread.
const MAX_REMEMBERED: usize = 1_500_000;

/// The symbols that each column has.
type Used = [u16; MAX_ORDER];

struct Hole {
    column: usize,
    symbols: u16,
    /// For the first blank of a row, the symbols that are given in that row.
    starts_row: Option<u16>,
}

/// The holes before `next` are filled.
#[derive(Clone, Copy)]
struct State {
    next: usize,
    used: Used,
    in_row: u16,
}

struct Census {
    order: usize,
    holes: Vec<Hole>,
    /// From this hole on, all rows are empty and free of conditions.
    first_free: usize,
}

#[derive(Default)]
struct Memory {
    by_state: FxHashMap<(u8, Used), u128>,
    /// Ways to fill the empty rows, whatever their order.
    by_class: FxHashMap<Used, u128>,
}

/// `choices` must have no settled symbol twice in a line.
pub(super) fn count(choices: &Choices, meter: &Meter) -> Count {
    let (census, start) = Census::new(choices);
    let mut pieces = vec![start];
    while pieces.len() < PIECES
        && pieces.first().is_some_and(|state| state.next < census.first_free)
    {
        pieces = pieces.into_iter().flat_map(|state| census.successors(state)).collect();
    }
    meter.tally(pieces.len(), Memory::default, |memory, piece, meter, found| {
        census.fill(pieces[piece], memory, meter, found)
    })
}

impl Census {
    fn new(choices: &Choices) -> (Self, State) {
        let order = choices.order;
        let mut rows: Vec<Vec<u16>> = choices
            .cells
            .chunks(order)
            .map(|row| row.iter().map(|&symbols| symbols as u16).collect())
            .collect();
        let settled = |symbols: u16| if symbols.is_power_of_two() { symbols } else { 0 };
        let mut used = Used::default();
        rows.iter().for_each(|row| {
            used.iter_mut().zip(row).for_each(|(used, &symbols)| *used |= settled(symbols))
        });
        let given = |row: &[u16]| row.iter().fold(0, |given, &symbols| given | settled(symbols));
        rows.sort_by_key(|row| given(row).count_zeros());
        let mut census = Self { order, holes: Vec::new(), first_free: 0 };
        for row in &rows {
            let mut starts_row = Some(given(row));
            let open = row.iter().enumerate().filter(|(_, symbols)| !symbols.is_power_of_two());
            census.holes.extend(open.map(|(column, &symbols)| Hole {
                column,
                symbols,
                starts_row: starts_row.take(),
            }));
            if given(row) != 0 {
                census.first_free = census.holes.len();
            }
        }
        (census, State { next: 0, used, in_row: 0 })
    }

    fn successors(&self, state: State) -> impl Iterator<Item = State> {
        let hole = &self.holes[state.next];
        let in_row = hole.starts_row.unwrap_or(state.in_row);
        ones(hole.symbols & !in_row & !state.used[hole.column]).map(move |symbol| {
            let mut used = state.used;
            used[hole.column] |= 1 << symbol;
            State { next: state.next + 1, used, in_row: in_row | 1 << symbol }
        })
    }

    fn fill(
        &self,
        state: State,
        memory: &mut Memory,
        meter: &mut Meter,
        found: &mut u128,
    ) -> Result<(), Stop> {
        meter.spend(1)?;
        if state.next == self.first_free {
            let rows = (self.holes.len() - state.next) / self.order;
            let mut unordered = 0;
            let outcome = self.fill_empty_rows(state.used, rows, memory, meter, &mut unordered);
            *found += unordered * (1..=rows as u128).product::<u128>();
            return outcome;
        }
        let key = self.holes[state.next].starts_row.map(|_| (state.next as u8, state.used));
        if let Some(known) = key.and_then(|key| memory.by_state.get(&key)) {
            *found += known;
            return Ok(());
        }
        let before = *found;
        self.successors(state).try_for_each(|next| self.fill(next, memory, meter, found))?;
        if let Some(key) = key.filter(|_| memory.by_state.len() < MAX_REMEMBERED) {
            memory.by_state.insert(key, *found - before);
        }
        Ok(())
    }

    fn fill_empty_rows(
        &self,
        used: Used,
        rows: usize,
        memory: &mut Memory,
        meter: &mut Meter,
        found: &mut u128,
    ) -> Result<(), Stop> {
        if rows <= 1 {
            *found += 1;
            return Ok(());
        }
        meter.spend(20)?;
        let class = self.representative(used);
        if let Some(known) = memory.by_class.get(&class) {
            *found += known;
            return Ok(());
        }
        // The rows are taken in the order of their first cells.
        let (before, first) = (*found, 1 << class[0].trailing_ones());
        let mut next = class;
        next[0] |= first;
        self.each_row(next, 1, first, &mut |used| {
            self.fill_empty_rows(used, rows - 1, memory, meter, found)
        })?;
        if memory.by_class.len() < MAX_REMEMBERED {
            memory.by_class.insert(class, *found - before);
        }
        Ok(())
    }

    fn each_row(
        &self,
        used: Used,
        column: usize,
        in_row: u16,
        visit: &mut dyn FnMut(Used) -> Result<(), Stop>,
    ) -> Result<(), Stop> {
        if column == self.order {
            return visit(used);
        }
        ones(!(in_row | used[column]) & ((1 << self.order) - 1)).try_for_each(|symbol| {
            let mut next = used;
            next[column] |= 1 << symbol;
            self.each_row(next, column + 1, in_row | 1 << symbol, visit)
        })
    }

    /// Sorts the columns and the symbols by how they meet the others. Equivalent states need not all
    /// get the same representative; that costs time, never exactness.
    fn representative(&self, mut used: Used) -> Used {
        for _ in 0..4 {
            let lines = &used[..self.order];
            let profile = |line: u16| {
                lines.iter().map(|other| 1u64 << (4 * (line & other).count_ones())).sum::<u64>()
            };
            let mut keys = [0; MAX_ORDER];
            keys.iter_mut()
                .zip(lines)
                .for_each(|(key, &line)| *key = profile(line) << 16 | u64::from(line));
            keys[..self.order].sort_unstable();
            used = Used::default();
            for (place, &key) in keys[..self.order].iter().enumerate() {
                used.iter_mut()
                    .enumerate()
                    .for_each(|(bit, line)| *line |= (key as u16 >> bit & 1) << place);
            }
        }
        used
    }
}
