//! `quadrat magic symmetries`.

use super::inputs::SquareArgs;
use super::shown::rows;
use crate::command::Command;
use crate::context::Context;
use crate::exit::Exit;
use crate::failure::Failure;
use crate::grids::headed;
use crate::report::{Report, Rows};
use quadrat::Error;
use quadrat::magic::{self, Symmetries};
use quadrat::pictures::{Draw, Overlay, RenderOptions, Sheet};
use quadrat_render::magic::describe_symmetries;

/// Show the eight turned and mirrored forms, and Frénicle's standard one
#[derive(clap::Parser)]
#[command(name = "symmetries", after_help = "Example:\n  quadrat magic symmetries 294/753/618")]
pub struct Args {
    #[command(flatten)]
    squares: SquareArgs,
}

impl Command for Args {
    const OVERLAYS: &[Overlay] = &[Overlay::Sums, Overlay::Path];

    fn run(&self, context: &Context) -> Result<Exit, Failure> {
        self.squares.load(context).answer(context, 1, |square| Ok(magic::symmetries(&square)?))
    }
}

impl Report for Symmetries {
    fn text(&self, name: &str, columns: usize) -> String {
        headed(name, &describe_symmetries(self, columns))
    }

    fn table(&self) -> Option<Rows<'_>> {
        Some(rows(&self.squares))
    }

    const HAS_PICTURE: bool = true;

    fn sheet(&self, options: &RenderOptions) -> Result<Sheet, Error> {
        self.draw(options)
    }
}
