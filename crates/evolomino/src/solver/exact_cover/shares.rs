//! In how many solutions each cell holds a square.
//!
//! For one arrow at a time, the cases of the count are gone through again, from the last up. Each
//! part gets, for each row of that arrow, the number of ways in which the other arrows complete it.

use std::ops::{AddAssign, Mul};
use std::sync::atomic::{AtomicUsize, Ordering};

use num_bigint::BigUint;
use num_traits::{One, Zero};
use quadrat_core::{Grid, Meter, Stop};
use rustc_hash::FxHashMap;

use super::branching::Factor;
use super::rows;
use super::solved::ExactCover;
use super::tables::{Change, Outcome};

/// What the count and the completions of all threads may take together.
const MAX_BYTES: usize = 1_600_000_000;
const DROPPED: u32 = u32::MAX;

/// Most counts fit a machine integer, which is ten times quicker than a big one.
trait Number:
    Clone
    + Zero
    + One
    + for<'a> AddAssign<&'a Self>
    + for<'a> Mul<&'a Self, Output = Self>
    + Into<BigUint>
    + TryFrom<BigUint>
{
    const BYTES: usize;
}

impl Number for u128 {
    const BYTES: usize = 16;
}

impl Number for BigUint {
    const BYTES: usize = 72;
}

impl ExactCover {
    /// For each cell, the number of solutions with a square there.
    pub fn shares(&self, meter: &mut Meter) -> Result<Grid<BigUint>, Stop> {
        let next = AtomicUsize::new(0);
        let held = AtomicUsize::new(self.counts.bytes.load(Ordering::Relaxed));
        let is_small = u128::try_from(self.count()).is_ok();
        let none = || Grid::filled(self.presolve.width, self.presolve.height, BigUint::ZERO);
        let threads = 1 + self.counts.parts.len() / 1000;
        let of_threads = meter.on_threads(threads, |_, meter| {
            let mut shares = none();
            let arrows = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
            for arrow in arrows.take_while(|&arrow| arrow < self.listed.len()) {
                let add =
                    if is_small { Self::add_shares::<u128> } else { Self::add_shares::<BigUint> };
                add(self, arrow, &mut shares, &held, meter)?;
            }
            Ok(shares)
        });
        of_threads.into_iter().try_fold(none(), |mut sums, shares: Result<Grid<_>, Stop>| {
            let shares = shares?;
            shares.cells().for_each(|cell| sums[cell] += &shares[cell]);
            Ok(sums)
        })
    }

    fn add_shares<N: Number>(
        &self,
        arrow: usize,
        shares: &mut Grid<BigUint>,
        held: &AtomicUsize,
        meter: &mut Meter,
    ) -> Result<(), Stop> {
        let mut walk = Completions {
            cover: self,
            arrow,
            of_parts: FxHashMap::default(),
            moves: FxHashMap::default(),
        };
        let completions: Vec<N> = walk.up(held, meter)?;
        let mut sums = shares.map(|_| N::zero());
        self.listings[arrow].revisit(&self.presolve, arrow, meter, |pattern, cells| {
            if let Some(row) = rows::position(self.rows_of(arrow), pattern) {
                cells.iter().for_each(|cell| sums[cell.cell()] += &completions[row]);
            }
        })?;
        sums.cells().for_each(|cell| shares[cell] += sums[cell].clone().into());
        Ok(())
    }
}

struct Completions<'a, N> {
    cover: &'a ExactCover,
    arrow: usize,
    /// The completions of each row of the arrow, in the parts that are still needed.
    of_parts: FxHashMap<u32, Vec<N>>,
    /// For an outcome, where each row of the table before it goes.
    moves: FxHashMap<u32, Vec<u32>>,
}

impl<N: Number> Completions<'_, N> {
    /// The completions of each row that the arrow started with.
    fn up(&mut self, held: &AtomicUsize, meter: &mut Meter) -> Result<Vec<N>, Stop> {
        let (cover, mut uses) = (self.cover, FxHashMap::<u32, usize>::default());
        let cases_of = |part: u32| cover.counts.parts[part].cases.iter().flatten();
        let mut open = Vec::from_iter(self.part_in(&cover.whole));
        let mut parts = Vec::new();
        while let Some(part) = open.pop() {
            meter.spend(1)?;
            if *uses.entry(part).and_modify(|uses| *uses += 1).or_insert(1) == 1 {
                parts.push(part);
                open.extend(cases_of(part).filter_map(|case| self.part_in(case)));
            }
        }
        parts.sort_unstable();
        for part in parts {
            let length = self.rows_in(part).unwrap_or(0);
            meter.spend(8 + length / 4)?;
            meter.went_through(1);
            if held.fetch_add(length * N::BYTES, Ordering::Relaxed) > MAX_BYTES {
                return Err(Stop::MemoryLimit);
            }
            let mut completions = vec![N::zero(); length];
            for case in cases_of(part) {
                self.add(case, &mut completions)?;
                let is_last_use = |part: &u32| {
                    uses.get_mut(part).is_some_and(|uses| {
                        *uses -= 1;
                        *uses == 0
                    })
                };
                let done = self
                    .part_in(case)
                    .filter(is_last_use)
                    .and_then(|part| self.of_parts.remove(&part));
                held.fetch_sub(done.map_or(0, |done| done.len() * N::BYTES), Ordering::Relaxed);
            }
            self.of_parts.insert(part, completions);
        }
        let mut completions = vec![N::zero(); cover.rows_of(self.arrow).len()];
        self.add(&cover.whole, &mut completions)?;
        held.fetch_sub(
            self.of_parts.values().map(|part| part.len() * N::BYTES).sum(),
            Ordering::Relaxed,
        );
        Ok(completions)
    }

    /// How many rows the arrow has in a part, if it is there.
    fn rows_in(&self, part: u32) -> Option<usize> {
        let counts = &self.cover.counts;
        let mut tables = counts.parts[part].tables.iter().map(|&table| &counts.tables.all[table]);
        tables.find(|table| table.arrow() == self.arrow).map(|table| table.rows().len())
    }

    /// The part of a case that has the arrow, unless the case settles it.
    fn part_in(&self, case: &[Factor]) -> Option<u32> {
        case.iter().find_map(|&factor| match factor {
            Factor::Part(part) => self.rows_in(part).map(|_| part),
            Factor::Outcome(_) => None,
        })
    }

    /// Adds the completions that `case` gives to each row that the arrow has before it.
    fn add(&mut self, case: &[Factor], completions: &mut [N]) -> Result<(), Stop> {
        let counts = &self.cover.counts;
        let part = self.part_in(case);
        let (mut of_this_arrow, mut others) = (Vec::new(), Vec::new());
        for &factor in case {
            match factor {
                Factor::Outcome(number)
                    if counts.tables.all[counts.tables.outcomes[number].table].arrow()
                        == self.arrow =>
                {
                    of_this_arrow.push(number)
                }
                Factor::Part(number) if Some(number) == part => {}
                _ => others.push(factor),
            }
        }
        for &number in &of_this_arrow {
            self.moves
                .entry(number)
                .or_insert_with(|| moves(&counts.tables.outcomes[number], self.cover));
        }
        let of_this_arrow: Vec<_> =
            of_this_arrow.iter().map(|number| &self.moves[number]).collect();
        let others = N::try_from(counts.product(others)).map_err(|_| Stop::GaveUp)?;
        let settled = [N::one()];
        let after = part.map_or(&settled[..], |part| &self.of_parts[&part]);
        for (row, completions) in completions.iter_mut().enumerate() {
            let moved = |row: usize, moves: &&Vec<u32>| {
                Some(moves[row]).filter(|&row| row != DROPPED).map(|row| row as usize)
            };
            if let Some(row) = of_this_arrow.iter().try_fold(row, moved) {
                *completions += &(others.clone() * &after[row]);
            }
        }
        Ok(())
    }
}

fn moves(outcome: &Outcome, cover: &ExactCover) -> Vec<u32> {
    let ((before, change), tables) = (outcome.cause, &cover.counts.tables.all);
    let gone = outcome.taken | if let Change::Hide(cells) = change { cells } else { 0 };
    let moved = |row: &rows::Row| {
        let after = change
            .keeps(row.pattern)
            .then(|| rows::position(tables[outcome.table].rows(), row.pattern & !gone));
        after.flatten().map_or(DROPPED, |row| row as u32)
    };
    tables[before].rows().iter().map(moved).collect()
}
