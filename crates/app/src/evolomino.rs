//! The engine's commands for Evolomino.

use quadrat::evolomino::{self, Clue, Document, Format, Mark, Puzzle, Recipe, read_answer};
use quadrat::{Budget, Cell, Goal, Grade, Grid};
use quadrat_render::print::Draw;
use serde::{Deserialize, Serialize};

use crate::Request;
use crate::reply::{Answer, Refusal, Reply, json};

#[derive(Default, Deserialize)]
#[serde(default)]
pub(crate) struct Fields {
    /// A board in any format.
    input: String,
    /// Or as the page holds it.
    board: Option<Board>,
    /// Rows of `1`, `0` and `.`.
    answer: Option<String>,
    width: usize,
    height: usize,
    grade: String,
    seed: u64,
}

#[derive(Deserialize, Serialize)]
struct Board {
    /// Rows of `.`, `#` for a shaded cell and `O` for a given square.
    clues: Vec<String>,
    /// The cells of each, from 1.
    arrows: Vec<Vec<[usize; 2]>>,
    #[serde(default)]
    url: String,
}

const CLUES: [(char, Clue); 3] = [('.', Clue::Blank), ('#', Clue::Shaded), ('O', Clue::Square)];

impl Board {
    fn of(puzzle: &Puzzle) -> Self {
        let sign =
            |clue: &Clue| CLUES.iter().find(|(_, own)| own == clue).map_or('.', |&(sign, _)| sign);
        Self {
            clues: puzzle.clues().rows().map(|row| row.iter().map(sign).collect()).collect(),
            arrows: puzzle
                .arrows()
                .iter()
                .map(|arrow| {
                    arrow.cells().iter().map(|cell| [cell.row + 1, cell.column + 1]).collect()
                })
                .collect(),
            url: puzzle.to_url(),
        }
    }

    fn puzzle(&self) -> Result<Puzzle, Refusal> {
        let width = self.clues.first().map_or(0, String::len);
        if self.clues.iter().any(|row| row.len() != width) {
            return Err("the rows of the board differ in length".into());
        }
        let clue = |cell: Cell| {
            CLUES
                .iter()
                .find(|&&(sign, _)| sign as u8 == self.clues[cell.row].as_bytes()[cell.column])
                .map_or(Clue::Blank, |&(_, clue)| clue)
        };
        let cell =
            |&[row, column]: &[usize; 2]| Cell::new(row.wrapping_sub(1), column.wrapping_sub(1));
        Ok(Puzzle::new(
            Grid::from_fn(width, self.clues.len(), clue),
            self.arrows.iter().map(|arrow| arrow.iter().map(cell).collect()).collect(),
        )?)
    }
}

pub(crate) fn answer(command: &str, request: &Request, fields: Fields, budget: &Budget) -> Answer {
    if command == "generate" {
        let mut recipe = Recipe::new(fields.width, fields.height);
        recipe.carver.grade = Grade::ALL.into_iter().find(|grade| grade.name() == fields.grade);
        return json(&evolomino::generate(&recipe, fields.seed, None, budget)?);
    }
    let puzzle = &match fields.board {
        Some(board) => board.puzzle()?,
        None => fields.input.parse()?,
    };
    let marks = || {
        fields.answer.as_ref().map_or_else(
            || Ok(puzzle.clues().map(|_| Mark::Undecided)),
            |answer| read_answer(answer, puzzle),
        )
    };
    match command {
        "read" if request.format.as_deref() == Some("txt") => {
            Ok(Reply::of("txt", Document::from(puzzle.clone()).write(Format::Text)?.into_bytes()))
        }
        "read" => request.json_or_picture(&Board::of(puzzle), &[], |look| puzzle.draw(look)),
        "solve" => json(&evolomino::solve(puzzle, Goal::Uniqueness, budget)?),
        "check" => json(&evolomino::check(puzzle, &marks()?)?),
        "hint" => json(&evolomino::hint(puzzle, &marks()?, request.language(), budget)?),
        "explain" => json(&evolomino::explain(puzzle, request.language(), budget)?),
        "audit" => json(&evolomino::audit(puzzle, budget)?),
        "repair" => json(&evolomino::repair(puzzle, fields.seed, budget)?),
        _ => Err(request.unknown()),
    }
}
