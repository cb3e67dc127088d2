//! MiniZinc's data: the text has an array as `[| 1, 2 | 2, 1 |]` or `array2d(1..2, 1..2, [1, 2, 2, 1])`.

use super::rewritten::{Recognised, Rewritten, without_percent_comments};
use crate::{ReadError, line_ends, pick};

pub(super) fn read(text: &str) -> Recognised {
    let opening = ["[|", "array2d("].into_iter().find(|opening| text.contains(opening))?;
    let text = without_percent_comments(text);
    let mut pieces = text.split(opening);
    let mut line = 1 + line_ends(pieces.next()?);
    let array = |piece: &str| {
        let start = if opening == "[|" { 0 } else { piece.find('[').map_or(0, |at| at + 1) };
        let first_line = line + line_ends(&piece[..start]);
        line += line_ends(piece);
        let (body, _) = piece[start..].split_once(']').ok_or_else(|| {
            ReadError::new(pick("a bracket is not closed", "há um colchete que não se fecha"))
                .on_line(first_line)
        })?;
        Rewritten::between(body, "|", first_line, |row| {
            row.trim().trim_end_matches(',').replace("<>", "_")
        })
    };
    Some(pieces.map(array).collect())
}
