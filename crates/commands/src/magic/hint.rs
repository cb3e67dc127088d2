//! `quadrat magic hint`.

use std::ffi::OsString;

use quadrat::Error;
use quadrat::magic::{self, Hint, Partial};
use quadrat::pictures::{Draw, RenderOptions, Sheet};
use quadrat::{Language, Progress};
use quadrat_render::magic::describe_hint;
use serde::Serialize;

use super::explain::step_record;
use super::rules::{NumberArgs, PartialArgs};
use crate::args::{OutputArgs, SearchArgs};
use crate::batch::answer_one;
use crate::exit::{Exit, Failure};
use crate::report::{Report, hint_record};

#[derive(clap::Args)]
pub struct Args {
    /// The puzzle: a file, - for standard input, or one line
    puzzle: OsString,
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
struct Hinted<'a> {
    #[serde(flatten)]
    hint: Hint,
    #[serde(skip)]
    answer: &'a Partial,
    #[serde(skip)]
    language: Language,
}

pub fn run(args: &Args, output: &OutputArgs) -> Result<Exit, Failure> {
    let (rules, language) = (args.numbers.rules(), output.language());
    let load = |input| args.reading.load(std::slice::from_ref(input), &rules).only();
    let ((name, puzzle), answer) =
        (load(&args.puzzle)?, args.answer.as_ref().map(load).transpose()?);
    let answer = answer.as_ref().map_or(&puzzle, |(_, answer)| answer);
    answer_one(output, name, Progress::new(), || {
        let hint = magic::hint(&puzzle, answer, &rules, language, &args.search.budget())?;
        Ok(Hinted { hint, answer, language })
    })
}

impl Report for Hinted<'_> {
    const COLUMNS: &'static [&'static str] =
        &["status", "wrong", "technique", "text", "evidence", "placed"];

    fn records(&self) -> Vec<Vec<String>> {
        vec![hint_record::<_, Self>(&self.hint, step_record)]
    }

    fn text(&self, _name: &str, columns: usize) -> String {
        describe_hint(&self.hint, self.language, columns)
    }

    fn exit(&self) -> Exit {
        Exit::of_hint(&self.hint)
    }

    const HAS_PICTURE: bool = true;

    fn sheet(&self, options: &RenderOptions) -> Result<Sheet, Error> {
        (self.answer, &self.hint).draw(options)
    }
}
