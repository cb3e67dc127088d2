//! What is known so far of the squares, and of the blocks and links of each arrow.

use quadrat_core::{Meter, Stop};

use crate::shapes::bitboard::{Bitboard, Window};
use crate::shapes::fit::Pair;
use crate::shapes::link::Fit;
use crate::shapes::place::{self, Place, Rows, Shift};

/// The cells of a heavier arrow are not tried one by one: it lies in open space, where that finds little.
const PROBED_WEIGHT: usize = 200_000;

/// Why the presolve ended early.
pub(super) enum Halt {
    /// The board has no solution (within the confinement, if there is one).
    Contradiction,
    Stop(Stop),
}

impl Halt {
    /// `None` for a contradiction.
    pub(super) fn unless_contradiction<T>(outcome: Result<T, Self>) -> Result<Option<T>, Stop> {
        match outcome {
            Ok(value) => Ok(Some(value)),
            Err(Self::Contradiction) => Ok(None),
            Err(Self::Stop(stop)) => Err(stop),
        }
    }
}

impl From<Stop> for Halt {
    fn from(stop: Stop) -> Self {
        Self::Stop(stop)
    }
}

/// The block on anchor `from` is followed by the block on anchor `to`, moved by `shift`. Anchors are
/// numbered along their arrow.
#[derive(Clone, Copy, Debug)]
pub(super) struct Link {
    pub(super) from: u16,
    pub(super) to: u16,
    pub(super) shift: Shift,
}

/// Facts that hold in every solution.
#[derive(Clone, Debug)]
pub(super) struct Facts {
    pub(super) squares: Vec<u128>,
    /// The squares whose anchor is known.
    pub(super) claimed: Vec<u128>,
    /// The cells that more than one block may cover.
    pub(super) contested: Vec<u128>,
}

impl Facts {
    /// A number that grows whenever a new fact falls in the arrow's territory.
    pub(super) fn tally_within(&self, arrow: &ArrowDomains) -> usize {
        let in_row = |row: usize| {
            let squares = self.squares[row] & arrow.territory[row];
            [squares, squares & self.claimed[row], squares & !self.contested[row]]
                .map(|bits| bits.count_ones() as usize)
        };
        arrow.window.rows().flat_map(in_row).sum()
    }
}

/// What is known about the blocks along one arrow.
#[derive(Clone, Debug)]
pub(super) struct ArrowDomains {
    pub(super) anchors: Vec<Place>,
    /// Holds every cell that the blocks may cover.
    pub(super) window: Window,
    /// For each anchor, the rows of the cells that its block may cover: see [`crate::shapes::Extent`].
    pub(super) may: Vec<u128>,
    /// Likewise, the cells that its block must cover.
    pub(super) must: Vec<u128>,
    /// Ordered by `from`, then `to`. `None` while there are too many to list: the arrow is *wide*.
    pub(super) links: Option<Vec<Link>>,
    /// The memory that the links would take in a model, in cells.
    pub(super) weight: usize,
    /// Keeps each block within this distance of its anchor, at the price of missing solutions.
    pub(super) radius: Option<usize>,
    /// Whether its links are probed cell by cell: see [`crate::shapes::Pair::probe`].
    pub(super) is_probed: bool,
    /// Whether the links have to be looked at even if the blocks do not change.
    pub(super) stale: bool,
    /// How much of the facts concerned this arrow at its last revision.
    pub(super) facts_seen: usize,
    /// The union of `may`.
    pub(super) territory: Vec<u128>,
}

impl ArrowDomains {
    /// What a link leaves of its two blocks, or `None` if it is dead.
    #[inline]
    pub(super) fn fit<B: Bitboard>(
        &self,
        pair: &Pair<B>,
        shift: Shift,
        meter: &mut Meter,
    ) -> Result<Option<Fit<B>>, Stop> {
        match pair.fit(shift) {
            Some(fit) if self.is_probed => {
                meter.spend(fit.earlier.may.len() * size_of::<B>() / 128)?;
                let fit = pair.without_crossings(fit, shift);
                Ok(if self.weight <= PROBED_WEIGHT {
                    fit.and_then(|fit| pair.probe(fit, shift))
                } else {
                    fit
                })
            }
            fit => Ok(fit),
        }
    }

    pub(super) fn new(
        anchors: Vec<Place>,
        window: Window,
        unshaded: &Rows,
        off_arrows: &Rows,
    ) -> Self {
        let height = window.height;
        let mut may = vec![0; anchors.len() * height];
        let mut must = may.clone();
        for (index, &anchor) in anchors.iter().enumerate() {
            if place::contains(unshaded, anchor) {
                let may = &mut may[index * height..][..height];
                may.copy_from_slice(off_arrows);
                place::insert(may, anchor);
            }
            place::insert(&mut must[index * height..], anchor);
        }
        Self {
            anchors,
            window,
            may,
            must,
            links: None,
            weight: 0,
            radius: None,
            is_probed: false,
            stale: true,
            facts_seen: 0,
            territory: vec![!0; height],
        }
    }
}
