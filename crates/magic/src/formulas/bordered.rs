//! Bordered squares. Each border takes the least numbers that are left, and has their complements
//! across from them.

/// The number from 0 in a cell. Each `variant` rolls the sides of the borders by other amounts.
pub(super) fn number(order: usize, row: usize, column: usize, variant: u64) -> usize {
    let depth = row.min(column).min(order - 1 - row).min(order - 1 - column);
    let depth = if order.is_multiple_of(2) { depth.min(order / 2 - 2) } else { depth };
    let side = order - 2 * depth;
    let row = row - depth;
    let column = column - depth;
    let (outside, last) = ((order * order - side * side) / 2, side - 1);
    let is_end = |line: usize| line == 0 || line == last;
    let along = |line: usize, salt: u64| {
        let roll =
            variant.wrapping_mul(0x9e37_79b9_7f4a_7c15 ^ (2 * depth as u64 + salt) << 17) >> 40;
        (line - 1 + roll as usize) % (side - 2)
    };
    let signed = match side {
        1 => return outside,
        4 if matches!(row ^ column, 0 | 3) => return outside + 15 - (4 * row + column),
        4 => return outside + 4 * row + column,
        _ if is_end(row) && is_end(column) => corner(side, row != column),
        _ if is_end(row) => top(side, along(column, 0)),
        _ => left(side, along(row, 1)),
    };
    let is_across = if is_end(row) { row == last } else { column == last };
    let low = outside + signed.unsigned_abs() - 1;
    if (signed < 0) == is_across { low } else { order * order - 1 - low }
}

// Below, k stands for the k-th least number of the border, and −k for its complement.

fn corner(side: usize, is_right: bool) -> isize {
    match (side % 2, is_right) {
        (0, _) => 1 + isize::from(is_right),
        (_, false) => side as isize + 1,
        (_, true) => 1 - side as isize,
    }
}

/// At an odd side it has the even numbers and the middle one.
fn top(side: usize, place: usize) -> isize {
    let (half, at) = (side as isize / 2, place as isize);
    match side % 4 {
        0 => even_side(&[-3, -4, -5, -6, 7, 8], 0, place),
        2 => even_side(&[-3, -4, -5, 9], 0, place),
        _ if at < half - 1 => -2 * (at + 1),
        _ if at == half - 1 => 2 * half + 1,
        _ => 2 * at + 4,
    }
}

/// At an odd side it has the other odd numbers.
fn left(side: usize, place: usize) -> isize {
    let (half, at) = (side as isize / 2, place as isize);
    match side % 4 {
        0 => even_side(&[9, -10, -11, 12, -13, 14], 4, place),
        2 => even_side(&[6, -7, -8, 10], 4, place),
        _ if at < half => -(2 * at + 1),
        _ => 2 * at + 3,
    }
}

/// `start` balances the corners. After it come runs of four in the signs + − − +, which cancel. The top
/// and the left take those runs in turn.
fn even_side(start: &[isize], offset: usize, place: usize) -> isize {
    start.get(place).copied().unwrap_or_else(|| {
        let further = place - start.len();
        let size = (2 * start.len() + 3 + further / 4 * 8 + offset + further % 4) as isize;
        if matches!(further % 4, 0 | 3) { size } else { -size }
    })
}
