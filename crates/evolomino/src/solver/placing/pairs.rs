//! What a listed arrow asks of another, whichever of its placements it takes.

use quadrat_core::Meter;

use super::choice::{self, Lists};
use super::claims::{Claim, Claims};
use crate::shapes::Bitboard;
use crate::solver::domains::Halt;
use crate::solver::placements::Room;

/// An arrow with more least rooms is seldom left without one, and is slow to ask.
const MAX_ROOMS: usize = 200;

/// What each listed arrow asks of one that may cover `reach`. An arrow with more placements than the
/// `bulk` to be listed is not worth the trouble.
pub(super) fn rooms<B: Bitboard>(
    claims: &Claims<B>,
    lists: &Lists<B>,
    reach: B,
    bulk: u64,
) -> Vec<Vec<Room<B>>> {
    let worth = 2..=bulk as usize;
    let mut listed =
        claims.arrows.iter().zip(lists).filter(|(claim, _)| worth.contains(&claim.left)).peekable();
    let of_two =
        if listed.peek().is_some() { reach & claims.squares_of_at_most_two() } else { B::EMPTY };
    let of_arrow = |(claim, list): (&Claim<B>, &Vec<B>)| {
        minimal_rooms(&list[..claim.left], reach, of_two & claim.reach, &mut 0)
    };
    listed.filter_map(of_arrow).collect()
}

/// The rooms within `reach` of the placements that ask least. One of the two arrows has to cover
/// the `shared` squares. `None` if a placement asks nothing, or they are too many.
fn minimal_rooms<B: Bitboard>(
    placements: &[B],
    reach: B,
    shared: B,
    steps: &mut usize,
) -> Option<Vec<Room<B>>> {
    let mut least: Vec<Room<B>> = Vec::new();
    let asks_no_more = |one: Room<B>, other: Room<B>| {
        ((one.halo - other.halo) | (one.left - other.left)).is_empty()
    };
    for &placement in placements {
        let room = Room { halo: placement.dilate() & reach, left: shared - placement };
        if !has_one(&mut least, |other| asks_no_more(other, room), steps) {
            least.retain(|&other| !asks_no_more(room, other));
            least.push(room);
            if (room.halo | room.left).is_empty() || least.len() > MAX_ROOMS {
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
        let near = claim.reach.dilate();
        let mut steps = lists.len();
        let of_two = claim.reach & claims.squares_of_at_most_two();
        for (other, target) in claims.arrows.iter_mut().enumerate() {
            if other != arrow && target.left > 1 && !(target.reach & near).is_empty() {
                let placements = &lists[arrow][..claim.left];
                let rooms =
                    minimal_rooms(placements, target.reach, of_two & target.reach, &mut steps);
                let Some(mut rooms) = rooms else { continue };
                let kept = choice::keep_first(&mut lists[other][..target.left], |placement| {
                    has_one(&mut rooms, |room| room.allows(placement, placement), &mut steps)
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
