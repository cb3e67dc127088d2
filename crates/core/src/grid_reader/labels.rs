//! Tables with labels above their columns or beside their rows, as pandas, R and spreadsheets
//! write them. Labels count up (`0 1 2`, `V1 V2 V3`, `A B C`), or are words that no cell has.

use std::borrow::Cow;
use std::collections::HashSet;

use super::fields::{Separator, value};
use super::table::{Reading, separators};
use super::{Expected, Fit, Labels, Row, TypedGrid};
use crate::{ReadError, pick, say};

fn both() -> &'static str {
    pick("the first row and column", "a primeira linha, com a primeira coluna,")
}

type Label<'a> = Option<Cow<'a, str>>;

/// A square table, or the square within it if its first row and column are labels. Their corner is
/// then empty, or a name that no other cell has.
pub(super) fn of_square<'a>(
    whole: TypedGrid<'a>,
    expected: Expected,
) -> Result<TypedGrid<'a>, ReadError> {
    if whole.order < 2 || whole.rows.len() != whole.order || whole.had_labels {
        return Ok(whole);
    }
    let are_labels = |whole| has_labels(whole) || is_cayley_table(whole);
    if !expected.labels.map_or_else(|| are_labels(&whole), |labels| labels == Labels::Drop) {
        let is_in_doubt = expected.labels.is_none()
            && may_have_index(&whole)
            && (expected.fit)(&whole) == Fit::Broken;
        return if is_in_doubt { Err(doubt(both(), &whole)) } else { Ok(whole) };
    }
    let mut inner = TypedGrid { order: whole.order - 1, skip: whole.skip + 1, ..whole.clone() };
    inner.rows.remove(0);
    settle(Some(whole), inner, both(), expected)
}

/// The first row and the first column, without their corner.
fn margins<'a>(grid: &'a TypedGrid) -> [Vec<Label<'a>>; 2] {
    let beside = (1..grid.order).map(|row| value(grid.fields(row).next()?));
    [grid.fields(0).skip(1).map(value).collect(), beside.collect()]
}

/// The table of an operation has its elements on both sides and in every cell, and its sign in the corner.
fn is_cayley_table(grid: &TypedGrid) -> bool {
    let [above, beside] = margins(grid);
    let elements: HashSet<_> = above.iter().flatten().collect();
    let is_element = |field| value(field).is_some_and(|name| elements.contains(&name));
    let is_number = |field: &str| value(field).is_some_and(|text| text.parse::<f64>().is_ok());
    grid.order > 2
        && above == beside
        && elements.len() == above.len()
        && !grid.fields(0).take(1).any(|corner| is_element(corner) || is_number(corner))
        && (1..grid.order).all(|row| grid.fields(row).all(is_element))
}

/// A table that was sorted or sliced has successive numbers on both sides, in any order.
fn may_have_index(grid: &TypedGrid) -> bool {
    let are_successive = |labels: Vec<Label>| {
        let numbers = labels.iter().map(|label| label.as_ref()?.parse::<u64>().ok());
        numbers.collect::<Option<Vec<_>>>().is_some_and(|mut numbers| {
            numbers.sort_unstable();
            numbers.windows(2).all(|pair| pair[1] - pair[0] == 1)
        })
    };
    grid.order > 3
        && grid.fields(0).next() == Some("")
        && margins(grid).into_iter().all(are_successive)
}

fn doubt(place: &str, whole: &TypedGrid) -> ReadError {
    let cause = say!(
        "{place} may be labels or belong to the square: give the option `labels: drop` or the option `labels: keep`",
        "{place} pode ter rótulos ou fazer parte do quadrado: use a opção `labels: drop` ou a opção `labels: keep`"
    );
    ReadError::new(cause).on_line(whole.line())
}

fn has_labels(grid: &TypedGrid) -> bool {
    let corner = grid.fields(0).next().unwrap_or_default();
    let is_empty = matches!(corner, "" | "\"\"");
    if grid.order < 3 || !is_empty && !value(corner).is_some_and(|name| is_word(&name)) {
        return false;
    }
    let [above, beside] = margins(grid);
    let cells = || (1..grid.order).flat_map(|row| grid.fields(row).skip(1));
    are_labels(&above, &beside, is_empty, cells) && (is_empty || cells().all(|cell| cell != corner))
}

/// Words on both sides need an empty corner, as all the cells of superimposed squares differ too.
fn are_labels<'a, I: Iterator<Item = &'a str>>(
    above: &[Label],
    beside: &[Label],
    has_empty_corner: bool,
    cells: impl Fn() -> I,
) -> bool {
    [(above, beside), (beside, above)].into_iter().all(|(labels, others)| {
        let words: HashSet<_> = labels.iter().flatten().filter(|label| is_word(label)).collect();
        first_in_count(labels).is_some()
            || words.len() == labels.len()
                && (has_empty_corner || first_in_count(others).is_some())
                && !others.iter().flatten().any(|other| words.contains(other))
                && !cells().filter_map(value).any(|cell| words.contains(&cell))
    })
}

/// The square in rows that are none because of their labels, or else their `plain` reading.
pub(super) fn of_rows<'a>(
    rows: &[Row<'a>],
    plain: Option<Vec<TypedGrid<'a>>>,
    expected: Expected,
) -> Reading<'a> {
    if rows.len() < 2 || expected.labels == Some(Labels::Keep) {
        return Ok(plain);
    }
    let mut separators = separators(&rows[..2], expected.format).into_iter();
    let Some((inner, place)) = separators.find_map(|separator| within(rows, separator, expected))
    else {
        return Ok(plain);
    };
    let plain = plain.and_then(|mut grids| grids.pop());
    settle(plain, inner, place, expected).map(|grid| Some(vec![grid]))
}

/// The square that is left without the labels, and where they are.
fn within<'a>(
    rows: &[Row<'a>],
    separator: Separator,
    expected: Expected,
) -> Option<(TypedGrid<'a>, &'static str)> {
    let fields = |row: &Row<'a>| separator.split(row.text);
    let heading = fields(&rows[0]).count();
    let width = fields(&rows[1]).count();
    let height = rows.len();
    let above = || fields(&rows[0]).map(value).collect::<Vec<_>>();
    let beside =
        |rows: &[Row<'a>]| rows.iter().map(|row| value(fields(row).next()?)).collect::<Vec<_>>();
    // On one side alone, only a count from 0 in a CSV file or numbered names are sure to be labels.
    let stand_alone = |labels: Vec<Label>| {
        first_in_count(&labels).is_some_and(|first| match first {
            "0" => !matches!(separator, Separator::Space | Separator::Nothing),
            _ => first.len() > 1,
        }) && !is_latin_rectangle(rows, separator)
    };
    let is_told = expected.labels.is_some();
    let (body, skip, place) = if heading + 1 == width && width == height {
        let cells = || rows[1..].iter().flat_map(|row| fields(row).skip(1));
        let is_sure = || {
            separator != Separator::Nothing
                && width > 2
                && are_labels(&above(), &beside(&rows[1..]), false, cells)
        };
        (is_told || is_sure()).then_some((&rows[1..], 1, both()))?
    } else if heading == width && width + 1 == height {
        (is_told || stand_alone(above())).then_some((
            &rows[1..],
            0,
            pick("the first row", "a primeira linha"),
        ))?
    } else if heading == width && width == height + 1 {
        (is_told || stand_alone(beside(rows))).then_some((
            rows,
            1,
            pick("the first column", "a primeira coluna"),
        ))?
    } else {
        return None;
    };
    let is_table = body.len() > 1 && body.iter().all(|row| fields(row).count() == width);
    is_table.then(|| (TypedGrid::new(body.len(), body, separator, skip), place))
}

/// Chooses between the `whole` table and the square within the labels at `place`.
fn settle<'a>(
    whole: Option<TypedGrid<'a>>,
    mut inner: TypedGrid<'a>,
    place: &str,
    expected: Expected,
) -> Result<TypedGrid<'a>, ReadError> {
    if expected.labels.is_none() {
        if let Some(whole) = whole {
            match (expected.fit)(&whole) {
                Fit::Broken => {}
                Fit::Partial if (expected.fit)(&inner) != Fit::Broken => {
                    return Err(doubt(place, &whole));
                }
                Fit::Partial | Fit::Full => return Ok(whole),
            }
        }
        let verb = if place == both() { "are" } else { "is" };
        inner.notes.push(say!(
            "{place} {verb} left out as labels",
            "{place} ficou de fora, por ser de rótulos"
        ));
    }
    Ok(TypedGrid { had_labels: true, ..inner })
}

/// The first of `labels`, if they count up from 0, 1, `a` or `A`. A number may follow a name.
fn first_in_count<'a>(labels: &'a [Label]) -> Option<&'a str> {
    let first = labels.first()?.as_deref()?;
    let (name, number) = first.split_at(first.trim_end_matches(['0', '1']).len());
    let label = |place: usize| match (first, number) {
        ("a" | "A", _) => first.chars().next().and_then(|a| (a..).nth(place)).map(String::from),
        (_, "0" | "1") if name.is_empty() || is_word(name) => {
            Some(format!("{name}{}", place + usize::from(number == "1")))
        }
        _ => None,
    };
    let counts_up = (0..)
        .zip(labels)
        .all(|(place, given)| given.is_some() && given.as_deref() == label(place).as_deref());
    counts_up.then_some(first)
}

/// Whether this is no number.
fn is_word(text: &str) -> bool {
    !text.trim_start_matches(['-', '−', '+', '.']).starts_with(char::is_numeric)
}

/// The first row or column of a Latin rectangle often counts up, too.
fn is_latin_rectangle(rows: &[Row], separator: Separator) -> bool {
    let mut symbols = HashSet::new();
    let mut in_columns = HashSet::new();
    let mut width = 0;
    rows.iter().all(|row| {
        let mut in_row = HashSet::new();
        let has_no_repeat = separator.split(row.text).enumerate().all(|(column, field)| {
            width = width.max(column + 1);
            value(field).is_none_or(|symbol| {
                symbols.insert(symbol.clone());
                in_row.insert(symbol.clone()) && in_columns.insert((column, symbol))
            })
        });
        has_no_repeat && symbols.len() <= width.max(rows.len())
    })
}
