//! The programme's variables, under the paper's letters.

use std::collections::BTreeMap;

use quadrat_core::{Cell, Grid};
use quadrat_milp::{Model, Name, Var};

use super::regions::max_blocks;
use crate::{Clue, Puzzle};

/// A move by rows and columns.
pub(super) type Vector = [i16; 2];

/// A cell's row and column as names give them, from 1.
pub(super) fn numbers(cell: Cell) -> [i16; 2] {
    [cell.row as i16 + 1, cell.column as i16 + 1]
}

pub(super) fn vector(from: Cell, to: Cell) -> Vector {
    [to.row as i16 - from.row as i16, to.column as i16 - from.column as i16]
}

pub(super) struct Variables {
    /// x: the cell holds a square.
    pub(super) squares: Grid<Var>,
    pub(super) arrows: Vec<ArrowVariables>,
    /// M: the number of cells, which bounds every size and every flow.
    pub(super) big_m: i32,
}

/// Cells are given by their index in `region`.
pub(super) struct ArrowVariables {
    /// R.
    pub(super) region: Vec<Cell>,
    /// P, from tail to head.
    pub(super) path: Vec<usize>,
    /// Each step between neighbours in the region, as `(from, to)`.
    pub(super) arcs: Vec<(usize, usize)>,
    /// For each cell i, every d that takes it to a cell of the region, as `(d, i + d)`, where d is
    /// an index into `vectors`.
    pub(super) moves: Vec<Vec<(usize, usize)>>,
    pub(super) vectors: Vec<Vector>,
    pub(super) blocks: Vec<BlockVariables>,
}

pub(super) struct BlockVariables {
    /// The arrow's number a and the block's number k, both from 1.
    pub(super) id: [i16; 2],
    /// y, by cell of the region: the cell belongs to the block.
    pub(super) covers: Vec<Var>,
    /// b: the block exists.
    pub(super) exists: Var,
    /// N: its number of squares.
    pub(super) size: Var,
    /// f, by arc.
    pub(super) flows: Vec<Var>,
    /// F, by cell of the path.
    pub(super) supplies: Vec<Var>,
    /// t, by vector: the block before is moved by it. The first block has none.
    pub(super) translations: Vec<Var>,
}

impl Variables {
    pub(super) fn new(puzzle: &Puzzle, regions: Vec<Vec<Cell>>, model: &mut Model) -> Self {
        let big_m = (puzzle.width() * puzzle.height()) as i32;
        let squares = Grid::from_fn(puzzle.width(), puzzle.height(), |cell| {
            let clue = puzzle.clues()[cell];
            let (lower, upper) = (clue == Clue::Square, clue != Clue::Shaded);
            model.variable("cell", Name::new("x_r#c#", numbers(cell)), lower.into(), upper.into())
        });
        let arrows = (1..).zip(puzzle.arrows()).zip(regions).map(|((a, arrow), region)| {
            let mut variables = ArrowVariables::without_blocks(arrow.cells(), region, &squares);
            for k in 1..=max_blocks(arrow) as i16 {
                variables.blocks.push(BlockVariables::new([a, k], &variables, big_m, model));
            }
            variables
        });
        Self { arrows: arrows.collect(), squares, big_m }
    }
}

impl ArrowVariables {
    fn without_blocks<T>(path: &[Cell], region: Vec<Cell>, board: &Grid<T>) -> Self {
        let index = |cell: &Cell| region.binary_search(cell).ok();
        let arcs_from = |(from, &cell)| {
            board.neighbours(cell).filter_map(move |beside| Some((from, index(&beside)?)))
        };
        let mut known = BTreeMap::new();
        let mut vectors = Vec::new();
        let mut moves = Vec::new();
        for &from in &region {
            // A block moved by one cell would touch or overlap itself.
            let far = region
                .iter()
                .map(|&to| vector(from, to))
                .enumerate()
                .filter(|(_, d)| d[0].abs() + d[1].abs() > 1);
            let number = |(to, d)| {
                let number = *known.entry(d).or_insert(vectors.len());
                vectors.extend((number == vectors.len()).then_some(d));
                (number, to)
            };
            moves.push(far.map(number).collect());
        }
        Self {
            path: path.iter().filter_map(index).collect(),
            arcs: region.iter().enumerate().flat_map(arcs_from).collect(),
            moves,
            vectors,
            blocks: Vec::new(),
            region,
        }
    }
}

impl BlockVariables {
    fn new([a, k]: [i16; 2], arrow: &ArrowVariables, big_m: i32, model: &mut Model) -> Self {
        let at =
            |pattern, cell: Cell| Name::new(pattern, [a, k, numbers(cell)[0], numbers(cell)[1]]);
        let along = |&(from, to): &(usize, usize)| {
            let ([r, c], [s, d]) = (numbers(arrow.region[from]), numbers(arrow.region[to]));
            Name::new("f_a#_k#_r#c#_r#c#", [a, k, r, c, s, d])
        };
        let by = |&[down, right]: &Vector| Name::new("t_a#_k#_d#_#", [a, k, down, right]);
        let vectors = if k > 1 { &arrow.vectors[..] } else { &[] };
        Self {
            id: [a, k],
            covers: arrow
                .region
                .iter()
                .map(|&cell| model.variable("block", at("y_a#_k#_r#c#", cell), 0, 1))
                .collect(),
            // Every arrow has two blocks.
            exists: model.variable("activation", Name::new("b_a#_k#", [a, k]), (k <= 2).into(), 1),
            size: model.variable("size", Name::new("N_a#_k#", [a, k]), 0, big_m),
            flows: arrow
                .arcs
                .iter()
                .map(|arc| model.variable("flow", along(arc), 0, big_m))
                .collect(),
            supplies: arrow
                .path
                .iter()
                .map(|&i| model.variable("supply", at("F_a#_k#_r#c#", arrow.region[i]), 0, big_m))
                .collect(),
            translations: vectors
                .iter()
                .map(|d| model.variable("translation", by(d), 0, 1))
                .collect(),
        }
    }

    /// The name of a constraint on this block.
    pub(super) fn name(&self, pattern: &'static str) -> Name {
        Name::new(pattern, self.id)
    }

    /// The name of a constraint on this block at a cell.
    pub(super) fn name_at(&self, pattern: &'static str, cell: Cell) -> Name {
        let ([a, k], [r, c]) = (self.id, numbers(cell));
        Name::new(pattern, [a, k, r, c])
    }

    /// The same, with a second cell or a vector.
    pub(super) fn name_with(
        &self,
        pattern: &'static str,
        cell: Cell,
        [first, second]: [i16; 2],
    ) -> Name {
        let ([a, k], [r, c]) = (self.id, numbers(cell));
        Name::new(pattern, [a, k, r, c, first, second])
    }
}
