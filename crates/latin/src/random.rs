//! Uniformly random Latin squares, by the Markov chain of Jacobson and Matthews (1996).
//!
//! A square is a cube of zeros and ones with a single one on each line. A move adds and takes ones
//! at the corners of a small box. It may leave one corner at −1, and the next move starts there.

use quadrat_core::{Budget, Error, Meter, Series, StableRng, Stop, pick, require_order};

use crate::Square;
use crate::check::verify_now;

/// A square of this order takes some seconds.
pub const MAX_RANDOM_ORDER: usize = 1000;

/// Square `number`, from 0, of the series of `seed`. It is the same in every version.
pub fn random(order: usize, seed: u64, number: u64, budget: &Budget) -> Result<Square, Error> {
    require_order(order, 1..=MAX_RANDOM_ORDER, pick("draw at random", "sortear"))?;
    let mut rng = StableRng::new(Series::new(seed).lasting_seed(number, 0));
    let square = draw(order, &mut rng, &mut Meter::start(budget))?;
    verify_now(std::slice::from_ref(&square)).map(|()| square)
}

pub(crate) fn draw(order: usize, rng: &mut StableRng, meter: &mut Meter) -> Result<Square, Stop> {
    let mut cube = Cube::cyclic(order);
    // The chain is uniform only if it is counted in proper squares, not in moves. Between two of
    // them come about n moves, so each cell is changed some hundred times.
    for _ in 0..if order > 2 { 200 + 32 * order } else { 0 } {
        meter.spend(cube.move_to_next_square(rng))?;
    }
    let square = Square::of_digits(order, cube.symbols);
    Ok(shuffled(&[square], rng).swap_remove(0))
}

/// The squares with their rows and columns permuted alike, and each one's symbols permuted.
pub(crate) fn shuffled(squares: &[Square], rng: &mut StableRng) -> Vec<Square> {
    let order = squares[0].order();
    let (rows, columns) = (rng.permutation(order), rng.permutation(order));
    let shuffle = |square: &Square| {
        let (symbols, values) = (rng.permutation(order), square.cells.values());
        let value = |cell: usize| {
            symbols[usize::from(values[rows[cell / order] * order + columns[cell % order]])] as u16
        };
        Square::of_digits(order, (0..order * order).map(value).collect())
    };
    squares.iter().map(shuffle).collect()
}

/// Where the one is on each line of the cube. A line through the −1 has a second, which the move holds.
struct Cube {
    order: usize,
    /// By row and column.
    symbols: Vec<u16>,
    /// By row and symbol.
    columns: Vec<u16>,
    /// By column and symbol.
    rows: Vec<u16>,
}

impl Cube {
    fn cyclic(order: usize) -> Self {
        let table = |value: fn(usize, usize, usize) -> usize| {
            (0..order * order)
                .map(|at| (value(at / order, at % order, order) % order) as u16)
                .collect()
        };
        let difference = |line, symbol, order| symbol + order - line;
        Self {
            order,
            symbols: table(|row, column, _| row + column),
            columns: table(difference),
            rows: table(difference),
        }
    }

    /// Returns the number of moves.
    fn move_to_next_square(&mut self, rng: &mut StableRng) -> usize {
        let order = self.order;
        let at = |a: u16, b: u16| usize::from(a) * order + usize::from(b);
        let (mut row, mut column) = (rng.below(order) as u16, rng.below(order) as u16);
        let mut symbol = ((usize::from(self.symbols[at(row, column)]) + 1 + rng.below(order - 1))
            % order) as u16;
        // What each of the three lines through the corner keeps; its other one is the opposite corner.
        let mut kept = [row, column, symbol];
        let mut opposite = [
            self.rows[at(column, symbol)],
            self.columns[at(row, symbol)],
            self.symbols[at(row, column)],
        ];
        for moves in 1.. {
            let [far_row, far_column, far_symbol] = opposite;
            (
                self.rows[at(column, symbol)],
                self.columns[at(row, symbol)],
                self.symbols[at(row, column)],
            ) = kept.into();
            (self.symbols[at(row, far_column)], self.symbols[at(far_row, column)]) =
                (far_symbol, far_symbol);
            (self.columns[at(row, far_symbol)], self.columns[at(far_row, symbol)]) =
                (far_column, far_column);
            (self.rows[at(column, far_symbol)], self.rows[at(far_column, symbol)]) =
                (far_row, far_row);
            let old = [
                self.rows[at(far_column, far_symbol)],
                self.columns[at(far_row, far_symbol)],
                self.symbols[at(far_row, far_column)],
            ];
            let new = [row, column, symbol];
            if old[2] == far_symbol {
                (
                    self.rows[at(far_column, far_symbol)],
                    self.columns[at(far_row, far_symbol)],
                    self.symbols[at(far_row, far_column)],
                ) = new.into();
                return moves;
            }
            let coins = rng.bits();
            for axis in 0..3 {
                (kept[axis], opposite[axis]) = if coins >> axis & 1 == 1 {
                    (old[axis], new[axis])
                } else {
                    (new[axis], old[axis])
                };
            }
            (row, column, symbol) = (far_row, far_column, far_symbol);
        }
        0
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use super::*;

    #[test]
    fn all_squares_of_a_small_order_are_equally_likely() {
        for (order, squares) in [(2, 2), (3, 12), (4, 576)] {
            let mut seen = HashMap::<_, f64>::new();
            for number in 0..20 * squares {
                *seen
                    .entry(random(order, 7, number, &Budget::unlimited()).unwrap())
                    .or_default() += 1.0;
            }
            let chi_squared: f64 = seen.values().map(|times| (times - 20.0).powi(2) / 20.0).sum();
            assert_eq!(seen.len() as u64, squares);
            assert!(
                chi_squared < squares as f64 + 4.0 * (2.0 * squares as f64).sqrt(),
                "{chi_squared}"
            );
        }
    }

    #[test]
    fn a_seed_keeps_its_square_across_versions() {
        let square = |number| random(5, 2026, number, &Budget::unlimited()).unwrap().to_string();
        assert_eq!(
            [square(0), square(1)],
            [
                "5 2 4 3 1; 4 3 5 1 2; 1 5 3 2 4; 2 4 1 5 3; 3 1 2 4 5",
                "4 1 3 2 5; 1 3 4 5 2; 5 2 1 3 4; 2 4 5 1 3; 3 5 2 4 1"
            ]
        );
    }
}
