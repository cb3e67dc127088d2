//! What a text may hold. Small pieces cost many times their size in memory, so there is a limit on
//! their number as well as on the size of a file.

use super::{Row, numbered_lines};
use crate::{ReadError, pick, say};

/// Lines, and likewise rows on one line or in brackets.
pub const MAX_LINES: usize = 1_000_000;
const MAX_GRIDS: usize = 100_000;
/// Room for a cell of some hundreds of superimposed squares.
pub(super) const MAX_FIELD_BYTES: usize = 5_000;

/// Refuses a text of more than [`MAX_LINES`].
pub fn require_few_lines(text: &str) -> Result<(), ReadError> {
    let has_more = text.len() > MAX_LINES && numbered_lines(text).nth(MAX_LINES).is_some();
    if has_more { Err(too_many(MAX_LINES, pick("lines", "linhas"))) } else { Ok(()) }
}

pub(super) fn require_few_grids(count: usize) -> Result<(), ReadError> {
    if count > MAX_GRIDS { Err(too_many(MAX_GRIDS, pick("squares", "quadrados"))) } else { Ok(()) }
}

/// The rows that start on `line`, unless there are more than [`MAX_LINES`].
pub(super) fn at_most_rows<'a>(
    rows: impl Iterator<Item = Row<'a>>,
    line: usize,
) -> Result<Vec<Row<'a>>, ReadError> {
    let rows: Vec<_> = rows.take(MAX_LINES + 1).collect();
    if rows.len() > MAX_LINES {
        Err(too_many(MAX_LINES, pick("rows", "linhas")).on_line(line))
    } else {
        Ok(rows)
    }
}

/// The refusal of a text with more than `limit` of some `things`.
pub fn too_many(limit: usize, things: &str) -> ReadError {
    ReadError::new(say!(
        "the text has more than {limit} {things}: split it",
        "o texto tem mais de {limit} {things}: divida-o"
    ))
}
