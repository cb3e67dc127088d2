//! Square grids as people type, paste and save them. This finds the fields; what a field means is
//! for each subject to say.

mod brackets;
mod catalogue;
mod expected;
mod fields;
mod format;
mod json;
mod labels;
mod limits;
mod lines;
mod misfit;
mod nested_lists;
mod notations;
mod one_line;
mod order_line;
mod pieces;
mod plain;
mod prose;
mod rectangle;
mod settings;
mod shape;
mod table;
#[cfg(test)]
mod tests;
mod typed_grid;

use std::borrow::Cow;

pub use expected::{Expected, Fit};
pub use fields::{composed, is_blank, is_word_for_blank, split_list, unquoted};
pub use format::{GridFormat, Labels};
use limits::require_few_grids;
pub use limits::{MAX_LINES, require_few_lines, too_many};
use lines::Row;
pub use lines::{Located, is_fence, line_ends, numbered_lines, unfenced};
use notations::Rewritten;
pub use pieces::{Cutter, Piece};
pub use rectangle::padded_rectangles;
pub use settings::setting_line;
pub use typed_grid::TypedGrid;

use crate::{ReadError, pick, say};

/// Finds every grid in `text`, and at least one.
pub fn find_grids<'a>(text: &'a str, expected: Expected) -> Result<Vec<TypedGrid<'a>>, ReadError> {
    let text = unfenced(text).trim_start_matches('\u{feff}');
    require_few_lines(text)?;
    let grids = match composed(text) {
        Cow::Borrowed(text) => in_any_notation(text, expected)?,
        Cow::Owned(text) => owned(in_any_notation(&text, expected)?),
    };
    require_few_grids(grids.len())?;
    let grids = grids.into_iter().map(|grid| labels::of_square(grid, expected));
    let (grids, max_order) = (grids.collect::<Result<Vec<_>, _>>()?, expected.max_order);
    if let Some(grid) = grids.iter().find(|grid| grid.order > max_order) {
        let cause = say!(
            "the grid has {} rows, and the limit is {max_order}",
            "a grade tem {} linhas, e o limite é {max_order}",
            grid.order
        );
        return Err(ReadError::new(cause).on_line(grid.line()));
    }
    if grids.is_empty() {
        return Err(ReadError::new(pick(
            "there is no grid here: give rows of values, such as 1 2; 2 1",
            "não há grade aqui: escreva linhas de valores, como 1 2; 2 1",
        )));
    }
    Ok(grids)
}

fn in_any_notation<'a>(text: &'a str, expected: Expected) -> Result<Vec<TypedGrid<'a>>, ReadError> {
    if text.trim_start().starts_with('{') && !nested_lists::opens_twice(text, '{') {
        return in_json(text, expected);
    }
    if let Some(start) = json::later_start(text) {
        return among_words(text, start, expected);
    }
    let mut grids = outside_json(text, expected)?;
    settings::hand_out(text, &mut grids);
    Ok(grids)
}

fn in_json<'a>(text: &'a str, expected: Expected) -> Result<Vec<TypedGrid<'a>>, ReadError> {
    // In JSON, 1010 is one number, and not four cells.
    let expected = Expected { format: expected.format.or(Some(GridFormat::Commas)), ..expected };
    let mut grids = Vec::new();
    for (index, json::Object { blocks, settings }) in json::objects(text)?.into_iter().enumerate() {
        let of_object =
            |grid| TypedGrid { settings: settings.clone(), json_object: Some(index), ..grid };
        grids.extend(grids_of(&blocks, expected)?.into_iter().map(of_object));
    }
    Ok(grids)
}

/// JSON that begins at `start`, with code fences, comments or words round it.
fn among_words<'a>(
    text: &'a str,
    start: usize,
    expected: Expected,
) -> Result<Vec<TypedGrid<'a>>, ReadError> {
    let end = text[start..].rfind('}').map_or(text.len(), |brace| start + brace + 1);
    let lines = line_ends(&text[..start]) + 1..=line_ends(&text[..end]) + 1;
    let mut json = String::new();
    for (number, line) in numbered_lines(text).take(*lines.end()) {
        json.extend([
            if lines.contains(&number) && !prose::is_comment(line) { line } else { "" },
            "\n",
        ]);
    }
    let mut grids = owned(in_json(json.trim_end(), expected)?);
    let mut around = plain::blocks(text);
    around.iter_mut().for_each(|block| block.retain(|row| !lines.contains(&row.line)));
    if let Some(block) =
        around.iter().find(|block| !block.is_empty() && !prose::is_paragraph(block))
    {
        let cause = pick(
            "these values stand beside JSON: give them apart",
            "estes valores estão ao lado de um JSON: dê-os separadamente",
        );
        return Err(ReadError::new(cause).on_line(block[0].line));
    }
    if let Some(first) = grids.first_mut() {
        first.notes.splice(..0, around.iter().filter_map(|block| prose::left_out(block)));
    }
    Ok(grids)
}

fn outside_json<'a>(text: &'a str, expected: Expected) -> Result<Vec<TypedGrid<'a>>, ReadError> {
    if let Some(mut grids) = written_by_a_program(text, expected)? {
        let last_line = grids.last().map_or(0, TypedGrid::last_line);
        if let Some(first) = grids.first_mut() {
            let notes = prose::left_out_around(text, first.line()..=last_line);
            first.notes.splice(..0, notes);
        }
        return Ok(grids);
    }
    let mut blocks = plain::blocks(text);
    order_line::take_out(&mut blocks);
    let notes = prose::take_paragraphs(&mut blocks);
    let mut grids = grids_of(&blocks, expected)?;
    if let Some(first) = grids.first_mut() {
        first.notes.splice(..0, notes);
    }
    Ok(grids)
}

fn written_by_a_program<'a>(text: &'a str, expected: Expected) -> table::Reading<'a> {
    if let Some((tables, format)) = notations::rewrite(text) {
        let tables = tables?;
        let blocks: Vec<_> =
            tables.iter().map(Rewritten::rows).filter(|rows| !rows.is_empty()).collect();
        return grids_of(&blocks, Expected { format: Some(format), ..expected })
            .map(owned)
            .map(Some);
    }
    Ok(match nested_lists::in_square_brackets(text) {
        Cow::Borrowed(text) => in_brackets(text, expected)?,
        Cow::Owned(text) => in_brackets(&text, expected)?.map(owned),
    })
}

fn in_brackets<'a>(text: &'a str, expected: Expected) -> table::Reading<'a> {
    let Some((start, line)) = brackets::start(text) else { return Ok(None) };
    grids_of(&brackets::blocks(&text[start..], line)?, expected).map(Some)
}

fn owned(grids: Vec<TypedGrid>) -> Vec<TypedGrid<'static>> {
    grids.into_iter().map(TypedGrid::into_owned).collect()
}

/// Each block is a grid or several, unless the empty lines only space out the rows of one.
fn grids_of<'a>(
    blocks: &[Vec<Row<'a>>],
    expected: Expected,
) -> Result<Vec<TypedGrid<'a>>, ReadError> {
    require_few_grids(blocks.len())?;
    let apart = blocks
        .iter()
        .map(|block| shape::grids(block, expected))
        .collect::<Result<Vec<_>, _>>()
        .map(|grids| grids.concat());
    let are_single_rows =
        blocks.iter().all(|block| block.len() == 1 && !block[0].text.contains(';'));
    let joined = (blocks.len() > 1 && (apart.is_err() || are_single_rows))
        .then(|| shape::grids(&blocks.concat(), expected).ok());
    joined
        .flatten()
        .filter(|grids| grids.len() == 1 && grids[0].order >= blocks.len())
        .map_or(apart, Ok)
}
