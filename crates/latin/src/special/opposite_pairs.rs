//! Counts the idempotent self-orthogonal squares as exact covers.
//!
//! An option fills a cell and the one opposite it across the diagonal. It covers that pair of cells,
//! its pair of symbols, and a symbol in each of two rows and two columns.

use std::collections::BTreeMap;

use quadrat_core::bits::ones;
use quadrat_core::{Count, Meter, Stop};

use crate::permutations::permutations_where;

/// A word for each kind of item, with eight bits for each first number.
type Items = [u64; 4];

/// `order` is at most 8. Each square stands for a `family` of so many.
pub(super) fn count(order: usize, family: u128, meter: &Meter) -> Count {
    let pairs = || (0..order).flat_map(|first| (0..order).map(move |second| (first, second)));
    let bit = |first: usize, second: usize| 1u64 << (8 * first + second);
    let option = |(i, j): (usize, usize), (a, b): (usize, usize)| {
        let items =
            [bit(i, j), bit(a.min(b), a.max(b)), bit(i, a) | bit(j, b), bit(j, a) | bit(i, b)];
        (i < j && a != b && ![i, j].contains(&a) && ![i, j].contains(&b))
            .then_some(((i, j, a), items))
    };
    let options: Vec<_> = pairs()
        .flat_map(|cells| pairs().filter_map(move |symbols| option(cells, symbols)))
        .collect();
    let rows = first_rows(order);
    meter.tally(
        rows.len(),
        || (),
        |(), piece, meter, found| {
            let (row, weight) = &rows[piece];
            let fitting = options.iter().filter(|&&((i, j, a), _)| i > 0 || row[j] == a);
            let covers = count_covers(
                &Vec::from_iter(fitting.map(|&(_, items)| items)),
                order * (order - 1) / 2,
                meter,
            )?;
            *found += family * weight * covers;
            Ok(())
        },
    )
}

/// One first row for each set of cycle lengths, and how many rows have those. Renaming the rows,
/// columns and symbols alike turns it into each of them.
fn first_rows(order: usize) -> Vec<(Vec<usize>, u128)> {
    let rows = permutations_where(order, |column, symbol| (symbol == column) == (column == 0));
    let mut by_lengths = BTreeMap::new();
    for row in rows {
        let row = Vec::from_iter(row.into_iter().map(usize::from));
        let length = |start| {
            std::iter::successors(Some(row[start]), |&at| (at != start).then(|| row[at])).count()
        };
        let mut lengths: Vec<_> = (0..order).map(length).collect();
        lengths.sort_unstable();
        by_lengths.entry(lengths).or_insert((row, 0)).1 += 1;
    }
    by_lengths.into_values().collect()
}

/// The ways to choose `missing` disjoint options. It branches on the item that the fewest cover.
fn count_covers(options: &[Items], missing: usize, meter: &mut Meter) -> Result<u128, Stop> {
    if missing == 0 {
        return Ok(1);
    }
    meter.spend(1 + options.len())?;
    let mut covering = [[0u16; 64]; 4];
    for items in options {
        for (counts, &word) in covering.iter_mut().zip(items) {
            ones(word).for_each(|item| counts[item] += 1);
        }
    }
    let reached = covering.as_flattened().iter().enumerate().filter(|&(_, &count)| count > 0);
    // Each option covers six items, so with fewer than that an item has no option left.
    let scarcest =
        reached.clone().min_by_key(|&(_, count)| count).filter(|_| reached.count() == 6 * missing);
    let Some((item, _)) = scarcest else { return Ok(0) };
    let mut covers = 0;
    for chosen in options.iter().filter(|items| items[item / 64] >> (item % 64) & 1 == 1) {
        let is_apart = |other: &&Items| {
            chosen.iter().zip(*other).fold(0, |shared, (a, b)| shared | a & b) == 0
        };
        covers += count_covers(
            &Vec::from_iter(options.iter().filter(is_apart).copied()),
            missing - 1,
            meter,
        )?;
    }
    Ok(covers)
}
