//! What a player writes on a board.

use quadrat_core::{Error, Grid, say};

use crate::{Clue, Puzzle};

/// What a player wrote in a cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Mark {
    /// Nothing yet. A cell with a clue needs no mark.
    #[default]
    Undecided,
    /// A square.
    Square,
    /// A note that no square goes here.
    Empty,
}

/// Marks that do not have the size of their board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", say!("the answer is {}x{}, but the board is {}x{}", "a resposta é {}x{}, mas o tabuleiro é {}x{}", answer.0, answer.1, board.0, board.1))]
#[non_exhaustive]
pub struct SizeMismatch {
    /// The width and height of the marks.
    pub answer: (usize, usize),
    /// The width and height of the board.
    pub board: (usize, usize),
}

pub(crate) fn check_fit(puzzle: &Puzzle, marks: &Grid<Mark>) -> Result<(), SizeMismatch> {
    let (answer, board) = ((marks.width(), marks.height()), (puzzle.width(), puzzle.height()));
    if answer == board { Ok(()) } else { Err(SizeMismatch { answer, board }) }
}

/// The squares on the board: those marked, and the given ones unless they are marked empty.
pub(crate) fn squares(puzzle: &Puzzle, marks: &Grid<Mark>) -> Grid<bool> {
    Grid::from_fn(puzzle.width(), puzzle.height(), |cell| match marks[cell] {
        Mark::Square => true,
        Mark::Empty => false,
        Mark::Undecided => puzzle.clues()[cell] == Clue::Square,
    })
}

impl From<SizeMismatch> for Error {
    fn from(error: SizeMismatch) -> Self {
        Self::Invalid(error.to_string())
    }
}
