//! `quadrat evolomino carve`.

use quadrat::evolomino;

use super::answers::AnswerArgs;
use super::generated::CarverArgs;
use crate::command::Command;
use crate::context::Context;
use crate::exit::Exit;
use crate::failure::Failure;
use crate::options::{SearchArgs, SeedArg};

/// Find minimal clues for arrows and a solution that you drew
#[derive(clap::Parser)]
#[command(
    name = "carve",
    after_help = "Example:\n  quadrat evolomino carve 'o > . > . > o; . . . o'"
)]
pub struct Args {
    #[command(flatten)]
    answer: AnswerArgs,
    #[command(flatten)]
    seed: SeedArg,
    #[command(flatten)]
    carver: CarverArgs,
    #[command(flatten)]
    search: SearchArgs,
}

impl Command for Args {
    fn run(&self, context: &Context) -> Result<Exit, Failure> {
        let carver = self.carver.carver();
        let seed = self.seed.choose(context)?;
        let budget = self.search.budget(context);
        self.answer.run(context, |puzzle, marks| {
            Ok(evolomino::carve(puzzle, marks, &carver, seed, &budget)?)
        })
    }
}
