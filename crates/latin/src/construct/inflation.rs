//! Wilson's theorem, which the product and the truncated constructions share.
//!
//! Take a master design of order t with some extra positions, and keep only some numbers in those.
//! Each ordinary number becomes m numbers, and each kept one stays a single number. A master block
//! with j kept numbers is replaced by a design of order m + j that has a hole at each of them. The
//! holes of one extra position are filled by one more design.

use std::collections::HashMap;
use std::ops::Range;

use quadrat_core::say;

use super::planner::{Emit, Plan, Planner};

#[derive(Clone, Debug, Default)]
pub(super) struct Inflation {
    /// The order t of the master design.
    pub(super) master: usize,
    /// The weight m: how many numbers each ordinary one becomes.
    pub(super) weight: usize,
    /// The numbers kept in each of the first extra positions.
    pub(super) kept: Vec<Range<usize>>,
    /// This many more extra positions keep only the number of the first block, whose design then
    /// needs no holes. The numbers of that block count as 0 everywhere, and `kept` must avoid them.
    pub(super) spike: usize,
    /// Makes the master design of an order at a width, if the planner's will not do.
    pub(super) custom_master: Option<fn(usize, usize) -> Vec<u16>>,
}

impl Inflation {
    /// `block_orders` are the values that m + j takes.
    pub(super) fn plan(
        self,
        method: &str,
        block_orders: impl IntoIterator<Item = usize>,
        planner: &Planner,
    ) -> Plan {
        let mut added: Vec<_> = self.kept.iter().map(Range::len).collect();
        let mut ingredients: Vec<_> =
            block_orders.into_iter().chain(added.iter().copied()).collect();
        let extra = self.kept.len() + self.spike;
        let squares =
            planner.fewest(ingredients.iter().copied()).min(planner.squares(self.master) - extra);
        ingredients.push(self.master);
        added.extend((self.spike > 0).then_some(self.spike));
        let order = self.weight * self.master + added.iter().sum::<usize>();
        let terms: String = added.iter().map(|term| format!(" + {term}")).collect();
        Plan {
            squares,
            description: say!(
                "{order} = {} × {}{terms} by {method}",
                "{order} = {} × {}{terms} {method}",
                self.weight,
                self.master
            ),
            ingredients,
            build: Box::new(move |width, planner, emit| self.build(width, planner, emit)),
        }
    }

    fn build(&self, width: usize, planner: &Planner, emit: Emit) {
        let weight = self.weight as u16;
        let extra = self.kept.len() + self.spike;
        let ranges = self.kept.iter().cloned().chain(std::iter::repeat_n(0..1, self.spike));
        let mut next = self.weight * self.master;
        // Each extra position's kept numbers, and the first of the new numbers that they become.
        let extras: Vec<_> = ranges
            .map(|range| {
                next += range.len();
                (next - range.len(), range)
            })
            .collect();
        for (first, range) in &extras[..self.kept.len()] {
            planner.fill(*first, range.len(), width, emit);
        }

        let mut designs = HashMap::new();
        let mut origin = Vec::new();
        let mut met = Vec::new();
        let mut block = vec![0; width];
        let mut inflate = |master: &[u16]| {
            let is_spike = origin.is_empty() && self.spike > 0;
            if origin.is_empty() {
                origin = master
                    .iter()
                    .map(|&value| if is_spike { usize::from(value) } else { 0 })
                    .collect();
            }
            met.clear();
            for (at, (first, range)) in extras.iter().enumerate() {
                let value = (usize::from(master[at]) + self.master - origin[at]) % self.master;
                met.extend(range.contains(&value).then(|| (first + value - range.start) as u16));
            }
            let (order, holes) = (self.weight + met.len(), if is_spike { 0 } else { met.len() });
            let design = designs
                .entry((order, holes))
                .or_insert_with(|| planner.with_holes(order, width, holes));
            for small in design.chunks(width) {
                for ((value, &small), &large) in block.iter_mut().zip(small).zip(&master[extra..]) {
                    *value = if small < weight {
                        large * weight + small
                    } else {
                        met[usize::from(small - weight)]
                    };
                }
                emit(&block);
            }
        };
        match self.custom_master {
            Some(make) => make(self.master, extra + width).chunks(extra + width).for_each(inflate),
            None => planner.blocks(self.master, extra + width, &mut inflate),
        }
    }
}

/// Each t with each m that leaves `order − m·t` from `least·t` to `most·t`, and what it leaves.
/// t starts at `squares + 2`, the least order that can have more than `squares` squares.
pub(super) fn divisions(
    order: usize,
    [least, most]: [usize; 2],
    squares: usize,
) -> impl Iterator<Item = (usize, usize, usize)> {
    (squares + 2..=order / 2).flat_map(move |master| {
        let weights = (order / master).saturating_sub(most).max(2)
            ..(order / master + 1).saturating_sub(least);
        let division = move |weight| (master, weight, order - weight * master);
        weights.map(division).filter(move |&(.., rest)| rest > 0 && rest <= most * master)
    })
}

/// `parts` numbers from 1 to `largest` that add up to `total`, each with more than `squares`.
pub(super) fn split(
    total: usize,
    parts: usize,
    largest: usize,
    squares: usize,
    planner: &Planner,
) -> Option<Vec<usize>> {
    if parts == 0 {
        return (total == 0).then(Vec::new);
    }
    let firsts = total.div_ceil(parts).max(1)..=largest.min(total.checked_sub(parts - 1)?);
    firsts.filter(|&first| planner.all_exceed([first], squares)).find_map(|first| {
        let mut numbers = split(total - first, parts - 1, first, squares, planner)?;
        numbers.push(first);
        Some(numbers)
    })
}

/// The best of the plans that `find` gives, when it is asked again and again to do better.
pub(super) fn best_of(to_beat: usize, find: impl Fn(usize) -> Option<Plan>) -> Option<Plan> {
    std::iter::successors(find(to_beat), |best| find(best.squares)).last()
}
