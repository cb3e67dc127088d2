//! Each property by its definition, a row or two at a time.

use super::borders::{has_middle_numbers_inside, is_concentric};
use super::rows::Rows;
use crate::Property;
use crate::number::Exact;

/// The square's lines must be known to have one sum.
pub(super) fn has<R: Rows>(square: &R, property: Property, with_diagonals: bool) -> bool {
    let order = square.order();
    match property {
        Property::Normal => is_normal(square),
        Property::SemiMagic => true,
        Property::Associative => has_even_groups(
            square,
            |row| order - 1 - row,
            |values, other, at| values[at].clone() + &other[order - 1 - at],
        ),
        Property::Pandiagonal => is_pandiagonal(square),
        Property::MostPerfect => {
            order.is_multiple_of(2)
                && has_even_blocks(square)
                && has_even_groups(
                    square,
                    |row| (row + order / 2) % order,
                    |values, other, at| values[at].clone() + &other[(at + order / 2) % order],
                )
        }
        Property::Bimagic => has_equal_lines(square, 2, with_diagonals),
        Property::Trimagic => (2..=3).all(|power| has_equal_lines(square, power, with_diagonals)),
        Property::Concentric => is_concentric(square) && has_equal_lines(square, 1, true),
        Property::Bordered => {
            has(square, Property::Concentric, true) && has_middle_numbers_inside(square)
        }
        Property::Franklin => {
            order.is_multiple_of(2) && has_even_blocks(square) && has_franklins_lines(square)
        }
    }
}

/// Whether all 2x2 blocks have one sum, also those that wrap round the edges.
fn has_even_blocks<R: Rows>(square: &R) -> bool {
    let next = |at: usize| if at + 1 == square.order() { 0 } else { at + 1 };
    has_even_groups(square, next, |values, other, at| {
        values[at].clone() + &values[next(at)] + &other[at] + &other[next(at)]
    })
}

/// Whether the halves of rows and columns have one sum, and so have the bent diagonals. These are the
/// shapes <, >, ∧ and ∨, at every place and wrapping round.
fn has_franklins_lines<R: Rows>(square: &R) -> bool {
    let order = square.order();
    let mut values = Vec::new();
    let (half, zero) = (order / 2, R::Value::from(0));
    let from_edge = |line: usize| line.min(order - 1 - line);
    let (mut halves, mut bent) = (vec![zero.clone(); 4 * order], vec![zero; 4 * order]);
    let add = |sum: &mut R::Value, value: &R::Value| *sum = sum.clone() + value;
    for row in square.pass() {
        square.row(row, &mut values);
        for (column, value) in values.iter().enumerate() {
            add(&mut halves[2 * row + column / half], value);
            add(&mut halves[2 * (order + column) + row / half], value);
            let (down, across) = (from_edge(row), from_edge(column));
            let places = [column + down, column + order - down, row + across, row + order - across];
            (0..4).for_each(|shape| add(&mut bent[shape * order + places[shape] % order], value));
        }
    }
    are_equal(&halves) && are_equal(&bent)
}

pub(super) fn are_equal<T: Eq>(sums: &[T]) -> bool {
    sums.iter().all(|sum| *sum == sums[0])
}

pub(super) fn has_equal_lines<R: Rows>(square: &R, power: usize, with_diagonals: bool) -> bool {
    // Two rows nearly always tell, and the powers of a large square are slow.
    let order = square.order();
    let mut values = Vec::new();
    let first_rows = [0, order / 2].map(|row| {
        square.row(row, &mut values);
        values.iter().fold(R::Value::from(0), |sum, value| sum + &value.power(power))
    });
    are_equal(&first_rows)
        && are_equal(&line_sums(square, power)[..2 * order + 2 * usize::from(with_diagonals)])
}

/// In the order of [`Line::all`](crate::Line::all).
pub(super) fn line_sums<R: Rows>(square: &R, power: usize) -> Vec<R::Value> {
    let order = square.order();
    let mut values = Vec::new();
    let mut sums = vec![R::Value::from(0); 2 * order + 2];
    for row in square.pass() {
        square.row(row, &mut values);
        if power > 1 {
            values.iter_mut().for_each(|value| *value = value.power(power));
        }
        sums[row] = values.iter().fold(R::Value::from(0), |sum, value| sum + value);
        add_each(&mut sums[order..], &values);
        add_each(&mut sums[2 * order..], &[values[row].clone(), values[order - 1 - row].clone()]);
    }
    sums
}

fn add_each<T: Exact>(sums: &mut [T], values: &[T]) {
    sums.iter_mut().zip(values).for_each(|(sum, value)| *sum = sum.clone() + value);
}

pub(super) fn is_normal<R: Rows>(square: &R) -> bool {
    let cells = square.order().pow(2);
    let mut values = Vec::new();
    let mut seen = vec![0u64; cells / 64 + 1];
    for row in square.pass() {
        square.row(row, &mut values);
        for value in &values {
            let Some(index) = value.to_index().filter(|index| (1..=cells).contains(index)) else {
                return false;
            };
            seen[index / 64] |= 1 << (index % 64);
        }
    }
    seen.iter().map(|word| word.count_ones() as usize).sum::<usize>() == cells
}

fn is_pandiagonal<R: Rows>(square: &R) -> bool {
    let order = square.order();
    let mut values = Vec::new();
    let mut sums = vec![R::Value::from(0); 2 * order];
    for row in square.pass() {
        square.row(row, &mut values);
        values.rotate_left(row);
        add_each(&mut sums, &values);
        values.rotate_right(2 * row % order);
        add_each(&mut sums[order..], &values);
    }
    // Each direction's diagonals share the total, so equal ones have the magic sum.
    are_equal(&sums)
}

/// Whether `group` has one value for every column, with each row and its `partner`.
fn has_even_groups<R: Rows>(
    square: &R,
    partner: impl Fn(usize) -> usize,
    group: impl Fn(&[R::Value], &[R::Value], usize) -> R::Value,
) -> bool {
    let mut values = Vec::new();
    let mut other = Vec::new();
    let mut first = None;
    square.pass().all(|row| {
        square.row(row, &mut values);
        square.row(partner(row), &mut other);
        let first = first.get_or_insert_with(|| group(&values, &other, 0));
        (0..square.order()).all(|column| group(&values, &other, column) == *first)
    })
}
