//! A set of squares as an orthogonal array: a row for each cell, with its row, its column and its symbols.

use std::collections::HashMap;

use quadrat_core::{
    Budget, Cell, Error, MAX_LINES, ReadError, counted, is_fence, numbered_lines, pick, say,
    split_list, too_many, unfenced, unquoted,
};
use serde::{Serialize, Serializer};
use serde_json::Value;

use crate::{Check, MAX_ORDER, Problem, Rule, Square, Symbols, check};

/// The orthogonal array of some squares of one order. Rows and columns are numbered from 1.
#[derive(Clone, Copy)]
pub struct ArrayOf<'a>(pub &'a [Square]);

impl<'a> ArrayOf<'a> {
    /// Its rows, for the cells in reading order.
    pub fn rows(self) -> impl Iterator<Item = Vec<String>> + 'a {
        self.cells().map(move |cell| {
            let place = [cell.row + 1, cell.column + 1].map(|line| line.to_string());
            place
                .into_iter()
                .chain(self.0.iter().map(|square| square.symbol(cell).to_owned()))
                .collect()
        })
    }

    fn cells(self) -> impl Iterator<Item = Cell> + 'a {
        self.0.iter().take(1).flat_map(|square| square.cells.cells())
    }
}

impl Serialize for ArrayOf<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        #[serde(untagged)]
        enum Entry<T> {
            Line(usize),
            Symbol(T),
        }
        serializer.collect_seq(self.cells().map(|cell| {
            let symbols = self
                .0
                .iter()
                .map(|square| Entry::Symbol(square.symbols.symbol(square.cells[cell])));
            Vec::from_iter(
                [cell.row + 1, cell.column + 1].map(Entry::Line).into_iter().chain(symbols),
            )
        }))
    }
}

/// An array that was read. It has n² rows, and may well be faulty.
#[derive(Clone, Debug)]
pub struct Array {
    order: usize,
    /// The symbols of each column, in order, and which of them each row has.
    columns: Vec<(Symbols, Vec<u16>)>,
}

/// Reads n² rows of three symbols or more, or the transpose of that.
///
/// It is JSON, as a list of rows or a result with the field `array`, or else lines with tabs, semicolons,
/// commas or spaces between the symbols. A first line that is one too many is taken for a header.
pub fn read_array(text: &str) -> Result<Array, ReadError> {
    let text = unfenced(text).trim_start_matches('\u{feff}');
    let is_json = text.trim_start().starts_with(['[', '{']);
    let mut rows = if is_json { rows_in_json(text)? } else { rows_in_lines(text)? };
    let width = rows.last().map_or(0, |(_, row)| row.len());
    let is_square = |number: usize| number.isqrt().pow(2) == number;
    if rows.len() > width && !is_square(rows.len()) && is_square(rows.len() - 1) {
        rows.remove(0);
    }
    let usual = rows.get(rows.len() / 2).map_or(0, |(_, row)| row.len());
    if let Some((line, row)) =
        rows.iter().find(|(_, row)| row.len() != usual || row.contains(&String::new()))
    {
        let found = counted(
            row.iter().filter(|name| !name.is_empty()).count(),
            pick(["symbol", "symbols"], ["símbolo", "símbolos"]),
        );
        let cause = say!(
            "this row has {found}, where others have {usual}",
            "esta linha tem {found}, e as outras têm {usual}"
        );
        return Err(ReadError::new(cause).on_line(*line));
    }
    let rows: Vec<_> = rows.into_iter().map(|(_, row)| row).collect();
    let is_transposed = usual > rows.len() && rows.len() > 1;
    let columns = match is_transposed {
        true => rows,
        false => (0..usual).map(|at| rows.iter().map(|row| row[at].clone()).collect()).collect(),
    };
    let length = columns.first().map_or(0, Vec::len);
    if columns.len() < 3 || !is_square(length) || length > MAX_ORDER * MAX_ORDER {
        return Err(ReadError::new(say!(
            "an orthogonal array has n² rows of three symbols or more, and this has {length} of {}",
            "um arranjo ortogonal tem n² linhas de três símbolos ou mais, e este tem {length} de {}",
            columns.len()
        )));
    }
    Ok(Array {
        order: length.isqrt(),
        columns: columns.into_iter().map(numbered).collect::<Result<_, _>>()?,
    })
}

type Rows = Vec<(usize, Vec<String>)>;

fn rows_in_json(text: &str) -> Result<Rows, ReadError> {
    let value: Value = serde_json::from_str(text).map_err(ReadError::of_json)?;
    let name = |symbol: &Value| match symbol {
        Value::Null => String::new(),
        Value::String(name) => name.clone(),
        other => other.to_string(),
    };
    let row =
        |(line, row): (usize, &Value)| Some((line, row.as_array()?.iter().map(name).collect()));
    let rows = value.get("array").unwrap_or(&value).as_array();
    rows.and_then(|rows| (1..).zip(rows).map(row).collect()).ok_or_else(|| {
        ReadError::new(pick(
            "the JSON is no list of rows, and has none in a field named array",
            "o JSON não é uma lista de linhas, nem tem uma num campo chamado array",
        ))
    })
}

fn rows_in_lines(text: &str) -> Result<Rows, ReadError> {
    // Spreadsheets pad lines with separators.
    let is_padding = |c: char| c.is_whitespace() || [',', ';'].contains(&c);
    let is_row = |&(_, line): &(usize, &str)| {
        !["", "#"].contains(&line) && !line.trim_start().starts_with("# ") && !is_fence(line)
    };
    let trimmed =
        numbered_lines(text).map(|(number, line)| (number, line.trim_end_matches(is_padding)));
    let mut lines: Vec<_> = trimmed.filter(is_row).take(MAX_LINES + 1).collect();
    if lines.len() > MAX_LINES {
        return Err(too_many(MAX_LINES, pick("lines", "linhas")));
    }
    if let [(number, only)] = lines[..] {
        lines = only.split(';').map(|row| (number, row)).collect();
    }
    let last = lines.last().map_or("", |(_, line)| line);
    let separator = ['\t', ';', ','].into_iter().find(|&separator| last.contains(separator));
    let fields = |line: &str| match separator {
        Some(',') => Vec::from_iter(split_list(line)),
        Some(separator) => line.split(separator).map(|field| field.trim().to_owned()).collect(),
        None => line.split_whitespace().map(str::to_owned).collect(),
    };
    let names = |line| fields(line).iter().map(|field| unquoted(field).into_owned()).collect();
    Ok(lines.into_iter().map(|(number, line)| (number, names(line))).collect())
}

/// Numbers come in their order, and other names as they first appear.
fn numbered(column: Vec<String>) -> Result<(Symbols, Vec<u16>), ReadError> {
    let mut places = HashMap::new();
    let mut names: Vec<_> =
        column.iter().filter(|&name| places.insert(name, 0).is_none()).collect();
    if names.len() > MAX_ORDER {
        return Err(too_many(MAX_ORDER, pick("symbols", "símbolos")));
    }
    names.sort_by_key(|name| name.parse::<i64>().ok());
    places.extend(names.iter().copied().zip(0..));
    Ok((
        Symbols::distinct(names.into_iter().cloned()),
        column.iter().map(|name| places[name]).collect(),
    ))
}

impl Array {
    /// The square of each column after the second, if the first two have each pair once.
    pub fn squares(&self) -> Result<Vec<Square>, Problem> {
        let ((order, (lines, others)), mut firsts) =
            ((self.order, self.columns.split_at(2)), HashMap::new());
        let problem =
            |rule, message| Problem { rule, squares: Vec::new(), cells: Vec::new(), message };
        if let Some((number, (names, _))) =
            (1..).zip(lines).find(|(_, (names, _))| names.len() != order)
        {
            return Err(problem(
                Rule::Symbols,
                say!(
                    "column {number} of the array has {} different symbols, and should have {order}",
                    "a coluna {number} do arranjo tem {} símbolos diferentes, e deveria ter {order}",
                    names.len()
                ),
            ));
        }
        let cells = lines[0]
            .1
            .iter()
            .zip(&lines[1].1)
            .map(|(&row, &column)| usize::from(row) * order + usize::from(column));
        for (row, cell) in cells.enumerate() {
            if let Some(first) = firsts.insert(cell, row) {
                return Err(problem(
                    Rule::Orthogonal,
                    say!(
                        "rows {} and {} of the array have the same pair in its first two columns",
                        "as linhas {} e {} do arranjo têm o mesmo par nas duas primeiras colunas",
                        first + 1,
                        row + 1
                    ),
                ));
            }
        }
        let square = |(symbols, values): &(Symbols, Vec<u16>)| Square {
            symbols: symbols.clone(),
            ..Square::of_digits(
                order,
                (0..order * order).map(|cell| values[firsts[&cell]]).collect(),
            )
        };
        Ok(others.iter().map(square).collect())
    }

    /// Checks that any two columns have each pair once. Faults beyond the first two are told of the squares.
    pub fn check(&self, budget: &Budget) -> Result<Check, Error> {
        match self.squares() {
            Ok(squares) => check(&squares, budget),
            Err(problem) => {
                Ok(Check { valid: false, problems: vec![problem], properties: Vec::new() })
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::mols;

    #[test]
    fn an_array_gives_back_its_squares_in_any_layout() {
        let squares = mols(4, None, &Budget::unlimited()).unwrap().squares;
        let rows: Vec<_> = ArrayOf(&squares).rows().collect();
        let lines =
            |separator: &str| Vec::from_iter(rows.iter().rev().map(|row| row.join(separator)));
        let transposed =
            (0..5).map(|at| Vec::from_iter(rows.iter().map(|row| &*row[at])).join(" "));
        for text in [
            serde_json::to_string(&ArrayOf(&squares)).unwrap(),
            format!("```json\n{}\n```", serde_json::to_string(&ArrayOf(&squares)).unwrap()),
            lines(" ").join("; "),
            lines("\t").join("\r\n"),
            format!("\u{feff}row;column;a;b;c\n{}\n", lines(";").join("\n")),
            format!("```csv\n{},\n,,,,,\n```", lines(",").join(",\n")),
            format!("# OA(5,4)\n{}", lines(", ").join("\n")),
            Vec::from_iter(transposed).join("\n"),
        ] {
            assert_eq!(read_array(&text).unwrap().squares().unwrap(), squares, "{text}");
        }
    }

    #[test]
    fn a_fault_is_found_in_any_two_columns() {
        let rule =
            |text| read_array(text).unwrap().check(&Budget::unlimited()).unwrap().problems[0].rule;
        assert_eq!(rule("1 1 1; 1 2 2; 2 1 2; 2 1 1"), Rule::Orthogonal);
        assert_eq!(rule("1 1 1; 1 2 2; 2 1 1; 2 2 2"), Rule::Column);
        assert_eq!(rule("1 1 1; 1 2 2; 2 1 2; 3 2 1"), Rule::Symbols);
        assert_eq!(read_array("1 1 1\n1 2\n2 1 2\n2 2 1").unwrap_err().line, Some(2));
    }
}
