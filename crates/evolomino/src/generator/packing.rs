//! Fills a board with arrows, one at a time. Of many candidates it keeps the one with the most
//! squares for the room that it takes.

use quadrat_core::{Grid, Meter, Stop};
use rand::Rng;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;

use super::chains::{Chain, Space};
use super::recipe::Theme;
use crate::shapes::paths::within_distance;
use crate::shapes::{Bitboard, Place, Shift, cells_where};

/// The candidates for each arrow.
const CANDIDATES: usize = 40;
/// The sizes of a first block, as often as they are tried.
const FIRST_SIZES: [usize; 8] = [1, 2, 2, 2, 3, 3, 3, 4];
/// The sizes at which arrows stop, which a small board lowers.
const LAST_SIZES: std::ops::RangeInclusive<usize> = 4..=7;
/// At most one arrow in this many only grows one square into two.
const ARROWS_PER_FILLER: usize = 5;
/// The long arrow is grown by a beam search, which keeps this many chains of each length.
const BEAM: usize = 150;
/// The long arrow stays alone if its squares cover this many cells in a hundred.
const LONE_ARROW_SHARE: usize = 42;

pub(super) struct Packing<B> {
    pub(super) chains: Vec<Chain<B>>,
    cells: B,
    /// The last cell, which a half turn swaps with the first.
    corner: Place,
    theme: Option<Theme>,
}

impl<B: Bitboard> Packing<B> {
    pub(super) fn new(width: usize, height: usize, theme: Option<Theme>) -> Self {
        let cells = cells_where(&Grid::filled(width, height, ()), |_| true);
        Self { chains: Vec::new(), cells, corner: Place::new(height - 1, width - 1), theme }
    }

    pub(super) fn squares(&self) -> B {
        self.chains.iter().fold(B::EMPTY, |all, chain| all | chain.squares)
    }

    pub(super) fn on_arrows(&self) -> B {
        self.chains.iter().fold(B::EMPTY, |all, chain| all | chain.cells())
    }

    fn space(&self) -> Space<B> {
        Space { free: self.cells, passable: self.cells }.without(self.squares(), self.on_arrows())
    }

    /// Adds arrows until no more fit.
    pub(super) fn fill(&mut self, rng: &mut ChaCha8Rng, meter: &mut Meter) -> Result<(), Stop> {
        if self.theme == Some(Theme::LongArrow) {
            if self.chains.is_empty() {
                self.chains.extend(self.long_chain(rng, meter)?);
            }
            if 100 * self.squares().len() >= LONE_ARROW_SHARE * self.cells.len() {
                return Ok(());
            }
        }
        if self.theme != Some(Theme::NoGivenSquares) {
            self.sweep(false, rng, meter)?;
        }
        self.sweep(true, rng, meter)
    }

    /// Works outwards from one cell of the rim, so that what is left stays in one piece.
    fn sweep(
        &mut self,
        is_filler: bool,
        rng: &mut ChaCha8Rng,
        meter: &mut Meter,
    ) -> Result<(), Stop> {
        let rim = self.rim();
        let mut near = rim.choose(rng).map_or(self.cells, |&place| B::single(place));
        let (mut space, mut untried) = (self.space(), self.cells);
        while !(untried & space.free).is_empty() && (!is_filler || self.has_place_for_filler()) {
            let Some(focus) = (near & untried & space.free).first().map(B::single) else {
                near = near.dilate();
                continue;
            };
            meter.spend(CANDIDATES * size_of::<B>())?;
            let starts = (within_distance(focus, 3, self.cells) & space.free).places();
            let largest = rng.random_range(LAST_SIZES).min((self.cells.len().isqrt() - 1).max(4));
            let candidates = (0..CANDIDATES.min(8 * starts.len())).filter_map(|_| {
                let first = *FIRST_SIZES.choose(rng)?;
                let sizes = if is_filler { (1, 2) } else { (first, largest) };
                let chains = self.candidate(space, *starts.choose(rng)?, sizes, rng)?;
                chains.iter().all(|chain| chain.is_filler() == is_filler).then_some(chains)
            });
            // Packed tight, arrows of one square and two need no clue and no thought.
            let worth = |chains: &Vec<Chain<B>>| match self.theme {
                Some(Theme::NoGivenSquares) => chains[0].arrow.len(),
                _ => density(chains, space),
            };
            match candidates.max_by_key(worth) {
                Some(chains) => self.chains.extend(chains),
                None => untried = untried - within_distance(focus, 2, self.cells),
            }
            space = self.space();
        }
        Ok(())
    }

    fn rim(&self) -> Vec<Place> {
        let is_on_rim = |place: &Place| {
            [0, self.corner.row()].contains(&place.row())
                || [0, self.corner.column()].contains(&place.column())
        };
        self.cells.places().into_iter().filter(is_on_rim).collect()
    }

    fn has_place_for_filler(&self) -> bool {
        let more = if self.theme == Some(Theme::Symmetric) { 2 } else { 1 };
        let fillers = self.chains.iter().filter(|chain| chain.is_filler()).count();
        self.theme == Some(Theme::NoGivenSquares)
            || ARROWS_PER_FILLER * (fillers + more) <= self.chains.len() + more
    }

    /// One arrow, or two for a symmetric board.
    fn candidate(
        &self,
        mut space: Space<B>,
        anchor: Place,
        sizes: (usize, usize),
        rng: &mut ChaCha8Rng,
    ) -> Option<Vec<Chain<B>>> {
        let mut chain = Chain::start(space, anchor, sizes.0, rng)?;
        chain.grow(space, sizes.1, rng);
        if chain.blocks < 2 {
            return None;
        } else if self.theme != Some(Theme::Symmetric) {
            return Some(vec![chain]);
        }
        space = space.without(chain.squares, chain.cells());
        let turned = |place: &Place| {
            Place::new(self.corner.row() - place.row(), self.corner.column() - place.column())
        };
        let arrow: Vec<_> = chain.arrow.iter().map(turned).collect();
        if !arrow.iter().all(|&place| space.passable.contains(place)) {
            return None;
        }
        let twins = FIRST_SIZES
            .map(|size| Chain::along(&arrow, space, (size.min(sizes.1 - 1), sizes.1), rng));
        let twins = twins.into_iter().filter(|twin| twin.blocks > 1);
        Some(vec![chain, twins.max_by_key(|twin| twin.squares.len())?])
    }

    fn long_chain(
        &self,
        rng: &mut ChaCha8Rng,
        meter: &mut Meter,
    ) -> Result<Option<Chain<B>>, Stop> {
        let (space, rim) = (self.space(), self.rim());
        let start = |_| Chain::start(space, *rim.choose(rng)?, rng.random_range(1..=2), rng);
        let mut beam: Vec<_> = (0..BEAM).filter_map(start).collect();
        loop {
            meter.spend(BEAM * size_of::<B>())?;
            let longer = beam.iter().cycle().take(4 * BEAM).filter_map(|chain| {
                let mut longer = chain.clone();
                longer.add_block(space, rng).map(|()| longer)
            });
            let mut longer: Vec<_> = longer.collect();
            if longer.is_empty() {
                return Ok(beam
                    .into_iter()
                    .filter(|chain| chain.blocks > 1)
                    .max_by_key(|chain| chain.squares.len()));
            }
            // What counts is the room that the arrow can still get to.
            longer.sort_by_cached_key(|chain| {
                let left = space.without(chain.squares, chain.cells());
                let head = B::single(chain.arrow[chain.arrow.len() - 1]);
                let onward = within_distance(head, 3, left.passable | head) & left.free;
                std::cmp::Reverse(onward.flood(left.free).len() + 2 * chain.squares.len())
            });
            longer.dedup_by_key(|chain| chain.squares);
            longer.truncate(BEAM);
            beam = longer;
        }
    }

    /// Lets the arrows from number `first` on run past their end blocks.
    pub(super) fn overshoot(&mut self, first: usize, rng: &mut ChaCha8Rng) {
        for index in (first..self.chains.len()).filter(|_| self.theme != Some(Theme::Symmetric)) {
            let passable = self.cells - self.squares() - self.on_arrows();
            self.chains[index].overshoot(passable, rng);
        }
    }

    /// Takes away the arrows that have a cell or a square on or beside `cells`.
    pub(super) fn clear_near(&mut self, cells: B) {
        let group = if self.theme == Some(Theme::Symmetric) { 2 } else { 1 };
        let is_clear =
            |chain: &Chain<B>| ((chain.squares.dilate() | chain.cells()) & cells).is_empty();
        let groups = self.chains.chunks(group).filter(|chains| chains.iter().all(is_clear));
        self.chains = groups.flatten().cloned().collect();
    }
}

/// The squares for each thousand cells of room taken. A free cell that is left with no free
/// neighbour counts as taken.
fn density<B: Bitboard>(chains: &[Chain<B>], space: Space<B>) -> usize {
    let left = chains.iter().fold(space, |left, chain| left.without(chain.squares, chain.cells()));
    let squares: usize = chains.iter().map(|chain| chain.squares.len()).sum();
    let steps = [(0, 1), (1, 0), (0, -1), (-1, 0)].map(|(down, right)| Shift { down, right });
    let paired = steps.iter().fold(B::EMPTY, |all, &step| all | left.free.moved(step)) & left.free;
    1000 * squares / ((space.free - paired).len() + 4)
}
