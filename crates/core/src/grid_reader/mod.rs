//! Square grids as people type, paste and save them. This finds the fields; what a field means is
//! for each subject to say.

mod brackets;
mod fields;
mod format;
mod json;
mod limits;
mod lines;
mod prose;
mod shape;
#[cfg(test)]
mod tests;
mod typed_grid;

pub use fields::{is_blank, split_list};
pub use format::GridFormat;
use limits::MAX_GRIDS;
pub use limits::{MAX_LINES, require_few_lines, too_many};
use lines::Row;
pub use lines::{Located, line_ends, numbered_lines};
pub use typed_grid::TypedGrid;

use crate::ReadError;

/// Finds every grid in `text`: at least one, and none with more than `max_order` rows.
pub fn find_grids(
    text: &str,
    format: Option<GridFormat>,
    max_order: usize,
) -> Result<Vec<TypedGrid<'_>>, ReadError> {
    let text = text.trim_start_matches('\u{feff}');
    require_few_lines(text)?;
    let is_json = text.trim_start().starts_with('{');
    // There, 1010 is one number.
    let format = format.or(is_json.then_some(GridFormat::Commas));
    let blocks = if is_json {
        json::blocks(text)?
    } else if let Some((start, line)) = brackets::start(text) {
        brackets::blocks(&text[start..], line)?
    } else {
        prose::without_paragraphs(plain_blocks(text))
    };
    let within_limit =
        |count| if count > MAX_GRIDS { Err(too_many(MAX_GRIDS, "squares")) } else { Ok(()) };
    within_limit(blocks.len())?;
    let grids = grids_of(&blocks, format)?;
    within_limit(grids.len())?;
    if let Some(grid) = grids.iter().find(|grid| grid.order > max_order) {
        let cause = format!("the grid has {} rows, and the limit is {max_order}", grid.order);
        return Err(ReadError::new(cause).on_line(grid.line()));
    }
    if grids.is_empty() {
        return Err(ReadError::new("there is no grid here: give rows of values, such as 1 2; 2 1"));
    }
    Ok(grids)
}

/// Each block is a grid or several, unless the empty lines only space out the rows of one.
fn grids_of<'a>(
    blocks: &[Vec<Row<'a>>],
    format: Option<GridFormat>,
) -> Result<Vec<TypedGrid<'a>>, ReadError> {
    let apart = blocks
        .iter()
        .map(|block| shape::grids(block, format))
        .collect::<Result<Vec<_>, _>>()
        .map(|grids| grids.concat());
    let are_single_rows =
        blocks.iter().all(|block| block.len() == 1 && !block[0].text.contains(';'));
    let joined = (blocks.len() > 1 && (apart.is_err() || are_single_rows))
        .then(|| shape::grids(&blocks.concat(), format).ok());
    joined
        .flatten()
        .filter(|grids| grids.len() == 1 && grids[0].order >= blocks.len())
        .map_or(apart, Ok)
}

/// The runs of lines between empty lines, without comments and rules.
fn plain_blocks(text: &str) -> Vec<Vec<Row<'_>>> {
    let mut blocks = vec![Vec::<Row>::new()];
    // A spreadsheet's row of empty cells is nothing but tabs.
    let has_tabs = text.lines().any(|line| line.contains('\t') && !line.trim().is_empty());
    for (line, text) in numbered_lines(text) {
        let Some(block) = blocks.last_mut() else { break };
        if text.trim().is_empty() && !(has_tabs && text.contains('\t')) {
            if !block.is_empty() {
                blocks.push(Vec::new());
            }
        } else if prose::is_markdown_rule(text) && block.len() == 1 {
            // A table must have a heading, which may well be the grid's first row.
            block[0].text = prose::unless_heading(block[0].text);
            block.retain(|row| !row.text.is_empty());
        } else if !prose::is_comment(text) && !prose::is_rule(text) {
            block.push(Row { line, text: prose::before_comment(text) });
        }
    }
    blocks.retain(|block| !block.is_empty());
    blocks
}
