//! Writes what the presolve left as variables and clauses. What clauses would say at too great a length is left
//! to the [`super::propagator`].
//!
//! There is a variable for each square, for each cell that a block may cover, for each pair of
//! successive anchors, and for each link. With the links as variables, a wrong pairing of two
//! blocks is refuted once, and not once for every shape that they could take.

use quadrat_core::{Grid, Meter, Stop};
use quadrat_sat::{Formula, Lists, Lit};

use super::network::{BACKWARD, Block, Member, NOWHERE, Network, ONWARD, Role};
use super::presolve::Presolve;
use super::sparse::{SparseArrow, SparseDomains};
use crate::shapes::PlaceMap;
use crate::shapes::place::{self, Place};

/// A pair of anchors has clauses that empty this many arrow cells between them. More need none: each
/// block has one successor and one predecessor, which only the order along the arrow allows.
const CLEARED_GAP: usize = 24;
/// A large board is cut into square districts, of at least this side. See the priorities below.
const DISTRICT: usize = 12;
/// A priority below that of every cell of a block.
const LATE: f32 = 0.1;
/// Deciding a block's cell settles many links at once, so conflicts count for more there.
const MEMBER_WEIGHT: f32 = 3.3;

pub(super) struct Encoding {
    pub(super) formula: Formula,
    pub(super) network: Network,
    /// The literal that says that a cell holds a square.
    pub(super) squares: Grid<Lit>,
}

pub(super) fn encode(presolve: &Presolve, meter: &mut Meter) -> Result<Encoding, Stop> {
    let sparse = SparseDomains::of(presolve, meter)?;
    let mut encoder = Encoder {
        presolve,
        sparse: &sparse,
        formula: Formula::default(),
        network: Network::default(),
        squares: PlaceMap::new(presolve.width, presolve.height, Lit::FALSE),
        member_at: [(); 2].map(|()| PlaceMap::new(presolve.width, presolve.height, NOWHERE)),
    };
    encoder.squares_and_members(meter)?;
    encoder.link_variables()?;
    for arrow in &sparse.arrows {
        let pairs = encoder.pairs(arrow, meter)?;
        encoder.chain(arrow, &pairs);
    }
    Ok(encoder.finish())
}

struct Encoder<'a> {
    presolve: &'a Presolve,
    sparse: &'a SparseDomains,
    formula: Formula,
    network: Network,
    squares: PlaceMap<Lit>,
    /// Scratch maps for two blocks, [`NOWHERE`] between uses.
    member_at: [PlaceMap<u32>; 2],
}

impl Encoder<'_> {
    fn places(&self) -> impl Iterator<Item = Place> + use<> {
        let (width, height) = (self.presolve.width, self.presolve.height);
        (0..height).flat_map(move |row| (0..width).map(move |column| Place::new(row, column)))
    }

    /// Each square belongs to one block, along with the squares beside it.
    fn squares_and_members(&mut self, meter: &mut Meter) -> Result<(), Stop> {
        let presolve = self.presolve;
        // A cell within reach of a wide arrow may hold a square that no listed block owns.
        let wide = presolve.arrows.iter().filter(|arrow| arrow.links.is_none());
        let unlisted = place::union(presolve.height, wide.map(|arrow| &arrow.territory[..]));
        let mut claims = PlaceMap::new(presolve.width, presolve.height, 0u32);
        for block in &self.sparse.blocks {
            self.sparse.places(&block.cells.may).iter().for_each(|&place| claims[place] += 1);
        }
        for place in self.places() {
            claims[place] += 2 * u32::from(place::contains(&unlisted, place));
            if claims[place] > 0 {
                self.squares[place] = self.formula.variable();
            }
            if place::contains(&presolve.facts.squares, place) {
                self.formula.clause([self.squares[place]]);
            }
        }
        self.network.members.push(Member { lit: Lit::FALSE, ..Member::default() });
        for block in 0..self.sparse.blocks.len() {
            meter.spend(self.sparse.blocks[block].cells.may.len())?;
            self.block(block, &claims);
        }
        let members =
            self.network.members[1..].iter().map(|member| (member.cell as usize, member.lit));
        self.network.owners = Lists::group(presolve.width * presolve.height, members);
        for (cell, place) in self.places().enumerate() {
            if claims[place] > 1 && !place::contains(&unlisted, place) {
                let owners = self.network.owners[cell].iter().copied();
                self.formula.clause(owners.chain([!self.squares[place]]));
            }
        }
        Ok(())
    }

    fn block(&mut self, index: usize, claims: &PlaceMap<u32>) {
        let Self { sparse, formula, network, squares, member_at: [member_at, _], .. } = self;
        let block = &sparse.blocks[index];
        let places = sparse.places(&block.cells.may);
        let first = network.members.len();
        for &place in places {
            member_at[place] = network.members.len() as u32;
            network.members.push(Member {
                // A square that only one block can cover needs no second variable.
                lit: if claims[place] == 1 { squares[place] } else { formula.variable() },
                block: index as u32,
                cell: (place.row() * self.presolve.width + place.column()) as u32,
                neighbours: [NOWHERE; 4],
            });
        }
        let anchor = member_at[block.anchor] as usize;
        let exists = network.members[anchor].lit;
        formula.prefer(!exists, priority(self.presolve, block.anchor, LATE));
        for &place in sparse.places(&block.cells.must) {
            formula.implies(exists, network.members[member_at[place] as usize].lit);
        }
        for (member, &place) in (first..).zip(places) {
            let (lit, neighbours) = (network.members[member].lit, member_at.around(place));
            network.members[member].neighbours = neighbours;
            if member != anchor {
                // Emptying the furthest cells first leads to small blocks, which fit most easily.
                let distance = block.anchor.shift_to(place).length() as f32;
                formula.prefer(
                    !lit,
                    priority(self.presolve, block.anchor, distance / (distance + 4.0)),
                );
            }
            formula.implies(lit, exists);
            formula.implies(lit, squares[place]);
            for (square, beside) in squares.around(place).into_iter().zip(neighbours) {
                let joined = network.members[beside as usize].lit;
                if joined != square {
                    formula.clause([!lit, !square, joined]);
                }
            }
        }
        places.iter().for_each(|&place| member_at[place] = NOWHERE);
        let members = first..network.members.len();
        network.blocks.push(Block { members, anchor, lit: exists, sides: Default::default() });
    }

    /// Makes a variable for each link, and lays out the blocks' tables.
    fn link_variables(&mut self) -> Result<(), Stop> {
        for link in &self.sparse.links {
            let lit = self.formula.variable();
            let size = link.earlier.must.len() + link.later.must.len();
            let anchor = self.sparse.blocks[link.from].anchor;
            self.formula.prefer(!lit, priority(self.presolve, anchor, LATE / (1 + size) as f32));
            self.network.add_link(lit, [link.from, link.to]);
        }
        self.network.lay_out_tables()
    }

    /// A link needs its two anchors with nothing between them, and the arrow needs a link.
    /// Returns the literal of each pair of anchors, with the two blocks.
    fn pairs(
        &mut self,
        arrow: &SparseArrow,
        meter: &mut Meter,
    ) -> Result<Vec<(Lit, [usize; 2])>, Stop> {
        let mut pairs = Vec::new();
        let mut next_link = arrow.links.start;
        for group in
            self.sparse.links[arrow.links.clone()].chunk_by(|a, b| (a.from, a.to) == (b.from, b.to))
        {
            let (from, to) = (group[0].from, group[0].to);
            let numbers = next_link..next_link + group.len();
            next_link = numbers.end;
            let Network { blocks, links, .. } = &self.network;
            let links = links[numbers.clone()].iter().map(|link| link.lit);
            let pair = if group.len() == 1 {
                self.network.links[numbers.start].lit
            } else {
                self.formula.variable()
            };
            if group.len() > 1 {
                links.clone().for_each(|link| self.formula.implies(link, pair));
                self.formula.clause(links.chain([!pair]));
            }
            self.formula.implies(pair, blocks[from].lit);
            self.formula.implies(pair, blocks[to].lit);
            for between in blocks[from + 1..to].iter().take(CLEARED_GAP) {
                self.formula.implies(pair, !between.lit);
            }
            pairs.push((pair, [from, to]));

            self.map_members([from, to], true);
            for (number, link) in numbers.zip(group) {
                meter.spend(link.later.may.len())?;
                self.network.fill_columns(number, link, self.sparse, &self.member_at);
            }
            self.map_members([from, to], false);
        }
        self.formula.clause(pairs.iter().map(|pair| pair.0));
        Ok(pairs)
    }

    fn map_members(&mut self, blocks: [usize; 2], present: bool) {
        for (map, block) in self.member_at.iter_mut().zip(blocks) {
            let places = self.sparse.places(&self.sparse.blocks[block].cells.may);
            for (member, &place) in self.network.blocks[block].members.clone().zip(places) {
                map[place] = if present { member as u32 } else { NOWHERE };
            }
        }
    }

    /// A block is in a pair: with the block after it if there is one, and with the one before.
    fn chain(&mut self, arrow: &SparseArrow, pairs: &[(Lit, [usize; 2])]) {
        let Self { formula, network, .. } = self;
        let blocks = &mut network.blocks[arrow.blocks.clone()];
        let mut any_after = any_so_far(formula, blocks.iter().rev());
        any_after.reverse();
        let is_used = [any_after, any_so_far(formula, blocks.iter())];
        let pairs_at = [ONWARD, BACKWARD].map(|end| {
            let ends = pairs.iter().map(|&(pair, ends)| (ends[end] - arrow.blocks.start, pair));
            Lists::group(blocks.len(), ends)
        });
        for (index, block) in blocks.iter_mut().enumerate() {
            for (end, side) in block.sides.iter_mut().enumerate() {
                side.is_used = is_used[end][index];
                let pairs = pairs_at[end][index].iter().copied();
                formula.clause([!block.lit, !side.is_used].into_iter().chain(pairs));
            }
            let either = pairs_at.iter().flat_map(|pairs| &pairs[index]).copied();
            formula.clause([!block.lit].into_iter().chain(either));
        }
    }

    fn finish(self) -> Encoding {
        let Self { mut formula, mut network, squares, presolve, .. } = self;
        network.roles = vec![Role::Other; formula.variables()];
        for (index, member) in network.members.iter().enumerate().skip(1) {
            network.roles[member.lit.variable()] = Role::Member(index as u32);
            formula.weigh(member.lit, MEMBER_WEIGHT);
        }
        for (index, link) in network.links.iter().enumerate() {
            network.roles[link.lit.variable()] = Role::Link(index as u32);
        }
        let sides = network.blocks.iter().flat_map(|block| &block.sides).zip(0..);
        let uses = sides.map(|(side, number)| (side.is_used.variable(), number));
        network.used_sides = Lists::group(formula.variables(), uses);
        let squares = Grid::from_fn(presolve.width, presolve.height, |cell| squares[cell.into()]);
        Encoding { formula, network, squares }
    }
}

/// For each block, a literal that says that one of the blocks before it exists.
fn any_so_far<'a>(formula: &mut Formula, blocks: impl Iterator<Item = &'a Block>) -> Vec<Lit> {
    let mut any = vec![Lit::FALSE];
    let mut blocks = blocks.peekable();
    while let Some(block) = blocks.next().filter(|_| blocks.peek().is_some()) {
        let before = any[any.len() - 1];
        if before == Lit::FALSE {
            any.push(block.lit);
            continue;
        }
        let either = formula.variable();
        formula.implies(before, either);
        formula.implies(block.lit, either);
        formula.clause([!either, before, block.lit]);
        any.push(either);
    }
    any
}

/// Turns a priority `within` a district into one on the board. A large board is decided one district
/// after another, so that a conflict in one does not undo the decisions in all the others.
fn priority(presolve: &Presolve, anchor: Place, within: f32) -> f32 {
    let [across, down] = [presolve.width, presolve.height].map(|side| (side / DISTRICT).max(1));
    let district =
        anchor.row() * down / presolve.height * across + anchor.column() * across / presolve.width;
    (district as f32 + within) / (across * down) as f32
}
