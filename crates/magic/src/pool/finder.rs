//! Finds one completion after another, with small numbers: short random searches under a cap that
//! widens, and then narrows again below the first square.

use std::ops::ControlFlow;

use quadrat_core::{Meter, StableRng, Stop};

use super::System;
use super::descent::Descent;
use crate::Square;

const FIRST_TURN: u64 = 20_000;
/// A random search that goes wrong does so early, so a turn is spent on several.
const RESTARTS: u64 = 8;
/// The caps of one turn, each twice as wide as the last.
const CAPS: u32 = 3;
const STEPS_TO_NARROW: u64 = 200_000;
/// The search of an endless pool gives up after a turn of this length, or at this cap.
const LAST_TURN: u64 = 10_000_000;
const LAST_CAP: i64 = 1 << 60;

enum Search {
    Found(Vec<i64>),
    Exhausted,
    Unfinished,
}

pub(crate) struct Finder<'a> {
    system: &'a System<'a>,
    bound: Option<i64>,
    /// No new completion has only numbers below this.
    cap: i64,
    rng: StableRng,
    prefers_small: bool,
    found: Vec<Square>,
}

impl<'a> Finder<'a> {
    /// With seed 0 the numbers are as small as can soon be found, and with others more varied.
    pub(crate) fn new(system: &'a System<'a>, seed: u64) -> Self {
        let (bound, least) = (system.bound(), system.stock.least());
        let room = system.cells.len() * if seed == 0 { 1 } else { 3 };
        let cap = system.stock.upwards(least).take(room).last().unwrap_or(least);
        Self {
            system,
            bound,
            cap,
            rng: StableRng::new(seed),
            prefers_small: seed == 0,
            found: Vec::new(),
        }
    }

    /// `None` once there is no other.
    pub(crate) fn next(&mut self, meter: &mut Meter) -> Result<Option<Square>, Stop> {
        let square = self.search(meter)?;
        self.found.extend(square.clone());
        Ok(square)
    }

    fn search(&mut self, meter: &mut Meter) -> Result<Option<Square>, Stop> {
        let mut turn = FIRST_TURN;
        let last_cap = self.bound.unwrap_or(LAST_CAP);
        while self.bound.is_some() || turn <= LAST_TURN {
            let chosen = self.system.by_subsets(turn, &mut self.rng, meter)?;
            if let Some(square) = chosen.filter(|square| !self.found.contains(square)) {
                return Ok(Some(square));
            }
            let (mut cap, mut unfinished) = (self.cap.min(last_cap), 0);
            while unfinished < CAPS {
                match self.below(cap, turn, meter)? {
                    Search::Found(values) => {
                        return Ok(Some(self.system.square(&self.narrowed(values, meter)?)));
                    }
                    Search::Exhausted if Some(cap) == self.bound => return Ok(None),
                    Search::Exhausted if cap == last_cap => return Err(Stop::GaveUp),
                    Search::Exhausted => self.cap = cap + 1,
                    Search::Unfinished if cap == last_cap => break,
                    Search::Unfinished => unfinished += 1,
                }
                // The last search of a turn takes in everything, so that it can prove that there is none.
                let wider = cap + (cap - self.system.stock.least()) + 1;
                cap = self.bound.filter(|_| unfinished + 1 == CAPS).unwrap_or(wider.min(last_cap));
            }
            turn = turn.saturating_mul(2);
        }
        Err(Stop::GaveUp)
    }

    /// Bisects for a completion whose largest number is less, and then looks for a smaller total.
    fn narrowed(&mut self, mut values: Vec<i64>, meter: &mut Meter) -> Result<Vec<i64>, Stop> {
        let mut low = self.cap;
        while let Some(&largest) =
            values.iter().max().filter(|&&largest| self.prefers_small && low < largest)
        {
            let cap = low + (largest - 1 - low) / 2;
            match self.below(cap, STEPS_TO_NARROW, meter)? {
                Search::Found(smaller) => values = smaller,
                _ => low = cap + 1,
            }
        }
        if let Some(&cap) = values.iter().max().filter(|_| self.prefers_small) {
            let total = |values: &[i64]| values.iter().copied().map(i128::from).sum::<i128>();
            let mut keep = |other: &[i64]| {
                if total(other) < total(&values) && !self.found.contains(&self.system.square(other))
                {
                    values = other.to_vec();
                }
                ControlFlow::Continue(())
            };
            let mut descent = Descent::new(self.system, cap, None);
            meter.within_steps(STEPS_TO_NARROW, |meter| descent.run(meter, &mut keep))?;
        }
        Ok(values)
    }

    /// Half of the `steps` go to short searches, and the other half to one that may come to its end.
    fn below(&mut self, cap: i64, steps: u64, meter: &mut Meter) -> Result<Search, Stop> {
        let mut descent = Descent::new(self.system, cap, Some(self.rng.bits().into()));
        let short = (steps / 2 / RESTARTS).min(FIRST_TURN);
        for steps in std::iter::repeat_n(short, (steps / 2 / short) as usize).chain([steps / 2]) {
            let mut new = None;
            let mut keep = |values: &[i64]| {
                new = Some(values.to_vec())
                    .filter(|_| !self.found.contains(&self.system.square(values)));
                if new.is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
            };
            if meter.within_steps(steps, |meter| descent.run(meter, &mut keep))?.is_some() {
                return Ok(new.map_or(Search::Exhausted, Search::Found));
            }
        }
        Ok(Search::Unfinished)
    }
}
