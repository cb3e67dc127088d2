//! The variables of a model, arranged for the propagators that watch them.

use std::ops::Range;

use quadrat_sat::{Lists, Lit};

/// The index of no cell of any block. Its literal is false.
pub(super) const NOWHERE: u32 = 0;

/// In [`Side::partners`], a cell that the link rules out.
pub(super) const RULED_OUT: Lit = Lit::TRUE;

/// A cell that a block may cover.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Member {
    /// The block covers the cell.
    pub(super) lit: Lit,
    pub(super) block: u32,
    /// The cell's number in reading order.
    pub(super) cell: u32,
    /// The same block's members on the four sides, or [`NOWHERE`].
    pub(super) neighbours: [u32; 4],
}

/// The links that leave a block, or those that arrive at it.
#[derive(Clone, Debug, Default)]
pub(super) struct Side {
    /// Its part of [`Network::side_links`].
    pub(super) links: Range<usize>,
    /// Where its table starts in [`Network::partners`]: a row for each member, a column a link.
    pub(super) table: usize,
}

#[derive(Clone, Debug)]
pub(super) struct Block {
    pub(super) members: Range<usize>,
    /// The member on the arrow.
    pub(super) anchor: usize,
    /// The block exists: this is the anchor's literal.
    pub(super) lit: Lit,
    pub(super) onward: Side,
    pub(super) backward: Side,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Link {
    pub(super) lit: Lit,
    pub(super) from: u32,
    pub(super) to: u32,
    /// Its columns in the two blocks' tables.
    pub(super) onward_column: u32,
    pub(super) backward_column: u32,
}

/// What a variable stands for.
#[derive(Clone, Copy, Debug)]
pub(super) enum Role {
    Member(u32),
    Link(u32),
    Other,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Network {
    pub(super) members: Vec<Member>,
    pub(super) blocks: Vec<Block>,
    pub(super) links: Vec<Link>,
    /// The literals of each side's links.
    pub(super) side_links: Vec<Lit>,
    /// The cell of the other block that a member corresponds to under a link.
    ///
    /// Onward, it is the member's copy, and false if the link rules the member out. Backward, it
    /// is the member's original: false if it can only be the added square, or [`RULED_OUT`].
    pub(super) partners: Vec<Lit>,
    /// By cell: the literals of the members that lie on it.
    pub(super) owners: Lists<Lit>,
    /// By variable.
    pub(super) roles: Vec<Role>,
}

impl Network {
    pub(super) fn links_of(&self, side: &Side) -> &[Lit] {
        &self.side_links[side.links.clone()]
    }

    /// Each link of `side`, with the partner that it gives the block's member number `row`.
    #[inline]
    pub(super) fn row(&self, side: &Side, row: usize) -> impl Iterator<Item = (Lit, Lit)> + Clone {
        let links = self.links_of(side);
        let partners = &self.partners[side.table + row * links.len()..][..links.len()];
        links.iter().copied().zip(partners.iter().copied())
    }

    /// Each member of `block`, with the partner that the link in `column` of `side` gives it.
    #[inline]
    pub(super) fn column(
        &self,
        block: &Block,
        side: &Side,
        column: u32,
    ) -> impl Iterator<Item = (Lit, Lit)> + Clone {
        let partners =
            self.partners[side.table + column as usize..].iter().step_by(side.links.len());
        self.members[block.members.clone()].iter().map(|member| member.lit).zip(partners.copied())
    }
}
