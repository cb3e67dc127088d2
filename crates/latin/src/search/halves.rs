//! Counts the transversals of one square by meeting in the middle.
//!
//! For each set of columns that the top half may use, the halves are searched apart, and a table of
//! sets of symbols pairs them up. That replaces a product of two searches by their sum.

use std::ops::RangeInclusive;

use quadrat_core::{Count, Meter};

use crate::Square;

/// Above order 20 the table outgrows the cache, and no count would finish anyway.
pub(super) const ORDERS: RangeInclusive<usize> = 4..=20;

pub(super) fn count(square: &Square, meter: &Meter) -> Count {
    let order = square.order();
    let as_bits = |row: &[u16]| {
        std::array::from_fn(|column| row.get(column).map_or(0, |&symbol| 1 << symbol))
    };
    let rows: Vec<[u32; 32]> = square.cells.rows().map(as_bits).collect();
    let (top, bottom) = rows.split_at(order / 2);
    let all = (1u32 << order) - 1;
    let column_sets: Vec<_> =
        (0..all).filter(|set| set.count_ones() as usize == top.len()).collect();
    let prepare = || (vec![0u32; 1 << order], Vec::new());
    meter.tally(column_sets.len(), prepare, |(halves, used), piece, meter, found| {
        let (mut pairs, mut steps) = (0u64, 1);
        each_half(top, column_sets[piece], 0, &mut |symbols| {
            halves[symbols as usize] += 1;
            used.push(symbols);
        });
        each_half(bottom, all ^ column_sets[piece], 0, &mut |symbols| {
            pairs += u64::from(halves[(all ^ symbols) as usize]);
            steps += 1;
        });
        used.drain(..).for_each(|symbols| halves[symbols as usize] = 0);
        *found += u128::from(pairs);
        meter.spend(steps)
    })
}

/// Visits the set of symbols of each partial transversal of two or more `rows` in `columns`.
fn each_half(rows: &[[u32; 32]], columns: u32, symbols: u32, visit: &mut impl FnMut(u32)) {
    let lowest = |set: u32| set.trailing_zeros() as usize % 32;
    if let [first, second] = rows {
        let (left, right) = (lowest(columns), lowest(columns & (columns - 1)));
        for (a, b) in [(first[left], second[right]), (first[right], second[left])] {
            if (symbols & (a | b)) | (a & b) == 0 {
                visit(symbols | a | b);
            }
        }
        return;
    }
    let mut untried = columns;
    while untried != 0 {
        let (column, symbol) = (untried & untried.wrapping_neg(), rows[0][lowest(untried)]);
        if symbols & symbol == 0 {
            each_half(&rows[1..], columns ^ column, symbols | symbol, visit);
        }
        untried ^= column;
    }
}
