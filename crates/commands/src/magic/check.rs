//! `quadrat magic check`.

use quadrat::Error;
use quadrat::magic::{self, Check, Square};
use quadrat::pictures::{Draw, Overlay, RenderOptions, Sheet};
use quadrat_core::pick;
use quadrat_render::magic::describe_check;
use serde::Serialize;

use super::inputs::SquareArgs;
use crate::command::Command;
use crate::context::Context;
use crate::exit::Exit;
use crate::failure::Failure;
use crate::grids::headed;
use crate::report::Report;

/// Say what kind of square this is, and which lines fail
#[derive(clap::Parser)]
#[command(
    name = "check",
    after_help = "Example:\n  quadrat magic check '16 3 2 13; 5 10 11 8; 9 6 7 12; 4 15 14 1'"
)]
pub struct Args {
    #[command(flatten)]
    squares: SquareArgs,
}

#[derive(Serialize)]
struct Checked {
    #[serde(flatten)]
    check: Check,
    #[serde(skip)]
    square: Square,
}

impl Command for Args {
    const OVERLAYS: &[Overlay] = &[Overlay::Sums, Overlay::Path];

    fn run(&self, context: &Context) -> Result<Exit, Failure> {
        self.squares
            .load(context)
            .answer(context, 1, |square| Ok(Checked { check: magic::check(&square), square }))
    }
}

impl Report for Checked {
    const COLUMNS: &'static [&'static str] = &["magic", "sum", "properties", "problems"];

    fn records(&self) -> Vec<Vec<String>> {
        let Check { magic, sum, properties, problems, .. } = &self.check;
        let names: Vec<_> = properties.iter().map(|property| property.name()).collect();
        let problems: Vec<_> =
            problems.iter().map(|problem| format!("{}: {}", problem.line, problem.sum)).collect();
        vec![vec![magic.to_string(), sum.to_string(), names.join(" "), problems.join("; ")]]
    }

    fn text(&self, name: &str, columns: usize) -> String {
        headed(name, &describe_check(&self.square, &self.check, columns))
    }

    fn kind(&self) -> &'static str {
        if self.check.magic { pick("magic", "mágico") } else { pick("not magic", "não mágico") }
    }

    fn exit(&self) -> Exit {
        if self.check.magic { Exit::Yes } else { Exit::No }
    }

    const HAS_PICTURE: bool = true;

    fn sheet(&self, options: &RenderOptions) -> Result<Sheet, Error> {
        (&self.square, &self.check).draw(options)
    }
}
