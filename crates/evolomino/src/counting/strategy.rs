//! Which way a board is counted: by listing its solutions, or by the placements of its arrows.
//!
//! Listing is quick where solutions are few, and placements where the arrows have little room. Only
//! trying shows which holds, so the two take turns.

use std::ops::ControlFlow;

use num_bigint::BigUint;
use quadrat_core::{Budget, CheckerVeto, Count, Error, Meter, Stop, pick};
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use super::big_count::BigCount;
use super::census::Census;
use super::list::List;
use crate::solver::exact_cover::{ExactCover, Partial, Placements};
use crate::solver::{Walk, placing};
use crate::{Puzzle, Solution};

/// The first turn of listing goes on until it has both this many solutions and this many steps.
const FIRST_LIST_SOLUTIONS: u128 = 100;
const FIRST_LIST_STEPS: u64 = 100_000;
/// On a board of up to this many cells, up to this many solutions are first chosen among placements.
const SMALL_BOARD_CELLS: usize = 100;
const SMALL_BOARD_SOLUTIONS: usize = 1000;
/// A limit up to this is reached by listing alone.
const SMALL_LIMIT: u128 = 10_000;
/// Listing is given up once there are known to be more solutions than this.
const MAX_LISTED: u128 = 10_000_000;
/// The steps that the placements may take at their first try. Each try has four times those of the last.
const FIRST_TRY: u64 = 1_000_000;
/// Counts with the blocks confined by these slacks give lower bounds.
const SLACKS: [usize; 5] = [0, 1, 2, 3, 5];
/// So many of the solutions that were counted are drawn, for the rule checker.
const SPOT_CHECKS: usize = 8;

/// Counts the solutions of a board, stopping at `limit` if there is one, and otherwise at
/// `u128::MAX`. [`census`] has no such bound.
pub fn count(puzzle: &Puzzle, limit: Option<u128>, budget: &Budget) -> Result<Count, Error> {
    let BigCount { count, complete, stopped } = census(puzzle, limit, budget)?.count;
    Ok(match u128::try_from(count) {
        Ok(count) => Count::new(count, stopped.map_or(Ok(complete), Err)),
        Err(_) => Count::new(u128::MAX, Ok(false)),
    })
}

/// Counts the solutions of a board, however many, stopping at `limit` if there is one. A count that is
/// stopped is a proved lower bound.
pub fn census(puzzle: &Puzzle, limit: Option<u128>, budget: &Budget) -> Result<Census, Error> {
    let mut turns = Turns {
        puzzle,
        limit,
        meter: Meter::start(budget),
        at_least: BigUint::ZERO,
        slacks: &SLACKS,
        cover: None,
    };
    let outcome = match turns.take() {
        Err(Error::Stopped(stop)) => Err(stop),
        other => Ok(other?),
    };
    let Turns { at_least: count, cover, .. } = turns;
    let count = match limit.map(BigUint::from).filter(|limit| count >= *limit) {
        Some(count) => BigCount { count, complete: false, stopped: None },
        None => BigCount { count, complete: outcome.is_ok(), stopped: outcome.err() },
    };
    Ok(Census { puzzle: puzzle.clone(), count, cover })
}

struct Turns<'a> {
    puzzle: &'a Puzzle,
    limit: Option<u128>,
    meter: Meter,
    at_least: BigUint,
    /// Those whose counts are not yet finished.
    slacks: &'static [usize],
    cover: Option<ExactCover>,
}

impl Turns<'_> {
    /// Ends when `at_least` is all the solutions, or has reached the limit.
    fn take(&mut self) -> Result<(), Error> {
        if self.count_small_board()? {
            return Ok(());
        }
        let start = if self.limit.is_some() { Walk::small_first } else { Walk::new };
        let mut list = List::new(self.puzzle, start(self.puzzle));
        let few = self.limit.filter(|&limit| limit <= SMALL_LIMIT).unwrap_or(FIRST_LIST_SOLUTIONS);
        if self.has_reached_limit()
            || self.list(&mut list, |count, steps| count >= few && steps >= FIRST_LIST_STEPS)?
        {
            return Ok(());
        }
        let mut steps = FIRST_TRY;
        loop {
            let is_too_large = match self.by_placements(steps) {
                Ok(true) => return Ok(()),
                Ok(false) => false,
                Err(Error::Stopped(Stop::MemoryLimit)) => true,
                Err(error) => return Err(error),
            };
            self.bound_by_confined_counts(if is_too_large {
                steps.max(16 * FIRST_TRY)
            } else {
                steps
            })?;
            let turn_end =
                if is_too_large { u64::MAX } else { self.meter.steps().saturating_add(steps / 2) };
            let can_be_listed = self.at_least < MAX_LISTED.into();
            if self.has_reached_limit()
                || can_be_listed
                    && self
                        .list(&mut list, |count, steps| count >= MAX_LISTED || steps >= turn_end)?
            {
                return Ok(());
            }
            if is_too_large {
                return Err(Stop::MemoryLimit.into());
            }
            steps = steps.saturating_mul(4);
        }
    }

    /// A small board with few solutions is done before a SAT model could be built. Says whether it was.
    fn count_small_board(&mut self) -> Result<bool, Error> {
        if self.puzzle.width() * self.puzzle.height() > SMALL_BOARD_CELLS {
            return Ok(false);
        }
        let most = SMALL_BOARD_SOLUTIONS;
        let wanted = self.limit.map_or(most, |limit| limit.clamp(1, most as u128) as usize);
        let placing::Outcome { solutions, rest } =
            placing::solve(self.puzzle, wanted, false, &mut self.meter)?;
        let is_all = solutions.len() < wanted && rest.is_none();
        self.prove(solutions.len().into());
        solutions
            .into_iter()
            .try_for_each(|squares| Solution::checked(self.puzzle, squares).map(drop))?;
        Ok(is_all || self.has_reached_limit())
    }

    fn has_reached_limit(&self) -> bool {
        self.limit.is_some_and(|limit| self.at_least >= limit.into())
    }

    fn prove(&mut self, at_least: BigUint) {
        self.at_least = at_least.max(std::mem::take(&mut self.at_least));
    }

    /// Lists until its turn `is_over`, by the count and the steps. Says whether nothing is left to do.
    fn list(
        &mut self,
        list: &mut List,
        is_over: impl Fn(u128, u64) -> bool,
    ) -> Result<bool, Error> {
        let limit = self.limit;
        let listed = list.go_on(&mut self.meter, |_, count, steps| {
            if Some(count) == limit || is_over(count, steps) {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            }
        })?;
        self.prove(listed.count.into());
        if listed.complete {
            self.confirm(&listed.count.into())?;
        }
        listed
            .stopped
            .map_or(Ok(listed.complete || self.has_reached_limit()), |stop| Err(stop.into()))
    }

    /// Counts by placements, if they can be listed in `steps`. Says whether they could.
    fn by_placements(&mut self, steps: u64) -> Result<bool, Error> {
        let list = |meter: &mut Meter| Placements::of(self.puzzle, None, meter);
        let Some(placements) = self.meter.try_steps(steps, list)? else { return Ok(false) };
        let counted = placements.map_or(Ok(None), |placements| placements.count(&mut self.meter));
        let cover = counted.map_err(|Partial { if_solvable, stop, .. }| {
            self.prove(if_solvable);
            stop
        })?;
        let count = cover.as_ref().map_or(BigUint::ZERO, ExactCover::count);
        self.prove(count.clone());
        self.confirm(&count)?;
        if let Some(cover) = &cover {
            for squares in
                cover.draw(SPOT_CHECKS, &mut ChaCha8Rng::seed_from_u64(0), &mut self.meter)?
            {
                Solution::checked(self.puzzle, squares)?;
            }
        }
        self.cover = cover;
        Ok(true)
    }

    /// The two ways of counting share only the presolve, so a finished count is held against the lower
    /// bounds that the other way proved.
    fn confirm(&self, all: &BigUint) -> Result<(), CheckerVeto> {
        if *all < self.at_least {
            return Err(CheckerVeto::new(pick(
                "The count is less than the solutions that are known.",
                "A contagem é menor que o número de soluções conhecidas.",
            )));
        }
        Ok(())
    }

    /// Goes on with the slacks until one takes more than `steps`.
    fn bound_by_confined_counts(&mut self, steps: u64) -> Result<(), Stop> {
        while let Some((&slack, later)) = self.slacks.split_first() {
            let mut at_least = BigUint::ZERO;
            let finished = self.meter.within_steps(steps, |meter| {
                let placements = Placements::of(self.puzzle, Some(slack), meter)?;
                let outcome;
                (at_least, outcome) = match placements
                    .map_or(Ok(None), |placements| placements.count(meter))
                {
                    Ok(cover) => (cover.as_ref().map_or(BigUint::ZERO, ExactCover::count), Ok(())),
                    Err(Partial { at_least, stop, .. }) => (at_least, Err(stop)),
                };
                outcome
            });
            self.prove(at_least);
            if finished?.is_none() || self.has_reached_limit() {
                break;
            }
            self.slacks = later;
        }
        Ok(())
    }
}
