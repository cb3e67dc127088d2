//! `quadrat latin explain`.

use std::ffi::OsString;

use quadrat::Error;
use quadrat::latin::{self, Entry, Explanation, Partial, Step};
use quadrat::pictures::{Draw, RenderOptions, Sheet};
use quadrat_render::cell_names;
use quadrat_render::latin_reasoning::describe_explanation;
use serde::Serialize;

use super::sets::PuzzleArgs;
use crate::command::Command;
use crate::context::Context;
use crate::exit::Exit;
use crate::failure::Failure;
use crate::grids::headed;
use crate::options::SearchArgs;
use crate::records::step_records;
use crate::report::Report;

/// Reason a square, or an orthogonal set, out step by step
#[derive(clap::Parser)]
#[command(
    name = "explain",
    after_help = "Examples:
  quadrat latin explain '1 . .; . 2 .; . . .'
  quadrat latin explain --orthogonal 'A1 B. .; . . .; .2 . .' --lang pt"
)]
pub struct Args {
    /// Files, folders, - for standard input, or squares on one line, with . for a blank
    #[arg(value_name = "INPUT", required = true)]
    input: Vec<OsString>,
    #[command(flatten)]
    reading: PuzzleArgs,
    #[command(flatten)]
    search: SearchArgs,
}

#[derive(Serialize)]
struct Explained {
    #[serde(flatten)]
    explanation: Explanation,
    #[serde(skip)]
    puzzle: Vec<Partial>,
}

impl Command for Args {
    fn run(&self, context: &Context) -> Result<Exit, Failure> {
        let (language, budget) = (context.language(), self.search.budget(context));
        let puzzles = self.reading.load(context, &self.input)?;
        puzzles.answer(context, self.search.threads(), |puzzle| {
            Ok(Explained { explanation: latin::explain(&puzzle, language, &budget)?, puzzle })
        })
    }
}

/// Its technique, text, evidence, and the symbols that it places and strikes.
pub fn step_record(step: &Step) -> Vec<String> {
    let entry = |entry: &Entry| {
        let square = entry.square.map(|square| format!("s{square}")).unwrap_or_default();
        format!("{square}{}={}", cell_names([&entry.cell]), entry.value())
    };
    let [placed, struck] = [&step.placed, &step.struck]
        .map(|entries| Vec::from_iter(entries.iter().map(entry)).join(" "));
    vec![
        step.technique.name().to_owned(),
        step.text.clone(),
        cell_names(&step.evidence),
        placed,
        struck,
    ]
}

impl Report for Explained {
    const COLUMNS: &'static [&'static str] =
        &["step", "grade", "technique", "text", "evidence", "placed", "struck"];

    fn records(&self) -> Vec<Vec<String>> {
        step_records(self.explanation.grade, self.explanation.steps.iter().map(step_record))
    }

    fn text(&self, name: &str, columns: usize) -> String {
        let heading = headed(name, "\n");
        heading.trim_start().replace(" \n", "\n")
            + &describe_explanation(&self.puzzle[..], &self.explanation, columns)
    }

    fn kind(&self) -> &'static str {
        self.explanation.status.label()
    }

    fn exit(&self) -> Exit {
        Exit::of_search(self.explanation.status, self.explanation.stopped)
    }

    const HAS_PICTURE: bool = true;

    fn sheet(&self, options: &RenderOptions) -> Result<Sheet, Error> {
        (&self.puzzle[..], &self.explanation).draw(options)
    }
}
