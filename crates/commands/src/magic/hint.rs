//! `quadrat magic hint`.

use std::ffi::OsString;

use quadrat::Error;
use quadrat::magic::{self, Hint, Partial, Puzzle, Rules};
use quadrat::pictures::{Draw, RenderOptions, Sheet};
use quadrat_render::magic::describe_hint;
use serde::Serialize;

use super::explain::step_record;
use super::inputs::PartialArgs;
use super::rules::NumberArgs;
use crate::batch::answer_one;
use crate::command::Command;
use crate::context::Context;
use crate::exit::Exit;
use crate::failure::Failure;
use crate::options::SearchArgs;
use crate::records::hint_record;
use crate::report::Report;

/// Give the next step for a half-finished square, or its wrong entry
#[derive(clap::Parser)]
#[command(
    name = "hint",
    after_help = "Example:\n  quadrat magic hint '2 . 4; . . .; . . .' '2 9 4; . . .; . . .'"
)]
pub struct Args {
    /// The puzzle: a file, - for standard input, or one line
    #[arg(value_name = "PUZZLE")]
    input: OsString,
    /// The same square, as it has been filled so far
    answer: Option<OsString>,
    #[command(flatten)]
    numbers: NumberArgs,
    #[command(flatten)]
    reading: PartialArgs,
    #[command(flatten)]
    search: SearchArgs,
}

#[derive(Serialize)]
struct Hinted {
    #[serde(flatten)]
    hint: Hint,
    #[serde(skip)]
    answer: Partial,
    #[serde(skip)]
    rules: Rules,
}

impl Command for Args {
    fn run(&self, context: &Context) -> Result<Exit, Failure> {
        let rules = self.numbers.rules();
        let language = context.language();
        let load =
            |input, rules| self.reading.load(context, std::slice::from_ref(input), rules).only();
        let (name, Puzzle { partial: puzzle, rules, .. }) = load(&self.input, &rules)?;
        let answer = self.answer.as_ref().map(|answer| load(answer, &rules)).transpose()?;
        let answer = answer.as_ref().map_or(&puzzle, |(_, answer)| &answer.partial);
        answer_one(context, name, || {
            let hint =
                magic::hint(&puzzle, answer, &rules, language, &self.search.budget(context))?;
            Ok(Hinted { hint, answer: answer.clone(), rules: rules.settled(&puzzle)? })
        })
    }
}

impl Report for Hinted {
    const COLUMNS: &'static [&'static str] =
        &["status", "wrong", "technique", "text", "evidence", "placed"];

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
        (&self.answer, &self.rules, &self.hint).draw(options)
    }
}
