//! Reads one board from any text: a format of its own, or a result that Quadrat wrote.

use std::str::FromStr;

use quadrat_core::{ReadError, unfenced};

use super::Document;
use super::limits::require_short;
use super::records::Record;
use crate::Puzzle;

impl Document {
    /// Reads one board in any format, or from a result that Quadrat wrote as JSON or CSV.
    pub fn read(text: &str) -> Result<Self, ReadError> {
        let text = unfenced(text);
        require_short(text)?;
        Record::only_one(text).map_or_else(|| Self::read_board(text), |record| record?.board(text))
    }
}

/// Reads a board in any format, and drops any marks.
impl FromStr for Puzzle {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        Document::read(text).map(Document::into_puzzle)
    }
}
