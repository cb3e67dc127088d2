//! A Latin rectangle, as the first rows or columns of a square.

use quadrat_core::{Located, padded_rectangles, say};

use super::{ReadOptions, partial_in};
use crate::{MAX_SEARCHED_ORDER, Partial, Symbols};

/// The square that `text` starts, if it has no blank, and each of its long sides has all the symbols.
/// Anything else that is not square is more likely a slip.
pub(super) fn read(text: &str, options: &ReadOptions) -> Option<Located<Partial>> {
    let mut readings = padded_rectangles(text, options.format, MAX_SEARCHED_ORDER).into_iter();
    readings.find_map(|(typed, [height, width])| {
        let partial = partial_in(&typed, options.symbols_for(&typed).ok()?).ok()?;
        let mut seen = vec![0u128; height.min(width)];
        for (cell, symbol) in partial.clues() {
            seen[if height < width { cell.row } else { cell.column }] |= 1 << symbol;
        }
        let order = partial.order();
        // Any few different words would pass for one row.
        let names: Vec<_> = partial.symbols().names().collect();
        if height == 1 && options.symbols.is_none() && Symbols::usual(&names, order).is_none() {
            return None;
        }
        let mut square = typed.locate(partial);
        square.notes.push(say!(
            "this {height}x{width} rectangle is read as the start of a square of order {order}",
            "este retângulo {height}x{width} foi lido como o começo de um quadrado de ordem {order}"
        ));
        (seen.iter().all(|symbols| symbols.count_ones() as usize == order)).then_some(square)
    })
}
