//! From order 5 on, nearly any numbers with a suitable total make a square. So neighbours in the pool
//! are chosen first, and the search for a set places them.

use quadrat_core::{Meter, StableRng, Stop};

use super::System;
use crate::task::Task;
use crate::{Number, Numbers, Square, search};

const MIN_ORDER: usize = 5;
const CHOICES_IN_A_TURN: usize = 4;
/// How many members a choice may pass over, for variety and to leave out one such as the prime 2.
const MAX_SKIPPED: usize = 2;
/// The search for a set is the likelier to succeed, and gets more steps.
const SHARE: u64 = 16;

impl System<'_> {
    pub(super) fn by_subsets(
        &self,
        turn: u64,
        rng: &mut StableRng,
        meter: &mut Meter,
    ) -> Result<Option<Square>, Stop> {
        if self.task.order() < MIN_ORDER
            || self.task.set.is_some()
            || self.task.has_binding_letters()
        {
            return Ok(None);
        }
        for choice in 0..CHOICES_IN_A_TURN {
            let Some(chosen) = self.choose(choice.min(MAX_SKIPPED), rng) else { continue };
            let chosen = chosen.into_iter().map(|units| self.number(units));
            let numbers = Numbers::list(chosen.chain(self.task.partial.givens().cloned()));
            let task = Task { set: numbers.sorted(), numbers, ..self.task.clone() };
            if task.why_impossible().is_none() {
                let mut finder = search::finder(&task, rng.bits().into());
                if let Some(square) =
                    meter.within_steps(turn.saturating_mul(SHARE), &mut finder)?.flatten()
                {
                    return Ok(Some(square));
                }
            }
        }
        Ok(None)
    }

    /// Neighbours in the pool, of which one is exchanged to make the total right.
    fn choose(&self, skipped: usize, rng: &mut StableRng) -> Option<Vec<i64>> {
        let order = Number::of(self.task.order());
        let of_clues = self.task.partial.givens().sum::<Number>() / &self.unit;
        let wanted = self.sum.as_ref().map(|sum| sum * &order / &self.unit - &of_clues);
        let wanted = wanted.map_or(Some(None), |total| total.to_i64().map(Some))?;
        let start = wanted.map_or(self.stock.least(), |total| self.start_for(total));
        let mut chosen: Vec<_> = self.spare(start).take(self.cells.len() + skipped).collect();
        for skip in 0..chosen.len().checked_sub(self.cells.len())? {
            chosen.remove(if skip == 0 { 0 } else { rng.below(chosen.len()) });
        }
        let total = chosen.iter().try_fold(0i64, |total, &member| total.checked_add(member))?;
        let changes = match wanted {
            Some(wanted) => vec![wanted - total],
            None => {
                let fits = |change: &i64| {
                    ((Number::from(total + change) + &of_clues) / &order).is_integer()
                };
                (0..20 * self.task.order() as i64).filter(fits).collect()
            }
        };
        let is_new =
            |member: i64| !chosen.contains(&member) && self.stock.has_spare(member, &self.clues);
        let (index, change) = changes.into_iter().find_map(|change| {
            Some((
                chosen.iter().position(|&member| change == 0 || is_new(member + change))?,
                change,
            ))
        })?;
        chosen[index] += change;
        Some(chosen)
    }

    fn spare(&self, from: i64) -> impl Iterator<Item = i64> {
        self.stock.upwards(from).filter(|&member| self.stock.has_spare(member, &self.clues))
    }

    /// The highest start from which enough neighbours stay within `total`.
    fn start_for(&self, total: i64) -> i64 {
        let blanks = self.cells.len();
        let (mut low, mut high) = (self.stock.least(), total / blanks.max(1) as i64 + 1);
        while low < high {
            let middle = low + (high - low + 1) / 2;
            let window: Vec<_> = self.spare(middle).take(blanks).map(i128::from).collect();
            if window.len() == blanks && window.iter().sum::<i128>() <= total.into() {
                low = middle;
            } else {
                high = middle - 1;
            }
        }
        low
    }
}
