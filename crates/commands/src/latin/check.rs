//! `quadrat latin check`.

use quadrat::Error;
use quadrat::Progress;
use quadrat::latin::{self, Check, Square};
use quadrat::pictures::{Draw, RenderOptions, Sheet};
use quadrat_render::latin::describe_check;
use serde::Serialize;

use super::set::SetArgs;
use crate::batch::answer_one;
use crate::command::Command;
use crate::context::Context;
use crate::exit::Exit;
use crate::failure::Failure;
use crate::grids::headed;
use crate::options::SearchArgs;
use crate::report::Report;

/// Check that squares are Latin and mutually orthogonal
#[derive(clap::Parser)]
#[command(name = "check", after_help = "Example:\n  quadrat latin check 123/231/312 123/312/231")]
pub struct Args {
    #[command(flatten)]
    set: SetArgs,
    #[command(flatten)]
    search: SearchArgs,
}

#[derive(Serialize)]
struct Checked<'a> {
    #[serde(flatten)]
    check: Check,
    #[serde(skip)]
    squares: &'a [Square],
}

impl Command for Args {
    fn run(&self, context: &Context) -> Result<Exit, Failure> {
        let (name, squares) = self.set.load(context)?;
        let budget = self.search.budget(context).with_threads(self.search.threads());
        answer_one(context, name, Progress::new(), || {
            Ok(Checked { check: latin::check(&squares, &budget)?, squares: &squares })
        })
    }
}

impl Report for Checked<'_> {
    const COLUMNS: &'static [&'static str] = &["valid", "problems"];

    fn records(&self) -> Vec<Vec<String>> {
        let messages: Vec<_> =
            self.check.problems.iter().map(|problem| problem.message.as_str()).collect();
        vec![vec![self.check.valid.to_string(), messages.join("; ")]]
    }

    fn text(&self, name: &str, columns: usize) -> String {
        headed(name, &describe_check(self.squares, &self.check, columns))
    }

    fn exit(&self) -> Exit {
        if self.check.valid { Exit::Yes } else { Exit::No }
    }

    const HAS_PICTURE: bool = true;

    fn sheet(&self, options: &RenderOptions) -> Result<Sheet, Error> {
        (self.squares, &self.check).draw(options)
    }
}
