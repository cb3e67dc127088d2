//! `quadrat magic explain`.

use std::ffi::OsString;

use quadrat::Error;
use quadrat::magic::{self, Explanation, Partial, Step};
use quadrat::pictures::{Draw, Overlay, RenderOptions, Sheet};
use quadrat_render::cell_names;
use quadrat_render::magic::describe_explanation;
use serde::Serialize;

use super::inputs::PartialArgs;
use super::rules::NumberArgs;
use crate::batch::answer_alone;
use crate::command::Command;
use crate::context::Context;
use crate::exit::Exit;
use crate::failure::Failure;
use crate::grids::headed;
use crate::options::SearchArgs;
use crate::records::step_records;
use crate::report::Report;

/// Reason a square out step by step; with no input, the 3x3 from its numbers alone
#[derive(clap::Parser)]
#[command(
    name = "explain",
    after_help = "Examples:
  quadrat magic explain
  quadrat magic explain '. 19 96; 1 . .; . . .' --lang pt
  quadrat magic explain '8 x-3 x+2; x-1 5 x+3; x 2x+1 x-2'"
)]
pub struct Args {
    /// Files, folders, - for standard input, or squares on one line, with . for a blank; a cell may be x or 2x+1
    #[arg(value_name = "INPUT")]
    input: Vec<OsString>,
    #[command(flatten)]
    numbers: NumberArgs,
    #[command(flatten)]
    reading: PartialArgs,
    #[command(flatten)]
    search: SearchArgs,
}

#[derive(Serialize)]
struct Explained {
    #[serde(flatten)]
    explanation: Explanation,
    #[serde(skip)]
    partial: Partial,
}

impl Command for Args {
    const OVERLAYS: &[Overlay] = &[Overlay::Sums, Overlay::Path];

    fn run(&self, context: &Context) -> Result<Exit, Failure> {
        let rules = self.numbers.rules();
        let language = context.language();
        let explain = |partial: &Partial, rules: &magic::Rules| {
            let explanation =
                magic::explain(partial, rules, language, &self.search.budget(context))?;
            Ok(Explained { explanation, partial: partial.clone() })
        };
        if self.input.is_empty() {
            let order = rules.numbers.as_ref().and_then(|numbers| numbers.order()).unwrap_or(3);
            return answer_alone(context, || explain(&Partial::empty(order)?, &rules));
        }
        let squares = self.reading.load(context, &self.input, &rules);
        squares.answer(context, self.search.threads(), |puzzle| {
            explain(&puzzle.partial, &puzzle.rules)
        })
    }
}

/// Its technique, text, evidence and placed numbers.
pub fn step_record(step: &Step) -> Vec<String> {
    let placed = step.placed.iter();
    let placed: Vec<_> =
        placed.map(|placed| format!("{}={}", cell_names([&placed.cell]), placed.value)).collect();
    let technique = step.technique.name().to_owned();
    vec![technique, step.text.clone(), cell_names(&step.evidence), placed.join(" ")]
}

impl Report for Explained {
    const COLUMNS: &[&str] = &["step", "grade", "technique", "text", "evidence", "placed"];

    fn records(&self) -> Vec<Vec<String>> {
        step_records(self.explanation.grade, self.explanation.steps.iter().map(step_record))
    }

    fn text(&self, name: &str, columns: usize) -> String {
        headed(name, &describe_explanation(&self.partial, &self.explanation, columns))
    }

    fn kind(&self) -> &'static str {
        self.explanation.status.label()
    }

    fn exit(&self) -> Exit {
        Exit::of_search(self.explanation.status, self.explanation.stopped)
    }

    const HAS_PICTURE: bool = true;

    fn sheet(&self, options: &RenderOptions) -> Result<Sheet, Error> {
        (&self.partial, &self.explanation).draw(options)
    }
}
