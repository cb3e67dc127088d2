//! Hands each new value to the constraints that are not clauses, the cheapest first.

use quadrat_sat::{Conflict, Lit, Propagator, Reason, Trail};

use super::bottlenecks::Bottlenecks;
use super::connectivity::Connectivity;
use super::growth::{self, Growth};
use super::network::{Network, Role};

/// Numbers waiting for attention, each at most once.
#[derive(Clone, Debug)]
struct Agenda {
    waiting: Vec<u32>,
    is_waiting: Vec<bool>,
}

impl Agenda {
    fn new(size: usize) -> Self {
        Self { waiting: Vec::new(), is_waiting: vec![false; size] }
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
    growth: Growth,
    connectivity: Connectivity,
    bottlenecks: Bottlenecks,
    /// By block: the links that last held on its two sides, which may since have been undone.
    held_links: Vec<[Lit; 2]>,
    links_to_enforce: Agenda,
    blocks_to_search: Agenda,
    blocks_to_join: Agenda,
}

impl BlockRules {
    pub(super) fn new(network: Network) -> Self {
        let mut blocks_to_search = Agenda::new(network.blocks.len());
        (0..network.blocks.len()).for_each(|block| blocks_to_search.add(block as u32));
        Self {
            growth: Growth::new(&network),
            connectivity: Connectivity::new(&network),
            held_links: vec![[Lit::FALSE; 2]; network.blocks.len()],
            links_to_enforce: Agenda::new(network.links.len()),
            blocks_to_search,
            blocks_to_join: Agenda::new(network.blocks.len()),
            bottlenecks: Bottlenecks::new(&network),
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
                self.bottlenecks.covered(member.block, index);
            }
            self.growth.covered(network, block, row, member.lit, trail)?;
        } else {
            self.growth.vacated(network, block, row, member.lit, trail)?;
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
        let (from, to) = (link.from as usize, link.to as usize);
        only(link.lit, network.links_of(&network.blocks[from].onward), trail)?;
        only(link.lit, network.links_of(&network.blocks[to].backward), trail)?;
        self.held_links[from][0] = link.lit;
        self.held_links[to][1] = link.lit;
        self.links_to_enforce.add(index);
        Ok(())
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
        match self.network.roles[lit.variable()] {
            Role::Member(member) => self.member_decided(member, lit, trail),
            Role::Link(link) if lit.is_positive() => self.link_holds(link, trail),
            _ => Ok(()),
        }
    }

    fn catch_up(&mut self, trail: &mut Trail) -> Result<usize, Conflict> {
        if let Some(link) = self.links_to_enforce.take() {
            growth::enforce(&self.network, link, trail)
        } else if let Some(block) = self.blocks_to_search.take() {
            self.connectivity.enforce(&self.network, &self.network.blocks[block], trail)
        } else if let Some(block) = self.blocks_to_join.take() {
            self.bottlenecks.enforce(&self.network, block, trail)
        } else {
            Ok(0)
        }
    }

    fn backtracked(&mut self) {
        self.links_to_enforce.clear();
        self.blocks_to_search.clear();
        self.blocks_to_join.clear();
    }
}
