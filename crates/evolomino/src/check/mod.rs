//! The rule checker.
//!
//! It follows the rules word for word on a finished grid, and shares no logic with the solver, so
//! that a fault in one is caught by the other.

use quadrat_core::{Cell, Error, Grid};
use serde::Serialize;

use crate::{Arrow, Clue, Mark, Puzzle, marks};

/// A rule of Evolomino.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Rule {
    /// No square goes in a shaded cell.
    ShadedCell,
    /// Every given square stays.
    GivenSquare,
    /// Each block has exactly one square on an arrow.
    OneAnchor,
    /// Each arrow passes through at least two blocks.
    TwoBlocks,
    /// Each block is the one before it on its arrow, moved, plus one square.
    Growth,
}

impl Rule {
    /// The word that JSON uses.
    pub fn name(self) -> &'static str {
        self.into()
    }
}

/// One place where an answer breaks a rule.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Problem {
    /// The rule that is broken.
    pub rule: Rule,
    /// The cells that break it.
    pub cells: Vec<Cell>,
    /// A sentence for people.
    pub message: String,
}

/// What the checker makes of an answer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Check {
    /// Whether the answer is a solution.
    pub valid: bool,
    /// Every broken rule.
    pub problems: Vec<Problem>,
}

/// Checks a finished answer. Undecided cells count as empty, unless they hold a given square.
pub fn check(puzzle: &Puzzle, marks: &Grid<Mark>) -> Result<Check, Error> {
    marks::check_fit(puzzle, marks)?;
    let problems = problems(puzzle, &marks::squares(puzzle, marks));
    Ok(Check { valid: problems.is_empty(), problems })
}

/// The side-connected groups of squares.
struct Blocks {
    /// Each block's cells, in reading order.
    cells: Vec<Vec<Cell>>,
    index_at: Grid<Option<usize>>,
}

impl Blocks {
    fn of(squares: &Grid<bool>) -> Self {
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
pub(crate) fn problems(puzzle: &Puzzle, squares: &Grid<bool>) -> Vec<Problem> {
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
        (Clue::Shaded, true) => {
            (Rule::ShadedCell, format!("The shaded cell at {cell} holds a square."))
        }
        (Clue::Square, false) => {
            (Rule::GivenSquare, format!("The given square at {cell} is missing."))
        }
        _ => return None,
    };
    Some(Problem { rule, cells: vec![cell], message })
}

fn anchor_problem(block: &[Cell], anchors: &[Cell]) -> Option<Problem> {
    let message = match anchors {
        [_] => return None,
        [] => format!("The block at {} has no square on an arrow; it needs exactly one.", block[0]),
        [first, second, ..] => format!(
            "One block has {} squares on arrows, at {first} and at {second}{}; it needs exactly one.",
            anchors.len(),
            if anchors.len() > 2 { " among others" } else { "" },
        ),
    };
    Some(Problem { rule: Rule::OneAnchor, cells: block.to_vec(), message })
}

fn two_blocks_problem(arrow: &Arrow, blocks_met: &[usize]) -> Option<Problem> {
    let found = match blocks_met.first() {
        None => "no block",
        Some(first) if blocks_met.iter().all(|block| block == first) => "only one block",
        Some(_) => return None,
    };
    let tail = arrow.cells()[0];
    Some(Problem {
        rule: Rule::TwoBlocks,
        cells: arrow.cells().to_vec(),
        message: format!("The arrow from {tail} passes through {found}; it needs at least two."),
    })
}

fn growth_problem(before: Cell, earlier: &[Cell], after: Cell, later: &[Cell]) -> Option<Problem> {
    let needed = earlier.len() + 1;
    let message = if later.len() != needed {
        format!(
            "The block at {after} needs {needed} squares, one more than the block before it at \
             {before}, but has {}.",
            later.len()
        )
    } else if holds_moved_copy(later, earlier) {
        return None;
    } else {
        format!(
            "The block at {after} is not the block at {before} plus one square; a shape may move, \
             but not turn or mirror."
        )
    };
    Some(Problem { rule: Rule::Growth, cells: [earlier, later].concat(), message })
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

#[cfg(test)]
mod tests;
