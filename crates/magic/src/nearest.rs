//! Mends a square at least cost.

use std::collections::BTreeSet;
use std::ops::ControlFlow;

use quadrat_core::{Budget, Cell, Error, Existence, Meter, pick, require_order, say};
use serde::Serialize;

use crate::check::verify_answer;
use crate::family::Space;
use crate::number::Spelling;
use crate::task::Task;
use crate::vertices::each_vertex;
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
    /// How many squares are that near. With any numbers and [`Cost::Differences`], all the squares
    /// between these are as near.
    pub ties: usize,
    /// The numbers that were allowed.
    pub numbers: Numbers,
}

/// Finds the nearest square under `rules`. Unless its numbers are named, they are 1 to n² if the
/// sum fits these, and otherwise any.
pub fn nearest(
    square: &Square,
    rules: &Rules,
    cost: Cost,
    budget: &Budget,
) -> Result<Nearest, Error> {
    require_order(square.order(), 3..=4, pick("mend", "consertar"))?;
    if rules.pool.is_some() {
        return Err(Error::Invalid(say!(
            "a square is not mended from a pool: name its numbers, or allow any",
            "o conserto não escolhe números de um conjunto: diga quais são, ou aceite quaisquer"
        )));
    }
    let task = Task::new(&Partial::empty(square.order())?, rules)?;
    let cost_of = |other: &Square| {
        square.0.values().iter().zip(other.0.values()).fold(Number::ZERO, |total, (old, new)| {
            match cost {
                Cost::Differences => total + &(old - new).abs(),
                Cost::Changes => total + &Number::of(usize::from(old != new)),
            }
        })
    };
    let (mut cost, mut best) = (None, BTreeSet::new());
    each_candidate(square, &task, rules, budget, |other| {
        let its_cost = cost_of(other);
        if cost.as_ref().is_none_or(|least| its_cost < *least) {
            (cost, best) = (Some(its_cost), BTreeSet::from([other.clone()]));
        } else if cost == Some(its_cost) {
            best.insert(other.clone());
        }
    })?;
    let (ties, spelling) = (best.len(), Spelling::of(square.0.values()));
    let mended = best.pop_first().map(|mended| match task.set {
        Some(_) => mended,
        None => Square(mended.0.map(|number| spelling.apply(number))),
    });
    mended.iter().try_for_each(|mended| verify_answer(mended, &task))?;
    Ok(Nearest {
        status: if mended.is_some() { Existence::Found } else { Existence::None },
        cost: cost.map(|cost| spelling.apply(&cost)),
        changed: square
            .0
            .cells()
            .filter(|&cell| mended.as_ref().is_some_and(|mended| mended.0[cell] != square.0[cell]))
            .collect(),
        square: mended,
        ties,
        numbers: task.numbers,
    })
}

/// Every square of a set; or, with any numbers, those among which the nearest must be.
fn each_candidate(
    square: &Square,
    task: &Task,
    rules: &Rules,
    budget: &Budget,
    mut visit: impl FnMut(&Square),
) -> Result<(), Error> {
    if task.set.is_some() || task.why_impossible().is_some() {
        let census = list(&task.partial, rules, Forms::All, budget, |other| {
            visit(other);
            ControlFlow::Continue(())
        })?;
        return Ok(census.count.stopped.map_or(Ok(()), Err)?);
    }
    if task.highest_power() > 1 {
        return Err(Error::Invalid(
            pick("with sums of powers, the nearest square is sought among those of one set: name it", "com somas de potências, o quadrado mais próximo é procurado entre os de um conjunto de números: indique-o")
                .to_owned(),
        ));
    }
    let meter = &mut Meter::start(budget);
    if let Some(space) = Space::of(task, meter)? {
        each_vertex(&space, square, meter, &mut |other| visit(&other))?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use quadrat_core::{Grid, StableRng};

    use super::*;

    fn with_sum(square: &Square, sum: i64, cost: Cost) -> Nearest {
        let rules = Rules { sum: Some(sum.into()), ..Rules::default() };
        nearest(square, &rules, cost, &Budget::unlimited()).unwrap()
    }

    #[test]
    fn a_pool_is_refused() {
        let rules = Rules { pool: Some(crate::Pool::Primes), ..Rules::default() };
        let square = "534/158/642".parse().unwrap();
        let mended = nearest(&square, &rules, Cost::Changes, &Budget::unlimited());
        assert!(matches!(mended, Err(Error::Invalid(_))));
    }

    #[test]
    fn a_square_that_has_the_sum_costs_nothing() {
        let mended = with_sum(&"9 2 7; 4 6 8; 5 10 3".parse().unwrap(), 18, Cost::Differences);
        assert_eq!((mended.cost, mended.ties), (Some(0.into()), 1));
        let slip = "17 3 4 14; 6 12 11 9; 10 8 70 13; 5 15 16 2".parse().unwrap();
        assert_eq!(with_sum(&slip, 38, Cost::Changes).changed, [Cell::new(2, 2)]);
    }

    /// Every square of order 3 is its centre plus and minus p, q, p + q and p − q. At a vertex p
    /// and q are sixths.
    #[test]
    fn any_numbers_cost_what_trying_them_all_does() {
        let mut rng = StableRng::new(3);
        for _ in 0..20 {
            let cells: Vec<_> = (0..9).map(|_| rng.below(13) as i64).collect();
            let cost = |(p, q): (i64, i64)| {
                let sixths = [p, -p - q, q, q - p, 0, p - q, -q, p + q, -p];
                cells
                    .iter()
                    .zip(sixths)
                    .map(|(cell, offset)| (6 * cell - 36 - offset).abs())
                    .sum::<i64>()
            };
            let least =
                (-80..=80).flat_map(|p| (-80..=80).map(move |q| (p, q))).map(cost).min().unwrap();
            let square = Square(Grid::square(3, cells.iter().map(|&cell| cell.into()).collect()));
            let found = with_sum(&square, 18, Cost::Differences).cost.unwrap();
            assert_eq!(found * &6.into(), least.into(), "{square}");
        }
    }
}
