//! Lazy clause generation: the rules that are not written as clauses are propagators, which give a
//! clause as the reason for each conclusion. This hands them each new value, the cheapest first.

use quadrat_sat::{Conflict, Lit, Propagator, Reason, Trail};

use super::connectivity::Connectivity;
use super::cut_vertices::CutVertices;
use super::growth::{self, Growth};
use super::live_links::{LiveLinks, each_bit};
use super::network::{BACKWARD, Network, ONWARD, Role};
use super::support::Support;

/// A work list of indices, each in it at most once.
#[derive(Clone, Debug)]
struct Agenda {
    waiting: Vec<u32>,
    is_waiting: Vec<bool>,
}

impl Agenda {
    fn new(size: usize) -> Self {
        Self { waiting: Vec::new(), is_waiting: vec![false; size] }
    }

    fn full(size: usize) -> Self {
        Self { waiting: (0..size as u32).collect(), is_waiting: vec![true; size] }
    }

    #[inline]
    fn add(&mut self, item: u32) {
        if !std::mem::replace(&mut self.is_waiting[item as usize], true) {
            self.waiting.push(item);
        }
    }

    #[inline]
    fn take(&mut self) -> Option<usize> {
        let item = self.waiting.pop()? as usize;
        self.is_waiting[item] = false;
        Some(item)
    }

    fn clear(&mut self) {
        while self.take().is_some() {}
    }
}

#[derive(Clone, Debug)]
pub(super) struct BlockRules {
    network: Network,
    live: LiveLinks,
    growth: Growth,
    support: Support,
    connectivity: Connectivity,
    cut_vertices: CutVertices,
    /// For each block, the links that last held on its two sides, which may since have been undone.
    held_links: Vec<[Lit; 2]>,
    links_to_enforce: Agenda,
    /// A side is numbered as twice its block's index, plus `ONWARD` or `BACKWARD`.
    sides_to_support: Agenda,
    blocks_to_search: Agenda,
    blocks_to_join: Agenda,
}

impl BlockRules {
    pub(super) fn new(network: Network) -> Self {
        Self {
            live: LiveLinks::new(&network),
            growth: Growth::new(&network),
            support: Support::new(&network),
            sides_to_support: Agenda::full(2 * network.blocks.len()),
            connectivity: Connectivity::new(&network),
            held_links: vec![[Lit::FALSE; 2]; network.blocks.len()],
            links_to_enforce: Agenda::new(network.links.len()),
            blocks_to_search: Agenda::full(network.blocks.len()),
            blocks_to_join: Agenda::new(network.blocks.len()),
            cut_vertices: CutVertices::new(&network),
            network,
        }
    }

    #[inline]
    fn member_decided(&mut self, index: u32, lit: Lit, trail: &mut Trail) -> Result<(), Conflict> {
        let network = &self.network;
        let member = &network.members[index as usize];
        let block = &network.blocks[member.block as usize];
        if trail.is_false(block.lit) {
            return Ok(());
        }
        let row = index as usize - block.members.start;
        if lit.is_positive() {
            only(lit, &network.owners[member.cell as usize], trail)?;
            if index as usize != block.anchor {
                self.cut_vertices.covered(member.block, index);
            }
            self.growth.covered(network, block, row, &self.live, member.lit, trail)?;
            self.sides_to_support.add(2 * member.block + ONWARD as u32);
            self.sides_to_support.add(2 * member.block + BACKWARD as u32);
        } else {
            self.growth.vacated(network, block, row, &self.live, member.lit, trail)?;
            if self.connectivity.was_on_a_way(network, index, trail) {
                self.blocks_to_search.add(member.block);
            }
        }
        self.blocks_to_join.add(member.block);
        for link in self.held_links[member.block as usize] {
            if let (true, Role::Link(link)) = (trail.is_true(link), network.roles[link.variable()])
            {
                self.links_to_enforce.add(link);
            }
        }
        Ok(())
    }

    fn link_holds(&mut self, index: u32, trail: &mut Trail) -> Result<(), Conflict> {
        let network = &self.network;
        let link = network.links[index as usize];
        for &member in &network.needed[link.needed[0] as usize..link.needed[1] as usize] {
            trail.imply(member, Reason::single(link.lit))?;
        }
        for end in [ONWARD, BACKWARD] {
            let block = link.blocks[end] as usize;
            let side = &network.blocks[block].sides[end];
            each_bit(self.live.of(side).iter().copied(), |column| {
                let rival = network.links_of(side)[column];
                if rival == link.lit {
                    Ok(())
                } else {
                    trail.imply(!rival, Reason::single(link.lit))
                }
            })?;
            self.held_links[block][end] = link.lit;
        }
        self.links_to_enforce.add(index);
        Ok(())
    }

    #[inline]
    fn link_fails(&mut self, index: u32) {
        self.live.kill(&self.network, index);
        let [from, to] = self.network.links[index as usize].blocks;
        self.sides_to_support.add(2 * from + ONWARD as u32);
        self.sides_to_support.add(2 * to + BACKWARD as u32);
    }
}

/// At most one of `rivals` holds, and `chosen` does.
#[inline]
fn only(chosen: Lit, rivals: &[Lit], trail: &mut Trail) -> Result<(), Conflict> {
    rivals
        .iter()
        .filter(|&&rival| rival != chosen)
        .try_for_each(|&rival| trail.imply(!rival, Reason::single(chosen)))
}

impl Propagator for BlockRules {
    #[inline]
    fn assigned(&mut self, lit: Lit, trail: &mut Trail) -> Result<(), Conflict> {
        if lit.is_positive() {
            let sides = &self.network.used_sides[lit.variable()];
            sides.iter().for_each(|&side| self.sides_to_support.add(side));
        }
        match self.network.roles[lit.variable()] {
            Role::Member(member) => self.member_decided(member, lit, trail)?,
            Role::Link(link) if lit.is_positive() => self.link_holds(link, trail)?,
            Role::Link(link) => self.link_fails(link),
            Role::Other => {}
        }
        Ok(())
    }

    fn propagate(&mut self, trail: &mut Trail) -> Result<usize, Conflict> {
        if let Some(link) = self.links_to_enforce.take() {
            growth::enforce(&self.network, link, trail)
        } else if let Some(block) = self.blocks_to_search.take() {
            self.connectivity.enforce(&self.network, &self.network.blocks[block], trail)
        } else if let Some(side) = self.sides_to_support.take() {
            let (block, end) = (&self.network.blocks[side / 2], side % 2);
            self.support.enforce(&self.network, block, end, self.live.of(&block.sides[end]), trail)
        } else if let Some(block) = self.blocks_to_join.take() {
            self.cut_vertices.enforce(&self.network, block, trail)
        } else {
            Ok(0)
        }
    }

    fn backtracked(&mut self, trail: &Trail) {
        self.live.revive(&self.network, trail);
        self.sides_to_support.clear();
        self.links_to_enforce.clear();
        self.blocks_to_search.clear();
        self.blocks_to_join.clear();
    }
}
