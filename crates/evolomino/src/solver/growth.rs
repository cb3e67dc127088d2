//! The growth rule: under a link, the later block is the earlier one moved, plus one square.
//!
//! As clauses this takes several for each cell of each link. Here it is read off a table that
//! gives each cell's partner in the other block under each link. When a cell is decided, its row shows
//! which links die; when a link holds, its column shows which cells follow.

use quadrat_sat::{Conflict, Lit, Reason, Trail};

use super::live_links::{LiveLinks, both, each_bit, has_bit};
use super::network::{BACKWARD, Block, Network, ONWARD, RULED_OUT};

/// A square of a later block whose original is missing, which makes it the added square.
#[derive(Clone, Copy, Debug)]
struct Surplus {
    square: Lit,
    original: Lit,
}

impl Surplus {
    fn holds(self, trail: &Trail) -> bool {
        trail.is_true(self.square) && trail.is_false(self.original)
    }
}

#[derive(Clone, Debug)]
pub(super) struct Growth {
    first_link_variable: usize,
    /// For each link, the last surplus square seen. It is checked before use, so backtracking can leave it.
    surplus: Vec<Surplus>,
}

impl Growth {
    pub(super) fn new(network: &Network) -> Self {
        Self {
            first_link_variable: network.links.first().map_or(0, |link| link.lit.variable()),
            surplus: vec![
                Surplus { square: Lit::FALSE, original: Lit::FALSE };
                network.links.len()
            ],
        }
    }

    /// Kills the links that cannot have `block` cover its member number `row`.
    #[inline]
    pub(super) fn covered(
        &mut self,
        network: &Network,
        block: &Block,
        row: usize,
        live: &LiveLinks,
        square: Lit,
        trail: &mut Trail,
    ) -> Result<(), Conflict> {
        let [onward, backward] = &block.sides;
        let (links, copies) = (network.links_of(onward), network.row(onward, row));
        each_bit(live.of(onward).iter().copied(), |column| {
            let (link, copy) = (links[column], copies[column]);
            if trail.is_false(copy) { trail.conclude(!link, [square, !copy]) } else { Ok(()) }
        })?;
        let (links, originals) = (network.links_of(backward), network.row(backward, row));
        each_bit(live.of(backward).iter().copied(), |column| {
            let (link, original) = (links[column], originals[column]);
            if original == RULED_OUT {
                trail.imply(!link, Reason::single(square))
            } else if trail.is_false(original) {
                self.note_surplus(link, Surplus { square, original }, trail)
            } else {
                Ok(())
            }
        })
    }

    /// Kills the links that need `block` to cover its member number `row`.
    #[inline]
    pub(super) fn vacated(
        &mut self,
        network: &Network,
        block: &Block,
        row: usize,
        live: &LiveLinks,
        lit: Lit,
        trail: &mut Trail,
    ) -> Result<(), Conflict> {
        let [onward, backward] = &block.sides;
        let (links, originals) = (network.links_of(backward), network.row(backward, row));
        each_bit(both(live.of(backward), network.covering(backward, row)), |column| {
            if has_bit(network.needing(backward, row), column) {
                trail.imply(!links[column], Reason::single(!lit))
            } else if trail.is_true(originals[column]) {
                trail.conclude(!links[column], [originals[column], !lit])
            } else {
                Ok(())
            }
        })?;
        let (links, copies) = (network.links_of(onward), network.row(onward, row));
        each_bit(both(live.of(onward), network.covering(onward, row)), |column| {
            let square = copies[column];
            if has_bit(network.needing(onward, row), column) {
                trail.imply(!links[column], Reason::single(!lit))
            } else if trail.is_true(square) {
                self.note_surplus(links[column], Surplus { square, original: lit }, trail)
            } else {
                Ok(())
            }
        })
    }

    /// A link survives one surplus, but not two.
    fn note_surplus(&mut self, link: Lit, new: Surplus, trail: &mut Trail) -> Result<(), Conflict> {
        let old = &mut self.surplus[link.variable() - self.first_link_variable];
        if old.square != new.square && old.holds(trail) {
            return trail.conclude(!link, [old.square, !old.original, new.square, !new.original]);
        }
        *old = new;
        Ok(())
    }
}

/// Draws every conclusion from a link that holds. Returns the cost in steps.
pub(super) fn enforce(
    network: &Network,
    link: usize,
    trail: &mut Trail,
) -> Result<usize, Conflict> {
    let link = network.links[link];
    let [earlier, later] = link.blocks.map(|block| &network.blocks[block as usize]);
    for (original, copy) in network.column(earlier, &earlier.sides[ONWARD], link.columns[ONWARD]) {
        if trail.is_false(copy) {
            trail.conclude(!original, [link.lit, !copy])?;
        } else if trail.is_true(original) {
            trail.conclude(copy, [link.lit, original])?;
        }
    }

    let cells = network.column(later, &later.sides[BACKWARD], link.columns[BACKWARD]);
    let (mut candidates, mut candidate) = (0, Surplus { square: Lit::FALSE, original: Lit::FALSE });
    let mut added = None;
    for (square, original) in cells.clone() {
        if original == RULED_OUT {
            trail.conclude(!square, [link.lit])?;
        } else if !trail.is_false(square) && !trail.is_true(original) {
            candidates += 1;
            candidate = Surplus { square, original };
            added = added.or(candidate.holds(trail).then_some(candidate));
        }
    }
    let cells = cells.filter(|&(_, original)| original != RULED_OUT);
    match added {
        Some(_) if candidates == 1 => {}
        Some(added) => copy_the_rest(link.lit, added, cells, trail)?,
        None if candidates <= 1 => add_the_last_candidate(link.lit, candidate, cells, trail)?,
        None => {}
    }
    Ok(1 + (earlier.members.len() + later.members.len()) / 8)
}

/// The added square is known, so every other square has an original.
fn copy_the_rest(
    link: Lit,
    added: Surplus,
    cells: impl Iterator<Item = (Lit, Lit)>,
    trail: &mut Trail,
) -> Result<(), Conflict> {
    for (square, original) in cells.filter(|&(square, _)| square != added.square) {
        if trail.is_false(original) {
            trail.conclude(!square, [link, added.square, !added.original, !original])?;
        } else if trail.is_true(square) {
            trail.conclude(original, [link, added.square, !added.original, square])?;
        }
    }
    Ok(())
}

/// One square is added, and every cell but `candidate` is empty or has an original.
fn add_the_last_candidate(
    link: Lit,
    candidate: Surplus,
    cells: impl Iterator<Item = (Lit, Lit)>,
    trail: &mut Trail,
) -> Result<(), Conflict> {
    let others = cells.filter(|&(square, _)| square != candidate.square);
    let premises: Vec<_> = others
        .map(|(square, original)| if trail.is_false(square) { !square } else { original })
        .collect();
    let reason = trail.because(premises.into_iter().chain([link]));
    trail.imply(candidate.square, reason)?;
    trail.imply(!candidate.original, reason)
}
