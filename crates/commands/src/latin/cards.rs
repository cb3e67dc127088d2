//! `quadrat latin cards`.

use super::built::{Built, Made};
use super::shown::LayoutArg;
use crate::batch::answer_alone;
use crate::command::Command;
use crate::context::Context;
use crate::exit::Exit;
use crate::failure::Failure;
use quadrat::Progress;
use quadrat::latin;

/// Lay out sixteen cards with each rank and suit once in every row, column and diagonal
#[derive(clap::Parser)]
#[command(name = "cards", after_help = "Example:\n  quadrat latin cards")]
pub struct Args {}

impl Command for Args {
    fn run(&self, context: &Context) -> Result<Exit, Failure> {
        answer_alone(context, Progress::new(), || {
            Ok(Built::new(Made::Best(latin::cards()?), LayoutArg { superimpose: true }))
        })
    }
}
