//! The programme's constraints: one function for each family.

use quadrat_core::{Grid, Meter, Stop};
use quadrat_milp::Sense::{AtLeast, AtMost, Equal};
use quadrat_milp::{Model, Name, Var};

use super::regions::neighbouring_pairs;
use super::variables::{ArrowVariables, BlockVariables, Variables, numbers};
use crate::{Arrow, Puzzle};

pub(super) struct Builder<'a> {
    pub(super) puzzle: &'a Puzzle,
    pub(super) variables: &'a Variables,
    pub(super) model: &'a mut Model,
    pub(super) meter: &'a mut Meter,
}

/// For each cell, the blocks that may cover it: their ids and their y.
type Claims = Grid<Vec<([i16; 2], Var)>>;

fn sum(vars: impl IntoIterator<Item = Var>) -> impl Iterator<Item = (i32, Var)> {
    vars.into_iter().map(|var| (1, var))
}

impl<'a> Builder<'a> {
    pub(super) fn add_all(mut self) -> Result<(), Stop> {
        let mut claims: Claims = self.puzzle.clues().map(|_| Vec::new());
        for (arrow, block) in self.blocks() {
            arrow
                .region
                .iter()
                .zip(&block.covers)
                .for_each(|(&cell, &y)| claims[cell].push((block.id, y)));
        }
        self.one_owner(&claims);
        self.spaced_anchors();
        self.activation();
        self.one_anchor();
        self.order();
        self.apart(&claims)?;
        self.growth();
        self.connected()?;
        self.same_shape()
    }

    fn blocks(&self) -> impl Iterator<Item = (&'a ArrowVariables, &'a BlockVariables)> + use<'a> {
        self.variables
            .arrows
            .iter()
            .flat_map(|arrow| arrow.blocks.iter().map(move |block| (arrow, block)))
    }

    /// Each block but the first of its arrow, after the one before it.
    fn steps(
        &self,
    ) -> impl Iterator<Item = (&'a ArrowVariables, &'a BlockVariables, &'a BlockVariables)> + use<'a>
    {
        self.variables
            .arrows
            .iter()
            .flat_map(|arrow| arrow.blocks.windows(2).map(move |pair| (arrow, &pair[0], &pair[1])))
    }

    /// A square belongs to exactly one block, and an empty cell to none.
    fn one_owner(&mut self, claims: &Claims) {
        for cell in claims.cells() {
            let terms = sum(claims[cell].iter().map(|claim| claim.1))
                .chain([(-1, self.variables.squares[cell])]);
            self.model.constrain(
                "one-owner",
                Name::new("owner_r#c#", numbers(cell)),
                terms,
                Equal,
                0,
            );
        }
    }

    /// Successive cells of an arrow do not both hold squares.
    fn spaced_anchors(&mut self) {
        for (from, to) in self.puzzle.arrows().iter().flat_map(Arrow::edges) {
            let terms = sum([from, to].map(|cell| self.variables.squares[cell]));
            self.model.constrain(
                "spaced-anchors",
                Name::new("spaced_r#c#", numbers(from)),
                terms,
                AtMost,
                1,
            );
        }
    }

    /// A block has squares just when it exists, and exists only if the one before does.
    fn activation(&mut self) {
        const FAMILY: &str = "activation";
        for (_, block) in self.blocks() {
            let (n, b) = (block.size, block.exists);
            let squares = sum(block.covers.iter().copied()).chain([(-1, n)]);
            self.model.constrain(FAMILY, block.name("size_a#_k#"), squares, Equal, 0);
            self.model.constrain(
                FAMILY,
                block.name("nonempty_a#_k#"),
                [(1, n), (-1, b)],
                AtLeast,
                0,
            );
            self.model.constrain(
                FAMILY,
                block.name("active_a#_k#"),
                [(1, n), (-self.variables.big_m, b)],
                AtMost,
                0,
            );
        }
        for (_, before, block) in self.steps() {
            self.model.constrain(
                FAMILY,
                block.name("follows_a#_k#"),
                [(1, block.exists), (-1, before.exists)],
                AtMost,
                0,
            );
        }
    }

    /// A block that exists has one square on its arrow.
    fn one_anchor(&mut self) {
        for (arrow, block) in self.blocks() {
            let terms =
                sum(arrow.path.iter().map(|&i| block.covers[i])).chain([(-1, block.exists)]);
            self.model.constrain("one-anchor", block.name("anchor_a#_k#"), terms, Equal, 0);
        }
    }

    /// A block's anchor does not come before that of the block before it.
    fn order(&mut self) {
        for (arrow, before, block) in self.steps() {
            for (position, &i) in arrow.path.iter().enumerate().skip(1) {
                let terms = sum(arrow.path[..position]
                    .iter()
                    .map(|&j| block.covers[j])
                    .chain([before.covers[i]]));
                self.model.constrain(
                    "order",
                    block.name_at("order_a#_k#_r#c#", arrow.region[i]),
                    terms,
                    AtMost,
                    1,
                );
            }
        }
    }

    /// Different blocks do not share a side.
    fn apart(&mut self, claims: &Claims) -> Result<(), Stop> {
        for (i, j) in neighbouring_pairs(claims) {
            self.meter.spend(claims[i].len() * claims[j].len())?;
            let ([r, c], [s, d]) = (numbers(i), numbers(j));
            for &([a, k], here) in &claims[i] {
                for &([b, l], there) in claims[j].iter().filter(|claim| claim.0 != [a, k]) {
                    let name = Name::new("apart_a#_k#_r#c#_a#_k#_r#c#", [a, k, r, c, b, l, s, d]);
                    self.model.constrain("apart", name, sum([here, there]), AtMost, 1);
                }
            }
        }
        Ok(())
    }

    /// A block that exists has one square more than the one before.
    fn growth(&mut self) {
        let m = self.variables.big_m;
        for (_, before, block) in self.steps() {
            let gain = |factor| [(1, block.size), (-1, before.size), (factor, block.exists)];
            // With b = 0 the block is empty, and the gain is at least -M.
            self.model.constrain("growth", block.name("grows_a#_k#"), gain(-m - 1), AtLeast, -m);
            self.model.constrain(
                "growth",
                block.name("grows_by_one_a#_k#"),
                gain(m),
                AtMost,
                m + 1,
            );
        }
    }

    /// The anchor supplies a unit of flow to each of the block's squares, and flow stays inside the
    /// block (Gavish and Graves).
    fn connected(&mut self) -> Result<(), Stop> {
        const FAMILY: &str = "connected";
        let m = self.variables.big_m;
        for (arrow, block) in self.blocks() {
            self.meter.spend(arrow.arcs.len())?;
            let mut balances: Vec<_> = block.covers.iter().map(|&y| vec![(-1, y)]).collect();
            for (&(i, j), &f) in arrow.arcs.iter().zip(&block.flows) {
                balances[i].push((-1, f));
                balances[j].push((1, f));
                for (pattern, end) in [("leaves_a#_k#_r#c#_r#c#", i), ("enters_a#_k#_r#c#_r#c#", j)]
                {
                    let name = block.name_with(pattern, arrow.region[i], numbers(arrow.region[j]));
                    self.model.constrain(
                        FAMILY,
                        name,
                        [(1, f), (-m, block.covers[end])],
                        AtMost,
                        0,
                    );
                }
            }
            for (&i, &supply) in arrow.path.iter().zip(&block.supplies) {
                balances[i].push((1, supply));
                let name = block.name_at("source_a#_k#_r#c#", arrow.region[i]);
                self.model.constrain(FAMILY, name, [(1, supply), (-m, block.covers[i])], AtMost, 0);
            }
            for (&cell, terms) in arrow.region.iter().zip(balances) {
                self.model.constrain(
                    FAMILY,
                    block.name_at("balance_a#_k#_r#c#", cell),
                    terms,
                    Equal,
                    0,
                );
            }
            let supplied = sum(block.supplies.iter().copied()).chain([(-1, block.size)]);
            self.model.constrain(FAMILY, block.name("supply_a#_k#"), supplied, Equal, 0);
        }
        Ok(())
    }

    /// A block that exists holds the one before, moved by one vector. Vectors have two dimensions,
    /// so no shape wraps round the board.
    fn same_shape(&mut self) -> Result<(), Stop> {
        const FAMILY: &str = "same-shape";
        for (arrow, before, block) in self.steps() {
            let chosen = sum(block.translations.iter().copied()).chain([(-1, block.exists)]);
            self.model.constrain(FAMILY, block.name("moves_a#_k#"), chosen, Equal, 0);
            for ((&cell, moves), &original) in
                arrow.region.iter().zip(&arrow.moves).zip(&before.covers)
            {
                self.meter.spend(moves.len())?;
                for &(d, to) in moves {
                    let name = block.name_with("copy_a#_k#_r#c#_d#_#", cell, arrow.vectors[d]);
                    let terms =
                        [(1, block.covers[to]), (-1, original), (-1, block.translations[d])];
                    self.model.constrain(FAMILY, name, terms, AtLeast, -1);
                }
                let inside = sum(moves.iter().map(|&(d, _)| block.translations[d]));
                let terms = inside.chain([(-1, original), (-1, block.exists)]);
                self.model.constrain(
                    FAMILY,
                    block.name_at("stays_a#_k#_r#c#", cell),
                    terms,
                    AtLeast,
                    -1,
                );
            }
        }
        Ok(())
    }
}
