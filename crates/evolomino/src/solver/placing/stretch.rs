//! Placements of one arrow that differ from a known one at chosen cells, and the cell at which most do.

use quadrat_core::{Meter, StableRng, Stop};

use rustc_hash::FxHashMap;

use crate::shapes::{Bitboard, Place};
use crate::solver::placements::{FittedLink, Lister};

/// The steps that one link gets for one cell, which are enough for a way with few wrong turns.
const STEPS_PER_TRY: u64 = 300;
/// A sample of placements has those of so many links, within so many steps for each.
const SAMPLED_LINKS: usize = 500;
const STEPS_PER_SAMPLE: u64 = 60;

pub(super) struct Stretch<'a, B> {
    lister: Lister<'a, B>,
    links: Vec<&'a FittedLink<B>>,
}

impl<'a, B: Bitboard> Stretch<'a, B> {
    pub(super) fn new(lister: Lister<'a, B>, rng: &mut StableRng) -> Self {
        let mut links: Vec<_> = lister.first_links().collect();
        rng.shuffle(&mut links);
        Self { lister, links }
    }

    /// A placement that has `cell` if it `is_covered`, and otherwise lacks it, if one of so many
    /// `tries` shows one. Each call starts with the links that the last did not get to.
    pub(super) fn with_cell(
        &mut self,
        cell: B,
        is_covered: bool,
        tries: usize,
        meter: &mut Meter,
    ) -> Result<Option<B>, Stop> {
        let ways = self.links.iter().enumerate().flat_map(|(index, &link)| {
            let [mut first, mut second] = [*link; 2];
            let (earlier, later) = (&mut first.fit.earlier, &mut second.fit.later);
            let ways = if is_covered {
                (earlier.must, later.must) = (earlier.must | cell, later.must | cell);
                [
                    cell.is_subset(earlier.may).then_some(first),
                    cell.is_subset(later.may).then_some(second),
                ]
            } else {
                let is_needed = cell.is_subset(earlier.must | later.must);
                (earlier.may, first.fit.later.may) = (earlier.may - cell, later.may - cell);
                [(!is_needed).then_some(first), None]
            };
            ways.into_iter().flatten().map(move |link| (index, link))
        });
        let (mut found, mut passed) = (None, 0);
        for (index, link) in ways.take(tries) {
            let mut visit = |placement: B| {
                found =
                    Some(placement).filter(|&placement| cell.is_subset(placement) == is_covered);
                // `StepLimit` serves as a break, which `within_steps` swallows.
                if found.is_some() { Err(Stop::StepLimit) } else { Ok(()) }
            };
            meter.within_steps(STEPS_PER_TRY, |meter| {
                self.lister.each_starting_with(&link, meter, &mut visit)
            })?;
            passed = index + 1;
            if found.is_some() {
                break;
            }
        }
        self.links.rotate_left(passed);
        meter.spend(1 + passed / 4)?;
        Ok(found)
    }

    /// The `allowed` cell at which most of a sample of placements differ from the `known` one. Those that
    /// differ little count most, since few cells can tell them from it.
    pub(super) fn most_telling(
        &self,
        known: B,
        allowed: B,
        rng: &mut StableRng,
        meter: &mut Meter,
    ) -> Result<Option<Place>, Stop> {
        let mut scores = FxHashMap::<Place, usize>::default();
        let mut visit = |other: B| {
            let cells = ((other - known) | (known - other)) & allowed;
            let score = (1 << 16) / cells.len().max(1).pow(2) + 1;
            cells.for_each(|cell| *scores.entry(cell).or_default() += score);
            Ok(())
        };
        for link in self.links.iter().take(SAMPLED_LINKS) {
            meter.within_steps(STEPS_PER_SAMPLE, |meter| {
                self.lister.each_starting_with(link, meter, &mut visit)
            })?;
        }
        // Chance chooses among near equals, so that another attempt goes another way.
        let scored = allowed
            .places()
            .into_iter()
            .filter_map(|cell| Some((cell, *scores.get(&cell)? as u64)));
        Ok(scored
            .max_by_key(|&(_, score)| score * (100 + rng.below(10) as u64))
            .map(|(cell, _)| cell))
    }
}
