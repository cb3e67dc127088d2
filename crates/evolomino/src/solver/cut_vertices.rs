//! A block is connected, so it covers each cell that lies on every path from its anchor to one of its
//! squares.
//!
//! These are cut vertices, found by Tarjan's depth-first search. It runs only while the block has
//! a square that its other squares do not yet join to the anchor.

use quadrat_sat::{Conflict, Trail};

use super::network::{NOWHERE, Network};

/// What the depth-first search knows of a member, which is a cell that the block may cover.
#[derive(Clone, Copy, Debug, Default)]
struct Visit {
    /// When it was reached, on a clock that never goes back.
    time: u64,
    /// Tarjan's low link: the earliest time of a cell beside its subtree.
    low: u64,
    /// A square in its subtree, or [`NOWHERE`].
    square: u32,
}

#[derive(Clone, Debug)]
pub(super) struct CutVertices {
    /// For each block, the cells that became its squares. Backtracking may since have undone some.
    squares: Vec<Vec<u32>>,
    is_listed: Vec<bool>,
    visits: Vec<Visit>,
    clock: u64,
    /// The members in the order of their visits.
    order: Vec<u32>,
    /// The path of the search, with the next side to try from each member.
    path: Vec<(u32, usize)>,
}

impl CutVertices {
    pub(super) fn new(network: &Network) -> Self {
        Self {
            squares: vec![Vec::new(); network.blocks.len()],
            is_listed: vec![false; network.members.len()],
            visits: vec![Visit::default(); network.members.len()],
            clock: 1,
            order: Vec::new(),
            path: Vec::new(),
        }
    }

    /// Records a square of `block` other than its anchor.
    #[inline]
    pub(super) fn covered(&mut self, block: u32, member: u32) {
        if !std::mem::replace(&mut self.is_listed[member as usize], true) {
            self.squares[block as usize].push(member);
        }
    }

    /// Sets the block's cut vertices. Returns the cost in steps.
    pub(super) fn enforce(
        &mut self,
        network: &Network,
        block: usize,
        trail: &mut Trail,
    ) -> Result<usize, Conflict> {
        if self.is_joined_up(network, block, trail) {
            return Ok(1);
        }
        let start = self.clock;
        self.order.clear();
        self.path.clear();
        self.enter(network, network.blocks[block].anchor as u32, trail);
        while let Some((member, side)) = self.path.last_mut() {
            let member = *member;
            let Some(&beside) = network.members[member as usize].neighbours.get(*side) else {
                self.path.pop();
                self.leave(network, member, start, trail)?;
                continue;
            };
            *side += 1;
            let time = self.visits[beside as usize].time;
            if time >= start {
                let low = &mut self.visits[member as usize].low;
                *low = time.min(*low);
            } else if !trail.is_false(network.members[beside as usize].lit) {
                self.enter(network, beside, trail);
            }
        }
        Ok(1 + self.order.len() / 4)
    }

    /// Whether all of the block's squares are joined to the anchor by squares.
    fn is_joined_up(&mut self, network: &Network, block: usize, trail: &Trail) -> bool {
        let is_square = |member: u32| trail.is_true(network.members[member as usize].lit);
        self.squares[block].retain(|&member| {
            self.is_listed[member as usize] = is_square(member);
            is_square(member)
        });
        if self.squares[block].is_empty() {
            return true;
        }
        let anchor = network.blocks[block].anchor;
        self.order.clear();
        self.order.push(anchor as u32);
        self.visits[anchor].time = self.clock;
        let mut done = 0;
        while let Some(&member) = self.order.get(done) {
            done += 1;
            for beside in network.members[member as usize].neighbours {
                if is_square(beside) && self.visits[beside as usize].time != self.clock {
                    self.visits[beside as usize].time = self.clock;
                    self.order.push(beside);
                }
            }
        }
        self.clock += 1;
        self.order.len() > self.squares[block].len()
    }

    #[inline]
    fn enter(&mut self, network: &Network, member: u32, trail: &Trail) {
        let square =
            if trail.is_true(network.members[member as usize].lit) { member } else { NOWHERE };
        self.visits[member as usize] = Visit { time: self.clock, low: self.clock, square };
        self.clock += 1;
        self.order.push(member);
        self.path.push((member, 0));
    }

    /// The subtree of `member` is done. Its parent is a cut vertex if the subtree holds a square
    /// and has no other way out.
    #[inline]
    fn leave(
        &mut self,
        network: &Network,
        member: u32,
        start: u64,
        trail: &mut Trail,
    ) -> Result<(), Conflict> {
        let Some(&(parent, _)) = self.path.last() else { return Ok(()) };
        let subtree = self.visits[member as usize];
        let above = &mut self.visits[parent as usize];
        above.low = above.low.min(subtree.low);
        if above.square == NOWHERE {
            above.square = subtree.square;
        }
        let lit_of = |member: u32| network.members[member as usize].lit;
        if subtree.square == NOWHERE || subtree.low < above.time || !trail.is_open(lit_of(parent)) {
            return Ok(());
        }
        let inside = &self.order[(subtree.time - start) as usize..];
        let fence = inside.iter().flat_map(|&cell| network.members[cell as usize].neighbours);
        let fence =
            fence.filter(|&cell| cell != NOWHERE && self.visits[cell as usize].time < start);
        let reason = trail.because(fence.map(|cell| !lit_of(cell)).chain([lit_of(subtree.square)]));
        trail.imply(lit_of(parent), reason)
    }
}
