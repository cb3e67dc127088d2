//! Boards as text. Each format is read loosely and written one way; see docs/formats.md.

mod borders;
pub mod layout;
mod lines;
mod link;
mod link_body;
mod list;
mod printed;
mod pzprv3;
mod raw;
mod records;
mod rows;
#[cfg(test)]
mod tests;
mod text;

use std::fmt;
use std::str::FromStr;

use quadrat_core::{Cell, Grid, ReadError};

use self::lines::lines;
pub use self::link::holds_link;
pub use self::list::{BoardList, read_boards, read_puzzles};
use self::records::Record;
pub use self::rows::{enclosed_answer, read_answer, read_partial_answer};
use crate::{Clue, Mark, Puzzle, SizeMismatch, marks};

/// The largest board takes 200 kB, and its explanation or its history in pzprv3 some more.
const MAX_BOARD_BYTES: usize = 4 << 20;

fn require_short(text: &str) -> Result<(), ReadError> {
    if text.len() > MAX_BOARD_BYTES {
        let megabytes = MAX_BOARD_BYTES >> 20;
        return Err(ReadError::new(format!("the text of one board may have up to {megabytes} MB")));
    }
    Ok(())
}

/// A way to write a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Format {
    /// A puzz.link link.
    Url,
    /// Quadrat's own picture in plain text.
    Text,
    /// The cell codes of Nikolaev and Myasnikov's benchmark files.
    Raw,
    /// The file that puzz.link saves.
    Pzprv3,
}

impl Format {
    /// Every format.
    pub const ALL: &[Format] = <Self as strum::VariantArray>::VARIANTS;

    /// The name that the command line uses.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// Whether the format keeps a player's marks as well as the board.
    pub fn holds_marks(self) -> bool {
        matches!(self, Self::Text | Self::Pzprv3)
    }

    /// The format that `text` seems to be in, by the first line that only one of them could have.
    pub fn detect(text: &str) -> Option<Format> {
        let mut top = lines(text);
        let is_captioned =
            top.next().is_some_and(text::is_caption) && top.next().is_some_and(text::is_row);
        if is_captioned || printed::picture(text).is_some() {
            return Some(Self::Text);
        }
        let mut seen_link = false;
        for line in lines(text) {
            if pzprv3::is_header(line) {
                return Some(Self::Pzprv3);
            } else if raw::is_start(line) {
                return Some(Self::Raw);
            } else if text::is_header(line) {
                return Some(Self::Text);
            } else if link::is_address(line.text) {
                seen_link = true;
            } else if !seen_link && text::is_row(line) {
                return Some(if holds_link(text) { Self::Url } else { Self::Text });
            }
        }
        seen_link.then_some(Self::Url)
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// Why a format cannot hold a board.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum WriteError {
    /// The raw format would join the arrow that ends in this cell to the next one.
    #[error(
        "the raw format cannot hold two arrows that meet head to tail in a line, as at {0}: \
         choose another format"
    )]
    ArrowsInLine(Cell),
    /// The raw format has no code for this cell.
    #[error(
        "the raw format cannot hold an arrow on a shaded cell, as at {0}: choose another format"
    )]
    ArrowOnShadedCell(Cell),
}

/// A board, and what a player has marked on it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Document {
    puzzle: Puzzle,
    marks: Option<Grid<Mark>>,
}

impl Document {
    /// A board with marks. Those that only repeat a clue are dropped.
    pub fn with_marks(puzzle: Puzzle, mut marks: Grid<Mark>) -> Result<Self, SizeMismatch> {
        marks::check_fit(&puzzle, &marks)?;
        for cell in marks.cells() {
            if let (Clue::Square, Mark::Square) | (Clue::Shaded, Mark::Empty) =
                (puzzle.clues()[cell], marks[cell])
            {
                marks[cell] = Mark::Undecided;
            }
        }
        Ok(Self { puzzle, marks: Some(marks) })
    }

    /// Reads one board in any format, or from a result that Quadrat wrote as JSON or CSV.
    pub fn read(text: &str) -> Result<Self, ReadError> {
        require_short(text)?;
        Record::only_one(text).map_or_else(|| Self::read_board(text), |record| record?.board(text))
    }

    fn read_board(text: &str) -> Result<Self, ReadError> {
        let Some(format) = Format::detect(text) else {
            return Err(match lines(text).next() {
                None => ReadError::new("there is no board here: the input is empty"),
                Some(line) => line.error(
                    "this is no Evolomino board: expected a puzz.link link, a pzprv3 file, raw \
                     codes or a text picture",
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
            Format::Text => match list::later_starts(text).first() {
                Some(second) => {
                    Err(second.error("a second board starts here, where one was expected"))
                }
                None => text::read(printed::picture(text).as_deref().unwrap_or(text)),
            },
            Format::Raw => raw::read(text).map(Self::from),
            Format::Pzprv3 => pzprv3::read(text),
        }
    }

    /// Writes the board, and the marks if the format [holds](Format::holds_marks) them. The text
    /// ends with a line feed.
    pub fn write(&self, format: Format) -> Result<String, WriteError> {
        match format {
            Format::Url => Ok(self.puzzle.to_url() + "\n"),
            Format::Text => Ok(text::write(self)),
            Format::Raw => raw::write(&self.puzzle),
            Format::Pzprv3 => Ok(pzprv3::write(self)),
        }
    }

    /// The board.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The board, without the marks.
    pub fn into_puzzle(self) -> Puzzle {
        self.puzzle
    }

    /// The marks, or `None` if the board came in a form that has no place for them.
    pub fn marks(&self) -> Option<&Grid<Mark>> {
        self.marks.as_ref()
    }

    fn mark(&self, cell: Cell) -> Mark {
        self.marks.as_ref().map_or(Mark::Undecided, |marks| marks[cell])
    }
}

impl From<Puzzle> for Document {
    fn from(puzzle: Puzzle) -> Self {
        Self { puzzle, marks: None }
    }
}

impl From<SizeMismatch> for ReadError {
    fn from(error: SizeMismatch) -> Self {
        ReadError::new(error.to_string())
    }
}

impl Puzzle {
    /// The board's address on puzz.link.
    pub fn to_url(&self) -> String {
        format!("https://puzz.link/p?evolmino/{}", link_body::write(self))
    }
}

/// A board is serialised as its link.
impl serde::Serialize for Puzzle {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.to_url())
    }
}

/// Reads a board in any format, and drops any marks.
impl FromStr for Puzzle {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        Document::read(text).map(Document::into_puzzle)
    }
}
