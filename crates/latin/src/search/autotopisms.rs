//! The autotopisms of a set of squares: permutations of the rows and of the columns that only rename
//! the symbols. If an autotopism maps one transversal to another, the two are in equally many mates.

use quadrat_core::{Meter, Stop};
use rustc_hash::FxHashMap;

use super::cover::Cover;
use crate::Square;

/// The count is right with any subset of the autotopisms, so the search for them is kept short.
const STEPS: u64 = 2_000_000;
const UNKNOWN: u8 = u8::MAX;

/// A partial autotopism: the images of the rows, then of the columns, then of each square's symbols.
type Map = Vec<u8>;

/// For each transversal, its orbit representative: the first that the autotopisms found lead to it.
pub(super) fn representatives(
    squares: &[Square],
    cover: &Cover,
    meter: &mut Meter,
) -> Result<Vec<u32>, Stop> {
    let mut search = Search::new(squares);
    let nothing_known = vec![UNKNOWN; cover.order * (squares.len() + 2)];
    meter.within_steps(STEPS, |meter| search.extend(nothing_known, true, meter))?;
    let all = cover.all();
    let places: FxHashMap<_, _> =
        all.iter().map(|&transversal| (cover.cells(transversal), transversal)).collect();
    let order = cover.order;
    let mut firsts = all.clone();
    let mut image = vec![0; cover.order];
    for &first in &all {
        if firsts[first as usize] != first {
            continue;
        }
        let mut waiting = vec![first];
        while let Some(reached) = waiting.pop() {
            meter.spend(search.found.len())?;
            for map in &search.found {
                for (row, &cell) in cover.cells(reached).iter().enumerate() {
                    let (new_row, column) =
                        (usize::from(map[row]), usize::from(cell) - row * order);
                    image[new_row] = (new_row * order + usize::from(map[order + column])) as u16;
                }
                let is_new = |&&other: &&u32| firsts[other as usize] > first;
                if let Some(&other) = places.get(&image[..]).filter(is_new) {
                    firsts[other as usize] = first;
                    waiting.push(other);
                }
            }
        }
    }
    Ok(firsts)
}

struct Search<'a> {
    squares: &'a [Square],
    order: usize,
    /// For each row and symbol, the column in which the first square has that symbol.
    columns: Vec<u16>,
    /// For each column and symbol, the row in which the first square has that symbol.
    rows: Vec<u16>,
    found: Vec<Map>,
}

impl<'a> Search<'a> {
    fn new(squares: &'a [Square]) -> Self {
        let transposed = Square {
            cells: squares[0].cells.transformed(quadrat_core::Symmetry::Transpose),
            ..squares[0].clone()
        };
        let (columns, rows) = (squares[0].columns_by_symbol(), transposed.columns_by_symbol());
        Self { squares, order: squares[0].order(), columns, rows, found: Vec::new() }
    }

    /// Finds generators of the autotopisms that extend `map`, if that `is_identity` so far. Otherwise one
    /// is enough, as the others are that one after an autotopism that fixes more. True if it finds any.
    fn extend(&mut self, mut map: Map, is_identity: bool, meter: &mut Meter) -> Result<bool, Stop> {
        let order = self.order;
        meter.spend(order * order)?;
        if self.close(&mut map).is_none() {
            return Ok(false);
        }
        // Branch on the first row's image and then on the columns' images, which determine the rest.
        let Some(open) =
            std::iter::once(0).chain(order..2 * order).find(|&point| map[point] == UNKNOWN)
        else {
            self.found.push(map);
            return Ok(true);
        };
        for image in 0..order {
            let mut next = map.clone();
            let stays = is_identity && image == open % order;
            let fits = self.assign(&mut next, open / order, open % order, image).is_some();
            if fits && self.extend(next, stays, meter)? && !is_identity {
                return Ok(true);
            }
        }
        Ok(is_identity)
    }

    /// Adds all that `map` implies: the images of any two of a cell's row, column and symbol fix the
    /// image of the third. `None` on a contradiction.
    fn close(&self, map: &mut Map) -> Option<()> {
        let order = self.order;
        let mut is_growing = true;
        while std::mem::take(&mut is_growing) {
            for (row, column) in
                (0..order).flat_map(|row| (0..order).map(move |column| (row, column)))
            {
                let symbol = |square: &Square, row, column| {
                    usize::from(square.cells.values()[row * order + column])
                };
                let image = |point: usize| (map[point] != UNKNOWN).then(|| usize::from(map[point]));
                let (new_row, new_column) = match (
                    image(row),
                    image(order + column),
                    image(2 * order + symbol(&self.squares[0], row, column)),
                ) {
                    (Some(row), Some(column), _) => (row, column),
                    (Some(row), None, Some(symbol)) => {
                        (row, self.columns[row * order + symbol].into())
                    }
                    (None, Some(column), Some(symbol)) => {
                        (self.rows[column * order + symbol].into(), column)
                    }
                    _ => continue,
                };
                is_growing |=
                    self.assign(map, 0, row, new_row)? | self.assign(map, 1, column, new_column)?;
                for (axis, square) in (2..).zip(self.squares) {
                    is_growing |= self.assign(
                        map,
                        axis,
                        symbol(square, row, column),
                        symbol(square, new_row, new_column),
                    )?;
                }
            }
        }
        Some(())
    }

    /// Maps `from` to `to`, and says whether that is new. `None` if it would not be a permutation.
    fn assign(&self, map: &mut Map, axis: usize, from: usize, to: usize) -> Option<bool> {
        let images = &mut map[axis * self.order..][..self.order];
        if images[from] == to as u8 {
            return Some(false);
        }
        (images[from] == UNKNOWN && !images.contains(&(to as u8))).then(|| {
            images[from] = to as u8;
            true
        })
    }
}
