//! Solutions drawn at random, each as likely as any other.

use std::collections::{BTreeMap, VecDeque};
use std::ops::ControlFlow;

use quadrat_core::{Budget, CheckerVeto, Error, Meter, pick};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::census::Census;
use super::list::List;
use crate::Solution;
use crate::solver::Walk;

/// A batch of draws costs little more than one, so batches grow from the first size to the last.
const BATCHES: [usize; 2] = [16, 4096];

/// Independent draws from the solutions of a board. They end only after an error, or at once if the
/// board has no solution.
#[derive(Debug)]
pub struct Samples<'a> {
    census: &'a Census,
    rng: ChaCha8Rng,
    meter: Meter,
    drawn: VecDeque<Solution>,
    /// The size of the next batch: 0 if there is to be none.
    batch: usize,
}

impl Census {
    /// Draws solutions, each as likely as any other. It fails if the count is not complete. The same
    /// board and seed give the same draws, within one version.
    pub fn samples(&self, seed: u64, budget: &Budget) -> Result<Samples<'_>, Error> {
        self.require_complete()?;
        Ok(Samples {
            census: self,
            rng: ChaCha8Rng::seed_from_u64(seed),
            meter: Meter::start(budget),
            drawn: VecDeque::new(),
            batch: if self.count.count.bits() == 0 { 0 } else { BATCHES[0] },
        })
    }
}

impl Samples<'_> {
    fn draw(&mut self, number: usize) -> Result<VecDeque<Solution>, Error> {
        let Census { puzzle, count, cover } = self.census;
        if let Some(cover) = cover {
            let drawn = cover.draw(number, &mut self.rng, &mut self.meter)?.into_iter();
            return drawn.map(|squares| Ok(Solution::checked(puzzle, squares)?)).collect();
        }
        let all = u128::try_from(&count.count).unwrap_or(u128::MAX);
        let places: Vec<_> = (0..number).map(|_| self.rng.random_range(1..=all)).collect();
        let mut wanted: BTreeMap<_, _> = places.iter().map(|&place| (place, None)).collect();
        let last = wanted.keys().next_back().copied();
        let listed =
            List::new(puzzle, Walk::new(puzzle)).go_on(&mut self.meter, |solution, place, _| {
                wanted.entry(place).and_modify(|wanted| *wanted = Some(solution));
                if Some(place) == last { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
            })?;
        listed.stopped.map_or(Ok(()), Err)?;
        let drawn: Option<_> = places.iter().map(|place| wanted[place].clone()).collect();
        Ok(drawn.ok_or_else(|| {
            CheckerVeto::new(pick(
                "Fewer solutions were listed than counted.",
                "Foram listadas menos soluções do que as contadas.",
            ))
        })?)
    }
}

impl Iterator for Samples<'_> {
    type Item = Result<Solution, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.drawn.is_empty() && self.batch > 0 {
            let batch = std::mem::take(&mut self.batch);
            match self.draw(batch) {
                Ok(drawn) => (self.drawn, self.batch) = (drawn, BATCHES[1].min(4 * batch)),
                Err(error) => return Some(Err(error)),
            }
        }
        self.drawn.pop_front().map(Ok)
    }
}
