//! Random squares for puzzles. Their numbers are positive and whole, as far as the sum allows.

use quadrat_core::{Error, Goal, Grid, Meter, StableRng, Symmetry, pick};

use crate::completion::complete_task;
use crate::construct::integers_with_a_gap;
use crate::task::{Task, normal_sum};
use crate::{Number, Numbers, Pool, Square};

/// A sum that is not asked for is up to this much more for each cell than that of 1 to n².
const MAX_RISE: usize = 30;
/// The numbers of a 3x3 lie within this many units of its centre.
const MAX_SPREAD: i64 = 40;

pub(super) fn random_square(
    blank: &Task,
    pool: Option<&Pool>,
    rng: &mut StableRng,
    meter: &mut Meter,
) -> Result<Square, Error> {
    let order = blank.order();
    let mut task = Task { pool: pool.cloned(), ..blank.clone() };
    if task.set.is_none() && pool.is_none() {
        let drawn = || normal_sum(order) + &Number::of(order * (1 + rng.below(MAX_RISE)));
        let sum = task.sum.clone().unwrap_or_else(drawn);
        if let Some(square) = with_repeats(order, &sum, rng) {
            return Ok(square);
        }
        task.numbers = different_numbers(order, &sum, rng);
        task.set = task.numbers.sorted();
    }
    let mut completion =
        complete_task(&task, Goal::FirstSolution, 1 + u64::from(rng.bits()), meter)?;
    completion.verdict.stopped.map_or(Ok(()), Err)?;
    let reason = completion.reason.unwrap_or(
        pick("these numbers make no magic square", "esses números não formam um quadrado mágico")
            .to_owned(),
    );
    let square = completion.verdict.solutions.pop().ok_or(Error::Impossible(reason))?;
    Ok(Square(square.0.transformed(Symmetry::ALL[rng.below(8)])))
}

/// For a whole sum that is too small for different positive numbers: ones, to which magic squares of
/// small numbers are added. `None` for any other sum.
fn with_repeats(order: usize, sum: &Number, rng: &mut StableRng) -> Option<Square> {
    let lack = usize::try_from(sum.to_i64()?).ok()?.checked_sub(order)?;
    if *sum >= normal_sum(order) || order == 3 && lack % 3 != 0 {
        return None;
    }
    let mut cells = Grid::filled(order, order, 1);
    for _ in 0..if order == 3 { lack / 3 } else { lack } {
        let layer = match order {
            3 => Grid::square(3, vec![1, 0, 2, 2, 1, 0, 0, 2, 1])
                .transformed(Symmetry::ALL[rng.below(8)]),
            _ => one_on_each_line(order, rng),
        };
        cells = Grid::from_fn(order, order, |cell| cells[cell] + layer[cell]);
    }
    Some(Square(cells.map(|&number| Number::of(number))))
}

/// About one permutation in seven meets each diagonal once, at any order from 4.
fn one_on_each_line(order: usize, rng: &mut StableRng) -> Grid<usize> {
    loop {
        let columns = rng.permutation(order);
        let on = |diagonal: &dyn Fn(usize) -> usize| {
            (0..order).filter(|&row| columns[row] == diagonal(row)).count()
        };
        if on(&|row| row) == 1 && on(&|row| order - 1 - row) == 1 {
            return Grid::from_fn(order, order, |cell| {
                usize::from(columns[cell.row] == cell.column)
            });
        }
    }
}

fn different_numbers(order: usize, sum: &Number, rng: &mut StableRng) -> Numbers {
    let mean = sum / &Number::of(order);
    if order > 3 {
        let first = &mean - &(Number::of(order * order - 1) / &2.into());
        return integers_with_a_gap(order, sum).unwrap_or_else(|| {
            Numbers::list((0..order * order).map(|place| Number::of(place) + &first))
        });
    }
    // Every square of order 3 is its centre plus and minus p, q, p + q and 2p + q, which is at least 4.
    let mut unit = mean.common_measure(&1.into());
    if mean > Number::ZERO && &mean / &unit < 5.into() {
        unit = unit / &if sum.to_string().contains('.') { 5.into() } else { 6.into() };
    }
    let below_centre =
        (&mean / &unit).to_i64().filter(|&units| units >= 5).map_or(7, |units| units - 1);
    let room = below_centre.min(MAX_SPREAD) as usize;
    let p = 1 + rng.below((room - 2) / 2);
    let q = (1..=room - 2 * p).filter(|&q| q != p).cycle().nth(rng.below(room)).unwrap_or(p + 1);
    let distances = [p, q, p + q, 2 * p + q].map(|distance| Number::of(distance) * &unit);
    let around = distances.iter().flat_map(|distance| [&mean - distance, &mean + distance]);
    Numbers::list(around.chain([mean.clone()]))
}
