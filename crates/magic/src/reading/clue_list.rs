//! CSPLib's lists of clues: `n k`, and then k lines of `row column value`.

use quadrat_core::{Cell, Located, ReadError, numbered_lines, pick, say};

use crate::{Number, Partial};

/// `None` if the text does not start as CSPLib's form does.
pub(super) fn list_of_clues(text: &str) -> Option<Result<Located<Partial>, ReadError>> {
    let is_content = |(_, line): &(usize, &str)| {
        !line.trim().is_empty() && !line.trim_start().starts_with(['#', '%'])
    };
    let mut lines = numbered_lines(text.trim_start_matches('\u{feff}')).filter(is_content);
    let (first_line, header) = lines.next()?;
    let &[order, count] = &header
        .split_whitespace()
        .take(3)
        .map(|word| word.parse().ok())
        .collect::<Option<Vec<usize>>>()?[..]
    else {
        return None;
    };
    let lines: Vec<_> = lines.collect();
    let has_three = |(_, line): &&(usize, &str)| line.split_whitespace().count() == 3;
    // Two numbers above two rows of three are more likely a square with a value missing.
    let is_list = lines.len() == count
        || lines.len() > 2
            && 2 * lines.iter().filter(has_three).count() > lines.len()
            && order != 3;
    let starts_with_places = |(_, line): &(usize, &str)| {
        line.split_whitespace()
            .take(2)
            .all(|word| word.parse().is_ok_and(|place: usize| place <= order))
    };
    if !is_list || lines.len() == 2 && !lines.iter().all(starts_with_places) {
        return None;
    }
    let read = || {
        let mut partial = Partial::empty(order)
            .map_err(|error| ReadError::new(error.to_string()).on_line(first_line))?;
        if lines.len() != count {
            return Err(ReadError::new(say!(
                "{count} clues are announced, but {} follow",
                "foram anunciadas {count} pistas, mas vêm {}",
                lines.len()
            ))
            .on_line(first_line));
        }
        lines.iter().try_for_each(|&(line, text)| {
            add_clue(&mut partial, text).map_err(|error| error.on_line(line))
        })?;
        Ok(Located::new(first_line, partial))
    };
    Some(read())
}

fn add_clue(partial: &mut Partial, line: &str) -> Result<(), ReadError> {
    let order = partial.order();
    let &[row, column, value] = &line.split_whitespace().take(4).collect::<Vec<_>>()[..] else {
        return Err(ReadError::new(pick(
            "a clue must be a row, a column and a value",
            "uma pista deve ser uma linha, uma coluna e um valor",
        )));
    };
    let place = |word: &str| {
        let place = word.parse::<usize>().ok().filter(|place| (1..=order).contains(place));
        place.ok_or_else(|| {
            ReadError::new(say!(
                "\"{word}\" is no row or column from 1 to {order}",
                "\"{word}\" não é uma linha ou coluna de 1 a {order}"
            ))
        })
    };
    let (cell, value) = (Cell::new(place(row)? - 1, place(column)? - 1), value.parse::<Number>()?);
    match partial.0[cell].replace(value.clone()) {
        Some(earlier) if earlier != value => Err(ReadError::new(say!(
            "{cell} is given as {earlier} and as {value}",
            "a {cell} é dada como {earlier} e como {value}"
        ))
        .in_cell(cell)),
        _ => Ok(()),
    }
}
