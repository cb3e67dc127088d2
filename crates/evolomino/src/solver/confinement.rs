//! How far from their anchors the blocks of each arrow may go in a model that seeks small blocks.

use super::presolve::Presolve;
use crate::shapes::place::{self, Place};

/// The least radius worth trying: every arrow needs blocks of two squares and more.
const MIN_RADIUS: usize = 2;

/// A copy of `presolve` in which each arrow's blocks keep within `slack` cells of the radius that the
/// arrow seems to need. One distant square thus widens the nearest arrow, and not all of them.
pub(super) fn confined(presolve: &Presolve, slack: usize) -> Presolve {
    let mut radii = vec![MIN_RADIUS; presolve.arrows.len()];
    for square in place::places(&presolve.facts.squares) {
        if let Some((distance, arrow)) = nearest_owner(presolve, square) {
            radii[arrow] = radii[arrow].max(distance);
        }
    }
    let mut confined = presolve.clone();
    for (arrow, radius) in confined.arrows.iter_mut().zip(radii) {
        arrow.radius = Some(radius + slack);
        arrow.stale = true;
    }
    confined
}

/// The distance to the nearest anchor whose block may cover `square`, and that anchor's arrow.
fn nearest_owner(presolve: &Presolve, square: Place) -> Option<(usize, usize)> {
    let arrows = presolve
        .arrows
        .iter()
        .enumerate()
        .filter(|(_, arrow)| place::contains(&arrow.territory, square));
    let owners = arrows.flat_map(|(index, arrow)| {
        (arrow.anchors.iter().zip(arrow.may.chunks(presolve.height)))
            .filter(|(_, may)| place::contains(may, square))
            .map(move |(anchor, _)| (anchor.shift_to(square).length(), index))
    });
    owners.min()
}
