//! Completes a large square with few clues by matching the cells of each row to the symbols.
//!
//! Rows with clues go first. By Hall's theorem the rows without any can then always be filled, where
//! a search would have a million options to choose among.

use quadrat_core::bits::ones;
use quadrat_core::{Meter, StableRng, Stop};

use super::Choices;
use super::choices::augment;

/// Below this order the searches are as quick.
const MIN_ORDER: usize = 31;
const TRIES_PER_ROW: usize = 30;
/// The most rows that are undone when one has no matching.
const SETBACK: usize = 12;

/// The symbols of all cells, or `None` if this method does not find them, which proves nothing.
pub(super) fn complete(
    choices: &Choices,
    rng: &mut StableRng,
    meter: &mut Meter,
) -> Result<Option<Vec<u16>>, Stop> {
    let order = choices.order;
    if order < MIN_ORDER {
        return Ok(None);
    }
    let rows: Vec<_> = choices.cells.chunks(order).collect();
    let clues = |row: &[u128]| row.iter().filter(|symbols| symbols.is_power_of_two()).count();
    let mut turns: Vec<_> = (0..order).collect();
    turns.sort_by_cached_key(|&row| std::cmp::Reverse(clues(rows[row])));
    if clues(rows[turns[order - 1]]) > order / 8 {
        return Ok(None);
    }
    let (mut values, mut in_column) = (vec![0; order * order], vec![0u128; order]);
    let mut done = 0;
    for _ in 0..TRIES_PER_ROW * order {
        meter.spend(order)?;
        let edges: Vec<_> =
            rows[turns[done]].iter().zip(&in_column).map(|(open, used)| open & !used).collect();
        if let Some(columns) = matching(&edges, rng) {
            for (symbol, column) in columns.into_iter().enumerate() {
                values[turns[done] * order + column] = symbol as u16;
                in_column[column] |= 1 << symbol;
            }
            done += 1;
            if done == order {
                return Ok(Some(values));
            }
        } else {
            let back_to = done.saturating_sub(1 + rng.below(SETBACK));
            for &row in &turns[back_to..done] {
                in_column
                    .iter_mut()
                    .zip(&values[row * order..])
                    .for_each(|(used, symbol)| *used &= !(1 << symbol));
            }
            done = back_to;
        }
    }
    Ok(None)
}

/// The column of each symbol in a random perfect matching, if there is one.
fn matching(edges: &[u128], rng: &mut StableRng) -> Option<Vec<usize>> {
    let mut columns = vec![usize::MAX; edges.len()];
    let mut taken = 0;
    let mut left_over = Vec::new();
    for column in rng.permutation(edges.len()) {
        let free = edges[column] & !taken;
        match ones(free).nth(rng.below(free.count_ones().max(1) as usize)) {
            Some(symbol) => (columns[symbol], taken) = (column, taken | 1 << symbol),
            None => left_over.push(column),
        }
    }
    left_over
        .into_iter()
        .all(|column| augment(edges, column, &mut columns, &mut 0))
        .then_some(columns)
}
