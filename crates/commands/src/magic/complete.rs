//! `quadrat magic complete`.

use std::ffi::OsString;

use quadrat::Error;
use quadrat::magic::{self, Completion, Partial, Puzzle};
use quadrat::pictures::{Draw, Overlay, RenderOptions, Sheet};
use quadrat_render::describe_verdict;
use quadrat_render::magic::describe_completion;
use serde::Serialize;

use super::inputs::PartialArgs;
use super::rules::{PoolArg, RuleArgs};
use super::shown::rows;
use crate::command::Command;
use crate::context::Context;
use crate::exit::Exit;
use crate::failure::Failure;
use crate::grids::headed;
use crate::options::{GoalArgs, SearchArgs};
use crate::report::{Report, Rows};

/// Fill the blanks of a square, and say how many ways there are
#[derive(clap::Parser)]
#[command(
    name = "complete",
    after_help = "Examples:
  quadrat magic complete '2/3 . .; . 5/12 .; 1/3 . .'
  quadrat magic complete '8 . .; . 5 .; . . 2' --numbers any
  quadrat magic complete '. 3 P; 5 . Q; 0 -1 4'
  quadrat magic complete '25 12 19 90; . . . .; . . . .; . . . .' --pool positive"
)]
pub struct Args {
    /// Files, folders, - for standard input, or squares on one line, with . for a blank; a cell may be x or 2x+1
    #[arg(value_name = "INPUT", required = true)]
    input: Vec<OsString>,
    #[command(flatten)]
    rules: RuleArgs,
    #[command(flatten)]
    pool: PoolArg,
    #[command(flatten)]
    reading: PartialArgs,
    #[command(flatten)]
    goal: GoalArgs,
    #[command(flatten)]
    search: SearchArgs,
}

#[derive(Serialize)]
struct Completed {
    #[serde(flatten)]
    completion: Completion,
    #[serde(skip)]
    partial: Partial,
    #[serde(skip)]
    goal: GoalArgs,
}

impl Command for Args {
    const OVERLAYS: &[Overlay] = &[Overlay::Sums, Overlay::Path];

    fn run(&self, context: &Context) -> Result<Exit, Failure> {
        let rules = self.pool.added_to(self.rules.rules());
        let budget = self.search.budget(context);
        let squares = self.reading.load(context, &self.input, &rules);
        squares.answer(context, self.search.threads(), |Puzzle { partial, rules, .. }| {
            let completion = magic::complete(&partial, &rules, self.goal.goal(), &budget)?;
            Ok(Completed { completion, partial, goal: self.goal })
        })
    }
}

impl Report for Completed {
    fn text(&self, name: &str, columns: usize) -> String {
        if self.goal.brief {
            return headed(name, &format!("{}.\n", describe_verdict(&self.completion.verdict)));
        }
        headed(name, &describe_completion(&self.partial, &self.completion, columns))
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
        (&self.partial, &self.completion).draw(options)
    }
}
