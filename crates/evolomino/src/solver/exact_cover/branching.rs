//! Counts the ways to take a row from each table, by deciding one cell at a time until the arrows fall
//! into parts that cannot touch. The counts of the parts are multiplied, and each part is counted once.

use std::sync::atomic::{AtomicUsize, Ordering};

use num_bigint::BigUint;
use num_traits::{One, Zero};
use quadrat_core::{Meter, StableRng, Stop};

use super::interner::{Interner, Keyed};
use super::narrowing::Narrowing;
use super::tables::{Change, OVERHEAD_BYTES, Tables};

/// What the tables and the parts may take.
const MAX_BYTES: usize = 1_400_000_000;
/// This keeps the recursion within a thread's stack.
const MAX_DEPTH: usize = 1500;
/// A thread tells the others of its memory when it has taken this much more.
const BYTES_BETWEEN_REPORTS: usize = 1 << 16;

/// Arrows that can touch, with the rows that they have left.
pub(super) struct Part {
    /// In the order of their arrows.
    pub(super) tables: Box<[u32]>,
    pub(super) count: BigUint,
    /// With one cell covered, and with it avoided. A case that has no solution is left out.
    pub(super) cases: [Option<Case>; 2],
}

impl Keyed for Part {
    type Key = [u32];

    fn key(&self) -> &[u32] {
        &self.tables
    }
}

/// The count of a case is the product of these.
pub(super) type Case = Box<[Factor]>;

#[derive(Clone, Copy)]
pub(super) enum Factor {
    Outcome(u32),
    Part(u32),
}

/// All that has been counted. A part comes after the parts of its cases.
pub(super) struct Counts {
    pub(super) tables: Tables,
    pub(super) parts: Interner<Part>,
    /// For each arrow, its place in the order of its part.
    pub(super) ranks: Vec<usize>,
    /// For each arrow, its bits in the order in which they are decided.
    pub(super) bit_orders: Vec<Vec<usize>>,
    pub(super) bytes: AtomicUsize,
}

impl Counts {
    pub(super) fn product(&self, factors: impl IntoIterator<Item = Factor>) -> BigUint {
        factors.into_iter().fold(BigUint::one(), |product, factor| match factor {
            Factor::Outcome(outcome) => product * self.tables.outcomes[outcome].factor,
            Factor::Part(part) => product * &self.parts[part].count,
        })
    }
}

/// A part whose count was stopped, and how many solutions it had proved by then.
#[derive(Debug)]
pub(super) struct Stopped {
    pub(super) at_least: BigUint,
    pub(super) stop: Stop,
}

impl From<Stop> for Stopped {
    fn from(stop: Stop) -> Self {
        Self { at_least: BigUint::ZERO, stop }
    }
}

/// One thread's count. All threads count the same part, but take its cases in different orders,
/// and so find much of it done by the others.
pub(super) struct Counter<'a> {
    counts: &'a Counts,
    narrowing: Narrowing<'a>,
    meter: &'a mut Meter,
    rng: Option<StableRng>,
    unreported_cases: u64,
}

impl<'a> Counter<'a> {
    pub(super) fn new(counts: &'a Counts, thread: usize, meter: &'a mut Meter) -> Self {
        let rng = (thread > 0).then(|| StableRng::new(thread as u64));
        Self { counts, narrowing: Narrowing::new(&counts.tables), meter, rng, unreported_cases: 0 }
    }

    /// The number of the part, once it is counted.
    pub(super) fn part(&mut self, tables: Vec<u32>, depth: usize) -> Result<u32, Stopped> {
        if let Some(known) = self.counts.parts.find(&tables) {
            return Ok(known);
        }
        self.account_for(&tables, depth)?;
        let (arrow, bit) = self.next_cell(&tables).ok_or(Stop::GaveUp)?;
        let changes = [Change::Cover(1 << bit), Change::Avoid(1 << bit)];
        let first = self.rng.as_mut().map_or(0, |rng| rng.below(2));
        let mut part = Part { tables: tables.into(), count: BigUint::ZERO, cases: [None, None] };
        for index in [first, 1 - first] {
            let Some(parts) = self.narrowing.case(&part.tables, arrow, changes[index]) else {
                continue;
            };
            part.cases[index] = self.case(parts, depth).map_err(|stopped| Stopped {
                at_least: stopped.at_least + &part.count,
                ..stopped
            })?;
            if let Some(case) = &part.cases[index] {
                part.count += self.counts.product(case.iter().copied());
                self.narrowing.bytes += size_of_val(&**case);
            }
        }
        Ok(self.counts.parts.add(part))
    }

    /// Counts the `parts` of the case that has just been narrowed.
    fn case(&mut self, parts: Vec<Vec<u32>>, depth: usize) -> Result<Option<Case>, Stopped> {
        let mut case = Vec::with_capacity(self.narrowing.outcomes.len() + parts.len());
        case.extend(self.narrowing.outcomes.iter().copied().map(Factor::Outcome));
        let mut parts = parts.into_iter();
        while let Some(tables) = parts.next() {
            match self.part(tables, depth + 1) {
                Ok(part) if self.counts.parts[part].count.is_zero() => return Ok(None),
                Ok(part) => case.push(Factor::Part(part)),
                Err(Stopped { at_least, stop }) if parts.len() == 0 => {
                    return Err(Stopped { at_least: at_least * self.counts.product(case), stop });
                }
                Err(Stopped { stop, .. }) => return Err(stop.into()),
            }
        }
        Ok(Some(case.into()))
    }

    /// The first arrow that is left, and its first cell that is in doubt.
    fn next_cell(&self, part: &[u32]) -> Option<(usize, usize)> {
        let Counts { tables, ranks, bit_orders, .. } = self.counts;
        let table = part
            .iter()
            .map(|&table| &tables.all[table])
            .min_by_key(|table| ranks[table.arrow()])?;
        let bit = bit_orders[table.arrow()].iter().find(|&&bit| table.reach >> bit & 1 != 0)?;
        Some((table.arrow(), *bit))
    }

    /// Spends the steps and the memory that a new part takes.
    fn account_for(&mut self, part: &[u32], depth: usize) -> Result<(), Stop> {
        self.meter.spend(8 * part.len())?;
        self.unreported_cases += 1;
        self.narrowing.bytes += size_of::<Part>() + size_of_val(part) + 2 * OVERHEAD_BYTES;
        if self.narrowing.bytes > BYTES_BETWEEN_REPORTS {
            let bytes = std::mem::take(&mut self.narrowing.bytes);
            self.meter.went_through(std::mem::take(&mut self.unreported_cases));
            self.meter.spend(bytes / 64)?;
            if self.counts.bytes.fetch_add(bytes, Ordering::Relaxed) > MAX_BYTES {
                return Err(Stop::MemoryLimit);
            }
        }
        if depth > MAX_DEPTH { Err(Stop::MemoryLimit) } else { Ok(()) }
    }
}
