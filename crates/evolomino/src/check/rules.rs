//! The rules, word for word, on a finished grid.

use quadrat_core::{Cell, Grid, pick, say};

use super::problem::{Problem, Rule};
use crate::{Arrow, Clue, Puzzle};

/// The side-connected groups of squares.
pub(super) struct Blocks {
    /// Each block's cells, in reading order.
    pub(super) cells: Vec<Vec<Cell>>,
    pub(super) index_at: Grid<Option<usize>>,
}

impl Blocks {
    pub(super) fn of(squares: &Grid<bool>) -> Self {
        let mut blocks = Self { cells: Vec::new(), index_at: squares.map(|_| None) };
        for start in squares.cells() {
            if !squares[start] || blocks.index_at[start].is_some() {
                continue;
            }
            let index = Some(blocks.cells.len());
            blocks.index_at[start] = index;
            let mut block = vec![start];
            let mut visited = 0;
            while let Some(&cell) = block.get(visited) {
                visited += 1;
                for beside in squares.neighbours(cell) {
                    if squares[beside] && blocks.index_at[beside].is_none() {
                        blocks.index_at[beside] = index;
                        block.push(beside);
                    }
                }
            }
            block.sort_unstable();
            blocks.cells.push(block);
        }
        blocks
    }
}

/// Every broken rule. `squares` has the size of the board.
pub fn problems(puzzle: &Puzzle, squares: &Grid<bool>) -> Vec<Problem> {
    let blocks = Blocks::of(squares);
    let mut problems: Vec<_> = squares
        .cells()
        .filter_map(|cell| clue_problem(cell, puzzle.clues()[cell], squares[cell]))
        .collect();

    let mut anchors = vec![Vec::new(); blocks.cells.len()];
    for &cell in puzzle.arrows().iter().flat_map(Arrow::cells) {
        if let Some(block) = blocks.index_at[cell] {
            anchors[block].push(cell);
        }
    }
    problems.extend(
        (blocks.cells.iter().zip(&anchors))
            .filter_map(|(block, anchors)| anchor_problem(block, anchors)),
    );

    for arrow in puzzle.arrows() {
        let met: Vec<_> = arrow.cells().iter().filter_map(|&cell| blocks.index_at[cell]).collect();
        problems.extend(two_blocks_problem(arrow, &met));
        for pair in met.windows(2) {
            // A block with several anchors has no one place on the arrow, and is reported above.
            if let ([before], [after]) = (&anchors[pair[0]][..], &anchors[pair[1]][..]) {
                let (earlier, later) = (&blocks.cells[pair[0]], &blocks.cells[pair[1]]);
                problems.extend(growth_problem(*before, earlier, *after, later));
            }
        }
    }
    problems
}

fn clue_problem(cell: Cell, clue: Clue, has_square: bool) -> Option<Problem> {
    let (rule, message) = match (clue, has_square) {
        (Clue::Shaded, true) => (
            Rule::ShadedCell,
            say!(
                "The shaded cell at {cell} holds a square.",
                "A casa sombreada da {cell} tem um quadrado."
            ),
        ),
        (Clue::Square, false) => (
            Rule::GivenSquare,
            say!("The given square at {cell} is missing.", "Falta o quadrado dado na {cell}."),
        ),
        _ => return None,
    };
    Some(Problem::new(rule, vec![cell], message))
}

fn anchor_problem(block: &[Cell], anchors: &[Cell]) -> Option<Problem> {
    let message = match anchors {
        [_] => return None,
        [] => say!(
            "The block at {} has no square on an arrow; it needs exactly one.",
            "O bloco da {} não tem quadrado sobre uma seta, e precisa de exatamente um.",
            block[0]
        ),
        [first, second, ..] => say!(
            "One block has {} squares on arrows, at {first} and at {second}{}; it needs exactly one.",
            "Um bloco tem {} quadrados sobre setas, na {first} e na {second}{}, e precisa de exatamente um.",
            anchors.len(),
            if anchors.len() > 2 { pick(" among others", ", entre outros") } else { "" },
        ),
    };
    Some(Problem::new(Rule::OneAnchor, block.to_vec(), message))
}

fn two_blocks_problem(arrow: &Arrow, blocks_met: &[usize]) -> Option<Problem> {
    let found = match blocks_met.first() {
        None => pick("no block", "não passa por nenhum bloco"),
        Some(first) if blocks_met.iter().all(|block| block == first) => {
            pick("only one block", "passa por um só bloco")
        }
        Some(_) => return None,
    };
    let tail = arrow.cells()[0];
    let message = say!(
        "The arrow from {tail} passes through {found}; it needs at least two.",
        "A seta que parte da {tail} {found}, e precisa de pelo menos dois."
    );
    Some(Problem::new(Rule::TwoBlocks, arrow.cells().to_vec(), message))
}

fn growth_problem(before: Cell, earlier: &[Cell], after: Cell, later: &[Cell]) -> Option<Problem> {
    let needed = earlier.len() + 1;
    let message = if later.len() != needed {
        say!(
            "The block at {after} needs {needed} squares, one more than the block before it at \
             {before}, but has {}.",
            "O bloco da {after} precisa de {needed} quadrados, um a mais que o bloco anterior, da {before}, mas tem {}.",
            later.len()
        )
    } else if holds_moved_copy(later, earlier) {
        return None;
    } else {
        say!(
            "The block at {after} is not the block at {before} plus one square; a shape may move, \
             but not turn or mirror.",
            "O bloco da {after} não é o bloco da {before} mais um quadrado; a forma pode mudar de lugar, mas não girar nem se espelhar."
        )
    };
    Some(Problem::new(Rule::Growth, [earlier, later].concat(), message))
}

/// Moving keeps reading order and `later` has one cell to spare, so the first cell of `earlier`
/// lands on its first or second cell.
fn holds_moved_copy(later: &[Cell], earlier: &[Cell]) -> bool {
    let origin = earlier[0];
    later[..2].iter().any(|landing| {
        earlier.iter().all(|cell| {
            let row = landing.row + cell.row - origin.row;
            (landing.column + cell.column)
                .checked_sub(origin.column)
                .is_some_and(|column| later.binary_search(&Cell::new(row, column)).is_ok())
        })
    })
}
