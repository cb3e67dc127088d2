//! The test that every result must pass before it is returned.

use quadrat_core::CheckerVeto;

use super::definitions::{Rows, has, has_equal_lines};
use crate::task::Task;
use crate::{Property, Square};

/// Passes a square that is magic and has `properties`, or vetoes it.
pub(crate) fn verify<R: Rows>(square: &R, properties: &[Property]) -> Result<(), CheckerVeto> {
    let with_diagonals = !properties.contains(&Property::SemiMagic);
    if !has_equal_lines(square, 1, with_diagonals) {
        return Err(CheckerVeto::new("The lines have different sums."));
    }
    match properties.iter().find(|&&property| !has(square, property, with_diagonals)) {
        Some(property) => Err(CheckerVeto::new(format!("The square is not {}.", property.name()))),
        None => Ok(()),
    }
}

/// The same, and it must keep the clues and have the task's numbers and sum.
pub(crate) fn verify_answer(square: &Square, task: &Task) -> Result<(), CheckerVeto> {
    verify(square, &task.properties)?;
    let mut numbers = square.0.values().to_vec();
    let keeps_clues = task
        .partial
        .0
        .values()
        .iter()
        .zip(&numbers)
        .all(|(clue, number)| clue.as_ref().is_none_or(|clue| clue == number));
    let has_sum =
        task.sum.as_ref().is_none_or(|sum| *sum == numbers[..square.order()].iter().sum());
    numbers.sort_unstable();
    if keeps_clues && has_sum && task.set.as_ref().is_none_or(|set| *set == numbers) {
        return Ok(());
    }
    Err(CheckerVeto::new(
        "The square has other clues, other numbers or another sum than were asked for.",
    ))
}
