//! `quadrat latin cards`.

use quadrat::Error;
use quadrat::latin::{self, Symbols};
use quadrat::pictures::Overlay;

use super::built::{Built, Made};
use super::shown::LayoutArg;
use crate::batch::answer_alone;
use crate::command::Command;
use crate::context::Context;
use crate::exit::Exit;
use crate::failure::Failure;

/// Lay out sixteen cards with each rank and suit once in every row, column and diagonal
#[derive(clap::Parser)]
#[command(
    name = "cards",
    after_help = "Examples:\n  quadrat latin cards\n  quadrat latin cards --stages --ranks 7,8,9,10"
)]
pub struct Args {
    #[command(flatten)]
    ranks: RanksArg,
    /// Show the suits alone, then the ranks alone, and then both
    #[arg(long)]
    stages: bool,
}

#[derive(clap::Args)]
pub struct RanksArg {
    /// The four ranks of the cards, with commas
    #[arg(long, value_name = "LIST", default_value = "A,K,Q,J", allow_hyphen_values = true)]
    ranks: String,
}

impl RanksArg {
    pub fn symbols(&self) -> Result<Symbols, Error> {
        Symbols::parse(&self.ranks, 4)
    }
}

impl Command for Args {
    const OVERLAYS: &[Overlay] = &[Overlay::Colours, Overlay::Cards];

    fn run(&self, context: &Context) -> Result<Exit, Failure> {
        if self.stages && context.render.overlays.contains(&Overlay::Colours) {
            return Err(Failure::new(quadrat_core::pick(
                "the stages are drawn as cards, and not as colours",
                "as etapas são desenhadas como cartas, e não em cores",
            )));
        }
        answer_alone(context, || {
            let mut set = latin::cards()?;
            set.squares[0].rename(self.ranks.symbols()?)?;
            let made = Made::Cards { set, has_stages: self.stages };
            Ok(Built::new(made, LayoutArg { superimpose: true }))
        })
    }
}
