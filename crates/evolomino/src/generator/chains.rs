//! Draws one arrow with its blocks, each block tucked in where it takes up least room.

use rand::Rng;
use rand_chacha::ChaCha8Rng;

use crate::shapes::paths::{each, sliding, within_distance};
use crate::shapes::{Bitboard, Place};

/// An arrow runs at most this many steps from one block to the next.
const MAX_GAP: usize = 5;
/// A block is tried in this many places before its arrow ends.
const TRIES: usize = 3;

/// What the arrows and blocks so far leave of a board.
#[derive(Clone, Copy)]
pub(super) struct Space<B> {
    /// The cells where a new block may lie: on no arrow, and neither in nor beside a block.
    pub(super) free: B,
    /// The cells where a new arrow may run.
    pub(super) passable: B,
}

/// An arrow and its blocks.
#[derive(Clone)]
pub(super) struct Chain<B> {
    pub(super) arrow: Vec<Place>,
    pub(super) squares: B,
    pub(super) blocks: usize,
    /// The last block.
    last: B,
}

impl<B: Bitboard> Space<B> {
    pub(super) fn without(self, squares: B, arrow: B) -> Self {
        Self {
            free: self.free - squares.dilate() - arrow,
            passable: self.passable - squares - arrow,
        }
    }

    /// The room that `cells` take up, with a little chance to break ties.
    fn cost(&self, cells: B, rng: &mut ChaCha8Rng) -> usize {
        4 * (cells.dilate() & self.free).len() + rng.random_range(0..6)
    }

    /// `block` and one more free square.
    fn grown(&self, block: B, rng: &mut ChaCha8Rng) -> Option<B> {
        let larger =
            each((block.dilate() & self.free) - block).map(|place| block | B::single(place));
        // Without more chance here, every block would come out as a box.
        larger.min_by_key(|&larger| self.cost(larger, rng) + rng.random_range(0..8))
    }

    fn first_block(&self, anchor: Place, size: usize, rng: &mut ChaCha8Rng) -> Option<B> {
        (1..size).try_fold(B::single(anchor), |block, _| self.grown(block, rng))
    }

    /// The copies of `block` that lie in free cells and cover one of `near`, the snuggest first.
    fn copies(&self, block: B, near: B, rng: &mut ChaCha8Rng) -> Vec<B> {
        let handle = block.first().unwrap_or_default();
        let mut places = B::EMPTY;
        block.for_each(|place| places = places | near.moved(place.shift_to(handle)));
        let copies = each(places & sliding(block, handle, self.free));
        let copies = copies.map(|place| block.moved(handle.shift_to(place)));
        let mut copies: Vec<_> = copies.map(|copy| (self.cost(copy, rng), copy)).collect();
        copies.sort_by_key(|&(cost, _)| cost);
        copies.into_iter().take(TRIES).map(|(_, copy)| copy).collect()
    }
}

impl<B: Bitboard> Chain<B> {
    pub(super) fn cells(&self) -> B {
        self.arrow.iter().fold(B::EMPTY, |cells, &place| cells | B::single(place))
    }

    /// Whether it only grows one square into two.
    pub(super) fn is_filler(&self) -> bool {
        self.squares.len() == 3
    }

    /// A first block of `size` squares on `anchor`.
    pub(super) fn start(
        space: Space<B>,
        anchor: Place,
        size: usize,
        rng: &mut ChaCha8Rng,
    ) -> Option<Self> {
        let block = space.first_block(anchor, size, rng)?;
        Some(Self { arrow: vec![anchor], squares: block, blocks: 1, last: block })
    }

    /// Adds blocks while they fit, up to one of `size` squares.
    pub(super) fn grow(&mut self, space: Space<B>, size: usize, rng: &mut ChaCha8Rng) {
        while self.last.len() < size && self.add_block(space, rng).is_some() {}
    }

    /// Adds the next block, and leads the arrow to it.
    pub(super) fn add_block(&mut self, space: Space<B>, rng: &mut ChaCha8Rng) -> Option<()> {
        let space = space.without(self.squares, self.cells());
        let head = B::single(*self.arrow.last()?);
        let near = within_distance(head, MAX_GAP - 2, space.passable | head) & space.free;
        let (block, way) = space.copies(self.last, near, rng).into_iter().find_map(|copy| {
            let block = space.grown(copy, rng)?;
            Some((block, self.way_to(block, space.passable - block, rng)?))
        })?;
        self.arrow.extend(way);
        (self.squares, self.blocks, self.last) = (self.squares | block, self.blocks + 1, block);
        Some(())
    }

    /// A short way from the arrow's head into `block`, with few turns, and if possible with a way on.
    fn way_to(&self, block: B, passable: B, rng: &mut ChaCha8Rng) -> Option<Vec<Place>> {
        let mut waves = vec![B::single(*self.arrow.last()?)];
        while waves.len() < MAX_GAP {
            let last = waves[waves.len() - 1];
            waves.push((last.dilate() & passable) | last);
        }
        let entry = |anchor: Place| {
            let beside = B::single(anchor).dilate();
            let steps = waves.iter().position(|&wave| !(wave & beside).is_empty())?;
            let is_dead_end = (beside & passable).len() < 2;
            Some((2 * steps + 8 * usize::from(is_dead_end) + rng.random_range(0..5), steps, anchor))
        };
        let (_, steps, anchor) = each(block).filter_map(entry).min()?;
        let mut way = vec![anchor];
        for wave in waves[1..=steps].iter().rev() {
            let options = B::single(way[way.len() - 1]).dilate() & *wave;
            way.push(straight_on(&way, options).or(options.first())?);
        }
        way.reverse();
        Some(way)
    }

    /// Lets the arrow run on past its end blocks here and there, so that its ends give nothing away.
    pub(super) fn overshoot(&mut self, passable: B, rng: &mut ChaCha8Rng) {
        for _ in 0..2 {
            self.arrow.reverse();
            let options =
                B::single(self.arrow[self.arrow.len() - 1]).dilate() & (passable - self.cells());
            let next = straight_on(&self.arrow, options).or(options.first());
            self.arrow.extend(next.filter(|_| rng.random_bool(0.5)));
        }
    }

    /// Blocks for an arrow that is drawn already, from `size` squares up to at most `largest`.
    /// The arrow's own cells are still free in `space`.
    pub(super) fn along(
        arrow: &[Place],
        space: Space<B>,
        (size, largest): (usize, usize),
        rng: &mut ChaCha8Rng,
    ) -> Self {
        let mut chain =
            Self { arrow: arrow.to_vec(), squares: B::EMPTY, blocks: 0, last: B::EMPTY };
        let cells = chain.cells();
        for &anchor in arrow {
            let cell = B::single(anchor);
            let room = space.without(chain.squares, cells - cell);
            if !room.free.contains(anchor) || chain.last.len() == largest || rng.random_bool(0.15) {
                continue;
            }
            let block = match chain.blocks {
                0 => room.first_block(anchor, size, rng),
                _ => room.copies(chain.last, cell.dilate(), rng).into_iter().find_map(|copy| {
                    if copy.contains(anchor) { room.grown(copy, rng) } else { Some(copy | cell) }
                }),
            };
            if let Some(block) = block {
                (chain.squares, chain.blocks, chain.last) =
                    (chain.squares | block, chain.blocks + 1, block);
            }
        }
        chain
    }
}

/// The one of `options` that goes on in the direction of the last step of `way`.
fn straight_on<B: Bitboard>(way: &[Place], options: B) -> Option<Place> {
    let &[before, last] = way.last_chunk()?;
    (B::single(last).moved(before.shift_to(last)) & options).first()
}
