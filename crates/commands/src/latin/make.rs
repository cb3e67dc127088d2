//! `quadrat latin make`.

use quadrat::Error;
use quadrat::latin::{self, Made};
use quadrat::pictures::{Draw, Overlay, RenderOptions, Sheet};
use quadrat_render::paragraph;
use web_time::Instant;

use super::order::OrderArgs;
use super::properties::PropertyArg;
use super::shown::{lines_alone, rows};
use crate::batch::answer_alone;
use crate::command::Command;
use crate::context::Context;
use crate::exit::Exit;
use crate::failure::Failure;
use crate::options::SearchArgs;
use crate::report::{Lines, Report, Rows};

/// Build a square that is diagonal, symmetric, self-orthogonal or the like
#[derive(clap::Parser)]
#[command(
    name = "make",
    after_help = "Examples:
  quadrat latin make 10 --property self-orthogonal
  quadrat latin make 7 --property symmetric,idempotent"
)]
pub struct Args {
    #[command(flatten)]
    square: OrderArgs,
    #[command(flatten)]
    properties: PropertyArg,
    #[command(flatten)]
    search: SearchArgs,
}

impl Command for Args {
    const OVERLAYS: &[Overlay] = &[Overlay::Colours];

    fn run(&self, context: &Context) -> Result<Exit, Failure> {
        let (order, symbols) = (self.square.order, self.square.symbols()?);
        answer_alone(context, || {
            let started = Instant::now();
            let mut made =
                latin::make(order, &self.properties.property, &self.search.budget(context))?;
            if let Some(square) = &mut made.square {
                self.search.require_time_to_write(order * order, started)?;
                square.rename(symbols.clone())?;
            }
            Ok(made)
        })
    }
}

impl Report for Made {
    fn text(&self, _name: &str, columns: usize) -> String {
        let why = |reason| paragraph(&format!("{}: {reason}.", self.status.label()), columns);
        self.reason.as_ref().map(why).unwrap_or_default()
    }

    fn more_text(&self, _columns: usize) -> Lines<'_> {
        Box::new(self.square.iter().flat_map(lines_alone))
    }

    fn table(&self) -> Option<Rows<'_>> {
        Some(rows(&self.square))
    }

    fn exit(&self) -> Exit {
        self.status.into()
    }

    const HAS_PICTURE: bool = true;

    fn sheet(&self, options: &RenderOptions) -> Result<Sheet, Error> {
        self.square.as_slice().draw(options)
    }
}
