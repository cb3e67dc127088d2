//! The order in which the arrows of a part are decided.
//!
//! A group of undecided arrows is counted once for each pattern that the decided arrows can leave on its
//! border. Simulated annealing seeks an order with few such patterns.

use quadrat_core::{Meter, StableRng, Stop};
use rustc_hash::{FxHashMap, FxHashSet};

use super::rows::Pattern;
use super::tables::{Table, Tables};

/// The most annealing moves for each arrow of the part.
const MAX_TRIES: usize = 200;
/// One more try for each arrow is worth while if this many cases are expected.
const CASES_PER_TRY: f64 = 200.0;

/// The arrows of `part` in order, and a rough number of the cases that this leads to.
pub(super) fn of(
    part: &[u32],
    tables: &Tables,
    meter: &mut Meter,
) -> Result<(Vec<usize>, f64), Stop> {
    let mut estimate = Estimate::new(part, tables);
    let mut order = estimate.greedy_order();
    let mut best = (estimate.cases(&order, meter)?, order.clone());
    let mut cases = best.0;
    let mut rng = StableRng::new(0);
    let mut tries = 0;
    loop {
        let all_tries = part.len() * MAX_TRIES.min((best.0 / CASES_PER_TRY) as usize);
        if tries >= all_tries {
            let arrows = best.1.into_iter().map(|index| estimate.tables[index].arrow());
            return Ok((arrows.collect(), best.0));
        }
        let mut other = order.clone();
        let moved = other.remove(rng.below(part.len()));
        other.insert(rng.below(part.len()), moved);
        let heat = (all_tries - tries) as f64 / all_tries as f64;
        let other_cases = estimate.cases(&other, meter)?;
        if other_cases <= cases * (1.0 + heat * rng.below(100) as f64 / 100.0) {
            (cases, order) = (other_cases, other);
        }
        if cases < best.0 {
            best = (cases, order.clone());
        }
        tries += 1;
    }
}

/// Arrows are numbered by their places in the part.
struct Estimate<'a> {
    tables: Vec<&'a Table>,
    /// For each arrow, its neighbours with their cells that it comes near.
    neighbours: Vec<Vec<(usize, Pattern)>>,
    /// In how many ways an arrow's rows differ on some cells.
    ways: FxHashMap<(usize, Pattern), f64>,
    steps: usize,
}

impl<'a> Estimate<'a> {
    fn new(part: &[u32], all: &'a Tables) -> Self {
        let tables: Vec<_> = part.iter().map(|&table| &all.all[table]).collect();
        let neighbours = tables.iter().map(|table| {
            let borders = all.contacts.borders[table.arrow()].iter().zip(&table.near);
            let within_part = borders.filter_map(|(border, near)| {
                let index =
                    tables.binary_search_by_key(&border.other, |table| table.arrow()).ok()?;
                Some((index, near & tables[index].reach))
            });
            within_part.filter(|&(_, near)| near != 0).collect()
        });
        Self { neighbours: neighbours.collect(), tables, ways: FxHashMap::default(), steps: 0 }
    }

    /// The arrows with the fewest neighbours go last.
    fn greedy_order(&self) -> Vec<usize> {
        let mut order = Vec::from_iter(0..self.tables.len());
        order.sort_by_key(|&index| std::cmp::Reverse(self.neighbours[index].len()));
        order
    }

    /// The square root of the ways, since many combinations of them cannot occur.
    fn ways(&mut self, arrow: usize, cells: Pattern) -> f64 {
        self.steps += 1;
        *self.ways.entry((arrow, cells)).or_insert_with(|| {
            let rows = self.tables[arrow].rows();
            self.steps += rows.len() / 4;
            let patterns: FxHashSet<_> = rows.iter().map(|row| row.pattern & cells).collect();
            (patterns.len() as f64).sqrt()
        })
    }

    /// Goes from the last arrow to the first. Each joins the groups beside it into one.
    fn cases(&mut self, order: &[usize], meter: &mut Meter) -> Result<f64, Stop> {
        let mut ranks = vec![0; order.len()];
        order.iter().enumerate().for_each(|(rank, &arrow)| ranks[arrow] = rank);
        // For each rank, the earlier ranks that the groups below it see, and which of their cells.
        let mut views = vec![Vec::new(); order.len()];
        let mut cases = 0.0;
        for (rank, &arrow) in order.iter().enumerate().rev() {
            let mut view = std::mem::take(&mut views[rank]);
            let earlier = self.neighbours[arrow].iter().map(|&(other, near)| (ranks[other], near));
            view.extend(earlier.filter(|&(other, _)| other < rank));
            view.sort_unstable_by_key(|&(other, _)| other);
            view.dedup_by(|later, kept| {
                kept.1 |= if later.0 == kept.0 { later.1 } else { 0 };
                later.0 == kept.0
            });
            cases +=
                view.iter().map(|&(other, near)| self.ways(order[other], near)).product::<f64>();
            if let Some(&(parent, _)) = view.iter().rfind(|&&(other, _)| other < rank) {
                views[parent].extend(view.into_iter().filter(|&(other, _)| other < rank));
            }
        }
        meter.spend(std::mem::take(&mut self.steps))?;
        Ok(cases)
    }
}
