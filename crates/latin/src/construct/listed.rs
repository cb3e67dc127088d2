//! Published sets that are kept cell by cell.

use quadrat_core::say;

use super::planner::{Plan, Planner};
use super::published::records;

pub(super) fn propose(order: usize, _to_beat: usize, _planner: &Planner) -> Option<Plan> {
    // A cell is one digit of base 36.
    let record = (order <= 36).then(|| {
        records(include_str!("data/squares.txt")).find(|record| record.order() == order)
    })??;
    Some(Plan {
        squares: record.all("square").count(),
        description: say!(
            "{order} by a published set ({})",
            "{order} por um conjunto publicado ({})",
            record.source()
        ),
        ingredients: Vec::new(),
        build: Box::new(move |width, _, emit| {
            let digits = |square: &str| {
                square.chars().filter_map(|digit| Some(digit.to_digit(36)? as u16)).collect()
            };
            let squares: Vec<Vec<u16>> = record.all("square").take(width - 2).map(digits).collect();
            for cell in 0..order * order {
                let place = [cell / order, cell % order].map(|line| line as u16);
                emit(
                    &place
                        .into_iter()
                        .chain(squares.iter().map(|square| square[cell]))
                        .collect::<Vec<_>>(),
                );
            }
        }),
    })
}
