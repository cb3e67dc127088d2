//! What people call the shapes of blocks.

use quadrat_core::{Cell, say, spelt_out};

/// The name of a block with its article, if its shape has one: `a domino`, `an L`.
pub(super) fn name(cells: &[Cell]) -> Option<String> {
    let span =
        |of: fn(&Cell) -> usize| Some((cells.iter().map(of).min()?, cells.iter().map(of).max()?));
    let ((top, bottom), (left, right)) = (span(|cell| cell.row)?, span(|cell| cell.column)?);
    let height = bottom - top + 1;
    let width = right - left + 1;
    let size = cells.len();
    let count = spelt_out(size);
    let letter = |letter: &str, article: &str| match size {
        ..=4 => say!("{article} {letter}", "um {letter}"),
        _ => say!("{article} {letter} of {count}", "um {letter} de {count}"),
    };
    let in_row = |row: usize| cells.iter().filter(|cell| cell.row == row).count();
    let in_column = |column: usize| cells.iter().filter(|cell| cell.column == column).count();
    let row = (top..=bottom).find(|&row| in_row(row) == width);
    let column = (left..=right).find(|&column| in_column(column) == height);
    let ends = row.zip(column).map(|(row, column)| {
        usize::from(row == top || row == bottom) + usize::from(column == left || column == right)
    });
    let has_rim = |lines: usize, full: [usize; 2]| lines > 2 && full[0] == full[1];
    let is_cup = (row.is_some_and(|row| row == top || row == bottom)
        && has_rim(width, [in_column(left).min(in_column(right)), height])
        && size == width + 2 * (height - 1))
        || (column.is_some_and(|column| column == left || column == right)
            && has_rim(height, [in_row(top).min(in_row(bottom)), width])
            && size == height + 2 * (width - 1));
    Some(match (size, ends) {
        (1, _) => say!("one square", "um quadrado"),
        (2, _) => say!("a domino", "um dominó"),
        _ if height == 1 => say!("a row of {count}", "uma fila de {count}"),
        _ if width == 1 => say!("a column of {count}", "uma coluna de {count}"),
        _ if size == height * width => {
            say!("a {height}x{width} box", "um retângulo {height}x{width}")
        }
        (3, _) => say!("a small L", "um L pequeno"),
        (_, Some(ends)) if size == height + width - 1 => match ends {
            2 => letter("L", "an"),
            1 => letter("T", "a"),
            _ => say!("a cross of {count}", "uma cruz de {count}"),
        },
        (4, _) => say!("a zigzag", "um zigue-zague"),
        (5, _) if height * width == 6 && !is_cup => say!("a P of five", "um P de cinco"),
        _ if is_cup => letter("U", "a"),
        _ => return None,
    })
}

#[cfg(test)]
mod tests {

    use super::*;

    #[test]
    fn shapes_are_called_what_they_look_like() {
        let shapes = [
            ("o/o", Some("a domino")),
            ("ooo", Some("a row of three")),
            ("o/o/o/o", Some("a column of four")),
            ("oo/oo", Some("a 2x2 box")),
            (".o/oo", Some("a small L")),
            ("o../ooo", Some("an L")),
            ("ooo/.o.", Some("a T")),
            ("o../ooo/o..", Some("a T of five")),
            (".o./ooo/.o.", Some("a cross of five")),
            ("oo./.oo", Some("a zigzag")),
            ("o.o/ooo", Some("a U of five")),
            ("oo/o./oo", Some("a U of five")),
            ("oo/oo/o.", Some("a P of five")),
            ("oo./.oo/.o.", None),
        ];
        for (picture, expected) in shapes {
            let rows = picture.split('/').enumerate();
            let cells = rows.flat_map(|(row, text)| {
                text.match_indices('o').map(move |(column, _)| Cell::new(row + 3, column + 1))
            });
            let name = name(&Vec::from_iter(cells));
            assert_eq!(name.as_deref(), expected, "{picture}");
        }
    }
}
