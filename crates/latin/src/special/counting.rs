//! Counts and lists the squares that have some properties.

use std::collections::HashSet;
use std::ops::ControlFlow;

use quadrat_core::{Budget, Cell, Count, Error, Grid, Meter, Progress, pick, require_order};

use super::opposite_pairs;
use super::search::{self, Search};
use super::theorems::why_none;
use crate::Property::{self, *};
use crate::check::{verify_now, verify_properties};
use crate::completion::admitted;
use crate::listing::Listing;
use crate::permutations::permutations_where;
use crate::{Forms, Partial, Square, Symbols, count_completions, count_squares};

/// The largest order at which all squares with a property other than `reduced` are counted.
pub const MAX_COUNTED_SPECIAL_ORDER: usize = 8;
const PIECES: usize = 500;

/// A search that finds one square of each family that differ only in names or in the order of rows,
/// and how large those families are. `None` if no square has the properties.
pub(super) fn up_to_names(order: usize, properties: &[Property]) -> Option<(Search, u128)> {
    let (properties, family) = normalised(order, properties);
    let search = Search::new(&Grid::filled(order, order, None), &properties)?;
    // Diagonals and neighbours depend on the order of the rows and columns.
    let has_symmetry = !properties.contains(&Diagonal) && !properties.contains(&RowComplete);
    let first = usize::from(properties.contains(&Reduced));
    Some((if has_symmetry { search.with_symmetry_from(first) } else { search }, family))
}

/// The properties with `reduced` or `idempotent` among them, and how many squares each of these stands for.
fn normalised(order: usize, properties: &[Property]) -> (Vec<Property>, u128) {
    let has = |property| properties.contains(&property);
    let factorial = |number: usize| (1..=number as u128).fold(1, u128::saturating_mul);
    let (added, family) = match () {
        _ if has(Reduced) || has(Idempotent) => (None, 1),
        _ if has(Diagonal) || has(SelfOrthogonal) => (Some(Idempotent), factorial(order)),
        _ if has(Symmetric) => (Some(Reduced), factorial(order)),
        _ => (Some(Reduced), factorial(order).saturating_mul(factorial(order - 1))),
    };
    let is_wanted = |property: &Property| has(*property) || added == Some(*property);
    (Property::ALL.iter().copied().filter(is_wanted).collect(), family)
}

/// Counts the squares of an order that have all of `properties`.
pub fn count_with(order: usize, properties: &[Property], budget: &Budget) -> Result<Count, Error> {
    if properties.iter().all(|&property| property == Reduced) {
        let forms = if properties.is_empty() { Forms::All } else { Forms::Reduced };
        return count_squares(order, forms, budget);
    } else if why_none(order, properties).is_some() {
        return Ok(Count::new(0, Ok(true)));
    }
    require_order(
        order,
        1..=MAX_COUNTED_SPECIAL_ORDER,
        pick("count with a property", "contar com uma propriedade"),
    )?;
    let (all, family) = normalised(order, properties);
    match all[..] {
        [Idempotent] => count_completions(&idempotent(order, &[])?, Forms::All, None, budget),
        [Diagonal, Idempotent] => count_diagonal(order, family, &budget.clone().started()),
        [Idempotent, SelfOrthogonal] => {
            Ok(opposite_pairs::count(order, family, &Meter::start(budget)))
        }
        _ => Ok(tally(up_to_names(order, properties).map(|(search, _)| search), family, budget)),
    }
}

/// Counts the completions of a square that have all of `properties`.
pub fn count_completions_with(
    partial: &Partial,
    properties: &[Property],
    budget: &Budget,
) -> Result<Count, Error> {
    Ok(tally(search_from(partial, properties)?, 1, budget))
}

/// Shows each completion of a square that has all of `properties` to `visit`, until that breaks off.
pub fn list_completions(
    partial: &Partial,
    properties: &[Property],
    budget: &Budget,
    mut visit: impl FnMut(&Square) -> ControlFlow<()>,
) -> Result<Count, Error> {
    let pieces =
        search_from(partial, properties)?.map_or(Vec::new(), |search| search.pieces(PIECES));
    let (mut meter, mut listing) = (Meter::start(budget), Listing::default());
    let mut offer = |search: &Search, _| {
        let square = partial.filled_with(search.values());
        let checked = verify_now(std::slice::from_ref(&square));
        listing
            .offer(checked.and_then(|()| verify_properties(&square, properties)), || visit(&square))
    };
    let mut outcomes = (meter.shard().items(pieces.len()))
        .map(|piece| pieces[piece].0.clone().each(1, &mut meter, &mut offer));
    let whole = Ok(ControlFlow::Continue(()));
    let outcome = outcomes.find(|outcome| *outcome != whole).unwrap_or(whole);
    drop(outcomes);
    listing.finish(outcome)
}

fn search_from(partial: &Partial, properties: &[Property]) -> Result<Option<Search>, Error> {
    let doing = pick("list, or search with a property", "listar, ou buscar com uma propriedade");
    require_order(partial.order(), 1..=search::MAX_ORDER, doing)?;
    admitted(partial)?;
    let is_possible = why_none(partial.order(), properties).is_none();
    Ok(Search::new(&partial.cells, properties).filter(|_| is_possible))
}

/// Each square that is found stands for a `family` of so many.
fn tally(search: Option<Search>, family: u128, budget: &Budget) -> Count {
    let pieces = search.map_or(Vec::new(), |search| search.pieces(PIECES));
    Meter::start(budget).tally(
        pieces.len(),
        || (),
        |(), piece, meter, found| {
            let (mut search, weight) = pieces[piece].clone();
            let mut add = |_: &Search, squares| {
                *found += squares;
                ControlFlow::Continue(())
            };
            search.each(weight * family, meter, &mut add).map(drop)
        },
    )
}

/// The main diagonal in order, and the symbols of the other from the top down, if any are given.
fn idempotent(order: usize, other: &[u16]) -> Result<Partial, Error> {
    let clue = |Cell { row, column }| match other.get(row) {
        _ if row == column => Some(row as u16),
        symbol => symbol.copied().filter(|_| row + column + 1 == order),
    };
    Partial::new(Grid::from_fn(order, order, clue), Symbols::digits(order))
}

/// Completes one second diagonal of each orbit. A permutation that keeps mirrored lines together maps
/// idempotent diagonal squares to others, when it is applied to rows, columns and symbols. So does
/// transposing, which reverses that diagonal.
fn count_diagonal(order: usize, family: u128, budget: &Budget) -> Result<Count, Error> {
    let mirrored = |line: usize| order - 1 - line;
    let swapped = |other: &[u16], swaps: &[(usize, usize)]| {
        let mut image = Vec::from_iter(0..order);
        swaps.iter().for_each(|&(a, b)| image.swap(a, b));
        Vec::from_iter(image.iter().map(|&row| image[usize::from(other[row])] as u16))
    };
    let (mut seen, mut total) = (HashSet::new(), 0);
    // Each orbit is a count of its own, whose progress is not that of the whole.
    let meter = Meter::start(budget);
    let budget = &budget.clone().with_progress(Progress::new());
    let diagonals = second_diagonals(order);
    for first in &diagonals {
        meter.reached(seen.len(), diagonals.len());
        let mut waiting = vec![first.clone()];
        let before = seen.len();
        while let Some(other) = waiting.pop() {
            if seen.insert(other.clone()) {
                waiting.push(other.iter().rev().copied().collect());
                waiting.push(swapped(&other, &[(0, mirrored(0))]));
                let pairs = (1..order / 2).map(|line| [(0, line), (mirrored(0), mirrored(line))]);
                waiting.extend(pairs.map(|swaps| swapped(&other, &swaps)));
            }
        }
        if seen.len() > before {
            let count = count_completions(&idempotent(order, first)?, Forms::All, None, budget)?;
            let found = count.count * (seen.len() - before) as u128 * family;
            meter.found(found.try_into().unwrap_or(0));
            total += found;
            if let Some(stop) = count.stopped {
                return Ok(Count::new(total, Err(stop)));
            }
        }
    }
    Ok(Count::new(total, Ok(true)))
}

/// Every anti-diagonal that fits a square whose main diagonal is 0, 1, 2, …
fn second_diagonals(order: usize) -> Vec<Vec<u16>> {
    let fits = |row: usize, symbol: usize| {
        let column = order - 1 - row;
        [row, column].contains(&symbol) == (row == column)
    };
    let widened = |symbols: Vec<u8>| symbols.into_iter().map(u16::from).collect();
    permutations_where(order, fits).into_iter().map(widened).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_count_of_diagonal_squares_reports_on_the_whole() {
        let progress = Progress::new();
        let count =
            count_diagonal(7, 1, &Budget::unlimited().with_progress(progress.clone())).unwrap();
        assert_eq!((count.count, progress.found()), (171_200, 171_200));
    }

    #[test]
    fn progress_ends_at_the_count() {
        for (order, property) in
            [(7, Diagonal), (5, SelfOrthogonal), (6, Symmetric), (6, RowComplete)]
        {
            let progress = Progress::new();
            let budget = Budget::unlimited().with_progress(progress.clone());
            let count = count_with(order, &[property], &budget).unwrap().count;
            assert!(count > 0);
            assert_eq!(u128::from(progress.found()), count, "{property:?}");
        }
    }
}
