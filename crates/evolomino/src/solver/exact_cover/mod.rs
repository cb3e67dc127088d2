//! Counts solutions without listing them.
//!
//! A *placement* of an arrow is the squares of all its blocks. A solution is a placement for each
//! arrow, such that no two touch and every given square is covered.

mod branching;
mod consistency;
mod contacts;
mod demands;
mod interner;
mod listing;
mod narrowing;
mod order;
mod rows;
mod sampling;
mod shares;
mod solved;
mod tables;

use std::cmp::Reverse;

use num_bigint::BigUint;
use quadrat_core::bits::ones;
use quadrat_core::{Cell, Meter, Stop};

use self::branching::{Case, Counter, Counts, Factor, Stopped};
use self::contacts::Contacts;
use self::demands::{Demands, each_placement};
use self::interner::Interner;
use self::listing::Listing;
use self::narrowing::Narrowing;
use self::rows::{Pattern, Row};
pub use self::solved::ExactCover;
use self::tables::Tables;
use super::confinement::confined;
use super::domains::Halt;
use super::presolve::Presolve;
use super::schedule::BOARD_LIMIT;
use crate::Puzzle;

/// The links of a heavier arrow have more placements than can be listed.
const MAX_ARROW_WEIGHT: usize = 2_000_000;
/// Fewer cases are counted sooner than a thread is started.
const CASES_FOR_THREADS: f64 = 5_000.0;

/// A count that was stopped.
#[derive(Debug)]
pub struct Partial {
    /// The solutions that it had proved by then.
    pub at_least: BigUint,
    /// The same if some solution is known, so that each part has one.
    pub if_solvable: BigUint,
    pub stop: Stop,
}

impl From<Stop> for Partial {
    fn from(stop: Stop) -> Self {
        Self { at_least: BigUint::ZERO, if_solvable: BigUint::ZERO, stop }
    }
}

/// The placements of every arrow of a board.
pub struct Placements {
    presolve: Presolve,
    listings: Vec<Listing>,
    rows: Vec<Vec<Row>>,
}

impl Placements {
    /// `None` if the board is seen to have no solution. With a `slack`, only those are listed whose
    /// blocks keep near their anchors.
    pub fn of(
        puzzle: &Puzzle,
        slack: Option<usize>,
        meter: &mut Meter,
    ) -> Result<Option<Self>, Stop> {
        let Some(presolve) = Halt::unless_contradiction(presolved(puzzle, slack, meter))? else {
            return Ok(None);
        };
        let (listings, rows) = listing::list_all(&presolve, meter)?;
        Ok(Some(Self { presolve, listings, rows }))
    }

    /// Counts the ways in which they go together. `None` if there is none.
    pub fn count(self, meter: &mut Meter) -> Result<Option<ExactCover>, Partial> {
        let Self { presolve, listings, mut rows } = self;
        let contacts = Contacts::of(&listings, &presolve);
        consistency::drop_unsupported(&mut rows, &contacts, meter)?;
        let bit_orders = rows.iter().map(|rows| commonest_first(rows)).collect();
        let tables = Tables::new(contacts, meter.threads());
        let mut bytes = 0;
        let listed = rows.into_iter().enumerate();
        let listed: Vec<_> =
            listed.map(|(arrow, rows)| tables.number_of(arrow, rows, &mut bytes)).collect();
        let mut counts = Counts {
            tables,
            parts: Interner::new(meter.threads()),
            ranks: vec![0; listed.len()],
            bit_orders,
            bytes: bytes.into(),
        };
        let whole = count_parts(&mut counts, &listed, meter)?;
        Ok(whole.map(|whole| ExactCover { presolve, listings, listed, counts, whole }))
    }
}

/// Visits each placement that the presolve leaves, with the index of its arrow.
pub(crate) fn each_placement_of(
    puzzle: &Puzzle,
    meter: &mut Meter,
    mut visit: impl FnMut(usize, &[Cell]) -> Result<(), Stop>,
) -> Result<(), Stop> {
    let Some(presolve) = Halt::unless_contradiction(presolved(puzzle, None, meter))? else {
        return Ok(());
    };
    let demands = Demands { own_squares: vec![0; puzzle.height()], rooms: Vec::new() };
    presolve.arrows.iter().enumerate().try_for_each(|(index, arrow)| {
        each_placement(arrow, &presolve.facts, &demands, meter, &mut |places| {
            visit(index, &Vec::from_iter(places.iter().map(|place| place.cell())))
        })
    })
}

fn presolved(puzzle: &Puzzle, slack: Option<usize>, meter: &mut Meter) -> Result<Presolve, Halt> {
    let mut presolve = Presolve::new(puzzle);
    if let Some(slack) = slack {
        presolve.propagate(0, 0, meter)?;
        presolve = confined(&presolve, slack);
    }
    presolve.propagate(MAX_ARROW_WEIGHT, BOARD_LIMIT, meter)?;
    if !presolve.is_complete() {
        return Err(Stop::MemoryLimit.into());
    }
    presolve.probe(meter)?;
    Ok(presolve)
}

/// A cell that many rows cover lies near the anchors, and deciding it settles those behind it.
fn commonest_first(rows: &[Row]) -> Vec<usize> {
    let mut times = [0; Pattern::BITS as usize];
    rows.iter().flat_map(|row| ones(row.pattern)).for_each(|bit| times[bit] += 1);
    let mut bits: Vec<_> = ones(rows::covered_by_some(rows)).collect();
    bits.sort_by_key(|&bit| Reverse(times[bit]));
    bits
}

/// The case that is the whole board.
fn count_parts(
    counts: &mut Counts,
    listed: &[u32],
    meter: &mut Meter,
) -> Result<Option<Case>, Partial> {
    let mut narrowing = Narrowing::new(&counts.tables);
    let Some(mut parts) = narrowing.first_case(listed) else { return Ok(None) };
    let mut whole: Vec<_> = narrowing.outcomes.into_iter().map(Factor::Outcome).collect();
    // A lower bound needs something of every part, so the one that is likeliest to be stopped goes last.
    parts.sort_by_key(|part| {
        Reverse(part.iter().map(|&table| counts.tables.all[table].rows().len()).sum::<usize>())
    });
    while let Some(part) = parts.pop() {
        match count_part(counts, &part, meter) {
            Ok(part) if counts.parts[part].count == BigUint::ZERO => return Ok(None),
            Ok(part) => whole.push(Factor::Part(part)),
            Err(Stopped { at_least, stop }) => {
                let counted = counts.product(whole);
                let if_solvable = &counted * at_least.clone().max(1u8.into());
                let at_least = if parts.is_empty() { counted * at_least } else { BigUint::ZERO };
                return Err(Partial { at_least, if_solvable, stop });
            }
        }
    }
    Ok(Some(whole.into()))
}

fn count_part(counts: &mut Counts, part: &[u32], meter: &mut Meter) -> Result<u32, Stopped> {
    let (order, cases) = order::of(part, &counts.tables, meter)?;
    order.into_iter().enumerate().for_each(|(rank, arrow)| counts.ranks[arrow] = rank);
    let threads = if cases > CASES_FOR_THREADS { usize::MAX } else { 1 };
    let count =
        |thread, meter: &mut Meter| Counter::new(counts, thread, meter).part(part.to_vec(), 0);
    meter
        .on_threads(threads, count)
        .into_iter()
        .reduce(the_better)
        .unwrap_or(Err(Stop::GaveUp.into()))
}

fn the_better(one: Result<u32, Stopped>, other: Result<u32, Stopped>) -> Result<u32, Stopped> {
    one.or_else(|one| {
        other.map_err(|other| std::cmp::max_by(one, other, |a, b| a.at_least.cmp(&b.at_least)))
    })
}
