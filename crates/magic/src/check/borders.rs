//! Concentric and bordered squares.

use super::rows::Rows;

/// How many borders are around a cell. The core of order 3 or 4 has none inside it.
fn depth(order: usize, row: usize, column: usize) -> usize {
    let from_edge = row.min(column).min(order - 1 - row).min(order - 1 - column);
    from_edge.min(order.saturating_sub(3) / 2)
}

/// A magic square stays magic without its border exactly if the two ends of each line across the
/// border have the same sum, which is then twice the mean.
pub(super) fn is_concentric<R: Rows>(square: &R) -> bool {
    let order = square.order();
    let mut values = Vec::new();
    let mut other = Vec::new();
    let core = depth(order, order / 2, order / 2);
    let whole = |count: usize| R::Value::from(count as i64);
    square.row(0, &mut values);
    let twice_the_sum = values.iter().fold(whole(0), |sum, value| sum + value + value);
    square.pass().all(|row| {
        square.row(row, &mut values);
        square.row(order - 1 - row, &mut other);
        (0..order).all(|column| {
            let ring = depth(order, row, column);
            let is_end = |line: usize| line == ring || line == order - 1 - ring;
            let far_row = if is_end(row) { &other } else { &values };
            let far_end = &far_row[if is_end(column) { order - 1 - column } else { column }];
            ring == core || (values[column].clone() + far_end) * &whole(order) == twice_the_sum
        })
    })
}

/// Whether no number of a border lies strictly between two numbers inside it.
pub(super) fn has_middle_numbers_inside<R: Rows>(square: &R) -> bool {
    let order = square.order();
    let mut values = Vec::new();
    let core = depth(order, order / 2, order / 2);
    // The least and the greatest number at each depth, and then at that depth or deeper.
    let mut ranges: Vec<Option<[R::Value; 2]>> = vec![None; core + 1];
    let widen = |range: &mut Option<[R::Value; 2]>, value: &R::Value| {
        let [least, greatest] = range.get_or_insert_with(|| [value.clone(), value.clone()]);
        if *value < *least {
            *least = value.clone();
        } else if *value > *greatest {
            *greatest = value.clone();
        }
    };
    for row in square.pass() {
        square.row(row, &mut values);
        (0..order)
            .for_each(|column| widen(&mut ranges[depth(order, row, column)], &values[column]));
    }
    for ring in (0..core).rev() {
        ranges[ring + 1].clone().iter().flatten().for_each(|end| widen(&mut ranges[ring], end));
    }
    square.pass().all(|row| {
        square.row(row, &mut values);
        values.iter().enumerate().all(|(column, value)| {
            let inner = ranges.get(depth(order, row, column) + 1).and_then(Option::as_ref);
            inner.is_none_or(|[least, greatest]| value <= least || value >= greatest)
        })
    })
}

#[cfg(test)]
mod tests {
    use quadrat_core::{Budget, Cell, Grid, StableRng};

    use crate::Property::{Bordered, Concentric};
    use crate::{Method, Recipe, Square, check, make};

    fn inner(square: &Square) -> Square {
        let side = square.order() - 2;
        Square(Grid::from_fn(side, side, |at| {
            square.0[Cell::new(at.row + 1, at.column + 1)].clone()
        }))
    }

    /// Whether it is concentric and whether it is bordered, by taking one border off after another.
    fn by_definition(square: &Square) -> [bool; 2] {
        if square.order() < 5 {
            return [check(square).magic; 2];
        }
        let [mut all, mut inside] =
            [square, &inner(square)].map(|square| square.0.values().to_vec());
        all.sort();
        inside.sort();
        let has_middle = all[(all.len() - inside.len()) / 2..].starts_with(&inside);
        let [is_concentric, is_bordered] =
            by_definition(&inner(square)).map(|holds| holds && check(square).magic);
        [is_concentric, is_bordered && has_middle]
    }

    #[test]
    fn the_checker_agrees_with_the_definitions() {
        let (mut rng, mut seen) = (StableRng::new(1), std::collections::BTreeSet::new());
        for round in 0..600 {
            let order = 5 + round % 6;
            let recipe = Recipe { method: Some(Method::Bordered), ..Recipe::new(order) };
            let mut square =
                make(&recipe, &Budget::unlimited()).unwrap().square.unwrap().to_square();
            // This keeps all sums of the square, and of the inner squares that hold all four cells or none.
            let [top, bottom, left, right] = [(); 4].map(|()| rng.below(order));
            let amount = rng.below(20) as i64;
            for (row, column, sign) in
                [(top, left, 1), (top, right, -1), (bottom, left, -1), (bottom, right, 1)]
            {
                let cell = &mut square.0[Cell::new(row, column)];
                *cell = &*cell + &(sign * amount).into();
            }
            let named =
                [Concentric, Bordered].map(|kind| check(&square).properties.contains(&kind));
            assert_eq!(named, by_definition(&square), "{square}");
            seen.insert(named);
        }
        assert_eq!(seen.len(), 3);
    }
}
