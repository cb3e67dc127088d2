//! What the reader of a notation gives.

use crate::grid_reader::limits::{MAX_LINES, too_many};
use crate::grid_reader::lines::{Row, line_ends};
use crate::{ReadError, pick};

/// The tables of a text, or `None` if it is not in this notation.
pub(super) type Recognised = Option<Result<Vec<Rewritten>, ReadError>>;

/// One table as plain rows, each with the line that it came from.
#[derive(Default)]
pub(in crate::grid_reader) struct Rewritten(pub(super) Vec<(usize, String)>);

impl Rewritten {
    pub(in crate::grid_reader) fn rows(&self) -> Vec<Row<'_>> {
        self.0.iter().map(|(line, text)| Row { line: *line, text }).collect()
    }

    /// The rows between the `mark`s of `body`, which starts on `line`. Those that `rewrite` leaves
    /// empty are dropped.
    pub(super) fn between(
        body: &str,
        mark: &str,
        mut line: usize,
        rewrite: impl Fn(&str) -> String,
    ) -> Result<Self, ReadError> {
        let mut rows = Vec::new();
        for row in body.split(mark) {
            let (indent, text) = (&row[..row.len() - row.trim_start().len()], rewrite(row));
            if !text.is_empty() {
                rows.push((line + line_ends(indent), text));
            }
            if rows.len() > MAX_LINES {
                return Err(too_many(MAX_LINES, pick("rows", "linhas")).on_line(line));
            }
            line += line_ends(row);
        }
        Ok(Self(rows))
    }
}

/// `text` without its comments, which run from `%` to the end of a line. LaTeX's `\%` starts none.
pub(super) fn without_percent_comments(text: &str) -> String {
    let code = |line: &str| {
        let mut signs = line.match_indices('%').map(|(at, _)| at);
        signs.find(|&at| !line[..at].ends_with('\\')).unwrap_or(line.len())
    };
    crate::numbered_lines(text).flat_map(|(_, line)| [&line[..code(line)], "\n"]).collect()
}
