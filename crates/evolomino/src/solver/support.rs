//! Each cell of a block needs the support of a live link. If the block has a successor, some live link
//! to it must allow the cell, and likewise for a predecessor. A cell that all those links need is covered.
//!
//! As clauses this is one for each cell of each side, with up to hundreds of links in it, and every
//! link that dies would move dozens of watches. Here a cell costs an AND of two rows of bits.

use quadrat_sat::{Conflict, Lit, Reason, Trail};

use super::live_links::{both, has_bit};
use super::network::{Block, Network, Side};

#[derive(Clone, Debug)]
pub(super) struct Support {
    /// For each member and side, the reason why no link supports the member. It is made on first use.
    reasons: Vec<[Option<Reason>; 2]>,
}

impl Support {
    pub(super) fn new(network: &Network) -> Self {
        Self { reasons: vec![[None; 2]; network.members.len()] }
    }

    /// Draws the conclusions for one side, whose `live` links are up to date. Returns the cost.
    pub(super) fn enforce(
        &mut self,
        network: &Network,
        block: &Block,
        end: usize,
        live: &[u64],
        trail: &mut Trail,
    ) -> Result<usize, Conflict> {
        let side = &block.sides[end];
        if trail.is_false(block.lit) || trail.is_false(side.is_used) {
            return Ok(1);
        }
        let (is_used, exists) = (trail.is_true(side.is_used), trail.is_true(block.lit));
        if !is_used && !exists {
            return Ok(1);
        }
        for (row, member) in network.members[block.members.clone()].iter().enumerate() {
            let (covering, needing) = (network.covering(side, row), network.needing(side, row));
            if trail.is_true(member.lit) {
                require_link(network, side, member.lit, covering, live, trail)?;
            } else if !is_used || trail.is_false(member.lit) {
                continue;
            } else if both(covering, live).all(|word| word == 0) {
                let reason = &mut self.reasons[block.members.start + row][end];
                let reason = *reason.get_or_insert_with(|| {
                    let dead = failed(network, side, |column| has_bit(covering, column));
                    trail.always_because(dead.chain([side.is_used]))
                });
                trail.imply(!member.lit, reason)?;
            } else if exists && both(needing, live).eq(live.iter().copied()) {
                let dead = failed(network, side, |column| !has_bit(needing, column));
                let reason = trail.because(dead.chain([side.is_used, block.lit]));
                trail.imply(member.lit, reason)?;
            }
        }
        Ok(1 + block.members.len() * live.len() / 16)
    }
}

/// The block covers `square`. With no link left for it the side is unused, and on a side in use
/// the last link holds.
#[inline]
fn require_link(
    network: &Network,
    side: &Side,
    square: Lit,
    covering: &[u64],
    live: &[u64],
    trail: &mut Trail,
) -> Result<(), Conflict> {
    let mut last = None;
    for (index, word) in both(covering, live).enumerate().filter(|&(_, word)| word != 0) {
        if last.is_some() || !word.is_power_of_two() {
            return Ok(());
        }
        last = Some(network.links_of(side)[64 * index + word.trailing_zeros() as usize]);
    }
    let conclusion = last.unwrap_or(!side.is_used);
    if trail.is_true(conclusion) || last.is_some() && !trail.is_true(side.is_used) {
        return Ok(());
    }
    let others =
        failed(network, side, |column| has_bit(covering, column)).filter(|&lit| lit != !conclusion);
    let reason = trail.because(others.chain([square]).chain(last.map(|_| side.is_used)));
    trail.imply(conclusion, reason)
}

/// The negations of the links in the `chosen` columns.
fn failed(
    network: &Network,
    side: &Side,
    chosen: impl Fn(usize) -> bool,
) -> impl Iterator<Item = Lit> {
    let links = network.links_of(side).iter().enumerate();
    links.filter(move |&(column, _)| chosen(column)).map(|(_, &link)| !link)
}
