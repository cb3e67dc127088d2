//! The balance of a Youden square.

use std::collections::BTreeMap;

use quadrat_core::{Cell, Grid, pick, say};

use super::problem::{MAX_PROBLEMS, Problem, Rule};
use crate::Symbols;

/// The repeats in the rows and columns of `cells`, or else a pair of treatments that meets too often.
pub(crate) fn faults_of_youden(cells: &Grid<u16>, symbols: &Symbols) -> Vec<Problem> {
    let problem = |rule, cells, message| Problem { rule, squares: vec![1], cells, message };
    let (order, width) = (cells.height(), cells.width());
    let mut places = BTreeMap::<_, Vec<_>>::new();
    for cell in cells.cells() {
        places.entry((true, cell.row, cells[cell])).or_default().push(cell);
        places.entry((false, cell.column, cells[cell])).or_default().push(cell);
    }
    let repeats = places.into_iter().filter(|(_, cells)| cells.len() > 1).take(MAX_PROBLEMS);
    let mut problems = Vec::from_iter(repeats.map(|((is_row, line, treatment), cells)| {
        let (rule, word) = if is_row {
            (Rule::Row, pick("row", "linha"))
        } else {
            (Rule::Column, pick("column", "coluna"))
        };
        let number = line + 1;
        let name = symbols.name(treatment);
        let times = cells.len();
        let message = say!(
            "{word} {number} has {name} {times} times",
            "a {word} {number} tem {name} {times} vezes"
        );
        problem(rule, cells, message)
    }));
    let mut plots_of = vec![Vec::new(); symbols.len()];
    cells.cells().for_each(|cell| plots_of[usize::from(cells[cell])].push(cell));
    // The rarest name is most likely a slip of the pen.
    let rarest = (0..).zip(&plots_of).min_by_key(|(_, plots)| plots.len());
    if let Some((treatment, plots)) = rarest.filter(|_| symbols.len() > order) {
        let message = say!(
            "there are {} treatments for {order} rows; the rarest is \"{}\", at {}",
            "há {} tratamentos para {order} linhas; o mais raro é \"{}\", na {}",
            symbols.len(),
            symbols.name(treatment),
            plots[0]
        );
        problems.push(problem(Rule::Symbols, plots.clone(), message));
    }
    if !problems.is_empty() {
        return problems;
    }
    // The totals are fixed, so a pair that is too rare makes another too frequent.
    for (first, plots) in (0..).zip(&plots_of) {
        let mut mates = BTreeMap::<_, Vec<_>>::new();
        for cell in
            plots.iter().flat_map(|plot| (0..width).map(move |column| Cell::new(plot.row, column)))
        {
            mates.entry(cells[cell]).or_default().push(cell);
        }
        let pairs = width * (width - 1);
        let is_too_frequent =
            |(second, met): &(u16, Vec<Cell>)| *second != first && met.len() * (order - 1) > pairs;
        if let Some((second, met)) = mates.into_iter().find(is_too_frequent) {
            let due = if pairs.is_multiple_of(order - 1) {
                (pairs / (order - 1)).to_string()
            } else {
                format!("{pairs}/{}", order - 1)
            };
            let message = say!(
                "treatments {} and {} share {} of the rows, where balance needs {due}",
                "os tratamentos {} e {} dividem {} das linhas, e o equilíbrio pede {due}",
                symbols.name(first),
                symbols.name(second),
                met.len()
            );
            return vec![problem(Rule::Balance, met, message)];
        }
    }
    Vec::new()
}
