//! Builds sets of mutually orthogonal Latin squares.
//!
//! Every construction makes a *transversal design*: n² blocks of `width` numbers below n, in which
//! any two positions hold each pair once. A block is a cell: its row, its column, and its symbol in
//! each of `width − 2` squares.

mod bounds;
mod catalogue;
mod galois;
mod greedy;
mod group;
mod holes;
mod inflation;
mod pairwise;
mod planner;
mod published;
mod resolvable;
mod set;
mod singer;
mod table;
#[cfg(test)]
mod tests;

use quadrat_core::{Budget, Error, Existence, Grid, Meter, Stop, pick, require_order, say};

pub(crate) use self::bounds::why_impossible;
use self::catalogue::{CONSTRUCTIONS, STABLE_CONSTRUCTIONS};
pub(crate) use self::galois::Field;
pub(crate) use self::greedy::EXERCISE;
pub use self::greedy::{
    Cause, Greedy, MAX_ORDER_WITH_REFUSALS, Placement, Refusal, Renaming, Stuck, greedy,
};
pub(crate) use self::group::{Group, as_prime_power};
use self::planner::{Construction, Planner};
pub(crate) use self::published::{numbers, records};
pub use self::set::Mols;
pub use self::table::{TableRow, table};
use crate::{MAX_ORDER, Square, Symbols};

mod arcs;
mod field;
mod greig;
mod listed;
mod matrices;
mod point_sets;
mod preprint;
mod product;
mod punctured;
mod seiden;
mod separable;
mod spike;
mod subplanes;
mod thwart;
mod vectors;
mod wilson;

/// The most cells that the squares of one set may have together. A cell takes two bytes.
pub const MAX_CELLS: usize = 250_000_000;

/// Without a count, more cells than this are not built: they would be hundreds of MB of text.
const MAX_CELLS_UNASKED: usize = 50_000_000;

/// Builds `count` mutually orthogonal squares, or as many as Quadrat can.
pub fn mols(order: usize, count: Option<usize>, budget: &Budget) -> Result<Mols, Error> {
    mols_by(&CONSTRUCTIONS, order, count, budget)
}

/// The same squares in every version.
pub(crate) fn stable_mols(order: usize, count: usize) -> Result<Mols, Error> {
    mols_by(&CONSTRUCTIONS[..STABLE_CONSTRUCTIONS], order, Some(count), &Budget::unlimited())
}

fn mols_by(
    constructions: &'static [Construction],
    order: usize,
    count: Option<usize>,
    budget: &Budget,
) -> Result<Mols, Error> {
    require_order(order, 1..=MAX_ORDER, pick("build", "construir"))?;
    let planner = Planner::new(order, constructions);
    if let Some(none) = Mols::ruled_out(order, count, &planner)? {
        return Ok(none);
    }
    let most = planner.squares(order);
    let fitting = (MAX_CELLS / (order * order)).min(MAX_ORDER);
    let count = match count {
        Some(count) => count,
        None if order == 1 => 1,
        None if most * order * order <= MAX_CELLS_UNASKED => most,
        None => {
            return Err(Error::TooLarge(say!(
                "there are {most} squares of order {order} to be had, which is too much to build unasked: ask for up to {} with the option `count`",
                "há {most} quadrados de ordem {order}, o que é demais para construir sem pedido: peça até {} com a opção `count`",
                most.min(fitting)
            )));
        }
    };
    if count > most.min(MAX_ORDER) && order > 1 {
        return Ok(Mols::without_squares(
            Existence::Unknown,
            order,
            bounds::why_unknown(order, count, most, fitting),
            &planner,
        ));
    }
    if count > fitting {
        return Err(Error::TooLarge(say!(
            "{count} squares of order {order} are too large to hold: ask for up to {fitting} with the option `count`",
            "{count} quadrados de ordem {order} não cabem na memória: peça até {fitting} com a opção `count`"
        )));
    }
    let mut meter = Meter::start(budget);
    Mols::checked(
        build(&planner, order, count, &mut meter)?,
        planner.recipe(order),
        &planner,
        &meter,
    )
}

fn build(
    planner: &Planner,
    order: usize,
    count: usize,
    meter: &mut Meter,
) -> Result<Vec<Square>, Stop> {
    let empty = |_| meter.spend(order * order).map(|()| vec![u16::MAX; order * order]);
    let mut squares = (0..count).map(empty).collect::<Result<Vec<_>, _>>()?;
    // `Emit` cannot stop a construction. After a stop its blocks are discarded, which is fast.
    let mut within_budget = Ok(());
    planner.blocks(order, count + 2, &mut |block| {
        within_budget = within_budget.and_then(|()| meter.spend(1));
        if within_budget.is_ok() {
            let cell = usize::from(block[0]) * order + usize::from(block[1]);
            squares.iter_mut().zip(&block[2..]).for_each(|(square, &symbol)| square[cell] = symbol);
        }
    });
    within_budget?;
    let symbols = Symbols::digits(order);
    let with_first_row_in_order = |mut values: Vec<u16>| {
        meter.spend(values.len())?;
        let mut renamed = vec![u16::MAX; order];
        for (column, &symbol) in (0..).zip(&values[..order]) {
            renamed.get_mut(usize::from(symbol)).into_iter().for_each(|new| *new = column);
        }
        for value in &mut values {
            *value = renamed.get(usize::from(*value)).copied().unwrap_or(u16::MAX);
        }
        Ok(Square { cells: Grid::square(order, values), symbols: symbols.clone() })
    };
    squares.into_iter().map(with_first_row_in_order).collect()
}

/// Sixteen cards with each rank and each suit once in every row, column and diagonal.
pub fn cards() -> Result<Mols, Error> {
    let mut set = mols(4, None, &Budget::unlimited())?;
    // The field's first square, x + y, is constant on the diagonals; the other two are not.
    set.squares.remove(0);
    for (square, names) in set.squares.iter_mut().zip(["ranks", "suits"]) {
        square.rename(Symbols::parse(names, 4)?)?;
    }
    Ok(set)
}
