//! The refusal of rows that make no square.

use super::fields::Separator;
use super::one_line::{has_bare_slashes, rows_of_line};
use super::table::separators;
use super::{GridFormat, Row};
use crate::{Cell, ReadError, counted, pick, say};

/// Says what keeps the likeliest reading from being square.
pub(super) fn misfit(rows: &[Row], format: Option<GridFormat>) -> ReadError {
    if let [row] = rows {
        let parts = rows_of_line(*row).unwrap_or_default();
        if parts.len() > 1 && (row.text.contains(';') || has_bare_slashes(row.text)) {
            return misfit(&parts, format);
        }
    }
    let usable = separators(rows, format);
    let separator =
        if usable.contains(&Separator::Nothing) { Separator::Nothing } else { usable[0] };
    let widths: Vec<_> = rows.iter().map(|row| separator.split(row.text).count()).collect();
    let values = |count: usize| counted(count, pick(["value", "values"], ["valor", "valores"]));
    let usual = if widths.contains(&rows.len()) { rows.len() } else { widths[0] };
    match widths.iter().position(|&width| width != usual) {
        Some(index) => {
            let cell = Cell::new(index, usual.min(widths[index]));
            ReadError::new(say!("row {} has {} where others have {usual}, so column {} is {}; write a blank as .", "a linha {} tem {}, e as outras têm {usual}; logo a coluna {} {}; escreva . numa casa vazia",
                index + 1,
                values(widths[index]),
                cell.column + 1,
                if widths[index] < usual { pick("missing", "está faltando") } else { pick("one too many", "está sobrando") }
            ))
            .on_line(rows[index].line)
            .in_cell(cell)
        }
        None if rows.len() == 1 => ReadError::new(say!(
            "one row of {} makes no square: put ; between the rows",
            "uma só linha de {} não forma um quadrado: ponha ; entre as linhas",
            values(usual)
        ))
        .on_line(rows[0].line),
        None => ReadError::new(say!(
            "the grid has {} rows of {}, so it is not square; {}",
            "a grade tem {} linhas de {}, logo não é quadrada; {}",
            rows.len(),
            values(usual),
            advice(rows.len(), usual)
        ))
        .on_line(rows[0].line),
    }
}

fn advice(height: usize, width: usize) -> &'static str {
    if height == width + 1 {
        pick(
            "if its first row holds labels, give the option `labels: drop`",
            "se a primeira linha tem rótulos, use a opção `labels: drop`",
        )
    } else if width == height + 1 {
        pick(
            "if its first column holds labels, give the option `labels: drop`",
            "se a primeira coluna tem rótulos, use a opção `labels: drop`",
        )
    } else if width > 4 && width.isqrt().pow(2) == width && !height.is_multiple_of(width) {
        pick(
            "if each line is a square, give the option `from: lines`",
            "se cada linha é um quadrado, use a opção `from: lines`",
        )
    } else {
        pick(
            "between two squares leave an empty line",
            "entre dois quadrados, deixe uma linha em branco",
        )
    }
}
