//! The rules as clauses. A proof is only as good as this file and `clauses`, so they use nothing of
//! the solver, and deduce nothing from the given squares.

use std::collections::{BTreeMap, BTreeSet};

use quadrat_core::{Cell, Error, Grid};

use super::clauses::{Clauses, Literal};
use crate::{Arrow, Clue, Puzzle};

/// A literal for each of some cells.
type Cells = BTreeMap<Cell, Literal>;

/// The block that has its anchor on one cell of an arrow, if that holds a square.
struct Block {
    anchor: Cell,
    /// Whether a cell belongs to it. No other cell can.
    members: Cells,
    /// Whether a cell is the square that it has more than the block before it.
    added: Cells,
}

pub(super) struct Encoder<'a> {
    pub(super) clauses: Clauses,
    puzzle: &'a Puzzle,
    /// Whether a cell is neither shaded nor on an arrow.
    is_free: Grid<bool>,
    /// Is called now and then, and ends the work if that is too large or too long.
    look: &'a mut dyn FnMut(&Clauses) -> Result<(), Error>,
}

/// The variable that says that `cell` holds a square.
pub(super) fn square(puzzle: &Puzzle, cell: Cell) -> Literal {
    (cell.row * puzzle.width() + cell.column + 1) as Literal
}

impl<'a> Encoder<'a> {
    pub(super) fn new(
        puzzle: &'a Puzzle,
        look: &'a mut dyn FnMut(&Clauses) -> Result<(), Error>,
    ) -> Self {
        let mut is_free = puzzle.clues().map(|&clue| clue != Clue::Shaded);
        puzzle.arrows().iter().flat_map(Arrow::cells).for_each(|&cell| is_free[cell] = false);
        let clauses = Clauses { variables: puzzle.width() * puzzle.height(), ..Clauses::default() };
        Self { clauses, puzzle, is_free, look }
    }

    pub(super) fn encode(&mut self) -> Result<(), Error> {
        let puzzle = self.puzzle;
        let mut owners = puzzle.clues().map(|_| Vec::new());
        for arrow in puzzle.arrows() {
            let blocks = arrow.cells().iter().map(|&anchor| self.block(anchor));
            let blocks = blocks.collect::<Result<Vec<_>, _>>()?;
            self.arrow(&blocks)?;
            for (&cell, &member) in blocks.iter().flat_map(|block| &block.members) {
                owners[cell].push(member);
            }
        }
        for cell in owners.cells() {
            let square = square(puzzle, cell);
            // Every square is in a block that has an anchor.
            self.clauses.imply(&[square], &owners[cell]);
            match puzzle.clues()[cell] {
                Clue::Square => self.clauses.imply(&[], [&square]),
                Clue::Shaded => self.clauses.imply(&[square], []),
                Clue::Blank => {}
            }
        }
        (self.look)(&self.clauses)
    }

    /// The members are just the squares that are joined to `anchor`, and no other is on an arrow.
    fn block(&mut self, anchor: Cell) -> Result<Block, Error> {
        let (puzzle, exists) = (self.puzzle, square(self.puzzle, anchor));
        let mut block = Block { anchor, members: Cells::new(), added: Cells::new() };
        for cell in self.flood(anchor, |cell| self.is_free[cell]) {
            block
                .members
                .insert(cell, if cell == anchor { exists } else { self.clauses.variable() });
            block.added.insert(cell, self.clauses.variable());
        }
        for (&cell, &member) in &block.members {
            self.clauses.imply(&[member], [&exists]);
            self.clauses.imply(&[member], [&square(puzzle, cell)]);
            self.clauses.imply(&[block.added[&cell]], [&member]);
            for beside in puzzle.clues().neighbours(cell) {
                self.clauses.imply(&[member, square(puzzle, beside)], block.members.get(&beside));
            }
        }
        self.clauses.at_most_one(&Vec::from_iter(block.added.values().copied()));
        self.join_to_anchor(&block)?;
        Ok(block)
    }

    /// Vertex elimination: the cells are taken out one by one, the anchor never. A member must have
    /// a path of members, through cells that went before it, to a cell that is still there. So each
    /// member leads to a later one, and all lead to the anchor.
    fn join_to_anchor(&mut self, Block { anchor, members, .. }: &Block) -> Result<(), Error> {
        // For two cells that are still there, the ways in which they have such a path.
        let mut ways: BTreeMap<Cell, BTreeMap<Cell, Vec<Literal>>> = BTreeMap::new();
        let add_way = |ways: &mut BTreeMap<_, BTreeMap<_, Vec<_>>>, one, other, way| {
            ways.entry(one).or_default().entry(other).or_default().push(way);
            ways.entry(other).or_default().entry(one).or_default().push(way);
        };
        for (&cell, &member) in members {
            for beside in self.is_free.neighbours(cell).filter(|&beside| beside > cell) {
                if let Some(&other) = members.get(&beside) {
                    add_way(&mut ways, cell, beside, self.clauses.all_of(&[member, other]));
                }
            }
        }
        // Any order is right. The cell with the fewest partners makes the fewest new ways.
        while let Some((&cell, _)) =
            ways.iter().filter(|(cell, _)| *cell != anchor).min_by_key(|(_, ends)| ends.len())
        {
            let mut paths = Cells::new();
            for (end, ways_there) in ways.remove(&cell).unwrap_or_default() {
                let path = self.clauses.any_of(&ways_there);
                ways.entry(end).or_default().remove(&cell);
                for (&other_end, &other_path) in &paths {
                    add_way(&mut ways, end, other_end, self.clauses.all_of(&[path, other_path]));
                }
                paths.insert(end, path);
            }
            self.clauses.imply(&[members[&cell]], paths.values());
            (self.look)(&self.clauses)?;
        }
        Ok(())
    }

    /// Two blocks are *linked* if they follow each other, with no square between them on the arrow.
    fn arrow(&mut self, blocks: &[Block]) -> Result<(), Error> {
        let exists = Vec::from_iter(blocks.iter().map(|block| square(self.puzzle, block.anchor)));
        let mut links_to = vec![Vec::new(); blocks.len()];
        for (first, block) in blocks.iter().enumerate() {
            let mut links = Vec::new();
            for second in first + 1..blocks.len() {
                let between = exists[first + 1..second].iter().map(|square| -square);
                let terms = Vec::from_iter(between.chain([exists[first], exists[second]]));
                let link = self.clauses.all_of(&terms);
                links.push((link, &blocks[second]));
                links_to[second].push(link);
                (self.look)(&self.clauses)?;
            }
            self.growth(block, &links)?;
        }
        // The arrow has at least two blocks, and all but its first have an added square.
        self.clauses.imply(&[], links_to.iter().flatten());
        for (block, links) in blocks.iter().zip(&links_to) {
            let follows = self.clauses.any_of(links);
            self.clauses.imply(&[follows], block.added.values());
            block.added.values().for_each(|&added| self.clauses.imply(&[added], [&follows]));
        }
        Ok(())
    }

    /// The block that `block` is linked to is a moved copy of it, and its own added square.
    fn growth(&mut self, block: &Block, links: &[(Literal, &Block)]) -> Result<(), Error> {
        // Whether a cell is in the copy.
        let mut copy = Cells::new();
        for &cell in links.iter().flat_map(|(_, later)| later.members.keys()) {
            copy.entry(cell).or_insert_with(|| self.clauses.variable());
        }
        for &(link, later) in links {
            for (cell, &copied) in &copy {
                self.clauses.imply(&[link, copied], later.members.get(cell));
            }
            for (cell, &member) in &later.members {
                self.clauses.imply(&[link, member], [&copy[cell], &later.added[cell]]);
                self.clauses.imply(&[link, copy[cell], later.added[cell]], []);
            }
            (self.look)(&self.clauses)?;
        }
        self.shifts(block, links, &copy)
    }

    /// If `block` has a link, then `copy` is `block`, moved by one shift.
    fn shifts(
        &mut self,
        block: &Block,
        links: &[(Literal, &Block)],
        copy: &Cells,
    ) -> Result<(), Error> {
        let mut shifts = Vec::new();
        // For each cell, the shifts that can move it, and those that can move a cell onto it.
        let mut moving: BTreeMap<Cell, Vec<Literal>> = BTreeMap::new();
        let mut filling = moving.clone();
        for &landing in copy.keys() {
            let (mut served, mut moves) = (Vec::new(), BTreeMap::new());
            for &(link, later) in links {
                let possible = self.moves(block, landing, later);
                served.extend((!possible.is_empty()).then_some(link));
                moves.extend(possible);
            }
            if !served.is_empty() {
                let shift = self.clauses.variable();
                shifts.push(shift);
                self.clauses.imply(&[shift], &served);
                for (from, to) in moves {
                    self.clauses.imply(&[shift, block.members[&from]], [&copy[&to]]);
                    self.clauses.imply(&[shift, copy[&to]], [&block.members[&from]]);
                    moving.entry(from).or_default().push(shift);
                    filling.entry(to).or_default().push(shift);
                }
            }
            (self.look)(&self.clauses)?;
        }
        self.clauses.at_most_one(&shifts);
        let has_link = self.clauses.any_of(links.iter().map(|(link, _)| link));
        for (cell, &member) in &block.members {
            self.clauses.imply(&[has_link, member], moving.get(cell).into_iter().flatten());
        }
        for (&cell, &copied) in copy {
            self.clauses.imply(&[copied], [&square(self.puzzle, cell)]);
            self.clauses.imply(&[copied], filling.get(&cell).into_iter().flatten());
        }
        Ok(())
    }

    /// Where each cell that `block` can have goes, if its copy is in `later` with the anchor on `landing`.
    fn moves(&self, block: &Block, landing: Cell, later: &Block) -> Vec<(Cell, Cell)> {
        let moved = |cell: Cell| {
            let row = (cell.row + landing.row).checked_sub(block.anchor.row)?;
            let column = (cell.column + landing.column).checked_sub(block.anchor.column)?;
            Some(Cell::new(row, column)).filter(|to| later.members.contains_key(to))
        };
        if moved(block.anchor).is_none() {
            return Vec::new();
        }
        let cells = self.flood(block.anchor, |cell| self.is_free[cell] && moved(cell).is_some());
        let moves = Vec::from_iter(cells.into_iter().filter_map(|cell| Some((cell, moved(cell)?))));
        // The later anchor is in the copy, or else it is the added square, which is beside the copy.
        let is_near = |to: Cell| to == later.anchor || to.direction_to(later.anchor).is_some();
        if moves.iter().any(|&(_, to)| is_near(to)) { moves } else { Vec::new() }
    }

    /// `start`, and what is reached from it through cells that are open.
    fn flood(&self, start: Cell, is_open: impl Fn(Cell) -> bool) -> BTreeSet<Cell> {
        let (mut reached, mut pending) = (BTreeSet::from([start]), vec![start]);
        while let Some(cell) = pending.pop() {
            let beside = self.is_free.neighbours(cell);
            pending.extend(beside.filter(|&beside| is_open(beside) && reached.insert(beside)));
        }
        reached
    }
}
