//! A board as an editor holds it.

use quadrat::evolomino::{Clue, Puzzle};
use quadrat::{Cell, Grid, ReadError};
use quadrat_core::{pick, say};
use serde::{Deserialize, Serialize};

use crate::failure::Failure;

const SIGNS: [(char, Clue); 3] = [('.', Clue::Blank), ('#', Clue::Shaded), ('O', Clue::Square)];

#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields, expecting = "an object with `clues` and `arrows`")]
pub struct EditorBoard {
    /// Rows of `.`, `#` for a shaded cell and `O` for a given square.
    clues: Vec<String>,
    /// The cells of each arrow, from 1.
    arrows: Vec<Vec<[usize; 2]>>,
    /// The board's link. It may be stale in a request, and is not read.
    #[serde(default)]
    pub url: String,
}

impl EditorBoard {
    pub fn of(puzzle: &Puzzle) -> Self {
        let sign =
            |clue: &Clue| SIGNS.iter().find(|(_, meaning)| meaning == clue).map(|&(sign, _)| sign);
        let from_one = |cell: &Cell| [cell.row + 1, cell.column + 1];
        Self {
            clues: puzzle.clues().rows().map(|row| row.iter().filter_map(sign).collect()).collect(),
            arrows: (puzzle.arrows().iter())
                .map(|arrow| arrow.cells().iter().map(from_one).collect())
                .collect(),
            url: puzzle.to_url(),
        }
    }

    pub fn puzzle(&self) -> Result<Puzzle, Failure> {
        let clue = |cell: Cell, sign: char| {
            let clue = SIGNS.iter().find(|&&(listed, _)| listed == sign).map(|&(_, clue)| clue);
            clue.ok_or_else(|| {
                ReadError::new(say!(
                    "{cell}: {sign:?} is no clue: use ., # or O",
                    "{cell}: {sign:?} não é uma pista: use ., # ou O"
                ))
                .in_cell(cell)
            })
        };
        let rows = self.clues.iter().enumerate().map(|(row, signs)| {
            signs
                .chars()
                .enumerate()
                .map(|(column, sign)| clue(Cell::new(row, column), sign))
                .collect()
        });
        let rows: Vec<Vec<Clue>> = rows.collect::<Result<_, _>>()?;
        let width = rows.first().map_or(0, Vec::len);
        if rows.iter().any(|row| row.len() != width) {
            return Err(Failure::new(pick(
                "the rows of the board differ in length",
                "as linhas do tabuleiro têm comprimentos diferentes",
            )));
        }
        let cell = |&[row, column]: &[usize; 2]| match (row.checked_sub(1), column.checked_sub(1)) {
            (Some(row), Some(column)) => Ok(Cell::new(row, column)),
            _ => Err(Failure::new(say!(
                "an arrow has the cell [{row}, {column}]: cells count from 1",
                "uma seta tem a casa [{row}, {column}]: as casas são contadas a partir de 1"
            ))),
        };
        let arrows = self.arrows.iter().map(|arrow| arrow.iter().map(cell).collect());
        let clues = Grid::from_fn(width, rows.len(), |cell| rows[cell.row][cell.column]);
        Puzzle::new(clues, arrows.collect::<Result<_, _>>()?).map_err(Failure::new)
    }
}
