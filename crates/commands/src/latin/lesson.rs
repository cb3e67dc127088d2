//! `quadrat latin lesson`.

use quadrat::latin;

use super::cards::RanksArg;
use crate::command::Command;
use crate::context::Context;
use crate::exit::Exit;
use crate::failure::Failure;
use crate::lesson::LessonArgs;

/// Print the lesson on Graeco-Latin squares: a handout, and its answer sheet
#[derive(clap::Parser)]
#[command(
    name = "lesson",
    after_help = "Example:\n  quadrat latin lesson --lang pt --ranks Ás,Rei,Dama,Valete -o aula.pdf"
)]
pub struct Args {
    #[command(flatten)]
    ranks: RanksArg,
    #[command(flatten)]
    lesson: LessonArgs,
}

impl Command for Args {
    fn run(&self, context: &Context) -> Result<Exit, Failure> {
        self.lesson.write(context, &latin::lesson(&self.ranks.symbols()?)?, Exit::Yes)
    }
}
