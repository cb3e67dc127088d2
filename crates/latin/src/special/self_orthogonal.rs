//! Idempotent squares that are orthogonal to their transpose, at all orders but 2, 3 and 6.

use quadrat_core::{Cell, Grid};

use super::renaming::renamed_by;
use crate::construct::{Field, as_prime_power, numbers, records, stable_mols};

const WITHOUT: [usize; 3] = [2, 3, 6];

pub(super) fn self_orthogonal(order: usize) -> Option<Grid<u16>> {
    if WITHOUT.contains(&order) {
        return None;
    }
    linear(order)
        .or_else(|| bordered(order))
        .or_else(|| on_lines(order))
        .or_else(|| of_field(order))
        .or_else(|| product(order))
}

/// 2 · row − column, which is diagonal too.
fn linear(order: usize) -> Option<Grid<u16>> {
    let symbol = |cell: Cell| ((2 * cell.row + order - cell.column) % order) as u16;
    matches!(order % 6, 1 | 5).then(|| Grid::from_fn(order, order, symbol))
}

/// λ · row + (1 − λ) · column, for a λ other than 0, 1 and ½. It is diagonal too.
pub(super) fn of_field(order: usize) -> Option<Grid<u16>> {
    let (prime, exponent) = as_prime_power(order).filter(|_| order > 3)?;
    if prime > 3 {
        return linear(order);
    }
    // The number `prime` is the field's x, which lies outside the integers.
    let field = Field::new(prime, exponent);
    let rest = field.sum(1, field.negative(prime));
    let symbol = |cell: Cell| {
        field.sum(field.product(prime, cell.row), field.product(rest, cell.column)) as u16
    };
    Some(Grid::from_fn(order, order, symbol))
}

/// Each cell of one square is replaced by another.
fn product(order: usize) -> Option<Grid<u16>> {
    let divides =
        |&inner: &usize| order.is_multiple_of(inner) && ![inner, order / inner].contains(&6);
    let inner = (4..=order.isqrt()).find(divides)?;
    let (outer, small) = (self_orthogonal(order / inner)?, self_orthogonal(inner)?);
    Some(Grid::from_fn(order, order, |Cell { row, column }| {
        outer[Cell::new(row / inner, column / inner)] * inner as u16
            + small[Cell::new(row % inner, column % inner)]
    }))
}

/// The first g rows and columns are the shifts of `row` along the diagonal, with 1 added modulo g to
/// each symbol below g. So is the border, from the end of `row` and from `column`. Its corner is a
/// smaller square on the symbols from g up.
fn bordered(order: usize) -> Option<Grid<u16>> {
    let record =
        records(include_str!("data/borders.txt")).find(|record| record.order() == order)?;
    let [first_row, first_column] = ["row", "column"].map(|name| numbers(record.first(name)));
    let (size, corner) = (order - first_column.len(), self_orthogonal(first_column.len())?);
    let moved =
        |symbol: usize, by: usize| if symbol < size { (symbol + by) % size } else { symbol };
    let square = Grid::from_fn(order, order, |Cell { row, column }| {
        (match (row.checked_sub(size), column.checked_sub(size)) {
            (None, None) => moved(first_row[(column + size - row) % size], row),
            (None, Some(_)) => moved(first_row[column], row),
            (Some(row), None) => moved(first_column[row], column),
            (Some(row), Some(column)) => size + usize::from(corner[Cell::new(row, column)]),
        }) as u16
    });
    renamed_by(square, |line| Cell::new(line, line))
}

/// A smaller square on each line of a pairwise balanced design. That is a transversal design with four
/// groups of t points and a fifth of fewer, perhaps with one more point on all groups.
fn on_lines(order: usize) -> Option<Grid<u16>> {
    let fits = |&(t, shared): &(usize, usize)| {
        let fifth = order - 4 * t;
        (shared..=t + shared).contains(&fifth)
            && ![6, 10].contains(&t)
            && ![t + shared, fifth].iter().any(|size| WITHOUT.contains(size))
    };
    let (t, shared) = (4..=order / 4).rev().flat_map(|t| [(t, 0), (t, 1)]).find(fits)?;
    let mut square = Grid::filled(order, order, 0);
    let mut fill = |line: &[usize], small: &Grid<u16>| {
        for cell in small.cells() {
            square[Cell::new(line[cell.row], line[cell.column])] =
                line[usize::from(small[cell])] as u16;
        }
    };
    let group = self_orthogonal(t + shared)?;
    for start in (0..4 * t).step_by(t) {
        fill(&Vec::from_iter((start..start + t).chain(order - shared..order)), &group);
    }
    if order > 4 * t {
        fill(&Vec::from_iter(4 * t..order), &self_orthogonal(order - 4 * t)?);
    }
    let (three, on_blocks) = (stable_mols(t, 3).ok()?.squares, [of_field(4)?, linear(5)?]);
    for cell in three.first()?.cells.cells() {
        let [a, b, c] = [0, 1, 2].map(|number| usize::from(three[number].cells[cell]));
        let block = [cell.row, t + cell.column, 2 * t + a, 3 * t + b, 4 * t + c];
        fill(&block, &on_blocks[usize::from(block[4] < order - shared)]);
    }
    Some(square)
}
