//! Squares of small positive integers, computed row by row, for where 1 to n² will not do.

use quadrat_core::StableRng;

use super::shuffle::Shuffle;
use crate::check::Rows;
use crate::formulas::Formula;

/// A base square, in which some cells may be raised by one amount.
#[derive(Clone, Debug)]
pub(super) struct Pattern {
    pub(super) base: Base,
    pub(super) raised: Option<(Cells, i64)>,
    pub(super) shuffle: Option<Shuffle>,
}

#[derive(Clone, Debug)]
pub(super) enum Base {
    /// The numbers 1 to n².
    Normal(Formula),
    /// Distinct numbers at an order 4k + 2 from 6: pandiagonal, and associative or else most-perfect.
    Alternating { order: usize, is_associative: bool },
    /// All ones, which has every property that repeats allow.
    Constant { order: usize },
}

/// Cells of which every line has equally many.
#[derive(Clone, Debug)]
pub(super) enum Cells {
    /// The largest numbers of a normal square, if it spreads them evenly.
    Largest { per_line: usize },
    /// A band that moves as a knight does. With a width of gcd(n, 6), broken diagonals are even too.
    Band { width: usize },
    /// The column in each row.
    Transversal(Vec<usize>),
}

impl Cells {
    /// One cell in each row and column, and from order 4 also in each diagonal.
    pub(super) fn transversal(order: usize) -> Self {
        let (mut columns, mut rng) = ((0..order).collect::<Vec<_>>(), StableRng::new(0));
        let meets_diagonals_once = |columns: &[usize]| {
            (0..order).filter(|&row| columns[row] == row).count() == 1
                && (0..order).filter(|&row| columns[row] == order - 1 - row).count() == 1
        };
        // About one permutation in seven does.
        while order >= 4 && !meets_diagonals_once(&columns) {
            rng.shuffle(&mut columns);
        }
        Self::Transversal(columns)
    }

    pub(super) fn per_line(&self) -> usize {
        match *self {
            Self::Largest { per_line } | Self::Band { width: per_line } => per_line,
            Self::Transversal(_) => 1,
        }
    }
}

impl Base {
    pub(super) fn name(&self) -> &'static str {
        match self {
            Self::Normal(formula) => formula.method.name(),
            Self::Alternating { .. } => "alternating",
            Self::Constant { .. } => "constant",
        }
    }

    pub(super) fn order(&self) -> usize {
        match *self {
            Self::Normal(Formula { order, .. })
            | Self::Alternating { order, .. }
            | Self::Constant { order } => order,
        }
    }

    /// The smallest number is 1, and the mean is half-way to this.
    pub(super) fn largest(&self) -> i64 {
        match self {
            Self::Normal(formula) => formula.order.pow(2) as i64,
            Self::Alternating { order, .. } => radix(*order).pow(2),
            Self::Constant { .. } => 1,
        }
    }

    pub(super) fn line_sum(&self) -> i64 {
        self.order() as i64 * (self.largest() + 1) / 2
    }
}

impl From<Base> for Pattern {
    fn from(base: Base) -> Self {
        Self { base, raised: None, shuffle: None }
    }
}

impl Rows for Pattern {
    type Value = i64;

    fn order(&self) -> usize {
        self.base.order()
    }

    fn row(&self, row: usize, values: &mut Vec<i64>) {
        let n = self.order();
        let row = self.shuffle.as_ref().map_or(row, |shuffle| shuffle.rows[row]);
        match self.base {
            Base::Normal(ref formula) => formula.row(row, values),
            Base::Alternating { is_associative, .. } => {
                values.clear();
                values.extend(alternating(n, is_associative, row));
            }
            Base::Constant { .. } => *values = vec![1; n],
        }
        match self.raised {
            Some((Cells::Largest { per_line }, gap)) => {
                let last_kept = (n * (n - per_line)) as i64;
                values
                    .iter_mut()
                    .filter(|value| **value > last_kept)
                    .for_each(|value| *value += gap);
            }
            Some((Cells::Band { width }, gap)) => {
                (0..width).for_each(|place| values[(2 * row + place) % n] += gap);
            }
            Some((Cells::Transversal(ref columns), gap)) => values[columns[row]] += gap,
            None => {}
        }
        if let Some(shuffle) = &self.shuffle {
            *values = shuffle.columns.iter().map(|&column| values[column]).collect();
        }
    }
}

/// Each number is the mean plus two signed digits. The high one goes by the row and changes sign
/// from column to column, and the low one the other way round. Half the order is odd, so a line and
/// its partner, which share a digit, give the other digit opposite signs.
fn alternating(n: usize, is_associative: bool, row: usize) -> impl Iterator<Item = i64> {
    let (half, radix) = (n / 2, radix(n));
    let part = move |along: usize, across: usize| {
        let partner = if is_associative { n - 1 - along } else { (along + half) % n };
        let digit = signed_digit(half, along.min(partner));
        if across.is_multiple_of(2) { digit } else { -digit }
    };
    (0..n)
        .map(move |column| (radix * radix + 1) / 2 + radix * part(row, column) + part(column, row))
}

fn radix(order: usize) -> i64 {
    2 * (order as i64 / 2 + i64::from(order % 8 == 2)) + 1
}

/// An odd `count` of digits, from 3, that differ in size and add up to 0.
fn signed_digit(count: usize, place: usize) -> i64 {
    let start: &[i64] = if count % 4 == 3 { &[1, 2, -3] } else { &[1, -2, 3, 4, -6] };
    start.get(place).copied().unwrap_or_else(|| {
        let further = place - start.len();
        let size = start[start.len() - 1].abs() + 1 + further as i64;
        if matches!(further % 4, 0 | 3) { size } else { -size }
    })
}
