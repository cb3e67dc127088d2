//! Squares as CSV.

use quadrat::Error;
use quadrat::magic::Square;
use quadrat::pictures::{Draw, RenderOptions, Sheet};
use quadrat_render::magic::draw_square;
use serde::Serialize;

use crate::records::grid_rows;
use crate::report::{Report, Rows};

pub fn rows(squares: &[Square]) -> Rows<'_> {
    grid_rows(
        squares.iter().map(|square| (square.order(), |cell| square.numbers()[cell].to_string())),
    )
}

/// A square with nothing to say about it.
#[derive(Serialize)]
pub struct Bare {
    pub square: Square,
}

impl Report for Bare {
    fn text(&self, _name: &str, _columns: usize) -> String {
        draw_square(&self.square)
    }

    fn table(&self) -> Option<Rows<'_>> {
        Some(rows(std::slice::from_ref(&self.square)))
    }

    const HAS_PICTURE: bool = true;

    fn sheet(&self, options: &RenderOptions) -> Result<Sheet, Error> {
        self.square.draw(options)
    }
}
