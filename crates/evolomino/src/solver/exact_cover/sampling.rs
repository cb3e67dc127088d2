//! Draws solutions, each as likely as any other, by going down the cases of a count.

use num_bigint::BigUint;
use quadrat_core::{Grid, Meter, Stop};
use rand::Rng;
use rustc_hash::FxHashMap;

use super::branching::Factor;
use super::rows::{Pattern, Row};
use super::solved::ExactCover;

/// One of an arrow's placements: its pattern, and its number among those with that pattern.
type Choice = (Pattern, u64);

impl ExactCover {
    /// The squares of `number` solutions. The placements are listed once more for all of them together.
    pub fn draw(
        &self,
        number: usize,
        rng: &mut impl Rng,
        meter: &mut Meter,
    ) -> Result<Vec<Grid<bool>>, Stop> {
        let mut wanted = vec![FxHashMap::<Choice, Vec<usize>>::default(); self.listed.len()];
        for sample in 0..number {
            for (wanted, choice) in wanted.iter_mut().zip(self.choose(rng, meter)?) {
                wanted.entry(choice).or_default().push(sample);
            }
        }
        let empty = Grid::filled(self.presolve.width, self.presolve.height, false);
        let mut samples = vec![empty; number];
        for (arrow, (listing, wanted)) in self.listings.iter().zip(wanted).enumerate() {
            let mut seen: FxHashMap<_, u64> = wanted.keys().map(|choice| (choice.0, 0)).collect();
            listing.revisit(&self.presolve, arrow, meter, |pattern, cells| {
                let Some(seen) = seen.get_mut(&pattern) else { return };
                for &sample in wanted.get(&(pattern, *seen)).into_iter().flatten() {
                    cells.iter().for_each(|cell| samples[sample][cell.cell()] = true);
                }
                *seen += 1;
            })?;
        }
        Ok(samples)
    }

    /// Takes each case in proportion to its count. Any placements that are left then go together.
    fn choose(&self, rng: &mut impl Rng, meter: &mut Meter) -> Result<Vec<Choice>, Stop> {
        let counts = &self.counts;
        let mut open = self.whole.to_vec();
        let mut changes = vec![Vec::new(); self.listed.len()];
        while let Some(factor) = open.pop() {
            match factor {
                Factor::Outcome(outcome) => {
                    let (table, change) = counts.tables.outcomes[outcome].cause;
                    changes[counts.tables.all[table].arrow()].push(change);
                }
                Factor::Part(part) => {
                    let part = &counts.parts[part];
                    let [covered, avoided] = &part.cases;
                    let is_drawn = |case: &&[_]| {
                        below(&part.count, rng) < counts.product(case.iter().copied())
                    };
                    open.extend(
                        covered
                            .as_deref()
                            .filter(is_drawn)
                            .or(avoided.as_deref())
                            .into_iter()
                            .flatten(),
                    );
                }
            }
        }
        let choose_row = |(arrow, changes): (usize, Vec<super::tables::Change>)| {
            meter.spend(changes.len() + self.rows_of(arrow).len() / 8)?;
            let is_left = |row: &&Row| changes.iter().all(|change| change.keeps(row.pattern));
            let left = self.rows_of(arrow).iter().filter(is_left);
            let mut number = rng.random_range(0..left.clone().map(|row| row.weight).sum::<u64>());
            let mut left = left.map(|row| (row.pattern, row.weight));
            let choice = left.find_map(|(pattern, weight)| match number.checked_sub(weight) {
                Some(rest) => {
                    number = rest;
                    None
                }
                None => Some((pattern, number)),
            });
            choice.ok_or(Stop::GaveUp)
        };
        changes.into_iter().enumerate().map(choose_row).collect()
    }
}

/// A number below `bound`, each as likely.
fn below(bound: &BigUint, rng: &mut impl Rng) -> BigUint {
    let words = bound.bits().div_ceil(32);
    loop {
        let number = BigUint::new((0..words).map(|_| rng.random()).collect());
        let number = number >> (32 * words - bound.bits());
        if number < *bound {
            return number;
        }
    }
}
