//! What a listed arrow asks of another, whichever of its placements it takes.

use quadrat_core::Meter;

use super::choice::{self, Lists};
use super::claims::{Claim, Claims};
use crate::shapes::Bitboard;
use crate::solver::domains::Halt;

/// An arrow with more least halos is seldom left without one, and is slow to ask. Fewer are allowed
/// where each step of a listing asks.
const MAX_ROOMS: usize = 100;
const MAX_ROOMS_IN_LISTING: usize = 16;

/// For each listed arrow that is in the way of `reach`, the least halos of its placements there. An
/// arrow with more placements than the `bulk` to be listed is not worth the trouble.
pub(super) fn rooms<B: Bitboard>(
    claims: &Claims<B>,
    lists: &Lists<B>,
    reach: B,
    bulk: u64,
) -> Vec<Vec<B>> {
    let listed = claims
        .arrows
        .iter()
        .zip(lists)
        .filter(|(claim, _)| (2..=bulk / 2).contains(&(claim.left as u64)));
    let of_arrow = |(claim, list): (&Claim<B>, &Vec<B>)| {
        least_halos(list[..claim.left].iter().copied(), reach, MAX_ROOMS_IN_LISTING, &mut 0)
    };
    listed.filter_map(of_arrow).collect()
}

/// The halos within `reach` that hold no other. `None` if one is empty, or they are over `limit`.
fn least_halos<B: Bitboard>(
    placements: impl Iterator<Item = B>,
    reach: B,
    limit: usize,
    steps: &mut usize,
) -> Option<Vec<B>> {
    let mut least: Vec<B> = Vec::new();
    for halo in placements.map(|placement| placement.dilate() & reach) {
        if !has_one(&mut least, |other| other.is_subset(halo), steps) {
            least.retain(|&other| !halo.is_subset(other));
            least.push(halo);
            if halo.is_empty() || least.len() > limit {
                return None;
            }
        }
    }
    Some(least)
}

/// The one that is found moves to the front, as it is likely to serve the next question too.
fn has_one<B: Copy>(sets: &mut [B], is_wanted: impl Fn(B) -> bool, steps: &mut usize) -> bool {
    let index = sets.iter().position(|&set| is_wanted(set));
    *steps += 1 + index.unwrap_or(sets.len()) / 4;
    index.map(|index| sets.swap(0, index)).is_some()
}

/// Drops each placement that goes with no placement of some other arrow: arc consistency.
pub(super) fn drop_unsupported<B: Bitboard>(
    claims: &mut Claims<B>,
    lists: &mut Lists<B>,
    meter: &mut Meter,
) -> Result<(), Halt> {
    // How many placements each arrow had when the others were last held against it.
    let mut seen = vec![0; lists.len()];
    loop {
        let changed = claims
            .arrows
            .iter()
            .enumerate()
            .filter(|&(arrow, claim)| claim.left > 1 && claim.left != seen[arrow]);
        let Some((arrow, &claim)) = changed.min_by_key(|(_, claim)| claim.left) else {
            return Ok(());
        };
        seen[arrow] = claim.left;
        let (near, mut steps) = (claim.reach.dilate(), lists.len());
        let of_two = claim.reach & claims.squares_of_at_most_two();
        for (other, target) in claims.arrows.iter_mut().enumerate() {
            if other != arrow && target.left > 1 && !(target.reach & near).is_empty() {
                let mut terms = Terms::of(
                    &lists[arrow][..claim.left],
                    target.reach,
                    of_two & target.reach,
                    &mut steps,
                );
                let kept = choice::keep_first(&mut lists[other][..target.left], |placement| {
                    terms.allow(placement, &mut steps)
                });
                if kept == 0 {
                    return Err(Halt::Contradiction);
                }
                (target.left, target.is_stale) = (kept, target.is_stale || kept < target.left);
            }
        }
        meter.spend(steps)?;
        choice::propagate(claims, lists, &mut 0, meter)?;
    }
}

/// What an arrow asks of one neighbour.
struct Terms<B> {
    /// The given squares that one of the two has to cover.
    shared: B,
    /// For each set of those that it may leave to the neighbour, the room that it then needs, if any.
    cases: Vec<(B, Option<Vec<B>>)>,
}

impl<B: Bitboard> Terms<B> {
    fn of(placements: &[B], reach: B, shared: B, steps: &mut usize) -> Self {
        let mut cases: Vec<(B, _)> = Vec::new();
        for &placement in &placements[..if shared.is_empty() { 1 } else { placements.len() }] {
            let left = shared - placement;
            if cases.iter().all(|case| case.0 != left) {
                let alike = placements.iter().copied().filter(|&other| shared - other == left);
                cases.push((left, least_halos(alike, reach, MAX_ROOMS, steps)));
            }
        }
        Self { shared, cases }
    }

    fn allow(&mut self, placement: B, steps: &mut usize) -> bool {
        let case = self.cases.iter_mut().find(|case| case.0 == placement & self.shared);
        case.is_some_and(|(_, rooms)| {
            rooms
                .as_mut()
                .is_none_or(|rooms| has_one(rooms, |room| (room & placement).is_empty(), steps))
        })
    }
}
