//! `quadrat latin hint`.

use std::ffi::OsString;

use quadrat::Error;
use quadrat::latin::{self, Hint, Partial};
use quadrat::pictures::{Draw, RenderOptions, Sheet};
use quadrat_render::latin_reasoning::describe_hint;
use serde::Serialize;

use super::explain::step_record;
use super::sets::PuzzleArgs;
use crate::batch::answer_one;
use crate::command::Command;
use crate::context::Context;
use crate::exit::Exit;
use crate::failure::Failure;
use crate::options::SearchArgs;
use crate::records::hint_record;
use crate::report::Report;

/// Give the next step for a half-finished square or set, or its wrong entry
#[derive(clap::Parser)]
#[command(
    name = "hint",
    after_help = "Example:\n  quadrat latin hint '1 . .; . 2 .; . . .' '1 3 .; . 2 .; . . .'"
)]
pub struct Args {
    /// The puzzle: a file, - for standard input, or one line
    #[arg(value_name = "PUZZLE")]
    input: OsString,
    /// The same, as it has been filled so far
    answer: Option<OsString>,
    #[command(flatten)]
    reading: PuzzleArgs,
    #[command(flatten)]
    search: SearchArgs,
}

#[derive(Serialize)]
struct Hinted {
    #[serde(flatten)]
    hint: Hint,
    #[serde(skip)]
    answer: Vec<Partial>,
}

impl Command for Args {
    fn run(&self, context: &Context) -> Result<Exit, Failure> {
        let (name, puzzle) =
            self.reading.load(context, std::slice::from_ref(&self.input))?.only()?;
        let answer =
            self.answer.as_ref().map(|answer| self.reading.load_answer(context, answer, &puzzle));
        let answer = answer.transpose()?;
        let answer = answer.as_ref().unwrap_or(&puzzle);
        answer_one(context, name, || {
            let hint =
                latin::hint(&puzzle, answer, context.language(), &self.search.budget(context))?;
            Ok(Hinted { hint, answer: answer.clone() })
        })
    }
}

impl Report for Hinted {
    const COLUMNS: &'static [&'static str] =
        &["status", "wrong", "technique", "text", "evidence", "placed", "struck"];

    fn records(&self) -> Vec<Vec<String>> {
        vec![hint_record::<_, Self>(&self.hint, step_record)]
    }

    fn text(&self, _name: &str, columns: usize) -> String {
        describe_hint(&self.hint, columns)
    }

    fn exit(&self) -> Exit {
        Exit::of_hint(&self.hint)
    }

    const HAS_PICTURE: bool = true;

    fn sheet(&self, options: &RenderOptions) -> Result<Sheet, Error> {
        (&self.answer[..], &self.hint).draw(options)
    }
}
