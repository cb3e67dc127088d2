//! Lists the placements of one arrow: each first block of each link, and all that can follow it.

use crate::shapes::link::Fit;
use crate::shapes::place::Rows;
use crate::shapes::{
    Bitboard, BitboardFn, Extent, Pair, Place, Shift, run_in, with_joined_squares,
};
use crate::solver::domains::ArrowDomains;
use quadrat_core::{Meter, Stop};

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
    squares: &Rows,
    demands: &Demands,
    meter: &mut Meter,
    visit: &mut dyn FnMut(&[Place]) -> Result<(), Stop>,
) -> Result<(), Stop> {
    run_in(arrow.window, Walk { arrow, squares, demands, meter, visit })
}

struct Walk<'a> {
    arrow: &'a ArrowDomains,
    squares: &'a Rows,
    demands: &'a Demands,
    meter: &'a mut Meter,
    visit: &'a mut dyn FnMut(&[Place]) -> Result<(), Stop>,
}

impl BitboardFn for Walk<'_> {
    type Output = Result<(), Stop>;

    fn run<B: Bitboard>(self) -> Self::Output {
        let Self { arrow, squares, demands, meter, visit } = self;
        let own_squares = B::load(&demands.own_squares, arrow.window);
        let mut cells = Vec::new();
        let lister = Lister::<B>::new(arrow, squares, demands);
        lister.each_placement(meter, &mut |placement| {
            if !own_squares.is_subset(placement) {
                return Ok(());
            }
            cells.clear();
            placement.for_each(|place| cells.push(arrow.window.to_board(place)));
            visit(&cells)
        })
    }
}

/// A link, with what it leaves of its two blocks.
struct Growth<B> {
    to: usize,
    shift: Shift,
    fit: Fit<B>,
}

struct Lister<B> {
    anchors: Vec<Place>,
    /// For each anchor, the links that leave it.
    links: Vec<Vec<Growth<B>>>,
    /// The cells that hold a square in every solution.
    squares: B,
    rooms: Vec<Vec<B>>,
}

type Visit<'a, B> = &'a mut dyn FnMut(B) -> Result<(), Stop>;

impl<B: Bitboard> Lister<B> {
    fn new(arrow: &ArrowDomains, squares: &Rows, demands: &Demands) -> Self {
        let (window, height) = (arrow.window, squares.len());
        let squares = B::load(squares, window);
        let anchors: Vec<_> =
            arrow.anchors.iter().map(|&anchor| window.to_window(anchor)).collect();
        let extent = |anchor: usize| {
            let [may, must] =
                [&arrow.may, &arrow.must].map(|rows| B::load(&rows[anchor * height..], window));
            Extent { may, must }
        };
        let mut links: Vec<_> = arrow.anchors.iter().map(|_| Vec::new()).collect();
        for link in arrow.links.iter().flatten() {
            let (from, to) = (usize::from(link.from), usize::from(link.to));
            let pair = Pair::new(B::single(anchors[from]), extent(from), extent(to), squares);
            let fit = pair.and_then(|pair| pair.fit(link.shift));
            links[from].extend(fit.map(|fit| Growth { to, shift: link.shift, fit }));
        }
        let load = |rooms: &Vec<Vec<_>>| rooms.iter().map(|room| B::load(room, window)).collect();
        Self { anchors, links, squares, rooms: demands.rooms.iter().map(load).collect() }
    }

    /// Whether every other arrow still has a placement beside these cells.
    fn leaves_room(&self, cells: B) -> bool {
        self.rooms.iter().all(|rooms| rooms.iter().any(|&room| (room & cells).is_empty()))
    }

    fn each_placement(&self, meter: &mut Meter, visit: Visit<B>) -> Result<(), Stop> {
        for (&anchor, links) in self.anchors.iter().zip(&self.links) {
            for link in links {
                self.each_first_block(anchor, link, meter, visit)?;
            }
            if self.squares.contains(anchor) {
                break;
            }
        }
        Ok(())
    }

    /// Grows the block from its anchor, deciding one cell beside it at a time.
    fn each_first_block(
        &self,
        anchor: Place,
        link: &Growth<B>,
        meter: &mut Meter,
        visit: Visit<B>,
    ) -> Result<(), Stop> {
        let Fit { earlier, later } = link.fit;
        let mut open = vec![(B::single(anchor), earlier.may)];
        while let Some((inside, allowed)) = open.pop() {
            meter.spend(1 + size_of::<B>() / 128)?;
            let inside = with_joined_squares(inside, self.squares);
            let (beside, beside_copy) = (inside.dilate(), inside.moved(link.shift).dilate());
            let mut allowed = allowed - beside_copy - beside.moved(-link.shift);
            // The later block takes in these squares, and only one of them can lack an original.
            let added = ((beside_copy & self.squares) | later.must) - allowed.moved(link.shift);
            if !(inside | earlier.must).is_subset(allowed)
                || !added.is_empty() && !added.is_single()
                || !self.leaves_room(inside | inside.moved(link.shift))
            {
                continue;
            }
            while let Some(next) = ((beside & allowed) - inside).first().map(B::single) {
                open.push((inside | next, allowed));
                allowed = allowed - next;
            }
            if earlier.must.is_subset(inside) {
                self.follow(inside, inside, link, meter, visit)?;
            }
        }
        Ok(())
    }

    /// Visits all that `link` can add to the blocks that are `placed`, of which `block` is the last.
    fn follow(
        &self,
        placed: B,
        block: B,
        link: &Growth<B>,
        meter: &mut Meter,
        visit: Visit<B>,
    ) -> Result<(), Stop> {
        let (copy, free) = (block.moved(link.shift), link.fit.later.may - placed.dilate());
        let beside = copy.dilate() - copy;
        let forced = (link.fit.later.must | (beside & self.squares)) - copy;
        if !copy.is_subset(free) || !forced.is_empty() && !forced.is_single() {
            return Ok(());
        }
        let (Some(first), Some(first_of_copy)) = (block.first(), copy.first()) else {
            return Ok(());
        };
        let may_end =
            !self.anchors[link.to + 1..].iter().any(|&anchor| self.squares.contains(anchor));
        let mut choices = free & if forced.is_empty() { beside } else { beside & forced };
        while let Some(added) = choices.first() {
            meter.spend(1 + self.links[link.to].len() / 8)?;
            choices = choices - B::single(added);
            let later = copy | B::single(added);
            // Where two moves explain one growth, the one that matches the first cells counts.
            let is_repeat = added < first_of_copy && {
                let other = block.moved(first.shift_to(added));
                other.is_subset(later) && other.len() == block.len()
            };
            if is_repeat
                || !(later.dilate() & self.squares).is_subset(later)
                || !self.leaves_room(placed | later)
            {
                continue;
            }
            if may_end {
                visit(placed | later)?;
            }
            for next in &self.links[link.to] {
                if later.is_subset(next.fit.earlier.may) && next.fit.earlier.must.is_subset(later) {
                    self.follow(placed | later, later, next, meter, visit)?;
                }
            }
        }
        Ok(())
    }
}
