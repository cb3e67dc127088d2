//! The balance of a crossover trial.

use std::collections::BTreeMap;

use quadrat_core::{Cell, Grid, say};

use super::problem::{Problem, Rule};
use crate::Symbols;

/// The first fault of a crossover trial. The others mostly follow from it. `cells` has a row
/// of treatments for each subject, and `subject` gives the number of a row.
pub(crate) fn imbalance(
    cells: &Grid<u16>,
    symbols: &Symbols,
    subject: impl Fn(usize) -> usize,
) -> Option<Problem> {
    let problem = |rule, cells, message| Some(Problem { rule, squares: vec![1], cells, message });
    for (row, sequence) in cells.rows().enumerate() {
        let mut periods = BTreeMap::new();
        for (period, &treatment) in sequence.iter().enumerate() {
            if let Some(earlier) = periods.insert(treatment, period) {
                let message = say!(
                    "subject {} gets {} twice, in periods {} and {}",
                    "o participante {} recebe {} duas vezes, nos períodos {} e {}",
                    subject(row),
                    symbols.name(treatment),
                    earlier + 1,
                    period + 1
                );
                return problem(
                    Rule::Row,
                    vec![Cell::new(row, earlier), Cell::new(row, period)],
                    message,
                );
            }
        }
    }
    let (order, subjects) = (cells.width(), cells.height());
    if symbols.len() != order {
        let message = say!(
            "there are {} treatments for {order} periods",
            "há {} tratamentos para {order} períodos",
            symbols.len()
        );
        return problem(Rule::Symbols, Vec::new(), message);
    }
    let (mut in_period, mut after) = (BTreeMap::<_, Vec<_>>::new(), BTreeMap::<_, Vec<_>>::new());
    for cell in cells.cells() {
        in_period.entry((cell.column, cells[cell])).or_default().push(cell);
        if let Some(before) = cell.column.checked_sub(1) {
            after.entry((cells[Cell::new(cell.row, before)], cells[cell])).or_default().push(cell);
        }
    }
    // The totals are fixed, so whatever is too rare makes something else too frequent.
    let is_too_frequent = |cells: &Vec<Cell>| cells.len() * order > subjects;
    let share = |cells: &[Cell]| {
        say!(
            "{} of the {subjects} subjects, where balance needs 1 in {order}",
            "{} dos {subjects} participantes, e o equilíbrio pede 1 em cada {order}",
            cells.len()
        )
    };
    if let Some(((period, treatment), cells)) =
        in_period.into_iter().find(|(_, cells)| is_too_frequent(cells))
    {
        let message = say!(
            "period {} gives {} to {}",
            "o período {} dá {} a {}",
            period + 1,
            symbols.name(treatment),
            share(&cells)
        );
        return problem(Rule::Column, cells, message);
    }
    let ((first, second), cells) = after.into_iter().find(|(_, cells)| is_too_frequent(cells))?;
    let message = say!(
        "treatment {} follows {} for {}",
        "o tratamento {} vem depois de {} para {}",
        symbols.name(second),
        symbols.name(first),
        share(&cells)
    );
    problem(Rule::CarryOver, cells, message)
}
