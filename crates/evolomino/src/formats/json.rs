//! A board as a JSON object that lists its cells, for programs to write and read.

use std::num::NonZeroUsize;

use quadrat_core::{Cell, Grid, ReadError, say};
use serde::{Deserialize, Serialize};

use super::lines::{Line, lines};
use crate::puzzle::check_size;
use crate::{Clue, Puzzle};

/// The fields of the format. Each is required, so that a misspelt one cannot pass for an empty list.
#[derive(Deserialize, Serialize)]
pub struct CellLists<C = Cell> {
    width: usize,
    height: usize,
    shaded: Vec<C>,
    squares: Vec<C>,
    arrows: Vec<Vec<C>>,
}

impl From<&Puzzle> for CellLists {
    fn from(puzzle: &Puzzle) -> Self {
        let clues = puzzle.clues();
        let with = |clue| clues.cells().filter(|&cell| clues[cell] == clue).collect();
        Self {
            width: puzzle.width(),
            height: puzzle.height(),
            shaded: with(Clue::Shaded),
            squares: with(Clue::Square),
            arrows: puzzle.arrows().iter().map(|arrow| arrow.cells().to_vec()).collect(),
        }
    }
}

pub(super) fn is_start(line: Line) -> bool {
    line.text.trim_start().starts_with('{')
}

pub(super) fn later_starts(text: &str) -> Vec<Line<'_>> {
    lines(text).filter(|&line| is_start(line)).skip(1).collect()
}

pub(super) fn write(puzzle: &Puzzle) -> String {
    serde_json::to_string(&CellLists::from(puzzle)).unwrap_or_default() + "\n"
}

pub(super) fn read(text: &str) -> Result<Puzzle, ReadError> {
    let start = lines(text).find(|&line| is_start(line));
    let (offset, line) = start.map_or((0, 1), |start| (start.offset_in(text), start.number));
    let lists: CellLists<[NonZeroUsize; 2]> = serde_json::from_str(&text[offset..])
        .map_err(|error| unreadable(error).counted_from(line))?;
    check_size(lists.width, lists.height)?;
    let cell = |[row, column]: &[NonZeroUsize; 2]| Cell::new(row.get() - 1, column.get() - 1);
    let mut clues = Grid::filled(lists.width, lists.height, Clue::Blank);
    for (list, clue) in [(&lists.shaded, Clue::Shaded), (&lists.squares, Clue::Square)] {
        for cell in list.iter().map(cell) {
            if !clues.contains(cell) {
                let (width, height) = (lists.width, lists.height);
                return Err(ReadError::new(say!(
                    "this clue is off the board, which has width {width} and height {height}",
                    "esta pista está fora do tabuleiro, que tem largura {width} e altura {height}"
                ))
                .in_cell(cell));
            }
            if ![Clue::Blank, clue].contains(&std::mem::replace(&mut clues[cell], clue)) {
                return Err(ReadError::new(say!(
                    "this cell is listed both as shaded and as a square",
                    "esta casa aparece como sombreada e também como quadrado"
                ))
                .in_cell(cell));
            }
        }
    }
    let arrows = lists.arrows.iter().map(|arrow| arrow.iter().map(cell).collect()).collect();
    Ok(Puzzle::new(clues, arrows)?)
}

fn unreadable(error: serde_json::Error) -> ReadError {
    if !error.is_data() {
        return ReadError::of_json(error);
    }
    let cause = ReadError::json_cause(&error);
    ReadError::new(say!(
        "{cause}: a board has width, height, shaded, squares and arrows, and a cell is [row, column], counted from 1",
        "falta um campo, ou seu valor não serve: um tabuleiro tem width, height, shaded, squares e arrows, e uma casa é [linha, coluna], contadas a partir de 1"
    ))
    .on_line(error.line())
    .at_column(error.column())
}
