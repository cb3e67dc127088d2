//! `quadrat magic check` and `symmetries`.

use quadrat::Error;
use quadrat::Progress;
use quadrat::magic::{self, Check, Square, Symmetries};
use quadrat::pictures::{Draw, RenderOptions, Sheet};
use quadrat_render::magic::{describe_check, describe_symmetries};
use serde::Serialize;

use super::rules::SquareArgs;
use super::shown::rows;
use crate::args::OutputArgs;
use crate::exit::{Exit, Failure};
use crate::grids::headed;
use crate::report::{Report, Rows};

pub type Args = SquareArgs;

#[derive(Serialize)]
struct Checked<'a> {
    #[serde(flatten)]
    check: Check,
    #[serde(skip)]
    square: &'a Square,
}

pub fn run(args: &Args, output: &OutputArgs) -> Result<Exit, Failure> {
    args.load().answer(output, 1, Progress::new(), |square| {
        Ok(Checked { check: magic::check(square), square })
    })
}

pub fn symmetries(args: &Args, output: &OutputArgs) -> Result<Exit, Failure> {
    args.load().answer(output, 1, Progress::new(), |square| Ok(magic::symmetries(square)?))
}

impl Report for Checked<'_> {
    const COLUMNS: &'static [&'static str] = &["magic", "sum", "properties", "problems"];

    fn records(&self) -> Vec<Vec<String>> {
        let Check { magic, sum, properties, problems, .. } = &self.check;
        let names: Vec<_> = properties.iter().map(|property| property.name()).collect();
        let problems: Vec<_> =
            problems.iter().map(|problem| format!("{}: {}", problem.line, problem.sum)).collect();
        vec![vec![magic.to_string(), sum.to_string(), names.join(" "), problems.join("; ")]]
    }

    fn text(&self, name: &str, columns: usize) -> String {
        headed(name, &describe_check(self.square, &self.check, columns))
    }

    fn kind(&self) -> &'static str {
        if self.check.magic { "magic" } else { "not magic" }
    }

    fn exit(&self) -> Exit {
        if self.check.magic { Exit::Yes } else { Exit::No }
    }

    const HAS_PICTURE: bool = true;

    fn sheet(&self, options: &RenderOptions) -> Result<Sheet, Error> {
        (self.square, &self.check).draw(options)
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
