//! A line above a grid that gives its order: `4`, `4 4`, `4x4`, `order 4` or `N = 4`. In `4 4 2`, the
//! number of squares follows.

use super::Row;

/// Takes out each such line that stands right above as many rows as it says.
pub(super) fn take_out(blocks: &mut Vec<Vec<Row<'_>>>) {
    for index in 0..blocks.len() {
        let rows = match &blocks[index][..] {
            [_] => blocks.get(index + 1).map_or(&[][..], Vec::as_slice),
            block => &block[1..],
        };
        // Three numbers right above three rows may be a row too many. Above two rows of three they
        // are the first row.
        let has_three = |row: &Row| row.text.split_whitespace().count() == 3;
        let may_be_a_row = rows.len() == 3 || rows.len() == 2 && rows.iter().all(has_three);
        let may_count_squares = !may_be_a_row || blocks[index].len() == 1;
        if rows.len() > 1
            && order_in(blocks[index][0].text, may_count_squares) == Some(rows.len())
            && has_rows(rows)
        {
            blocks[index].remove(0);
        }
    }
    blocks.retain(|block| !block.is_empty());
}

/// Whether these are rows, and not single values below one another.
fn has_rows(rows: &[Row]) -> bool {
    rows.iter().all(|row| row.text.trim().chars().count() >= rows.len())
}

fn order_in(line: &str, may_count_squares: bool) -> Option<usize> {
    let line = line.trim().trim_end_matches([';', ',']).to_lowercase();
    let name = ["order", "size", "n"].into_iter().find(|name| line.starts_with(name));
    let size = line.split_once('=').map_or(&line[name.map_or(0, str::len)..], |(_, size)| size);
    let numbers = size.split(['x', '×', ' ', ':']).filter(|number| !number.is_empty()).take(4);
    match numbers.map(|number| number.parse().ok()).collect::<Option<Vec<usize>>>()?[..] {
        [order] => Some(order),
        [rows, columns] if rows == columns => Some(rows),
        [rows, columns, _] if rows == columns && may_count_squares => Some(rows),
        _ => None,
    }
}
