//! The placements that an arrow has by the presolve, and by what the other arrows ask of it.

use quadrat_core::{Meter, Stop};

use crate::shapes::place::Rows;
use crate::shapes::{Bitboard, BitboardFn, Place, run_in};
use crate::solver::blocks::Blocks;
use crate::solver::domains::{ArrowDomains, Facts, Link};
use crate::solver::placements::{FittedLink, Lister, Room};

/// What the rest of the board asks of an arrow's placements.
#[derive(Default)]
pub(super) struct Demands {
    /// The squares that no other arrow can cover.
    pub(super) own_squares: Vec<u128>,
    /// For some other arrows, the cells that each of their least placements covers or touches. One
    /// of these sets has to be left free for each arrow.
    pub(super) rooms: Vec<Vec<Vec<u128>>>,
}

/// Visits the cells of each placement, in an order that is always the same.
pub(super) fn each_placement(
    arrow: &ArrowDomains,
    facts: &Facts,
    demands: &Demands,
    meter: &mut Meter,
    visit: &mut dyn FnMut(&[Place]) -> Result<(), Stop>,
) -> Result<(), Stop> {
    run_in(arrow.window, EachPlacement { arrow, facts, demands, meter, visit })
}

struct EachPlacement<'a> {
    arrow: &'a ArrowDomains,
    facts: &'a Facts,
    demands: &'a Demands,
    meter: &'a mut Meter,
    visit: &'a mut dyn FnMut(&[Place]) -> Result<(), Stop>,
}

impl BitboardFn for EachPlacement<'_> {
    type Output = Result<(), Stop>;

    fn run<B: Bitboard>(self) -> Self::Output {
        let Self { arrow, facts, demands, meter, visit } = self;
        let blocks = Blocks::<B>::load(arrow, facts);
        let fitted = |&link: &Link| FittedLink::new(link, &blocks.pair(link.from, link.to)?);
        let links: Vec<_> = arrow.links.iter().flatten().filter_map(fitted).collect();
        let load = |rows: &Rows| B::load(rows, arrow.window);
        let rooms = demands.rooms.iter().map(|rooms| {
            rooms.iter().map(|room| Room { halo: load(room), left: B::EMPTY }).collect()
        });
        let lister = Lister::new(&blocks, &links, load(&demands.own_squares), rooms.collect());
        let mut cells = Vec::new();
        lister.each_placement(usize::MAX, meter, &mut |placement| {
            cells.clear();
            placement.for_each(|place| cells.push(arrow.window.to_board(place)));
            visit(&cells)
        })
    }
}
