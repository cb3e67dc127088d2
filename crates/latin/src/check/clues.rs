//! Rules that partly filled squares break already.

use std::collections::HashMap;

use quadrat_core::say;

use super::faults::repeats;
use super::{MAX_PROBLEMS, Problem, Rule};
use crate::Partial;

/// The symbols that are twice in a row or column of a partly filled square.
pub fn clashes(partial: &Partial) -> Vec<Problem> {
    repeats(&partial.cells, |&index| index, &partial.symbols, None).take(MAX_PROBLEMS).collect()
}

/// The same for several squares, and then the pairs that are in two cells of squares of one order.
pub fn clashes_in_set(squares: &[Partial]) -> Vec<Problem> {
    let mut problems = Vec::new();
    for (number, partial) in (1..).zip(squares) {
        problems.extend(repeats(&partial.cells, |&index| index, &partial.symbols, Some(number)));
    }
    for (later, second) in (1..).zip(squares) {
        for (earlier, first) in (1..later).zip(squares) {
            if first.order() != second.order() {
                continue;
            }
            let mut seen = HashMap::new();
            for (cell, a) in first.clues() {
                let Some(b) = second.cells[cell] else { continue };
                let Some(other) = seen.insert((a, b), cell) else { continue };
                let message = say!(
                    "squares {earlier} and {later} are not orthogonal: the pair ({},{}) is at {other} and at {cell}",
                    "os quadrados {earlier} e {later} não são ortogonais: o par ({},{}) está na {other} e na {cell}",
                    first.symbols.name(a),
                    second.symbols.name(b)
                );
                problems.push(Problem {
                    rule: Rule::Orthogonal,
                    squares: vec![earlier, later],
                    cells: vec![other, cell],
                    message,
                });
            }
        }
    }
    problems.truncate(MAX_PROBLEMS);
    problems
}
