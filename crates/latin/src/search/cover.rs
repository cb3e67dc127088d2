//! Cuts the grid into transversals: an exact cover, searched by filtering a list.

use std::ops::ControlFlow;

use quadrat_core::{Meter, Stop};

use super::halves;
use super::transversals::Transversals;
use crate::Square;

/// The list may take this many bytes: about three million transversals of order 15.
const MAX_BYTES: usize = 200 << 20;

/// From this order on, a square has thousands of transversals, and nearly always many mates.
pub(super) const LARGE_ORDER: usize = 11;

pub(super) type VisitMate<'a> = &'a mut dyn FnMut(Square) -> ControlFlow<()>;

/// All the common transversals of some squares. A transversal is known by its index here.
pub(super) struct Cover {
    pub(super) order: usize,
    /// The cells of each transversal from the top row down, each as row × order + column.
    cells: Vec<u16>,
    /// The cells of each transversal as a bit mask of `words` words.
    masks: Vec<u64>,
    words: usize,
}

impl Cover {
    pub(super) fn of(squares: &[Square], meter: &mut Meter) -> Result<Self, Stop> {
        let order = squares[0].order();
        let mut cover = Self {
            order,
            cells: Vec::new(),
            masks: Vec::new(),
            words: (order * order).div_ceil(64),
        };
        let mut add = |columns: &[u8]| {
            let start = cover.masks.len();
            cover.masks.resize(start + cover.words, 0);
            for cell in
                columns.iter().enumerate().map(|(row, &column)| row * order + usize::from(column))
            {
                cover.cells.push(cell as u16);
                cover.masks[start + cell / 64] |= 1 << (cell % 64);
            }
            let is_full = 8 * cover.masks.len() + 2 * cover.cells.len() > MAX_BYTES;
            if is_full { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        };
        let flow = match squares {
            [square] if (LARGE_ORDER..=*halves::ORDERS.end()).contains(&order) => {
                halves::each(square, meter, &mut add)?
            }
            _ => Transversals::new(squares).each(meter, &mut add)?,
        };
        if flow.is_break() { Err(Stop::MemoryLimit) } else { Ok(cover) }
    }

    /// The transversals that `square` shares.
    pub(super) fn shared_with(&self, square: &Square) -> Self {
        let mut shared = Self { cells: Vec::new(), masks: Vec::new(), ..*self };
        for transversal in
            self.all().into_iter().filter(|&one| self.symbols_on(one, square) == self.order)
        {
            shared.cells.extend(self.cells(transversal));
            shared.masks.extend(self.mask(transversal));
        }
        shared
    }

    /// How many different symbols `square` has on a transversal.
    pub(super) fn symbols_on(&self, transversal: u32, square: &Square) -> usize {
        let symbols =
            self.cells(transversal).iter().map(|&cell| square.cells.values()[usize::from(cell)]);
        symbols.fold(0u128, |seen, symbol| seen | 1 << symbol).count_ones() as usize
    }

    pub(super) fn all(&self) -> Vec<u32> {
        (0..(self.cells.len() / self.order) as u32).collect()
    }

    #[inline]
    pub(super) fn cells(&self, transversal: u32) -> &[u16] {
        &self.cells[transversal as usize * self.order..][..self.order]
    }

    fn mask(&self, transversal: u32) -> &[u64] {
        &self.masks[transversal as usize * self.words..][..self.words]
    }

    /// The transversals of `list` that are disjoint from `chosen`.
    pub(super) fn apart_from(&self, chosen: u32, list: &[u32]) -> Vec<u32> {
        let taken = self.mask(chosen);
        let mut kept = vec![0; list.len()];
        let mut length = 0;
        for &other in list {
            // A branch on whether the transversal is kept would be mispredicted half of the time.
            kept[length] = other;
            length += usize::from(
                taken.iter().zip(self.mask(other)).fold(0, |shared, (a, b)| shared | a & b) == 0,
            );
        }
        kept.truncate(length);
        kept
    }

    /// The transversals of `list` through the uncovered cell that has the fewest, when `missing`
    /// transversals are still to be chosen. Empty if some uncovered cell has no transversal.
    pub(super) fn branches(&self, list: &[u32], missing: usize) -> Vec<u32> {
        let mut passing = vec![0u32; self.order * self.order];
        list.iter()
            .flat_map(|&transversal| self.cells(transversal))
            .for_each(|&cell| passing[usize::from(cell)] += 1);
        let reached = passing.iter().enumerate().filter(|&(_, &count)| count > 0);
        match reached.clone().min_by_key(|&(_, count)| count) {
            Some((cell, _)) if reached.count() == missing * self.order => {
                let passes = |&transversal: &u32| {
                    usize::from(self.cells(transversal)[cell / self.order]) == cell
                };
                list.iter().copied().filter(passes).collect()
            }
            _ => Vec::new(),
        }
    }

    pub(super) fn each(
        &self,
        meter: &mut Meter,
        visit: VisitMate,
    ) -> Result<ControlFlow<()>, Stop> {
        self.descend(&self.all(), &mut Vec::new(), meter, visit)
    }

    pub(super) fn descend(
        &self,
        list: &[u32],
        chosen: &mut Vec<u32>,
        meter: &mut Meter,
        visit: VisitMate,
    ) -> Result<ControlFlow<()>, Stop> {
        if chosen.len() == self.order {
            return Ok(visit(self.square(chosen)));
        }
        let branches = self.branches(list, self.order - chosen.len());
        let shard = if chosen.is_empty() { meter.shard() } else { Default::default() };
        for branch in shard.items(branches.len()).map(|index| branches[index]) {
            meter.spend(1 + list.len() / 4)?;
            chosen.push(branch);
            if self.descend(&self.apart_from(branch, list), chosen, meter, visit)?.is_break() {
                return Ok(ControlFlow::Break(()));
            }
            chosen.pop();
        }
        Ok(ControlFlow::Continue(()))
    }

    /// The mate that has one symbol on each chosen transversal: its column in the first row.
    fn square(&self, chosen: &[u32]) -> Square {
        let mut values = vec![u16::MAX; self.order * self.order];
        for cells in chosen.iter().map(|&transversal| self.cells(transversal)) {
            cells.iter().for_each(|&cell| values[usize::from(cell)] = cells[0]);
        }
        Square::of_digits(self.order, values)
    }
}
