//! The steps of the greedy method in words, a sentence for each row.

use quadrat_core::{Cell, all_of, say};
use quadrat_latin::{Cause, Greedy, Placement};

use crate::cell_labels;
use crate::paragraphs::wrapped;
use crate::squares::as_field;

/// A symbol's name, which a finished square may have been given. Both count from 1.
pub(crate) fn name_of(greedy: &Greedy, square: usize, symbol: usize) -> String {
    let named = greedy
        .set
        .squares
        .get(square - 1)
        .and_then(|square| square.symbols().names().nth(symbol - 1));
    named.map_or(symbol.to_string(), |name| as_field(name).into_owned())
}

/// The pair that would repeat, with the earlier square's symbol first.
pub(crate) fn pair_of(
    greedy: &Greedy,
    step: &Placement,
    (square, symbol): (usize, usize),
) -> String {
    format!("({}, {})", name_of(greedy, square, symbol), name_of(greedy, step.square, step.symbol))
}

pub(crate) fn heading_of(greedy: &Greedy, step: &Placement) -> String {
    let name = name_of(greedy, step.square, step.symbol);
    say!("Square {}, symbol {name}", "Quadrado {}, símbolo {name}", step.square)
}

/// For each row that the symbol came to: the cells that it refused and why, and the one that it took.
pub(crate) fn rows_of(greedy: &Greedy, step: &Placement) -> Vec<String> {
    let name = name_of(greedy, step.square, step.symbol);
    let sentence = |row: usize| {
        let (mut parts, mut after) = (Vec::new(), Vec::new());
        for refusal in step.refused.iter().filter(|refusal| refusal.cell.row == row) {
            let (column, earlier): (_, Cell) = (refusal.cell.column + 1, refusal.earlier);
            match refusal.cause {
                Cause::Column => parts.push(say!(
                    "column {column} has its {name}",
                    "a coluna {column} já tem o {name}"
                )),
                Cause::Pair { square, symbol } => parts.push(say!(
                    "column {column} would repeat the pair {} with square {square}, from row {}",
                    "a coluna {column} repetiria o par {} com o quadrado {square}, da linha {}",
                    pair_of(greedy, step, (square, symbol)),
                    earlier.row + 1
                )),
                _ => after.push(column),
            }
        }
        parts.push(match step.cells.get(row).map(|cell| cell.column + 1) {
            Some(column) => {
                say!("{name} goes in column {column}", "o {name} vai na coluna {column}")
            }
            None => say!("no cell is left", "não resta nenhuma casa"),
        });
        let rest = match after.len() {
            0 => String::new(),
            1 => say!(
                " The row then refuses column {}.",
                " A linha recusa então a coluna {}.",
                after[0]
            ),
            _ => say!(
                " The row then refuses columns {}.",
                " A linha recusa então as colunas {}.",
                all_of(after)
            ),
        };
        say!("Row {}: {}.{rest}", "Linha {}: {}.{rest}", row + 1, parts.join("; "))
    };
    (0..greedy.set.order.min(step.cells.len() + 1)).map(sentence).collect()
}

/// Each symbol with its cells, and below it its rows where the refusals are known.
pub(crate) fn describe_steps(greedy: &Greedy, columns: usize) -> String {
    let mut text = String::new();
    for step in &greedy.steps {
        let cells = match &step.cells[..] {
            [] => say!("nowhere", "em lugar nenhum"),
            cells => cell_labels(cells),
        };
        let gap = if step.symbol == 1 { "\n" } else { "" };
        text += &format!("{gap}{}: {cells}.\n", heading_of(greedy, step));
        if greedy.set.order <= quadrat_latin::MAX_ORDER_WITH_REFUSALS {
            text.extend(rows_of(greedy, step).iter().map(|row| wrapped("  ", row, columns)));
        }
    }
    text
}
