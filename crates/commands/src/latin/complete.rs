//! `quadrat latin complete`, and the reading of partly filled squares.

use std::ffi::OsString;

use quadrat::Error;
use quadrat::Progress;
use quadrat::latin::{self, Completion, Partial, ReadOptions, read_partials};
use quadrat::pictures::{Draw, RenderOptions, Sheet};
use quadrat_render::latin::draw_completions;
use quadrat_render::{describe_verdict, printable, sentence};
use serde::Serialize;

use super::shown::rows;
use crate::args::{GoalArgs, OutputArgs, SearchArgs};
use crate::exit::{Exit, Failure};
use crate::grids::{FormatArg, Squares, headed};
use crate::report::{Report, Rows};

#[derive(clap::Args)]
pub struct Args {
    /// Files, folders, - for standard input, or squares on one line, with . for a blank
    #[arg(value_name = "INPUT", required = true)]
    inputs: Vec<OsString>,
    #[command(flatten)]
    reading: PartialArgs,
    #[command(flatten)]
    goal: GoalArgs,
    #[command(flatten)]
    search: SearchArgs,
}

#[derive(clap::Args)]
pub struct PartialArgs {
    /// The symbols, where the clues do not tell: the name of a set, or a list with commas
    #[arg(long, value_name = "SET", allow_hyphen_values = true)]
    symbols: Option<String>,
    #[command(flatten)]
    format: FormatArg,
}

impl PartialArgs {
    pub fn load(&self, inputs: &[OsString]) -> Squares<Partial> {
        let mut options = ReadOptions::default();
        (options.format, options.symbols) = (self.format.from, self.symbols.clone());
        Squares::load(inputs, |text| read_partials(text, &options))
    }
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
    let budget = args.search.budget();
    args.reading.load(&args.inputs).answer(
        output,
        args.search.threads(),
        Progress::new(),
        |partial| {
            Ok(Completed {
                completion: latin::complete(partial, args.goal.goal(), &budget)?,
                partial,
                goal: &args.goal,
            })
        },
    )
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
