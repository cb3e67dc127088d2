//! Lists the placements of one arrow: each first block of each link, and all that can follow it.
//!
//! A *placement* of an arrow is the squares of all its blocks.

use quadrat_core::{Meter, Stop};

use super::blocks::Blocks;
use super::domains::Link;
use crate::shapes::link::Fit;
use crate::shapes::{Bitboard, Pair, Place, grows_into, with_joined_squares};

/// A link, with what it leaves of its two blocks.
#[derive(Clone, Copy)]
pub(super) struct FittedLink<B> {
    pub(super) link: Link,
    pub(super) fit: Fit<B>,
}

impl<B: Bitboard> FittedLink<B> {
    /// `None` if the link is dead.
    pub(super) fn new(link: Link, pair: &Pair<B>) -> Option<Self> {
        Some(Self { link, fit: pair.fit(link.shift)? })
    }
}

/// What one placement of another arrow asks of this one.
#[derive(Clone, Copy)]
pub(super) struct Room<B> {
    /// The cells to keep off.
    pub(super) halo: B,
    /// The given squares that it leaves to be covered.
    pub(super) left: B,
}

impl<B: Bitboard> Room<B> {
    /// Whether it may go with a placement that covers `cells`, and nothing beyond `reach`.
    #[inline]
    pub(super) fn allows(self, cells: B, reach: B) -> bool {
        ((self.halo & cells) | (self.left - reach)).is_empty()
    }
}

/// What can follow the block on one anchor.
struct Onward<'a, B> {
    links: &'a [FittedLink<B>],
    /// The cells that later blocks may cover.
    reach: B,
    /// Whether it can be the last block.
    may_end: bool,
}

pub(super) struct Lister<'a, B> {
    anchors: &'a [Place],
    onward: Vec<Onward<'a, B>>,
    /// The cells that hold a square in every solution.
    squares: B,
    own_squares: B,
    rooms: Vec<Vec<Room<B>>>,
}

type Visit<'a, B> = &'a mut dyn FnMut(B) -> Result<(), Stop>;

impl<'a, B: Bitboard> Lister<'a, B> {
    /// For the placements that cover `own_squares`, and go with one of the `rooms` of each other arrow.
    pub(super) fn new(
        blocks: &'a Blocks<B>,
        mut links: &'a [FittedLink<B>],
        own_squares: B,
        rooms: Vec<Vec<Room<B>>>,
    ) -> Self {
        let count = blocks.anchors.len();
        let mut onward = Vec::<Onward<B>>::with_capacity(count);
        let mut may_end = true;
        for anchor in (0..count).rev() {
            let leaving;
            (links, leaving) =
                links.split_at(links.partition_point(|link| usize::from(link.link.from) < anchor));
            let reach = leaving.iter().fold(B::EMPTY, |reach, FittedLink { link, fit }| {
                reach | fit.later.may | onward[count - 1 - usize::from(link.to)].reach
            });
            onward.push(Onward { links: leaving, reach, may_end });
            may_end &= !blocks.is_certain(anchor);
        }
        onward.reverse();
        Self { anchors: &blocks.anchors, onward, squares: blocks.squares, own_squares, rooms }
    }

    /// Visits the placements, in an order that is always the same. For each link it stops after
    /// `shapes` first blocks that lead to a placement. The minimal blocks come first.
    pub(super) fn each_placement(
        &self,
        shapes: usize,
        meter: &mut Meter,
        visit: Visit<B>,
    ) -> Result<(), Stop> {
        let mut open = Vec::new();
        self.first_links()
            .try_for_each(|link| self.each_first_block(link, &mut open, shapes, meter, visit))
    }

    /// The links that can be the arrow's first.
    pub(super) fn first_links(&self) -> impl Iterator<Item = &'a FittedLink<B>> {
        let certain = self.anchors.iter().position(|&anchor| self.squares.contains(anchor));
        self.onward
            .iter()
            .take(certain.map_or(usize::MAX, |certain| certain + 1))
            .flat_map(|onward| onward.links)
    }

    /// Visits the placements that start with `link`, which may be narrower than the arrow's own.
    pub(super) fn each_starting_with(
        &self,
        link: &FittedLink<B>,
        meter: &mut Meter,
        visit: Visit<B>,
    ) -> Result<(), Stop> {
        self.each_first_block(link, &mut Vec::new(), usize::MAX, meter, visit)
    }

    /// Whether every other arrow still has a placement: see [`Room::allows`].
    fn leaves_room(&self, cells: B, reach: B) -> bool {
        self.rooms.iter().all(|rooms| rooms.iter().any(|room| room.allows(cells, reach)))
    }

    /// Grows the block from its anchor, deciding one cell beside it at a time. Each entry of `open` has
    /// the cells inside the block so far, and those that are allowed.
    fn each_first_block(
        &self,
        link: &FittedLink<B>,
        open: &mut Vec<(B, B)>,
        mut shapes: usize,
        meter: &mut Meter,
        visit: Visit<B>,
    ) -> Result<(), Stop> {
        let (Fit { earlier, later }, shift) = (link.fit, link.link.shift);
        let beyond = self.onward[usize::from(link.link.to)].reach;
        let own_squares = self.own_squares - beyond;
        let must = earlier.must | (own_squares - later.may);
        let later_must = later.must | (own_squares - earlier.may);
        open.clear();
        open.push((B::single(self.anchors[usize::from(link.link.from)]), earlier.may));
        while let Some((inside, allowed)) = open.pop().filter(|_| shapes > 0) {
            meter.spend(2 + size_of::<B>() / 32)?;
            let inside = with_joined_squares(inside, self.squares);
            let copy = inside.moved(shift);
            let beside_copy = copy.dilate();
            let mut allowed = allowed - beside_copy - inside.moved(-shift).dilate();
            // The later block takes in these squares, and only one of them can lack an original.
            let needed = (beside_copy & self.squares) | later_must;
            let suffices = |block: B, copy: B| must.is_subset(block) && grows_into(copy, needed);
            if !inside.is_subset(allowed) {
                continue;
            }
            let is_enough = suffices(inside, copy);
            let mut reach = B::FULL;
            let mut towards = B::EMPTY;
            if !is_enough {
                allowed = inside.flood(allowed);
                let most_copied = allowed.moved(shift);
                reach = allowed | most_copied.dilate() | beyond;
                if !suffices(allowed, most_copied) || !self.own_squares.is_subset(reach) {
                    continue;
                }
                let originals = (needed - copy).moved(-shift);
                towards = if must.is_subset(inside) { originals } else { must - inside };
                if (towards & allowed).is_empty() {
                    towards = towards.dilate() - inside;
                }
            }
            if !self.leaves_room(inside | copy, reach & (allowed | later.may | beyond)) {
                continue;
            }
            if is_enough {
                let mut has_any = false;
                self.follow(inside, inside, link, meter, &mut |placement| {
                    has_any = true;
                    visit(placement)
                })?;
                shapes -= usize::from(has_any);
            }
            let mut beside = (inside.dilate() & allowed) - inside;
            if let Some(next) = nearest(beside, towards & allowed, allowed).map(B::single) {
                open.extend([(inside, allowed - next), (inside | next, allowed)]);
                continue;
            }
            while let Some(next) = beside.first().map(B::single) {
                open.push((inside | next, allowed));
                (allowed, beside) = (allowed - next, beside - next);
            }
        }
        Ok(())
    }

    /// Visits all that `link` can add to the blocks that are `placed`, of which `block` is the last.
    fn follow(
        &self,
        placed: B,
        block: B,
        link: &FittedLink<B>,
        meter: &mut Meter,
        visit: Visit<B>,
    ) -> Result<(), Stop> {
        let (FittedLink { link, fit }, onward) = (link, &self.onward[usize::from(link.link.to)]);
        let (copy, free) = (block.moved(link.shift), fit.later.may - placed.dilate());
        let beside = copy.dilate() - copy;
        let uncovered = self.own_squares - placed;
        let forced = (fit.later.must | (beside & self.squares) | (uncovered - onward.reach)) - copy;
        if !copy.is_subset(free) || !forced.is_empty() && !forced.is_single() {
            return Ok(());
        }
        let (Some(first), Some(first_of_copy)) = (block.first(), copy.first()) else {
            return Ok(());
        };
        let mut choices = free & if forced.is_empty() { beside } else { beside & forced };

        while let Some(added) = choices.first() {
            meter.spend(1 + size_of::<B>() / 64 + onward.links.len() / 8)?;
            let later = copy | B::single(added);
            choices = choices - later;
            // Where two moves explain one growth, the one that matches the first cells counts.
            let is_repeat = added < first_of_copy && {
                let other = block.moved(first.shift_to(added));
                other.is_subset(later) && other.len() == block.len()
            };
            if is_repeat
                || !(later.dilate() & self.squares).is_subset(later)
                || !self.leaves_room(placed | later, placed | later | onward.reach)
            {
                continue;
            }
            if onward.may_end
                && uncovered.is_subset(later)
                && (onward.links.is_empty() || self.leaves_room(placed | later, placed | later))
            {
                visit(placed | later)?;
            }
            for next in onward.links {
                if later.is_subset(next.fit.earlier.may) && next.fit.earlier.must.is_subset(later) {
                    self.follow(placed | later, later, next, meter, visit)?;
                }
            }
        }
        Ok(())
    }
}

/// The one of `cells` with the shortest way through `space` to a cell of `goal`.
fn nearest<B: Bitboard>(cells: B, mut goal: B, space: B) -> Option<Place> {
    let mut before = B::EMPTY;
    while goal != before && (goal & cells).is_empty() {
        (before, goal) = (goal, goal.dilate() & space);
    }
    if goal == before { None } else { (goal & cells).first() }
}
