//! What is built at each order, beside what is known.

use quadrat_core::{Error, pick, require_order, say};
use serde::Serialize;

use super::catalogue::CONSTRUCTIONS;
use super::planner::Planner;
use super::{MAX_CELLS, bounds};
use crate::MAX_ORDER;

/// What [`mols`](crate::mols) builds at one order.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct TableRow {
    /// The order.
    pub order: usize,
    /// How many squares it gives, within [`MAX_CELLS`].
    pub builds: usize,
    /// The most that are known to exist. Order 1 has any number.
    pub best_known: Option<usize>,
    /// Where and when that was shown.
    pub best_known_source: Option<String>,
    /// How they are made.
    pub recipe: String,
}

/// What [`mols`](crate::mols) builds at each of `orders`, without building it.
pub fn table(orders: std::ops::RangeInclusive<usize>) -> Result<Vec<TableRow>, Error> {
    let (&first, &last) = (orders.start(), orders.end());
    if first > last {
        return Err(Error::Invalid(say!(
            "the first order, {first}, is above the last, {last}",
            "a primeira ordem, {first}, é maior que a última, {last}"
        )));
    }
    require_order(first, 1..=MAX_ORDER, pick("build", "construir")).and(require_order(
        last,
        1..=MAX_ORDER,
        pick("build", "construir"),
    ))?;
    let planner = Planner::new(last, &CONSTRUCTIONS);
    let row = |order| {
        let most = planner.squares(order);
        let known = bounds::best_known(order, most).map(|known| (known.squares, known.source));
        let (best_known, best_known_source) = known.unzip();
        let builds = if order == 1 { 1 } else { most.min(MAX_CELLS / (order * order)) };
        TableRow { order, builds, best_known, best_known_source, recipe: planner.recipe(order) }
    };
    Ok(orders.map(row).collect())
}
