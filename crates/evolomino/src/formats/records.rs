//! Quadrat's own results, in JSON or CSV, as boards and as answers.

use std::borrow::Cow;

use quadrat_core::{Located, MAX_LINES, ReadError, line_ends, pick, say};
use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};

use super::lines::lines;
use super::{Document, holds_link, json, link};

const MAX_HEADER_BYTES: usize = 200;

/// The fields of a result that can be read back.
#[derive(Default, Deserialize, Serialize)]
#[serde(default)]
pub(super) struct Record {
    input: Option<String>,
    url: Option<String>,
    /// Says that `text` is a board, and not the text of a step.
    format: Option<String>,
    text: Option<String>,
    solution: Option<Vec<String>>,
    solutions: Vec<Vec<String>>,
    /// Say that the object lists the cells of a board.
    #[serde(skip_serializing)]
    width: Option<IgnoredAny>,
    #[serde(skip_serializing)]
    shaded: Option<IgnoredAny>,
}

impl Record {
    /// `None` if `text` is neither JSON nor a table of results.
    pub(super) fn only_one(text: &str) -> Option<Result<Self, ReadError>> {
        let entries = split(text)?;
        Some(match &entries[..] {
            [only] => serde_json::from_str(&only.value).map_err(|error| {
                let cause = ReadError::json_cause(&error);
                ReadError::new(say!(
                    "this is not a result of Quadrat: {cause}",
                    "isto não é um resultado do Quadrat"
                ))
                .on_line(error.line())
                .counted_from(only.line)
            }),
            [_, second, ..] => {
                let cause = pick(
                    "this is a second result, where one was expected",
                    "este é um segundo resultado, e esperava-se um só",
                );
                Err(ReadError::new(cause).on_line(second.line))
            }
            [] => Err(ReadError::new(pick("this table has no rows", "esta tabela não tem linhas"))),
        })
    }

    /// The board as it was set. A solution in the result is not marked on it.
    pub(super) fn board(&self, whole: &str) -> Result<Document, ReadError> {
        if self.width.is_some() && (self.shaded.is_some() || !holds_link(whole)) {
            return json::read(whole).map(Document::from);
        }
        let is_board = |input: &&String| holds_link(input) || input.contains([';', '<', '>', '\n']);
        let text = self.text.as_ref().filter(|_| self.format.is_some());
        match (text.or(self.url.as_ref()).or(self.input.as_ref().filter(is_board)), &self.input) {
            (Some(board), _) => Document::read_board(board),
            (None, Some(input)) => Err(ReadError::new(say!(
                "this result only names its board, as {input:?}: give that in its place",
                "este resultado só dá o nome do tabuleiro, {input:?}: use esse no lugar dele"
            ))),
            (None, None) => link::read(whole),
        }
    }

    /// The rows of its first solution.
    pub(super) fn answer(&self) -> Result<String, ReadError> {
        let rows = self.solution.as_ref().or(self.solutions.first());
        Ok(rows
            .ok_or_else(|| {
                ReadError::new(pick(
                    "this result holds no solution",
                    "este resultado não tem solução",
                ))
            })?
            .join("\n"))
    }
}

/// Each result as a JSON object, or `None` if `text` is neither JSON nor a table of results.
pub(super) fn split(text: &str) -> Option<Vec<Located<Cow<'_, str>>>> {
    let first = lines(text).next()?;
    let (rest, line) = (&text[first.offset_in(text)..], first.number);
    if first.text.trim_start().starts_with('{') {
        return Some(objects(rest, line));
    }
    if first.text.len() > MAX_HEADER_BYTES {
        return None;
    }
    let delimiter = first.text.bytes().find(|byte| b",;\t".contains(byte))?;
    let columns: Vec<_> =
        first.text.split(char::from(delimiter)).map(|name| name.trim_matches(['"', ' '])).collect();
    matches!(columns[..], ["url", "solution", ..] | ["input", .., "error"])
        .then(|| rows(rest, line, delimiter, &columns))
}

/// What is not JSON is kept to the end of its line, and fails when it is read.
fn objects(mut text: &str, mut line: usize) -> Vec<Located<Cow<'_, str>>> {
    let mut objects = Vec::new();
    while !text.is_empty() && objects.len() <= MAX_LINES {
        let mut stream = serde_json::Deserializer::from_str(text).into_iter::<IgnoredAny>();
        let end = match stream.next() {
            Some(Ok(_)) => stream.byte_offset(),
            Some(Err(error)) if error.is_eof() => text.len(),
            _ => text.find(['\n', '\r']).unwrap_or(text.len()),
        };
        objects.push(Located::new(line, text[..end].into()));
        let rest = text[end..].trim_start();
        line += line_ends(&text[..text.len() - rest.len()]);
        text = rest;
    }
    objects
}

fn rows(
    text: &str,
    line: usize,
    delimiter: u8,
    columns: &[&str],
) -> Vec<Located<Cow<'static, str>>> {
    let mut table = csv::ReaderBuilder::new();
    let table =
        table.delimiter(delimiter).flexible(true).comment(Some(b'#')).from_reader(text.as_bytes());
    // With text for input and any number of fields, the reader has no error to give.
    let is_filled = |row: &csv::StringRecord| !row.as_slice().trim().trim_matches('`').is_empty();
    let rows = table.into_records().flatten().filter(is_filled);
    let is_converted = columns == ["input", "text", "error"];
    let entry = |row: csv::StringRecord| {
        let field = |name: &str| {
            let field = row.get(columns.iter().position(|&column| column == name)?)?;
            // The apostrophe keeps a spreadsheet from taking a field for a formula.
            (!field.is_empty()).then(|| field.trim_start_matches('\'').to_owned())
        };
        let record = Record {
            input: field("input"),
            url: field("url"),
            format: is_converted.then(String::new),
            text: field("text"),
            solution: field("solution").map(|rows| vec![rows]),
            ..Record::default()
        };
        let below = row.position().map_or(0, |position| position.line() as usize - 1);
        Located::new(line + below, serde_json::to_string(&record).unwrap_or_default().into())
    };
    rows.map(entry).collect()
}
