//! A text that may hold several boards: links, pictures, files or results, one after the other.

use std::borrow::Cow;

use quadrat_core::{Located, MAX_LINES, ReadError, pick, require_few_lines, too_many, unfenced};

use super::detect::later_starts;
use super::limits::{MAX_BOARD_BYTES, require_short};
use super::lines::{Line, lines};
use super::{Document, Format, json, link, printed, raw, records, text};
use crate::Puzzle;

/// The parts of a text that each stand for a board. No board is read yet.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BoardList<'a> {
    /// The lines above the first link, or round a lone picture, that look like words.
    pub titles: Vec<Located<&'a str>>,
    /// At least one. A part that holds no board fails when it is read.
    pub entries: Vec<Located<Cow<'a, str>>>,
}

impl<'a> BoardList<'a> {
    /// Cuts `text` apart, as `format` or as what it seems to be.
    pub fn split(text: &'a str, format: Option<Format>) -> Result<Self, ReadError> {
        let text = unfenced(text);
        require_few_lines(text)?;
        if let Some(line) = lines(text).find(|line| line.text.len() > MAX_BOARD_BYTES) {
            require_short(line.text).map_err(|error| error.on_line(line.number))?;
        }
        let mut list = Self { titles: Vec::new(), entries: Vec::new() };
        if let Some(entries) = format.is_none().then(|| records::split(text)).flatten() {
            list.entries = entries;
        } else {
            match format.or_else(|| Format::detect(text)) {
                Some(Format::Url) => list.add_links(text),
                Some(Format::Raw) => list.cut(text, raw::later_starts(text)),
                Some(Format::Json) => list.cut(text, json::later_starts(text)),
                _ => list.cut(text, later_starts(text)),
            }
            if list.entries.len() == 1 {
                list.entries.clear();
            }
        }
        if list.entries.is_empty() {
            list = Self {
                titles: titles_of_picture(text),
                entries: vec![Located::new(1, text.into())],
            };
        }
        if list.entries.len() > MAX_LINES {
            Err(too_many(MAX_LINES, pick("boards", "tabuleiros")))
        } else {
            Ok(list)
        }
    }

    /// Blank lines and comments (`#`, `//`) are skipped.
    fn add_links(&mut self, text: &'a str) {
        for line in lines(text).filter(|line| !line.is_comment()) {
            let is_title = self.entries.is_empty()
                && !link::is_address(line.text)
                && line.text.matches('/').count() < 3;
            if is_title {
                self.titles.push(Located::new(line.number, line.text));
            } else {
                self.entries.push(Located::new(line.number, line.text.into()));
            }
        }
    }

    fn cut(&mut self, text: &'a str, starts: Vec<Line<'a>>) {
        let (mut line, mut offset) = (1, 0);
        for start in starts {
            let end = start.offset_in(text);
            self.entries.push(Located::new(line, text[offset..end].into()));
            (line, offset) = (start.number, end);
        }
        self.entries.push(Located::new(line, text[offset..].into()));
    }
}

/// Reads every board of a text, in any format, and drops any marks. One bad board fails the whole.
pub fn read_puzzles(text: &str) -> Result<Vec<Located<Puzzle>>, ReadError> {
    let puzzle = |Located { line, value, .. }: Located<Result<Document, _>>| {
        Ok(Located::new(line, value?.into_puzzle()))
    };
    read_boards(text)?.map(puzzle).collect()
}

/// Reads the boards of a text one by one, in any format, each with its marks or with its own error.
/// The whole fails only if the text is beyond a limit.
pub fn read_boards(
    text: &str,
) -> Result<impl Iterator<Item = Located<Result<Document, ReadError>>>, ReadError> {
    let read = |Located { line, value, .. }: Located<Cow<str>>| {
        let placed = |error: ReadError| match error.line {
            None => error.on_line(line),
            Some(_) => error.counted_from(line),
        };
        Located::new(line, Document::read(&value).map_err(placed))
    };
    Ok(BoardList::split(text, None)?.entries.into_iter().map(read))
}

/// The first and the last line of a typed picture, if they are left out as words.
fn titles_of_picture(source: &str) -> Vec<Located<&str>> {
    let mut rest = lines(source);
    let is_title =
        |&line: &Line| text::is_prose(line) && !text::is_header(line) && !text::is_caption(line);
    let titles: Vec<_> = rest.next().into_iter().chain(rest.last()).filter(is_title).collect();
    let is_typed = !titles.is_empty()
        && records::split(source).is_none()
        && printed::picture(source).is_none()
        && Format::detect(source) == Some(Format::Text);
    titles
        .into_iter()
        .filter(|_| is_typed)
        .map(|line| Located::new(line.number, line.text))
        .collect()
}
