//! Chooses one of the listed placements for each arrow, by depth-first search.

use quadrat_core::{Meter, Stop};

use super::claims::{Claim, Claims};
use crate::shapes::Bitboard;
use crate::solver::domains::Halt;

/// Each arrow's placements, or none if they are not listed.
pub(super) type Lists<B> = [Vec<B>];

/// Moves the placements that are to be kept to the front, and counts them. The others stay in the
/// list, so that going back takes only the old count.
#[inline]
pub(super) fn keep_first<B: Copy>(list: &mut [B], mut is_kept: impl FnMut(B) -> bool) -> usize {
    let mut kept = 0;
    for index in 0..list.len() {
        if is_kept(list[index]) {
            list.swap(kept, index);
            kept += 1;
        }
    }
    kept
}

/// Drops the placements that the claims rule out, and narrows the claims by that, until nothing
/// changes. `failed` is left at the last arrow that was looked at.
pub(super) fn propagate<B: Bitboard>(
    claims: &mut Claims<B>,
    lists: &mut Lists<B>,
    failed: &mut usize,
    meter: &mut Meter,
) -> Result<(), Halt> {
    loop {
        let stale =
            claims.arrows.iter().enumerate().filter(|(_, claim)| claim.is_stale && claim.left > 0);
        let Some((arrow, _)) = stale.min_by_key(|(_, claim)| claim.left) else { return Ok(()) };
        *failed = arrow;
        let Claim { barred, own_squares, left, is_stale, .. } = &mut claims.arrows[arrow];
        meter.spend(2 + *left / 4)?;
        let (mut reach, mut halo) = (B::EMPTY, B::FULL);
        let kept = keep_first(&mut lists[arrow][..*left], |placement| {
            let fits = ((placement & *barred) | (*own_squares - placement)).is_empty();
            if fits {
                (reach, halo) = (reach | placement, halo & placement.dilate());
            }
            fits
        });
        if kept == 0 {
            return Err(Halt::Contradiction);
        }
        (*left, *is_stale) = (kept, false);
        claims.narrow(arrow, reach, halo)?;
    }
}

/// Adds the squares of new solutions to `found`, until it has `wanted` or there are no more.
pub(super) fn search<B: Bitboard>(
    claims: Claims<B>,
    lists: &mut Lists<B>,
    found: &mut Vec<B>,
    wanted: usize,
    meter: &mut Meter,
) -> Result<(), Stop> {
    // An arrow that often fails is decided sooner.
    let mut failures = vec![1; lists.len()];
    // The cases that are still to come, each with the placement that it refuses.
    let mut open: Vec<(_, Option<(usize, B)>)> = vec![(claims, None)];
    while let Some((mut claims, refused)) = open.pop() {
        if let Some((arrow, placement)) = refused {
            let (claim, list) = (&mut claims.arrows[arrow], &mut lists[arrow]);
            (claim.left, claim.is_stale) = (claim.left - 1, true);
            let index = list.iter().position(|&other| other == placement).unwrap_or(0);
            list.swap(index, claim.left);
        }
        loop {
            let mut failed = 0;
            match propagate(&mut claims, lists, &mut failed, meter) {
                Err(Halt::Stop(stop)) => return Err(stop),
                Err(Halt::Contradiction) => break failures[failed] += 1,
                Ok(()) => meter.spend(lists.len())?,
            }
            let undecided = claims.arrows.iter().enumerate().filter(|(_, claim)| claim.left > 1);
            let Some((arrow, _)) =
                undecided.min_by_key(|&(arrow, claim)| (claim.left << 16) / failures[arrow])
            else {
                let squares = claims.arrows.iter().fold(B::EMPTY, |all, claim| all | claim.reach);
                if !found.contains(&squares) {
                    found.push(squares);
                }
                if found.len() == wanted {
                    return Ok(());
                }
                break;
            };
            open.push((claims.clone(), Some((arrow, lists[arrow][0]))));
            (claims.arrows[arrow].left, claims.arrows[arrow].is_stale) = (1, true);
        }
    }
    Ok(())
}
