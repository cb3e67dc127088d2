//! Text cut into lines and words that know where they came from.

use quadrat_core::{ReadError, numbered_lines, say};

use crate::MAX_SIDE;

/// A piece of one line of the input.
#[derive(Clone, Copy, Debug)]
pub(super) struct Line<'a> {
    pub(super) text: &'a str,
    /// From 1.
    pub(super) number: usize,
    /// The whole line, of which `text` is a part.
    whole: &'a str,
}

/// The lines that are not blank. Any of the three line ends will do.
pub(super) fn lines(text: &str) -> impl Iterator<Item = Line<'_>> + Clone {
    numbered_lines(text.trim_start_matches('\u{feff}'))
        .map(|(number, text)| Line { text, number, whole: text })
        .filter(|line| !line.is_blank())
}

impl<'a> Line<'a> {
    /// `text` is a slice of this line.
    pub(super) fn part(self, text: &'a str) -> Self {
        Self { text, ..self }
    }

    pub(super) fn is_blank(self) -> bool {
        self.text.trim().is_empty()
    }

    pub(super) fn is_comment(self) -> bool {
        let text = self.text.trim_start();
        text.starts_with('#') || text.starts_with("//")
    }

    pub(super) fn words(self) -> impl Iterator<Item = Line<'a>> + Clone {
        self.split(char::is_whitespace)
    }

    /// The pieces between separators that are not blank.
    pub(super) fn split(
        self,
        is_separator: fn(char) -> bool,
    ) -> impl Iterator<Item = Line<'a>> + Clone {
        self.text
            .split(is_separator)
            .map(move |piece| self.part(piece))
            .filter(|piece| !piece.is_blank())
    }

    /// Each character, as a piece of its own.
    pub(super) fn characters(self) -> impl Iterator<Item = (char, Line<'a>)> {
        (self.text.char_indices()).map(move |(at, character)| {
            (character, self.part(&self.text[at..at + character.len_utf8()]))
        })
    }

    /// Where this piece starts in `text`, which it is a slice of.
    pub(super) fn offset_in(self, text: &str) -> usize {
        self.text.as_ptr().addr() - text.as_ptr().addr()
    }

    /// Of the first character, from 1.
    pub(super) fn column(self) -> usize {
        self.whole[..self.offset_in(self.whole)].chars().count() + 1
    }

    /// An error that points at this piece.
    pub(super) fn error(self, message: impl Into<String>) -> ReadError {
        let error = ReadError::new(message).on_line(self.number);
        if self.text.len() == self.whole.len() { error } else { error.at_column(self.column()) }
    }

    /// The text in quotes, cut short if it is long.
    pub(super) fn quoted(self) -> String {
        const MAX_CHARACTERS: usize = 24;
        let start: String = self.text.chars().take(MAX_CHARACTERS).collect();
        format!("{start:?}{}", if start.len() < self.text.len() { "…" } else { "" })
    }

    /// Reads a board's width or height, refusing one beyond the limit.
    pub(super) fn side(self, name: &str) -> Result<usize, ReadError> {
        match self.text.trim().parse() {
            Ok(side @ 1..=MAX_SIDE) => Ok(side),
            _ => Err(self.error(say!(
                "the {name} is {}, but must be a whole number from 1 to {MAX_SIDE}",
                "a {name} é {}, mas deve ser um número inteiro de 1 a {MAX_SIDE}",
                self.quoted()
            ))),
        }
    }
}
