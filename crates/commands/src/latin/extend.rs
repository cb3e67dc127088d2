//! `quadrat latin extend`.

use quadrat::Error;
use quadrat::Progress;
use quadrat::latin::{self, Extension, Square, Symbols};
use quadrat::pictures::{RenderOptions, Sheet};
use quadrat_render::latin::describe_extension;
use serde::Serialize;

use super::set::SetArgs;
use super::shown::{LayoutArg, rows};
use crate::args::{OutputArgs, SearchArgs};
use crate::batch::answer_one;
use crate::exit::{Exit, Failure};
use crate::report::{Lines, Report, Rows};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    set: SetArgs,
    /// For the new square: digits, latin, capitals, greek, hebrew, suits, ranks, or a list with commas
    #[arg(long, value_name = "SET", default_value = "digits", allow_hyphen_values = true)]
    symbols: String,
    #[command(flatten)]
    layout: LayoutArg,
    #[command(flatten)]
    search: SearchArgs,
}

#[derive(Serialize)]
struct Extended {
    #[serde(flatten)]
    extension: Extension,
    /// The given squares and the new one, if there is one.
    #[serde(skip)]
    larger_set: Vec<Square>,
    #[serde(skip)]
    layout: LayoutArg,
}

pub fn run(args: &Args, output: &OutputArgs) -> Result<Exit, Failure> {
    let (name, squares) = args.set.load()?;
    let symbols = Symbols::parse(&args.symbols, squares[0].order())?;
    answer_one(output, name, Progress::new(), || {
        let mut extension = latin::extend(&squares, &args.search.budget())?;
        let mut larger_set = Vec::new();
        if let Some(square) = &mut extension.square {
            square.rename(symbols.clone())?;
            larger_set = [&squares, std::slice::from_ref(square)].concat();
        }
        Ok(Extended { extension, larger_set, layout: args.layout })
    })
}

impl Report for Extended {
    fn text(&self, _name: &str, columns: usize) -> String {
        describe_extension(&self.extension, self.larger_set.len().saturating_sub(1), columns)
    }

    fn more_text(&self, columns: usize) -> Lines<'_> {
        self.layout.lines(&self.larger_set, columns)
    }

    fn table(&self) -> Option<Rows<'_>> {
        Some(rows(&self.larger_set))
    }

    fn exit(&self) -> Exit {
        self.extension.status.into()
    }

    const HAS_PICTURE: bool = true;

    fn sheet(&self, options: &RenderOptions) -> Result<Sheet, Error> {
        self.layout.sheet(&self.larger_set, options)
    }
}
