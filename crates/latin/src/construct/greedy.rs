//! The classroom method: each symbol in turn goes into every cell that allows it, and nothing is undone.

use quadrat_core::{Budget, Cell, Error, Existence, Grid, Meter, Stop, pick, require_order, say};
use serde::Serialize;

use super::catalogue::CONSTRUCTIONS;
use super::planner::Planner;
use super::set::Mols;
use crate::{MAX_SEARCHED_ORDER, Square, Symbols};

/// The Graeco-Latin square of the classroom exercise.
pub(crate) const EXERCISE: [(&str, &str); 2] =
    [("Greek", "γδβα/βαγδ/αβδγ/δγαβ"), ("Latin", "dabc/cbad/adcb/bcda")];

/// Up to this order, a [`Placement`] lists the cells that refuse its symbol.
pub const MAX_ORDER_WITH_REFUSALS: usize = 16;

/// What the greedy method made, and how.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Greedy {
    /// The squares that it finished, even if they are fewer than were asked for.
    #[serde(flatten)]
    pub set: Mols,
    /// Where it could not go on.
    pub stuck: Option<Stuck>,
    /// Each symbol of each square, in the order in which they were placed.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub steps: Vec<Placement>,
    /// At order 4, the squares that are those of the exercise under other names.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub renamings: Vec<Renaming>,
}

/// The row in which a symbol found no cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Stuck {
    /// From 1.
    pub square: usize,
    /// From 1.
    pub symbol: usize,
    /// From 1.
    pub row: usize,
}

impl std::fmt::Display for Stuck {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let Self { square, symbol, row } = self;
        f.write_str(&say!("the greedy method gets stuck in square {square}: symbol {symbol} has no place in row {row}", "o método guloso trava no quadrado {square}: o símbolo {symbol} não tem lugar na linha {row}"
        ))
    }
}

/// Where one symbol of one square went.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Placement {
    /// From 1.
    pub square: usize,
    /// From 1.
    pub symbol: usize,
    /// In reading order.
    pub cells: Vec<Cell>,
    /// The empty cells that it passed over, in reading order; see [`MAX_ORDER_WITH_REFUSALS`].
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub refused: Vec<Refusal>,
}

/// An empty cell that could not take a symbol.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Refusal {
    /// The cell.
    pub cell: Cell,
    /// What the symbol would repeat there.
    #[serde(flatten)]
    pub cause: Cause,
    /// The cell in which the symbol, or that pair, already stands.
    pub earlier: Cell,
}

/// Why a cell refuses a symbol.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "cause", rename_all = "lowercase")]
#[non_exhaustive]
pub enum Cause {
    /// Its row has the symbol.
    Row,
    /// Its column has the symbol.
    Column,
    /// With an earlier square, a pair would repeat.
    Pair {
        /// That square, from 1.
        square: usize,
        /// Its symbol in the cell, from 1.
        symbol: usize,
    },
}

/// The names that turn a square into one of the exercise.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Renaming {
    /// From 1.
    pub square: usize,
    /// `Greek` or `Latin`.
    pub alphabet: &'static str,
    /// The names of 1, 2, 3 and 4.
    pub symbols: Symbols,
}

/// Makes `count` squares by the greedy method, or as many as it gives.
pub fn greedy(order: usize, count: Option<usize>, budget: &Budget) -> Result<Greedy, Error> {
    require_order(order, 1..=MAX_SEARCHED_ORDER, pick("build greedily", "o método guloso"))?;
    let mut squares = Vec::new();
    let mut steps = Vec::new();
    let mut stuck = None;
    let planner = Planner::new(order, &CONSTRUCTIONS);
    if let Some(set) = Mols::ruled_out(order, count, &planner)? {
        return Ok(Greedy { set, stuck, steps, renamings: Vec::new() });
    }
    // Only order 1 has no bound on its squares.
    let wanted = count.unwrap_or(order - 1).max(1);
    if wanted > MAX_SEARCHED_ORDER {
        return Err(Error::TooLarge(say!(
            "the greedy method makes up to {MAX_SEARCHED_ORDER} squares",
            "o método guloso faz até {MAX_SEARCHED_ORDER} quadrados"
        )));
    }
    let mut meter = Meter::start(budget);
    while stuck.is_none() && squares.len() < wanted {
        match next_square(order, &squares, &mut steps, &mut meter)? {
            Ok(square) => squares.push(square),
            Err(place) => stuck = Some(place),
        }
    }
    let renamings = renamings(&squares);
    let shortfall =
        stuck.filter(|_| squares.len() < count.unwrap_or(1)).map(|stuck| stuck.to_string());
    let mut set = match shortfall.clone().filter(|_| squares.is_empty()) {
        Some(reason) => Mols::without_squares(Existence::Unknown, order, reason, &planner),
        None => Mols::checked(
            squares,
            say!("{order} by the greedy method", "{order} pelo método guloso"),
            &planner,
            &meter,
        )?,
    };
    if shortfall.is_some() {
        (set.status, set.reason) = (Existence::Unknown, shortfall);
    }
    Ok(Greedy { set, stuck, steps, renamings })
}

fn next_square(
    order: usize,
    earlier: &[Square],
    steps: &mut Vec<Placement>,
    meter: &mut Meter,
) -> Result<Result<Square, Stuck>, Stop> {
    let mut cells = Grid::filled(order, order, u16::MAX);
    for symbol in 0..order {
        let mut step = Placement {
            square: earlier.len() + 1,
            symbol: symbol + 1,
            cells: Vec::new(),
            refused: Vec::new(),
        };
        let mut is_column_taken = vec![false; order];
        let mut is_paired = vec![vec![false; order]; earlier.len()];
        for row in 0..order {
            meter.spend(order)?;
            let allows = |&cell: &Cell| {
                cells[cell] == u16::MAX
                    && !is_column_taken[cell.column]
                    && earlier
                        .iter()
                        .zip(&is_paired)
                        .all(|(square, is_paired)| !is_paired[usize::from(square.cells[cell])])
            };
            let in_row = (0..order).map(|column| Cell::new(row, column));
            let chosen = in_row.clone().find(allows);
            if order <= MAX_ORDER_WITH_REFUSALS {
                let empty = in_row.filter(|&cell| cells[cell] == u16::MAX);
                step.refused
                    .extend(empty.filter_map(|cell| refusal(cell, chosen, &step.cells, earlier)));
            }
            let Some(cell) = chosen else {
                let stuck = Stuck { square: step.square, symbol: step.symbol, row: row + 1 };
                steps.push(step);
                return Ok(Err(stuck));
            };
            (cells[cell], is_column_taken[cell.column]) = (symbol as u16, true);
            for (square, is_paired) in earlier.iter().zip(&mut is_paired) {
                is_paired[usize::from(square.cells[cell])] = true;
            }
            step.cells.push(cell);
        }
        steps.push(step);
    }
    Ok(Ok(Square { cells, symbols: Symbols::digits(order) }))
}

/// The symbol is `placed` in the rows above, and goes into the `chosen` cell of this one.
fn refusal(
    cell: Cell,
    chosen: Option<Cell>,
    placed: &[Cell],
    squares: &[Square],
) -> Option<Refusal> {
    let by_row =
        chosen.filter(|chosen| chosen.column < cell.column).map(|chosen| (Cause::Row, chosen));
    let by_column =
        || Some((Cause::Column, *placed.iter().find(|other| other.column == cell.column)?));
    let by_pair = |(number, square): (usize, &Square)| {
        let other = placed.iter().find(|&&other| square.cells[other] == square.cells[cell])?;
        Some((Cause::Pair { square: number, symbol: usize::from(square.cells[cell]) + 1 }, *other))
    };
    let (cause, earlier) =
        by_row.or_else(by_column).or_else(|| (1..).zip(squares).find_map(by_pair))?;
    Some(Refusal { cell, cause, earlier })
}

fn renamings(squares: &[Square]) -> Vec<Renaming> {
    let renaming = |&(alphabet, text): &(&'static str, &str)| {
        let target: Square = text.parse().ok()?;
        // The first row of a greedy square is its symbols in order.
        let symbols =
            Symbols::new((0..target.order()).map(|column| target.symbol(Cell::new(0, column))))
                .ok()?;
        let matches = |square: &Square| {
            square.order() == target.order()
                && square
                    .cells
                    .cells()
                    .all(|cell| symbols.name(square.cells[cell]) == target.symbol(cell))
        };
        Some(Renaming { square: squares.iter().position(matches)? + 1, alphabet, symbols })
    };
    EXERCISE.iter().filter_map(renaming).collect()
}
