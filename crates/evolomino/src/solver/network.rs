//! The variables of a model, arranged for the propagators that watch them.

use std::ops::Range;

use quadrat_sat::{Lists, Lit};

/// The index of no cell of any block. Its literal is false.
pub(super) const NOWHERE: u32 = 0;

/// In [`Network::partners`], a cell that the link rules out.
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
    /// Where its rows of bits start in [`Network::covers`] and [`Network::needs`].
    pub(super) bit_table: usize,
    /// Where its row starts among the words of [`super::live_links::LiveLinks`].
    pub(super) first_word: usize,
    /// The arrow has a block on this side. So if this block exists, one of the links holds.
    pub(super) is_used: Lit,
}

impl Side {
    /// The length of a row with a bit for each link.
    #[inline]
    pub(super) fn words(&self) -> usize {
        (self.links.end - self.links.start).div_ceil(64)
    }
}

/// The indices of a block's two sides.
pub(super) const ONWARD: usize = 0;
pub(super) const BACKWARD: usize = 1;

#[derive(Clone, Debug)]
pub(super) struct Block {
    pub(super) members: Range<usize>,
    /// The member on the arrow.
    pub(super) anchor: usize,
    /// The block exists: this is the anchor's literal.
    pub(super) lit: Lit,
    pub(super) sides: [Side; 2],
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Link {
    pub(super) lit: Lit,
    /// The block that it leaves, and the one that it arrives at.
    pub(super) blocks: [u32; 2],
    /// Its columns in those blocks' tables.
    pub(super) columns: [u32; 2],
    /// Its places in [`super::live_links::LiveLinks`].
    pub(super) bits: [u32; 2],
    /// The start and the end of its part of [`Network::needed`].
    pub(super) needed: [u32; 2],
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
    /// For each side and member, a bit for each link that lets the block cover the member.
    pub(super) covers: Vec<u64>,
    /// Likewise, a bit for each link that needs the member.
    pub(super) needs: Vec<u64>,
    /// The members that the links need, link by link.
    pub(super) needed: Vec<Lit>,
    /// The words that one row of bits for every side takes.
    pub(super) side_words: usize,
    /// For each variable, the sides that it puts in use: twice the block's index, plus the side's.
    pub(super) used_sides: Lists<u32>,
    /// For each cell, the literals of the members that lie on it.
    pub(super) owners: Lists<Lit>,
    /// What each variable stands for.
    pub(super) roles: Vec<Role>,
}

impl Network {
    pub(super) fn links_of(&self, side: &Side) -> &[Lit] {
        &self.side_links[side.links.clone()]
    }

    /// The partners that the links of `side` give the block's member number `row`.
    #[inline]
    pub(super) fn row(&self, side: &Side, row: usize) -> &[Lit] {
        &self.partners[side.table + row * side.links.len()..][..side.links.len()]
    }

    /// The links of `side` that let the block cover its member number `row`.
    #[inline]
    pub(super) fn covering(&self, side: &Side, row: usize) -> &[u64] {
        &self.covers[side.bit_table + row * side.words()..][..side.words()]
    }

    /// The links of `side` that make the block cover its member number `row`.
    #[inline]
    pub(super) fn needing(&self, side: &Side, row: usize) -> &[u64] {
        &self.needs[side.bit_table + row * side.words()..][..side.words()]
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
