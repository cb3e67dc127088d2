//! Square grids as people type, paste and save them. This finds the fields; what a field means is
//! for each subject to say.

mod brackets;
mod fields;
mod json;
mod limits;
mod prose;
mod shape;
#[cfg(test)]
mod tests;

use fields::Separator;
pub use fields::{is_blank, split_list};
use limits::{MAX_FIELD_BYTES, MAX_GRIDS};
pub use limits::{MAX_LINES, require_few_lines, too_many};

use crate::{Cell, Grid, ReadError};

/// How the values of a row are told apart, where that cannot be recognised.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum GridFormat {
    /// Spaces or tabs, any number of them.
    Spaces,
    /// Single tabs; an empty field is a blank.
    Tabs,
    /// Commas, as in CSV.
    Commas,
    /// Semicolons; a comma is then a decimal point.
    Semicolons,
    /// Each character is a value.
    Characters,
}

impl GridFormat {
    /// All formats.
    pub const ALL: &[GridFormat] = <Self as strum::VariantArray>::VARIANTS;

    /// The word that the command line uses.
    pub fn name(self) -> &'static str {
        self.into()
    }
}

/// One of the things that a text holds, and where it starts.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Located<T> {
    /// The line, from 1.
    pub line: usize,
    /// The thing.
    pub value: T,
}

impl<T> Located<T> {
    #[doc(hidden)]
    pub fn new(line: usize, value: T) -> Self {
        Self { line, value }
    }
}

/// A piece of the text that holds one row.
#[derive(Clone, Copy, Debug)]
struct Row<'a> {
    line: usize,
    text: &'a str,
}

/// The place of a square grid in a text. Its fields are cut out only when they are asked for, so a
/// large grid costs no memory beyond its values.
#[derive(Clone, Debug)]
pub struct TypedGrid<'a> {
    order: usize,
    rows: Vec<Row<'a>>,
    separator: Separator,
    /// The fields at the start of each row that belong to a margin, or to another grid.
    skip: usize,
}

impl TypedGrid<'_> {
    /// The number of rows, and of columns.
    pub fn order(&self) -> usize {
        self.order
    }

    /// The line on which the grid starts, from 1.
    pub fn line(&self) -> usize {
        self.rows[0].line
    }

    /// Whether a comma within a field can only be a decimal point.
    pub fn has_decimal_commas(&self) -> bool {
        self.separator == Separator::Semicolon
    }

    /// Converts each field, in reading order. A blank is `None`. An error is given its place.
    pub fn try_map<T>(
        &self,
        mut convert: impl FnMut(Option<&str>) -> Result<T, String>,
    ) -> Result<Grid<T>, ReadError> {
        let cells = self.order * self.order;
        let mut values = Vec::new();
        values.try_reserve_exact(cells).map_err(|_| {
            let cause = format!("there is not enough memory for a grid of order {}", self.order);
            ReadError::new(cause).on_line(self.line())
        })?;
        for row in &self.rows {
            let fields = self.separator.split(row.text).skip(self.skip);
            for field in fields.take(cells / self.rows.len()) {
                let cell = Cell::new(values.len() / self.order, values.len() % self.order);
                let value = if field.len() > MAX_FIELD_BYTES {
                    Err(format!("a value may have up to {MAX_FIELD_BYTES} bytes"))
                } else {
                    convert(fields::value(field).as_deref())
                };
                values.push(value.map_err(|cause| {
                    ReadError::new(format!("{cell}: {cause}")).on_line(row.line).in_cell(cell)
                })?);
            }
        }
        Ok(Grid::square(self.order, values))
    }
}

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

/// The lines of `text` with their numbers, whichever way they end.
pub fn numbered_lines(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    (1..).zip(text.lines().flat_map(|line| line.split('\r')))
}

/// How many lines end within `text`.
pub fn line_ends(text: &str) -> usize {
    numbered_lines(text).count() - usize::from(!text.is_empty() && !text.ends_with('\n'))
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
