//! Builds each block's two tables: a row for each of its members, a column for each link.

use quadrat_core::Stop;
use quadrat_sat::Lit;

use super::network::{BACKWARD, Link, Network, ONWARD, RULED_OUT, Side};
use super::sparse::{SparseDomains, SparseLink};
use crate::shapes::PlaceMap;

/// The most entries that the tables of partners may have, at four bytes each.
const MAX_ENTRIES: usize = 48 << 20;

impl Network {
    /// Gives the link the next column in the tables of its two `blocks`.
    pub(super) fn add_link(&mut self, lit: Lit, blocks: [usize; 2]) {
        let columns = [ONWARD, BACKWARD].map(|end| {
            let links = &mut self.blocks[blocks[end]].sides[end].links;
            links.end += 1;
            links.end as u32 - 1
        });
        let blocks = blocks.map(|block| block as u32);
        self.links.push(Link { lit, blocks, columns, bits: [0; 2], needed: [0; 2] });
    }

    /// Makes room for the tables, once every link is added. So far each link rules out every cell.
    pub(super) fn lay_out_tables(&mut self) -> Result<(), Stop> {
        for block in &mut self.blocks {
            for (side, filler) in block.sides.iter_mut().zip([Lit::FALSE, RULED_OUT]) {
                let (start, count) = (self.side_links.len(), side.links.len());
                *side = Side {
                    links: start..start + count,
                    table: self.partners.len(),
                    bit_table: self.covers.len(),
                    first_word: self.side_words,
                    is_used: Lit::FALSE,
                };
                let entries = side.table + count * block.members.len();
                if entries > MAX_ENTRIES {
                    return Err(Stop::MemoryLimit);
                }
                self.side_links.resize(start + count, Lit::FALSE);
                self.partners.resize(entries, filler);
                self.covers.resize(side.bit_table + side.words() * block.members.len(), 0);
                self.side_words += side.words();
            }
        }
        self.needs = self.covers.clone();
        for link in &mut self.links {
            for end in [ONWARD, BACKWARD] {
                let side = &self.blocks[link.blocks[end] as usize].sides[end];
                self.side_links[side.links.start + link.columns[end] as usize] = link.lit;
                link.bits[end] = 64 * side.first_word as u32 + link.columns[end];
            }
        }
        Ok(())
    }

    /// Fills the two columns of link `number`. `member_at` has the members of its two blocks.
    pub(super) fn fill_columns(
        &mut self,
        number: usize,
        cells: &SparseLink,
        sparse: &SparseDomains,
        member_at: &[PlaceMap<u32>; 2],
    ) {
        let link = self.links[number];
        // A member's entry among the partners, and its word and bit in the tables of bits.
        let entry = |end: usize, member: u32| {
            let block = &self.blocks[link.blocks[end] as usize];
            let (side, column) = (&block.sides[end], link.columns[end] as usize);
            let row = member as usize - block.members.start;
            let word = side.bit_table + row * side.words() + column / 64;
            (side.table + row * side.links.len() + column, word, 1u64 << (column % 64))
        };
        let mut allow = |end: usize, member: u32, partner: Lit| {
            let (entry, word, bit) = entry(end, member);
            self.partners[entry] = partner;
            self.covers[word] |= bit;
        };
        for &place in sparse.places(&cells.later.may) {
            allow(BACKWARD, member_at[BACKWARD][place], Lit::FALSE);
        }
        for &place in sparse.places(&cells.earlier.may) {
            let original = member_at[ONWARD][place];
            let copy = member_at[BACKWARD][place.moved(cells.shift)];
            allow(ONWARD, original, self.members[copy as usize].lit);
            allow(BACKWARD, copy, self.members[original as usize].lit);
        }
        let first = self.needed.len() as u32;
        for (end, must) in [(ONWARD, &cells.earlier.must), (BACKWARD, &cells.later.must)] {
            for member in sparse.places(must).iter().map(|&place| member_at[end][place]) {
                let (_, word, bit) = entry(end, member);
                self.needs[word] |= bit;
                self.needed.push(self.members[member as usize].lit);
            }
        }
        self.links[number].needed = [first, self.needed.len() as u32];
    }
}
