//! Finds the reading of a block of rows that makes it square.

use super::fields::{Separator, split_outside_quotes};
use super::limits::at_most_rows;
use super::prose::is_prose;
use super::{GridFormat, Row, TypedGrid};
use crate::{Cell, ReadError};

const MAX_TITLE_LINES: usize = 8;
const MAX_SIDE_BY_SIDE: usize = 256;

type Reading<'a> = Result<Option<Vec<TypedGrid<'a>>>, ReadError>;

/// The grids of one block. Lines of prose at its ends are left out only if it then fits.
pub(super) fn grids<'a>(
    block: &[Row<'a>],
    format: Option<GridFormat>,
) -> Result<Vec<TypedGrid<'a>>, ReadError> {
    let reach = 0..MAX_TITLE_LINES.min(block.len() - 1);
    let titles = reach.clone().take_while(|&index| is_prose(block, index)).count();
    let footers = reach.take_while(|&index| is_prose(block, block.len() - 1 - index)).count();
    let footers = footers.min(block.len() - 1 - titles);
    for top in 0..=titles {
        for bottom in 0..=footers {
            if let Some(grids) = any_reading(&block[top..block.len() - bottom], format)? {
                return Ok(grids);
            }
        }
    }
    Err(misfit(&block[titles..block.len() - footers], format))
}

fn any_reading<'a>(rows: &[Row<'a>], format: Option<GridFormat>) -> Reading<'a> {
    if let [row] = rows {
        return one_line(*row, format);
    }
    if let Some(grids) = by_rows(rows, format)? {
        return Ok(Some(grids));
    }
    let mut grids = Vec::new();
    for &row in rows {
        let parts = rows_of_line(row)?;
        match if parts.len() > 1 { by_rows(&parts, format)? } else { None } {
            Some(more) => grids.extend(more),
            None => return Ok(None),
        }
    }
    Ok(Some(grids))
}

/// Rows between semicolons or slashes, or else all the values in a row.
fn one_line(row: Row<'_>, format: Option<GridFormat>) -> Reading<'_> {
    let parts = rows_of_line(row)?;
    if parts.len() > 1 {
        let reading = by_rows(&parts, format)?;
        if reading.is_some() || row.text.contains(';') || has_bare_slashes(row.text) {
            return Ok(reading);
        }
    }
    let flat = |separator: Separator| {
        let values = separator.split(row.text).count();
        let order = values.isqrt();
        (order > 0 && order * order == values).then(|| TypedGrid {
            order,
            rows: vec![row],
            separator,
            skip: 0,
        })
    };
    let mut readings = separators(std::slice::from_ref(&row), format).into_iter().map(flat);
    let likeliest = readings.next().flatten();
    // A single value is the last resort: `294753618` is nine.
    let larger = readings.flatten().find(|grid| grid.order > 1);
    let grid = match likeliest {
        Some(grid) if grid.order > 1 => Some(grid),
        single => larger.or(single),
    };
    Ok(grid.map(|grid| vec![grid]))
}

/// Whether the slashes can only part rows: one of them would make a fraction.
fn has_bare_slashes(line: &str) -> bool {
    line.matches('/').count() > 1 && !line.trim().contains([' ', ',', '\t'])
}

fn rows_of_line(row: Row<'_>) -> Result<Vec<Row<'_>>, ReadError> {
    let text = row.text.trim().trim_end_matches(';');
    let mark = if text.contains(';') {
        ";"
    } else if text.contains(char::is_whitespace) {
        " / "
    } else {
        "/"
    };
    at_most_rows(split_outside_quotes(text, mark).map(|text| Row { text, ..row }), row.line)
}

fn separators(rows: &[Row], format: Option<GridFormat>) -> Vec<Separator> {
    let is_used = |separator: &Separator| match separator {
        Separator::Nothing => rows.iter().all(|row| separator.is_used_in(row.text)),
        _ => rows.iter().any(|row| separator.is_used_in(row.text)),
    };
    format.map_or_else(
        || Separator::ALL.into_iter().filter(is_used).collect(),
        |format| vec![format.into()],
    )
}

fn by_rows<'a>(rows: &[Row<'a>], format: Option<GridFormat>) -> Reading<'a> {
    for separator in separators(rows, format) {
        if let Some(grids) = Table::new(rows, separator).map_or(Ok(None), |table| table.grids())? {
            return Ok(Some(grids));
        }
    }
    Ok(None)
}

/// Rows that have equal numbers of fields.
struct Table<'a, 'b> {
    rows: &'b [Row<'a>],
    separator: Separator,
    width: usize,
}

impl<'a, 'b> Table<'a, 'b> {
    fn new(rows: &'b [Row<'a>], separator: Separator) -> Option<Self> {
        let mut widths = rows.iter().map(|row| separator.split(row.text).count());
        let width = widths.next()?;
        (width > 0 && widths.all(|other| other == width)).then_some(Self { rows, separator, width })
    }

    fn grid(&self, rows: &[Row<'a>], skip: usize) -> TypedGrid<'a> {
        TypedGrid { order: rows.len(), rows: rows.to_vec(), separator: self.separator, skip }
    }

    fn grids(&self) -> Reading<'a> {
        let height = self.rows.len();
        if self.width == height {
            return Ok(Some(vec![self.grid(self.rows, 0)]));
        }
        if let Some(grids) = self.side_by_side().or_else(|| self.stacked()) {
            return Ok(Some(grids));
        }
        Ok(self.within_margins()?.or_else(|| self.one_column()).map(|grid| vec![grid]))
    }

    /// Squares with a bar or a wide gap between them.
    fn side_by_side(&self) -> Option<Vec<TypedGrid<'a>>> {
        let (order, squares) = (self.rows.len(), self.width / self.rows.len());
        let has_gaps = |row: &Row| {
            let fields: Vec<_> = self.separator.split(row.text).collect();
            (1..squares).all(|square| {
                let (left, right) = (fields[square * order - 1], fields[square * order]);
                right.as_ptr().addr() - left.as_ptr().addr() - left.len() > 1
            })
        };
        let fits = self.separator == Separator::Space
            && order * squares == self.width
            && squares <= MAX_SIDE_BY_SIDE;
        (fits && self.rows.iter().all(has_gaps))
            .then(|| (0..squares).map(|square| self.grid(self.rows, square * order)).collect())
    }

    /// Squares with rows of empty fields between them, as a spreadsheet saves them.
    fn stacked(&self) -> Option<Vec<TypedGrid<'a>>> {
        let parts = self.rows.split(|row| self.is_empty(row)).filter(|part| !part.is_empty());
        let grids: Option<Vec<_>> =
            parts.map(|part| (part.len() == self.width).then(|| self.grid(part, 0))).collect();
        grids.filter(|grids| !grids.is_empty())
    }

    /// A square with empty rows or columns around it. They are taken away only as far as needed,
    /// since they may be blanks, unless what is left has no blank at all.
    fn within_margins(&self) -> Result<Option<TypedGrid<'a>>, ReadError> {
        let top = self.rows.iter().take_while(|row| self.is_empty(row)).count();
        let bottom = self.rows.iter().rev().take_while(|row| self.is_empty(row)).count();
        let Some(body) = self.rows.get(top..self.rows.len() - bottom) else { return Ok(None) };
        let (mut left, mut right, mut filled) = (self.width, self.width, 0);
        for row in body {
            let fields = self.separator.split(row.text).enumerate();
            for (column, _) in fields.filter(|(_, field)| !field.is_empty()) {
                (left, right) = (left.min(column), right.min(self.width - 1 - column));
                filled += 1;
            }
        }
        if body.is_empty() {
            return Ok(None);
        }
        if body.len() > 2
            && self.width - left - right == body.len()
            && filled == body.len() * body.len()
        {
            return Ok(Some(self.grid(body, left)));
        }
        let order = self.width.min(self.rows.len());
        let is_tall = self.rows.len() > order;
        let (before, after) = if is_tall { (top, bottom) } else { (left, right) };
        let excess = self.width.max(self.rows.len()) - order;
        if before + after < excess {
            return Ok(None);
        }
        if before + after > excess && before > 0 && after > 0 {
            let lines = if is_tall { "rows" } else { "columns" };
            return Err(ReadError::new(format!(
                "the empty {lines} on either side may be a margin or blank cells: delete the margin, or write the blanks as ."
            ))
            .on_line(self.rows[0].line));
        }
        let cut = before.min(excess);
        Ok(Some(if is_tall {
            self.grid(&self.rows[cut..cut + order], 0)
        } else {
            self.grid(self.rows, cut)
        }))
    }

    /// All the values below one another, unless each could be a row of characters.
    fn one_column(&self) -> Option<TypedGrid<'a>> {
        let order = self.rows.len().isqrt();
        let could_be_row = |row: &Row| row.text.trim().chars().count() + 1 >= self.rows.len();
        (self.width == 1 && order * order == self.rows.len() && !self.rows.iter().any(could_be_row))
            .then(|| TypedGrid { order, ..self.grid(self.rows, 0) })
    }

    fn is_empty(&self, row: &Row) -> bool {
        self.separator.split(row.text).all(str::is_empty)
    }
}

/// Says what keeps the likeliest reading from being square.
fn misfit(rows: &[Row], format: Option<GridFormat>) -> ReadError {
    if let [row] = rows {
        let parts = rows_of_line(*row).unwrap_or_default();
        if parts.len() > 1 && (row.text.contains(';') || has_bare_slashes(row.text)) {
            return misfit(&parts, format);
        }
    }
    let usable = separators(rows, format);
    let separator =
        if usable.contains(&Separator::Nothing) { Separator::Nothing } else { usable[0] };
    let widths: Vec<_> = rows.iter().map(|row| separator.split(row.text).count()).collect();
    let values = |count: usize| format!("{count} value{}", if count == 1 { "" } else { "s" });
    let usual = if widths.contains(&rows.len()) { rows.len() } else { widths[0] };
    match widths.iter().position(|&width| width != usual) {
        Some(index) => {
            let cell = Cell::new(index, usual.min(widths[index]));
            ReadError::new(format!(
                "row {} has {} where others have {usual}, so column {} is {}; write a blank as .",
                index + 1,
                values(widths[index]),
                cell.column + 1,
                if widths[index] < usual { "missing" } else { "one too many" }
            ))
            .on_line(rows[index].line)
            .in_cell(cell)
        }
        None if rows.len() == 1 => ReadError::new(format!(
            "one row of {} makes no square: put ; between the rows",
            values(usual)
        ))
        .on_line(rows[0].line),
        None => ReadError::new(format!(
            "the grid has {} rows of {}, so it is not square; between two squares leave an empty line",
            rows.len(),
            values(usual)
        ))
        .on_line(rows[0].line),
    }
}
