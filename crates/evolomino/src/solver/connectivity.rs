//! A block is connected: it cannot cover a cell that is fenced off from its anchor.
//!
//! Each member remembers a neighbour that leads to the anchor, and the block is searched again only
//! when such a neighbour is lost. Backtracking only gives cells back, so those paths stay valid.

use quadrat_sat::{Conflict, Lit, Trail};

use super::network::{Block, NOWHERE, Network};

#[derive(Clone, Debug)]
pub(super) struct Connectivity {
    /// For each member, the next member on a path to the anchor.
    ways: Vec<u32>,
    /// For each member, the last search that reached it.
    visits: Vec<u64>,
    search: u64,
    queue: Vec<u32>,
    fence: Vec<Lit>,
}

impl Connectivity {
    pub(super) fn new(network: &Network) -> Self {
        Self {
            ways: vec![NOWHERE; network.members.len()],
            visits: vec![0; network.members.len()],
            search: 0,
            queue: Vec::new(),
            fence: Vec::new(),
        }
    }

    /// Whether a cell that is still possible has its path to the anchor through `member`.
    #[inline]
    pub(super) fn was_on_a_way(&self, network: &Network, member: u32, trail: &Trail) -> bool {
        network.members[member as usize].neighbours.iter().fold(false, |found, &beside| {
            found
                | ((self.ways[beside as usize] == member)
                    & !trail.is_false(network.members[beside as usize].lit))
        })
    }

    /// Finds new paths to the anchor, and rules out the cells that have none. Returns the cost in steps.
    pub(super) fn enforce(
        &mut self,
        network: &Network,
        block: &Block,
        trail: &mut Trail,
    ) -> Result<usize, Conflict> {
        if trail.is_false(block.lit) {
            return Ok(1);
        }
        self.search += 1;
        let search = self.search;
        self.spread(network, block.anchor, trail, true);
        for member in block.members.clone() {
            if self.visits[member] == search || trail.is_false(network.members[member].lit) {
                continue;
            }
            self.spread(network, member, trail, false);
            let reason = trail.because(self.fence.iter().copied());
            for &stranded in &self.queue {
                trail.imply(!network.members[stranded as usize].lit, reason)?;
            }
        }
        Ok(1 + block.members.len() / 4)
    }

    /// Leaves the possible cells joined to `start` in the queue.
    #[inline(always)]
    fn spread(&mut self, network: &Network, start: usize, trail: &Trail, from_anchor: bool) {
        self.queue.clear();
        self.fence.clear();
        self.queue.push(start as u32);
        self.visits[start] = self.search;
        let mut done = 0;
        while let Some(&member) = self.queue.get(done) {
            done += 1;
            for beside in network.members[member as usize].neighbours {
                let lit = network.members[beside as usize].lit;
                if trail.is_false(lit) {
                    if !from_anchor && beside != NOWHERE {
                        self.fence.push(!lit);
                    }
                } else if self.visits[beside as usize] != self.search {
                    self.visits[beside as usize] = self.search;
                    self.queue.push(beside);
                    if from_anchor {
                        self.ways[beside as usize] = member;
                    }
                }
            }
        }
    }
}
