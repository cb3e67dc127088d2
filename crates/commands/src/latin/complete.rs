//! `quadrat latin complete`.

use std::ffi::OsString;

use quadrat::Error;
use quadrat::Progress;
use quadrat::latin::{self, Completion, Partial};
use quadrat::pictures::{Draw, RenderOptions, Sheet};
use quadrat_render::latin::draw_completions;
use quadrat_render::{describe_verdict, printable, sentence};
use serde::Serialize;

use super::partials::PartialArgs;
use super::shown::rows;
use crate::command::Command;
use crate::context::Context;
use crate::exit::Exit;
use crate::failure::Failure;
use crate::grids::headed;
use crate::options::{GoalArgs, SearchArgs};
use crate::report::{Report, Rows};

/// Fill the blanks of a square, and say whether that is the only way
#[derive(clap::Parser)]
#[command(
    name = "complete",
    after_help = "Example:\n  quadrat latin complete '1 . .; . 2 .; . . .'"
)]
pub struct Args {
    /// Files, folders, - for standard input, or squares on one line, with . for a blank
    #[arg(value_name = "INPUT", required = true)]
    input: Vec<OsString>,
    #[command(flatten)]
    reading: PartialArgs,
    #[command(flatten)]
    goal: GoalArgs,
    #[command(flatten)]
    search: SearchArgs,
}

#[derive(Serialize)]
struct Completed<'a> {
    #[serde(flatten)]
    completion: Completion,
    #[serde(skip)]
    partial: &'a Partial,
    #[serde(skip)]
    goal: &'a GoalArgs,
}

impl Command for Args {
    fn run(&self, context: &Context) -> Result<Exit, Failure> {
        let budget = self.search.budget(context);
        let squares = self.reading.load(context, &self.input);
        squares.answer(context, self.search.threads(), Progress::new(), |partial| {
            let completion = latin::complete(partial, self.goal.goal(), &budget)?;
            Ok(Completed { completion, partial, goal: &self.goal })
        })
    }
}

impl Report for Completed<'_> {
    fn text(&self, name: &str, columns: usize) -> String {
        let Completion { verdict, reason, .. } = &self.completion;
        if self.goal.brief {
            return headed(name, &format!("{}.\n", describe_verdict(verdict)));
        }
        let reason =
            reason.as_ref().map(|reason| sentence(&printable(reason), columns)).unwrap_or_default();
        let squares = draw_completions(self.partial, &verdict.solutions, columns);
        headed(name, &format!("{}.\n{reason}{squares}", describe_verdict(verdict)))
    }

    fn table(&self) -> Option<Rows<'_>> {
        Some(rows(&self.completion.verdict.solutions))
    }

    fn kind(&self) -> &'static str {
        self.completion.verdict.status.label()
    }

    fn exit(&self) -> Exit {
        self.goal.exit(&self.completion.verdict)
    }

    const HAS_PICTURE: bool = true;

    fn sheet(&self, options: &RenderOptions) -> Result<Sheet, Error> {
        (self.partial, &self.completion).draw(options)
    }
}
