//! Lists the placements of all arrows. The narrow arrows go first, and then narrow the wide ones.

use quadrat_core::bits::ones;
use quadrat_core::{Meter, Stop};
use rustc_hash::FxHashMap;

use super::demands::{Demands, each_placement};
use super::rows::{self, Pattern, Row};
use crate::shapes::place::{self, Rows};
use crate::shapes::{Place, PlaceMap};
use crate::solver::presolve::Presolve;

/// Over all arrows. Each takes some 100 bytes while it is listed.
const MAX_ROWS: usize = 4_000_000;
/// An arrow that has more minimal placements is seldom left without one, and is slow to ask.
const MAX_ROOMS: usize = 64;
const NO_BIT: u8 = u8::MAX;

/// How an arrow's placements were listed, so that they can be listed again.
#[derive(Default)]
pub(super) struct Listing {
    demands: Demands,
    /// The cells that other arrows may cover or touch.
    visible: Vec<u128>,
    /// The cell of each bit of its patterns.
    pub(super) cells: Vec<Place>,
}

/// Each arrow's listing, and its sorted rows.
pub(super) fn list_all(
    presolve: &Presolve,
    meter: &mut Meter,
) -> Result<(Vec<Listing>, Vec<Vec<Row>>), Stop> {
    let Presolve { arrows, facts, height, .. } = presolve;
    let mut listings: Vec<_> = arrows.iter().map(|_| Listing::default()).collect();
    let mut all_rows = vec![Vec::new(); arrows.len()];
    // Where each arrow can meet others. This shrinks when it is listed.
    let mut reaches: Vec<_> =
        arrows.iter().map(|arrow| place::union(*height, arrow.may.chunks(*height))).collect();
    let mut order = Vec::from_iter(0..arrows.len());
    order.sort_by_key(|&index| arrows[index].weight);
    let mut max_rows = MAX_ROWS;
    for index in order {
        meter.spend(arrows.len())?;
        let near = dilated(&reaches[index]);
        let is_neighbour = |&other: &usize| {
            other != index
                && arrows[other].window.rows().any(|row| reaches[other][row] & near[row] != 0)
        };
        let neighbours: Vec<_> = (0..arrows.len()).filter(is_neighbour).collect();
        let others = place::union(*height, neighbours.iter().map(|&other| &reaches[other][..]));
        let own_square = |row: usize| facts.squares[row] & reaches[index][row] & !others[row];
        let rooms =
            neighbours.iter().map(|&other| listings[other].rooms(&all_rows[other], &near, meter));
        let mut rooms = rooms.collect::<Result<Vec<_>, _>>()?;
        rooms.retain(|rooms| (1..=MAX_ROOMS).contains(&rooms.len()));
        let demands = Demands { own_squares: (0..*height).map(own_square).collect(), rooms };
        let listing = &mut listings[index];
        *listing = Listing { demands, visible: dilated(&others), cells: Vec::new() };
        all_rows[index] = listing.rows(presolve, index, max_rows, meter)?;
        max_rows -= all_rows[index].len();
        reaches[index] = listing.on_board(rows::covered_by_some(&all_rows[index]), *height);
    }
    Ok((listings, all_rows))
}

impl Listing {
    /// Visits each placement of arrow `index` again, with its pattern.
    pub(super) fn revisit(
        &self,
        presolve: &Presolve,
        index: usize,
        meter: &mut Meter,
        mut visit: impl FnMut(Pattern, &[Place]),
    ) -> Result<(), Stop> {
        let mut masks = PlaceMap::<Pattern>::new(presolve.width, presolve.height, 0);
        self.cells.iter().enumerate().for_each(|(bit, &cell)| masks[cell] = 1 << bit);
        let (arrow, facts) = (&presolve.arrows[index], &presolve.facts);
        each_placement(arrow, facts, &self.demands, meter, &mut |cells| {
            visit(cells.iter().fold(0, |pattern, &cell| pattern | masks[cell]), cells);
            Ok(())
        })
    }

    /// A visible cell gets its bit when a placement first covers it.
    fn rows(
        &mut self,
        presolve: &Presolve,
        index: usize,
        max_rows: usize,
        meter: &mut Meter,
    ) -> Result<Vec<Row>, Stop> {
        let mut bits = PlaceMap::new(presolve.width, presolve.height, NO_BIT);
        let mut weights = FxHashMap::<Pattern, u64>::default();
        let (arrow, facts) = (&presolve.arrows[index], &presolve.facts);
        each_placement(arrow, facts, &self.demands, meter, &mut |cells| {
            let mut pattern = 0;
            for &cell in cells.iter().filter(|&&cell| place::contains(&self.visible, cell)) {
                if bits[cell] == NO_BIT {
                    bits[cell] = self.cells.len() as u8;
                    self.cells.push(cell);
                }
                pattern |= Pattern::checked_shl(1, bits[cell].into()).ok_or(Stop::MemoryLimit)?;
            }
            *weights.entry(pattern).or_default() += 1;
            if weights.len() > max_rows { Err(Stop::MemoryLimit) } else { Ok(()) }
        })?;
        let mut rows: Vec<_> =
            weights.into_iter().map(|(pattern, weight)| Row { pattern, weight }).collect();
        rows.sort_unstable_by_key(|row| row.pattern);
        Ok(rows)
    }

    /// The room that each minimal row takes, as far as it lies `near` another arrow. None if it can
    /// keep out of the way.
    fn rooms(&self, rows: &[Row], near: &Rows, meter: &mut Meter) -> Result<Vec<Vec<u128>>, Stop> {
        let seen = self.pattern_of(near);
        if rows.iter().any(|row| row.pattern & seen == 0) {
            return Ok(Vec::new());
        }
        let minimal = rows::minimal(rows.iter().map(|row| [row.pattern & seen]).collect(), meter)?;
        Ok(minimal
            .into_iter()
            .map(|[pattern]| dilated(&self.on_board(pattern, near.len())))
            .collect())
    }

    /// The arrow's visible cells among `cells`.
    pub(super) fn pattern_of(&self, cells: &Rows) -> Pattern {
        let bits = self.cells.iter().map(|&cell| Pattern::from(place::contains(cells, cell)));
        bits.rfold(0, |pattern, bit| pattern << 1 | bit)
    }

    fn on_board(&self, pattern: Pattern, height: usize) -> Vec<u128> {
        let mut rows = vec![0; height];
        ones(pattern).for_each(|bit| place::insert(&mut rows, self.cells[bit]));
        rows
    }
}

fn dilated(rows: &Rows) -> Vec<u128> {
    let at = |row: usize| rows.get(row).copied().unwrap_or(0);
    let grown = |row: usize| at(row.wrapping_sub(1)) | at(row + 1) | at(row) << 1 | at(row) >> 1;
    (0..rows.len()).map(|row| rows[row] | grown(row)).collect()
}
