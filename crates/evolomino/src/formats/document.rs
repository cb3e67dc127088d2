//! A board with its marks.

use quadrat_core::{Cell, Grid, ReadError};

use crate::{Clue, Mark, Puzzle, SizeMismatch, marks};

/// A board, and what a player has marked on it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Document {
    puzzle: Puzzle,
    marks: Option<Grid<Mark>>,
    pub(super) variant: Option<String>,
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
        Ok(Self { puzzle, marks: Some(marks), variant: None })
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

    /// The flag, such as `v:`, by which a link says that its setter has changed the rules. Quadrat
    /// keeps it, but knows only the standard rules.
    pub fn variant(&self) -> Option<&str> {
        self.variant.as_deref()
    }

    /// The flag is written again as it is kept, so it keeps only what is safe in a link and on a terminal.
    pub(super) fn with_variant(self, flag: Option<&str>) -> Self {
        let is_dropped = |sign: char| !sign.is_ascii_alphanumeric() && !":-_".contains(sign);
        Self { variant: flag.map(|flag| flag.replace(is_dropped, "")), ..self }
    }

    pub(super) fn mark(&self, cell: Cell) -> Mark {
        self.marks.as_ref().map_or(Mark::Undecided, |marks| marks[cell])
    }
}

impl From<Puzzle> for Document {
    fn from(puzzle: Puzzle) -> Self {
        Self { puzzle, marks: None, variant: None }
    }
}

impl From<SizeMismatch> for ReadError {
    fn from(error: SizeMismatch) -> Self {
        ReadError::new(error.to_string())
    }
}
