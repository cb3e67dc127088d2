//! Parts, distances and bottlenecks in sets of cells.

use super::bitboard::Bitboard;
use super::place::Place;

/// The places of a set in reading order, one at a time.
pub(crate) fn each<B: Bitboard>(mut cells: B) -> impl Iterator<Item = Place> {
    std::iter::from_fn(move || {
        let first = cells.first()?;
        cells = cells - B::single(first);
        Some(first)
    })
}

/// The side-connected parts of `cells`, each with its first cell.
pub(crate) fn parts<B: Bitboard>(mut cells: B) -> impl Iterator<Item = (Place, B)> {
    std::iter::from_fn(move || {
        let first = cells.first()?;
        let part = B::single(first).flood(cells);
        cells = cells - part;
        Some((first, part))
    })
}

/// The cells of `space` that are at most `steps` from `start`, which lies in `space`.
pub(crate) fn within_distance<B: Bitboard>(start: B, steps: usize, space: B) -> B {
    let mut reached = start;
    for _ in 0..steps {
        let further = reached.dilate() & space;
        if further == reached {
            break;
        }
        reached = further;
    }
    reached
}

/// The fewest steps through `space` from `start` to a cell of `goal`, if `limit` are enough.
pub(crate) fn distance<B: Bitboard>(start: B, goal: B, space: B, limit: usize) -> Option<usize> {
    let mut reached = start;
    for steps in 0..=limit {
        if !(reached & goal).is_empty() {
            return Some(steps);
        }
        let further = reached.dilate() & space;
        if further.is_subset(reached) {
            break;
        }
        reached = further;
    }
    None
}

/// The cells outside `start` that every way to `goal` of at most `limit` steps passes through, or
/// `None` if there is no such way. Such a cell is the only one at its step of the shortest ways.
pub(crate) fn cut_vertices<B: Bitboard>(start: B, goal: B, space: B, limit: usize) -> Option<B> {
    let length = distance(start, goal, space, limit)?;
    let (mut needed, mut onward) = (B::EMPTY, goal);
    for steps in (1..=length).rev() {
        let layer = within_distance(start, steps, space) & onward;
        if layer.is_single() && distance(start, goal, space - layer, limit).is_none() {
            needed = needed | layer;
        }
        onward = layer.dilate();
    }
    Some(needed)
}

/// The cells on which `handle`, a cell of `shape`, can lie with all of the shape inside `space`.
pub(crate) fn sliding<B: Bitboard>(shape: B, handle: Place, space: B) -> B {
    let mut places = space;
    shape.for_each(|place| places = places & space.moved(place.shift_to(handle)));
    places
}
