//! Ian Wanless's catalogues: the first line gives the numbers of rows, columns and squares, and a
//! row of single characters follows. A backtick is a blank.

use super::rewritten::{Recognised, Rewritten};
use crate::{ReadError, numbered_lines, say};

pub(super) fn read(text: &str) -> Recognised {
    let mut lines = numbered_lines(text)
        .map(|(line, text)| (line, text.trim()))
        .filter(|(_, text)| !text.is_empty())
        .peekable();
    let mut order = order_in(lines.next()?.1)?;
    let (_, first) = lines.peek()?;
    if first.chars().count() != order || first.contains([' ', '\t', ',', ';']) {
        return None;
    }
    let (mut squares, mut rows) = (Vec::new(), Vec::new());
    for (line, text) in lines {
        match order_in(text) {
            Some(_) if !rows.is_empty() => break,
            Some(next) => order = next,
            None => rows.push((line, text.replace('`', "."))),
        }
        if rows.len() == order {
            squares.push(Rewritten(std::mem::take(&mut rows)));
        }
    }
    Some(match rows.first() {
        None => Ok(squares),
        Some((line, _)) => {
            let cause = say!(
                "this square has {} of its {order} rows",
                "este quadrado tem {} das suas {order} linhas",
                rows.len()
            );
            Err(ReadError::new(cause).on_line(*line))
        }
    })
}

fn order_in(header: &str) -> Option<usize> {
    let numbers = header.split_whitespace().take(4).map(|word| word.parse().ok());
    match numbers.collect::<Option<Vec<usize>>>()?[..] {
        [rows, columns, _] if rows == columns && rows > 1 => Some(rows),
        _ => None,
    }
}
