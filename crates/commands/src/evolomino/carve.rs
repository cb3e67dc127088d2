//! `quadrat evolomino carve`.

use quadrat::pictures::Overlay;
use quadrat::{Grade, evolomino};

use super::answers::AnswerArgs;
use super::generated::CarverArgs;
use crate::command::Command;
use crate::context::Context;
use crate::exit::Exit;
use crate::failure::Failure;
use crate::options::{SearchArgs, SeedArg, named};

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
    /// Find clues for this grade, keeping more where it takes them [default: any]
    #[arg(long, value_name = "GRADE", value_parser = named(&Grade::ALL, Grade::name))]
    grade: Option<Grade>,
    #[command(flatten)]
    carver: CarverArgs,
    #[command(flatten)]
    search: SearchArgs,
}

impl Command for Args {
    const OVERLAYS: &[Overlay] = &[Overlay::Colours];

    fn run(&self, context: &Context) -> Result<Exit, Failure> {
        let carver = self.carver.carver(self.grade);
        let seed = self.seed.choose(context)?;
        let budget = self.search.watched_budget(context);
        self.answer.run(context, |puzzle, marks| {
            Ok(evolomino::carve(puzzle, marks, &carver, seed, &budget)?)
        })
    }
}
