//! The error of every reader: what is wrong, and where.

use std::fmt;

use crate::{Cell, say};

/// Text that could not be read. It is displayed as the place, then the cause.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub struct ReadError {
    /// What is wrong and, where that is known, how to mend it.
    pub message: String,
    /// The line of the text, from 1.
    pub line: Option<usize>,
    /// The character within the line, from 1.
    pub column: Option<usize>,
    /// The cell of the grid that is at fault. The message names it too.
    pub cell: Option<Cell>,
}

impl ReadError {
    #[doc(hidden)]
    pub fn new(message: impl Into<String>) -> Self {
        Self { message: message.into(), line: None, column: None, cell: None }
    }

    #[doc(hidden)]
    pub fn of_json(error: serde_json::Error) -> Self {
        let cause = Self::json_cause(&error);
        Self::new(say!("this is not valid JSON: {cause}", "isto não é um JSON válido"))
            .on_line(error.line())
            .at_column(error.column().max(1))
    }

    /// The parser's words without their place, which a `ReadError` keeps apart.
    #[doc(hidden)]
    pub fn json_cause(error: &serde_json::Error) -> String {
        error.to_string().split(" at line ").next().unwrap_or_default().to_owned()
    }

    #[doc(hidden)]
    pub fn only_one<T>(squares: Vec<T>) -> Result<T, Self> {
        let cause = say!(
            "the text holds {} squares, where one is needed",
            "o texto tem {} quadrados, e deve ter um só",
            squares.len()
        );
        <[T; 1]>::try_from(squares).map(|[only]| only).map_err(|_| Self::new(cause))
    }

    #[doc(hidden)]
    #[must_use]
    pub fn on_line(self, line: usize) -> Self {
        Self { line: Some(line), ..self }
    }

    /// For an error in a part of a text that starts on line `first`.
    #[doc(hidden)]
    #[must_use]
    pub fn counted_from(self, first: usize) -> Self {
        Self { line: self.line.map(|line| line.max(1) + first - 1), ..self }
    }

    #[doc(hidden)]
    #[must_use]
    pub fn at_column(self, column: usize) -> Self {
        Self { column: Some(column), ..self }
    }

    #[doc(hidden)]
    #[must_use]
    pub fn in_cell(self, cell: Cell) -> Self {
        Self { cell: Some(cell), ..self }
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match (self.line, self.column) {
            (Some(line), Some(column)) => {
                say!("line {line}, character {column}: ", "linha {line}, caractere {column}: ")
            }
            (Some(line), None) => say!("line {line}: ", "linha {line}: "),
            (None, Some(column)) => say!("character {column}: ", "caractere {column}: "),
            (None, None) => String::new(),
        })?;
        f.write_str(&self.message)
    }
}
