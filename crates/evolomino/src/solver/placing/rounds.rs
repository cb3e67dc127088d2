//! Lists the arrows from the narrowest up, in rounds that allow more and more work for each.

use quadrat_core::{Grid, Meter, Stop};

use super::cells::{Cells, cells_of};
use super::claims::Claims;
use super::open_arrow::OpenArrow;
use super::{choice, pairs};
use crate::shapes::Bitboard;
use crate::shapes::paths::within_distance;
use crate::solver::domains::Halt;
use crate::solver::incremental::IncrementalSolver;
use crate::solver::schedule::{self, Schedule};
use crate::{Arrow, Clue, Puzzle};

/// The bulk of an arrow that is listed in each round. Beyond the last, the SAT solver is quicker.
const EFFORTS: [u64; 6] = [200, 800, 3200, 12_800, 51_200, 204_800];
/// In these rounds a few placements of each open arrow are tried. A board with many solutions shows
/// two of them then, and one that does not is likely to be unique.
const TRIAL_EFFORTS: std::ops::RangeInclusive<u64> = 800..=3200;
/// After this round, the links of the arrows that are still open are worth probing.
const PROBE_EFFORT: u64 = 3200;
/// A search that takes more steps is going round in circles, which a SAT solver would learn from.
const MAX_SEARCH_STEPS: u64 = 300_000;
/// Small blocks reach the given squares that are within this distance of their arrow.
const NEAR: usize = 4;

pub(super) struct Placing<B> {
    claims: Claims<B>,
    /// The arrows that are not listed.
    open: Vec<Option<OpenArrow<B>>>,
    lists: Vec<Vec<B>>,
}

impl<B: Bitboard> Placing<B> {
    pub(super) fn new<'a>(
        cells: Cells<B>,
        arrows: impl ExactSizeIterator<Item = &'a Arrow>,
    ) -> Result<Self, Halt> {
        let mut claims = Claims::new(arrows.len(), cells.given)?;
        let mut open = Vec::with_capacity(arrows.len());
        for (index, arrow) in arrows.enumerate() {
            let arrow = OpenArrow::new(arrow, cells);
            let (reach, halo) = arrow.claim();
            claims.narrow(index, reach, halo)?;
            open.push(Some(arrow));
        }
        Ok(Self { claims, lists: vec![Vec::new(); open.len()], open })
    }

    /// Says whether `found` has as many solutions as are wanted, or all there are.
    pub(super) fn solve(
        &mut self,
        found: &mut Vec<B>,
        wanted: usize,
        meter: &mut Meter,
    ) -> Result<bool, Halt> {
        for effort in EFFORTS {
            self.list_what_is_narrow(effort, 2 * effort, meter)?;
            let open = self.open.iter().flatten().count();
            if open == 0 {
                return self.search(found, wanted, meter);
            }
            if (TRIAL_EFFORTS.contains(&effort) || wanted == 1 && effort == EFFORTS[0])
                && self.have_links()
            {
                self.try_a_few(effort, found, wanted, meter)?;
                if found.len() == wanted {
                    return Ok(true);
                }
            }
            if effort > EFFORTS[0] && 2 * open > self.open.len() {
                // This is an open board, not a puzzle.
                break;
            }
            pairs::drop_unsupported(&mut self.claims, &mut self.lists, meter)?;
            for (open, claim) in self.open.iter_mut().zip(&mut self.claims.arrows) {
                let Some(open) = open else { continue };
                (open.failed_at, claim.is_stale) = (u64::MAX, true);
                if effort == PROBE_EFFORT {
                    open.probe(meter)?;
                }
            }
        }
        Ok(false)
    }

    /// Seeks solutions whose blocks keep close to their arrows, or to given squares near those.
    pub(super) fn try_small_blocks(
        mut self,
        puzzle: &Puzzle,
        found: &mut Vec<B>,
        wanted: usize,
        meter: &mut Meter,
    ) -> Result<(), Halt> {
        let within = |distance, cells: B| within_distance(cells, distance, B::FULL);
        for (claim, arrow) in self.claims.arrows.iter_mut().zip(puzzle.arrows()) {
            let arrow = cells_of::<B>(arrow);
            let squares = within(NEAR, arrow) & self.claims.given;
            let radius =
                (1..NEAR).find(|&radius| squares.is_subset(within(radius, arrow))).unwrap_or(NEAR);
            claim.barred = claim.barred | (B::FULL - within(radius, arrow));
        }
        self.list_what_is_narrow(0, EFFORTS[3], meter)?;
        Ok(self.try_a_few(EFFORTS[1], found, wanted, meter)?)
    }

    fn have_links(&self) -> bool {
        self.open.iter().flatten().all(OpenArrow::has_links)
    }

    /// Revises open arrows, the least bulky first, until nothing changes. An arrow gets its links if its bulk
    /// is at most `link_limit`, and is listed if its bulk is at most `effort`.
    fn list_what_is_narrow(
        &mut self,
        effort: u64,
        link_limit: u64,
        meter: &mut Meter,
    ) -> Result<(), Halt> {
        loop {
            choice::propagate(&mut self.claims, &mut self.lists, &mut 0, meter)?;
            let stale = (self.open.iter_mut().enumerate())
                .filter_map(|(index, open)| Some((index, open.as_mut()?)))
                .filter(|(index, _)| self.claims.arrows[*index].is_stale);
            let Some((index, open)) = stale.min_by_key(|(_, open)| open.bulk) else {
                return Ok(());
            };
            self.claims.arrows[index].is_stale = false;
            let mut claim = self.claims.arrows[index];
            open.revise(&claim, link_limit, meter)?;
            let (reach, halo) = open.claim();
            claim.reach = reach;
            if open.has_links() && open.bulk <= effort.min(open.failed_at / 2) {
                let rooms = pairs::rooms(&self.claims, &self.lists, reach, open.bulk);
                let mut list = Vec::new();
                let listing =
                    |meter: &mut Meter| open.list(&claim, rooms, usize::MAX, &mut list, meter);
                if meter.within_steps(4 * effort, listing)?.is_some() {
                    self.claims.set_listed(index, list.len())?;
                    (self.lists[index], self.open[index]) = (list, None);
                    continue;
                }
                open.failed_at = open.bulk;
            }
            self.claims.narrow(index, reach, halo)?;
        }
    }

    /// A short search settles most boards. For the others, it pays to compare the arrows in pairs first.
    fn search(
        &mut self,
        found: &mut Vec<B>,
        wanted: usize,
        meter: &mut Meter,
    ) -> Result<bool, Halt> {
        let Self { claims, lists, .. } = self;
        let size: usize = claims.arrows.iter().map(|claim| claim.left + lists.len() / 2).sum();
        let short = |meter: &mut Meter| choice::search(claims.clone(), lists, found, wanted, meter);
        if meter.within_steps(2 * size as u64, short)?.is_some() {
            return Ok(true);
        }
        pairs::drop_unsupported(claims, lists, meter)?;
        let long = |meter: &mut Meter| choice::search(claims.clone(), lists, found, wanted, meter);
        Ok(meter.within_steps(MAX_SEARCH_STEPS, long)?.is_some())
    }

    /// Seeks solutions in which each open arrow has one of the least first blocks of its links.
    fn try_a_few(
        &mut self,
        effort: u64,
        found: &mut Vec<B>,
        wanted: usize,
        meter: &mut Meter,
    ) -> Result<(), Stop> {
        let mut claims = self.claims.clone();
        for (index, open) in self.open.iter().enumerate() {
            let Some(open) = open else { continue };
            let claim = &self.claims.arrows[index];
            let mut list = Vec::new();
            let rooms = pairs::rooms(&self.claims, &self.lists, claim.reach, open.bulk);
            meter.within_steps(8 * effort, |meter| open.list(claim, rooms, 1, &mut list, meter))?;
            if claims.set_listed(index, list.len()).is_err() {
                return Ok(());
            }
            self.lists[index] = list;
        }
        let search =
            |meter: &mut Meter| choice::search(claims, &mut self.lists, found, wanted, meter);
        meter.within_steps(32 * effort, search).map(drop)
    }

    /// Deduces what is quickly seen, without seeking a solution.
    pub(super) fn propagate(&mut self, meter: &mut Meter) -> Result<(), Halt> {
        self.list_what_is_narrow(EFFORTS[1], 2 * EFFORTS[1], meter)?;
        pairs::drop_unsupported(&mut self.claims, &mut self.lists, meter)?;
        self.list_what_is_narrow(EFFORTS[1], 2 * EFFORTS[1], meter)
    }

    /// A board with the same solutions, which has what was deduced as further clues.
    pub(super) fn with_deductions(&self, puzzle: &Puzzle) -> Puzzle {
        let reach = self.claims.arrows.iter().fold(B::EMPTY, |all, claim| all | claim.reach);
        let listed = self.claims.arrows.iter().zip(&self.lists).filter(|(claim, _)| claim.left > 0);
        let shared = listed
            .map(|(claim, list)| list[..claim.left].iter().fold(B::FULL, |all, &one| all & one));
        let shared = shared.chain(self.open.iter().flatten().map(OpenArrow::certain_squares));
        let squares = shared.fold(self.claims.given, |all, shared| all | shared);
        let mut narrowed = puzzle.clone();
        *narrowed.clues_mut() =
            Grid::from_fn(puzzle.width(), puzzle.height(), |cell| match cell.into() {
                place if squares.contains(place) => Clue::Square,
                place if reach.contains(place) => Clue::Blank,
                _ => Clue::Shaded,
            });
        narrowed
    }

    /// A solver that starts from what was deduced.
    pub(super) fn hand_over(&self, puzzle: &Puzzle) -> IncrementalSolver {
        let narrowed = self.with_deductions(puzzle);
        let steps = if self.have_links() { schedule::EXACT_FIRST } else { schedule::SMALL_FIRST };
        let mut schedule = Schedule::new(&narrowed, steps);
        for (arrow, claim) in self.claims.arrows.iter().enumerate() {
            schedule.keep_within(arrow, |row| claim.reach.row(row));
        }
        IncrementalSolver::on(schedule)
    }
}
