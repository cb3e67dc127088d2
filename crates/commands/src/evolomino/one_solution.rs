//! The report of one solution among many, listed or drawn.

use quadrat::Error;
use quadrat::evolomino::{Puzzle, Solution};
use quadrat::pictures::{Draw, RenderOptions, Sheet};
use quadrat_render::evolomino::draw_solution;
use serde::Serialize;

use crate::report::Report;

#[derive(Serialize)]
pub struct OneSolution<'a> {
    solution: Solution,
    #[serde(flatten)]
    draw: Option<Drawn>,
    #[serde(skip)]
    puzzle: &'a Puzzle,
}

#[derive(Serialize)]
struct Drawn {
    /// The board, so that the result can be checked by itself.
    url: String,
    #[serde(serialize_with = "quadrat_core::exact_integer")]
    seed: u64,
}

impl<'a> OneSolution<'a> {
    /// Its text is one line.
    pub fn listed(puzzle: &'a Puzzle, solution: Solution) -> Self {
        Self { solution, draw: None, puzzle }
    }

    /// Its text is a picture of the board.
    pub fn drawn(puzzle: &'a Puzzle, solution: Solution, seed: u64) -> Self {
        Self { solution, draw: Some(Drawn { url: puzzle.to_url(), seed }), puzzle }
    }
}

impl Report for OneSolution<'_> {
    const COLUMNS: &'static [&'static str] = &["solution"];

    fn records(&self) -> Vec<Vec<String>> {
        vec![vec![self.solution.to_string()]]
    }

    fn text(&self, _name: &str, _columns: usize) -> String {
        if self.draw.is_some() {
            draw_solution(self.puzzle, &self.solution)
        } else {
            format!("{}\n", self.solution)
        }
    }

    const HAS_PICTURE: bool = true;

    fn sheet(&self, options: &RenderOptions) -> Result<Sheet, Error> {
        (self.puzzle, &self.solution).draw(options)
    }
}
