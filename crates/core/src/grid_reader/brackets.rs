//! Grids in square brackets, as JSON, NumPy, MATLAB and SageMath write them.

use super::fields::closing_quote;
use super::limits::at_most_rows;
use super::{MAX_LINES, Row, numbered_lines, prose, too_many};
use crate::{ReadError, pick};

/// A list of squares, a square, a row.
const MAX_DEPTH: usize = 3;

/// The offset and line of the first bracket, if it starts its line or follows `name =`, `name(` or a
/// prompt such as `Out[1]:`.
pub(super) fn start(text: &str) -> Option<(usize, usize)> {
    if !text.contains('[') {
        return None;
    }
    numbered_lines(text).filter(|(_, line)| !prose::is_comment(line)).find_map(|(number, line)| {
        let prompt =
            line.split_once("]:").filter(|(name, _)| name.starts_with(char::is_alphabetic));
        let line = prompt.map_or(line, |(_, rest)| rest);
        let (before, after) = line.split_once('[')?;
        let is_link_or_label =
            after.starts_with(char::is_alphabetic) && !after.contains([',', ';', ' ']);
        let opens = before.trim().is_empty() || before.trim_end().ends_with(['=', '(']);
        (opens && !is_link_or_label)
            .then(|| (line.as_ptr().addr() - text.as_ptr().addr() + before.len(), number))
    })
}

/// The rows in the innermost brackets, grouped by square. `text` starts on `line`.
pub(super) fn blocks(text: &str, mut line: usize) -> Result<Vec<Vec<Row<'_>>>, ReadError> {
    let bytes = text.as_bytes();
    let (mut blocks, mut rows) = (Vec::new(), Vec::new());
    // The place and line of the last opening bracket, while no other bracket has followed it.
    let mut innermost = None;
    let (mut depth, mut at, mut line_start, mut opened) = (0, 0, 0, 0);
    while let Some(&byte) = bytes.get(at) {
        let fault = |cause: &str| Err(ReadError::new(cause).on_line(line));
        match byte {
            b'\r' if bytes.get(at + 1) == Some(&b'\n') => {}
            b'\n' | b'\r' => {
                if depth == 0 && text[line_start..at].trim().is_empty() {
                    blocks.push(std::mem::take(&mut rows));
                }
                (line, line_start) = (line + 1, at + 1);
            }
            b'"' if depth > 0 => match closing_quote(&text[at..]) {
                Some(length) => at += length,
                None => {
                    return fault(pick(
                        "a quotation mark is not closed",
                        "há aspas que não se fecham",
                    ));
                }
            },
            b'[' if depth == MAX_DEPTH => {
                return fault(pick(
                    "the brackets are nested more than three deep",
                    "há mais de três níveis de colchetes",
                ));
            }
            b'[' if opened == MAX_LINES => {
                return Err(too_many(MAX_LINES, pick("rows", "linhas")).on_line(line));
            }
            b'[' => {
                opened += 1;
                if innermost.is_some_and(|(start, _)| !text[start..at].trim().is_empty()) {
                    return fault(pick(
                        "there are values before this row's opening bracket",
                        "há valores antes do colchete que abre esta linha",
                    ));
                }
                (depth, innermost) = (depth + 1, Some((at + 1, line)));
            }
            b'{' if depth > 0 => {
                return fault(pick(
                    "a list of objects is no grid: write a list of rows, as pandas does with orient=\"values\"",
                    "uma lista de objetos não é uma grade: escreva uma lista de linhas, como o pandas faz com orient=\"values\"",
                ));
            }
            b']' if depth == 0 => {
                return fault(pick(
                    "a bracket is closed that was not opened",
                    "fecha-se um colchete que não foi aberto",
                ));
            }
            b']' => {
                depth -= 1;
                let inner =
                    innermost.take().map(|(start, line)| Row { line, text: &text[start..at] });
                match inner {
                    Some(row) if row.text.trim().is_empty() => {}
                    Some(row) if depth > 0 || !row.text.contains([';', '\n', '\r']) => {
                        rows.push(row)
                    }
                    Some(matrix) => {
                        blocks.extend([std::mem::take(&mut rows), matlab_rows(matrix)?])
                    }
                    None => blocks.push(std::mem::take(&mut rows)),
                }
            }
            _ if innermost.is_some() || byte.is_ascii_whitespace() || b",;".contains(&byte) => {}
            _ if depth > 0
                || byte.is_ascii_digit() && starts_or_follows_row(&text[line_start..at]) =>
            {
                return fault(pick(
                    "there are values outside the brackets of any row",
                    "há valores fora dos colchetes das linhas",
                ));
            }
            _ => {}
        }
        at += 1;
    }
    if depth > 0 {
        return Err(ReadError::new(pick(
            "a bracket is not closed",
            "há um colchete que não se fecha",
        ))
        .on_line(line));
    }
    blocks.push(rows);
    blocks.retain(|block| !block.is_empty());
    Ok(blocks)
}

/// Whether a value after this much of its line stands where a row could.
fn starts_or_follows_row(before: &str) -> bool {
    before.trim_end().chars().next_back().is_none_or(|last| last == ']')
}

fn matlab_rows(matrix: Row<'_>) -> Result<Vec<Row<'_>>, ReadError> {
    let rows = numbered_lines(matrix.text)
        .flat_map(|(number, line)| {
            line.split(';').map(move |text| Row { line: matrix.line + number - 1, text })
        })
        .filter(|row| !row.text.trim().is_empty());
    at_most_rows(rows, matrix.line)
}
