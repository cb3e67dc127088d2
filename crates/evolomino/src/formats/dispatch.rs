//! Hands a board to the reader or the writer of its format.

use quadrat_core::{ReadError, pick};

use super::detect::later_starts;
use super::limits::require_short;
use super::lines::lines;
use super::{Document, Format, WriteError, json, link, link_body, printed, pzprv3, raw, text};
use crate::Puzzle;

const SITE: &str = "https://puzz.link/p?evolmino/";

impl Document {
    /// Reads one board in the format that it seems to be in.
    pub(super) fn read_board(text: &str) -> Result<Self, ReadError> {
        let Some(format) = Format::detect(text) else {
            return Err(match lines(text).next() {
                None => ReadError::new(pick("there is no board here: the input is empty", "não há tabuleiro aqui: o texto está vazio")),
                Some(line) => line.error(
                    pick("this is no Evolomino board: expected a puzz.link link, a pzprv3 file, raw \
                     codes or a text picture", "isto não é um tabuleiro de Evolomino: esperava-se um link do puzz.link, um arquivo pzprv3, códigos numéricos ou um desenho em texto"),
                ),
            });
        };
        Self::read_as(text, format)
    }

    /// Reads one board in the given format.
    pub fn read_as(text: &str, format: Format) -> Result<Self, ReadError> {
        require_short(text)?;
        match format {
            Format::Url => link::read(text),
            Format::Text => match later_starts(text).first() {
                Some(second) => Err(second.error(pick(
                    "a second board starts here, where one was expected",
                    "aqui começa um segundo tabuleiro, e esperava-se um só",
                ))),
                None => text::read(printed::picture(text).as_deref().unwrap_or(text)),
            },
            Format::Raw => raw::read(text).map(Self::from),
            Format::Pzprv3 => pzprv3::read(text),
            Format::Json => json::read(text).map(Self::from),
        }
    }

    /// The board's address on puzz.link, with its [variant](Self::variant) flag.
    pub fn to_url(&self) -> String {
        let flag = self.variant().map(|flag| format!("{flag}/")).unwrap_or_default();
        format!("{SITE}{flag}{}", link_body::write(self.puzzle()))
    }

    /// Writes the board, and the marks if the format [holds](Format::holds_marks) them. The text
    /// ends with a line feed.
    pub fn write(&self, format: Format) -> Result<String, WriteError> {
        match format {
            Format::Url => Ok(self.to_url() + "\n"),
            Format::Text => Ok(text::write(self)),
            Format::Raw => raw::write(self.puzzle()),
            Format::Pzprv3 => Ok(pzprv3::write(self)),
            Format::Json => Ok(json::write(self.puzzle())),
        }
    }
}

impl Puzzle {
    /// The board's address on puzz.link.
    pub fn to_url(&self) -> String {
        format!("{SITE}{}", link_body::write(self))
    }
}

/// A board is serialised as its link.
impl serde::Serialize for Puzzle {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.to_url())
    }
}
