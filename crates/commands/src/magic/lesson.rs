//! `quadrat magic lesson`.

use quadrat::magic::{self, Numbers};

use crate::command::Command;
use crate::context::Context;
use crate::exit::Exit;
use crate::failure::Failure;
use crate::lesson::LessonArgs;

/// Print the lesson on the 3x3: a handout, and its answer sheet
#[derive(clap::Parser)]
#[command(
    name = "lesson",
    after_help = "Examples:
  quadrat magic lesson --lang pt -o aula.pdf
  quadrat magic lesson --numbers 1,2,3,5,6,7,9,10,11"
)]
pub struct Args {
    /// Nine different numbers, as a range or a list with commas
    #[arg(long, value_name = "SET", default_value = "1..9", allow_hyphen_values = true)]
    numbers: Numbers,
    #[command(flatten)]
    lesson: LessonArgs,
}

impl Command for Args {
    fn run(&self, context: &Context) -> Result<Exit, Failure> {
        let lesson = magic::lesson(&self.numbers, context.language())?;
        let exit = Exit::of_search(lesson.explanation.status, None);
        self.lesson.write(context, &lesson, exit)
    }
}
