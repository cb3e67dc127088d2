//! Finds the squares in rows that have equal numbers of fields.

use super::fields::Separator;
use super::{GridFormat, Row, TypedGrid};
use crate::{ReadError, pick, say};

const MAX_SIDE_BY_SIDE: usize = 256;

/// The squares, or `None` if this reading gives none.
pub(super) type Reading<'a> = Result<Option<Vec<TypedGrid<'a>>>, ReadError>;

pub(super) fn separators(rows: &[Row], format: Option<GridFormat>) -> Vec<Separator> {
    let is_used = |separator: &Separator| match separator {
        Separator::Nothing => rows.iter().all(|row| separator.is_used_in(row.text)),
        _ => rows.iter().any(|row| separator.is_used_in(row.text)),
    };
    format.and_then(Separator::of).map_or_else(
        || Separator::ALL.into_iter().filter(is_used).collect(),
        |separator| vec![separator],
    )
}

pub(super) fn by_rows<'a>(rows: &[Row<'a>], format: Option<GridFormat>) -> Reading<'a> {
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
        TypedGrid::new(rows.len(), rows, self.separator, skip)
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
        let mut left = self.width;
        let mut right = self.width;
        let mut filled = 0;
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
            let lines = if is_tall { pick("rows", "linhas") } else { pick("columns", "colunas") };
            return Err(ReadError::new(say!(
                "the empty {lines} on either side may be a margin or blank cells: delete the margin, or write the blanks as .", "as {lines} vazias dos dois lados podem ser margem ou casas vazias: apague a margem, ou escreva . nas casas vazias"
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
