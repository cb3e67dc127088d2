//! `quadrat magic complete`.

use std::ffi::OsString;

use quadrat::Error;
use quadrat::Progress;
use quadrat::magic::{self, Completion, Partial};
use quadrat::pictures::{Draw, RenderOptions, Sheet};
use quadrat_render::describe_verdict;
use quadrat_render::magic::describe_completion;
use serde::Serialize;

use super::rules::{PartialArgs, RuleArgs};
use super::shown::rows;
use crate::args::{GoalArgs, OutputArgs, SearchArgs};
use crate::exit::{Exit, Failure};
use crate::grids::headed;
use crate::report::{Report, Rows};

#[derive(clap::Args)]
pub struct Args {
    /// Files, folders, - for standard input, or squares on one line, with . for a blank
    #[arg(value_name = "INPUT", required = true)]
    inputs: Vec<OsString>,
    #[command(flatten)]
    rules: RuleArgs,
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

pub fn run(args: &Args, output: &OutputArgs) -> Result<Exit, Failure> {
    let (rules, budget) = (args.rules.rules(), args.search.budget());
    args.reading.load(&args.inputs, &rules).answer(
        output,
        args.search.threads(),
        Progress::new(),
        |partial| {
            Ok(Completed {
                completion: magic::complete(partial, &rules, args.goal.goal(), &budget)?,
                partial,
                goal: &args.goal,
            })
        },
    )
}

impl Report for Completed<'_> {
    fn text(&self, name: &str, columns: usize) -> String {
        if self.goal.brief {
            return headed(name, &format!("{}.\n", describe_verdict(&self.completion.verdict)));
        }
        headed(name, &describe_completion(self.partial, &self.completion, columns))
    }

    fn table(&self) -> Option<Rows<'_>> {
        Some(rows(&self.completion.verdict.solutions))
    }

    fn kind(&self) -> &'static str {
        self.completion.verdict.status.name()
    }

    fn exit(&self) -> Exit {
        self.goal.exit(&self.completion.verdict)
    }

    const HAS_PICTURE: bool = true;

    fn sheet(&self, options: &RenderOptions) -> Result<Sheet, Error> {
        (self.partial, &self.completion).draw(options)
    }
}
