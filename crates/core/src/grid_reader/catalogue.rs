//! Catalogues, which have a square on each line: all its values in a row, or as in Brendan McKay's a
//! word for each of its rows.

use std::collections::HashSet;

use super::fields::Separator;
use super::limits::MAX_FIELD_BYTES;
use super::misfit::misfit;
use super::one_line::one_line;
use super::table::Reading;
use super::{Expected, Fit, GridFormat, Row, TypedGrid};
use crate::{ReadError, pick, say};

/// This many lines tell whether a text is a catalogue.
const SAMPLE: usize = 16;
/// Four values on a line are far more often a row than a square.
const MIN_ORDER: usize = 3;

/// A longer one is more likely a square with a character too few or too many.
const MAX_LONE_VALUE_LENGTH: usize = 6;

/// The square on one line. Four words of four characters may be its rows, or its cells.
pub(super) fn line<'a>(row: Row<'a>, expected: Expected) -> Reading<'a> {
    let by_values = one_line(row, expected.format)?;
    let is_recognised = expected.format.is_none_or(|format| format == GridFormat::Lines);
    let text = row.text.trim();
    let is_one_long_value = by_values.as_ref().is_some_and(|grids| grids[0].order == 1)
        && text.chars().count() > MAX_LONE_VALUE_LENGTH
        && text.len() <= MAX_FIELD_BYTES
        && !text.starts_with(['(', '"']);
    if is_recognised && is_one_long_value {
        let cause = say!(
            "a row of {} characters makes no square; if it is one value, give the option `from: spaces`",
            "uma linha de {} caracteres não forma um quadrado; se é um valor só, use a opção `from: spaces`",
            text.chars().count()
        );
        return Err(ReadError::new(cause).on_line(row.line));
    }
    let Some(mut by_words) = words_as_rows(row).filter(|_| is_recognised) else {
        return Ok(by_values);
    };
    let fits = |grid: &TypedGrid| (expected.fit)(grid) != Fit::Broken;
    if by_values.as_ref().is_some_and(|grids| fits(&grids[0])) {
        return Ok(by_values);
    }
    if !fits(&by_words) {
        let first_row: HashSet<_> = by_words.fields(0).take(by_words.order).collect();
        if by_words.order < MIN_ORDER || by_values.is_some() && first_row.len() < by_words.order {
            return Ok(by_values);
        }
        by_words.notes.push(
            pick("each word is read as a row", "cada palavra foi lida como uma linha").to_owned(),
        );
    }
    Ok(Some(vec![by_words]))
}

fn words_as_rows(row: Row<'_>) -> Option<TypedGrid<'_>> {
    let mut lengths =
        row.text.split_whitespace().map(|word| Separator::Nothing.split(word).count());
    let order = lengths.next().filter(|&order| order > 1)?;
    let is_square = lengths.all(|length| length == order)
        && row.text.split_whitespace().count() == order
        && Separator::Nothing.split(row.text).count() == order * order
        && !row.text.contains([',', ';', '/', '|', '"', '(']);
    is_square.then(|| TypedGrid::new(order, &[row], Separator::Nothing, 0))
}

/// A square for each line, whatever they hold.
pub(super) fn each_line<'a>(
    rows: &[Row<'a>],
    expected: Expected,
) -> Result<Vec<TypedGrid<'a>>, ReadError> {
    let mut grids = Vec::new();
    for &row in rows {
        let found = line(row, expected)?.filter(|grids| grids[0].order > 1);
        grids.extend(found.ok_or_else(|| misfit(&[row], expected.format))?);
    }
    Ok(grids)
}

/// The squares of a catalogue, or else the reading of the rows as a `whole`. Sixteen lines of sixteen
/// values can be both, and are one square unless that breaks the rules.
pub(super) fn or_whole<'a>(
    rows: &[Row<'a>],
    whole: Option<Vec<TypedGrid<'a>>>,
    expected: Expected,
) -> Reading<'a> {
    let Some(whole) = whole else {
        return is_catalogue(rows, Fit::Partial, expected)
            .then(|| each_line(rows, expected))
            .transpose();
    };
    let is_better = expected.format.is_none()
        && is_catalogue(rows, Fit::Full, expected)
        && (expected.fit)(&whole[0]) == Fit::Broken;
    if !is_better {
        return Ok(Some(whole));
    }
    let mut grids = each_line(rows, expected)?;
    grids[0].notes.push(
        pick("each line is read as a square of its own", "cada linha foi lida como um quadrado")
            .to_owned(),
    );
    Ok(Some(grids))
}

/// Whether half of the first lines are squares that fit. The rows of a larger square are not.
fn is_catalogue(rows: &[Row], least: Fit, expected: Expected) -> bool {
    let sample = &rows[..rows.len().min(SAMPLE)];
    let mut misfits = sample.iter().filter(|&&row| fit_of_line(row, expected) < least);
    misfits.nth(sample.len() / 2).is_none()
}

fn fit_of_line(row: Row, expected: Expected) -> Fit {
    match line(row, expected).ok().flatten().as_deref() {
        Some([grid]) if grid.order >= MIN_ORDER => (expected.fit)(grid),
        _ => Fit::Broken,
    }
}
