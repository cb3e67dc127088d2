//! Mends a square at least cost, by trying every magic square of its order.

use std::ops::ControlFlow;

use quadrat_core::{Budget, Cell, Error, Existence, require_order};
use serde::Serialize;

use crate::number::Spelling;
use crate::{Forms, Number, Numbers, Partial, Rules, Square, list};

/// What it costs to turn one square into another.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Cost {
    /// The sizes of the differences, added up.
    #[default]
    Differences,
    /// The number of cells that change.
    Changes,
}

/// The magic square that is nearest to a given one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Nearest {
    /// `none` if the rules allow no magic square at all.
    pub status: Existence,
    /// The square; of several equally near, the first in reading order.
    pub square: Option<Square>,
    /// How far it is.
    pub cost: Option<Number>,
    /// The cells that change.
    pub changed: Vec<Cell>,
    /// How many squares are that near.
    pub ties: usize,
}

/// Finds the nearest square under `rules`, whose numbers are 1 to n² unless they are named.
pub fn nearest(
    square: &Square,
    rules: &Rules,
    cost: Cost,
    budget: &Budget,
) -> Result<Nearest, Error> {
    require_order(square.order(), 3..=4, "mend")?;
    let rules = Rules {
        numbers: Some(rules.numbers.clone().unwrap_or_else(|| Numbers::normal(square.order()))),
        ..rules.clone()
    };
    if rules.numbers == Some(Numbers::ANY) {
        return Err(Error::Invalid(
            "the nearest square is sought among those of one set: name it".to_owned(),
        ));
    }
    let cost_of = |other: &Square| {
        square.0.values().iter().zip(other.0.values()).fold(Number::ZERO, |total, (old, new)| {
            match cost {
                Cost::Differences => total + &(old - new).abs(),
                Cost::Changes => total + &Number::of(usize::from(old != new)),
            }
        })
    };
    let (mut best, mut ties) = (None::<(Number, Square)>, 0);
    let census = list(&Partial::empty(square.order())?, &rules, Forms::All, budget, |other| {
        let cost = cost_of(other);
        ties = match best.as_ref().map(|(least, _)| cost.cmp(least)) {
            Some(std::cmp::Ordering::Greater) => return ControlFlow::Continue(()),
            Some(std::cmp::Ordering::Equal) => ties + 1,
            _ => 1,
        };
        best = best.take().into_iter().chain([(cost, other.clone())]).min();
        ControlFlow::Continue(())
    })?;
    census.count.stopped.map_or(Ok(()), Err)?;
    let (cost, mended) = best.unzip();
    Ok(Nearest {
        status: if mended.is_some() { Existence::Found } else { Existence::None },
        cost: cost.map(|cost| Spelling::of(square.0.values()).apply(&cost)),
        changed: square
            .0
            .cells()
            .filter(|&cell| mended.as_ref().is_some_and(|mended| mended.0[cell] != square.0[cell]))
            .collect(),
        square: mended,
        ties,
    })
}
