//! `quadrat magic count`.

use std::ffi::OsString;

use quadrat::magic::{self, Census, Forms, Partial};
use quadrat::pictures::Overlay;
use quadrat_core::pick;
use quadrat_render::magic::describe_census;
use serde::Serialize;

use super::inputs::PartialArgs;
use super::rules::{PoolArg, RuleArgs};
use super::shown::Bare;
use crate::batch::{answer_alone, answer_one};
use crate::command::{Command, Several};
use crate::context::Context;
use crate::counted::{Counted, one_by_one};
use crate::exit::Exit;
use crate::failure::Failure;
use crate::options::{CountArgs, as_order};
use crate::output::Output;
use crate::report::Report;

/// Count or list the squares of an order, or the completions of a square
#[derive(clap::Parser)]
#[command(name = "count", after_help = "Example:\n  quadrat magic count 4 --property pandiagonal")]
pub struct Args {
    /// An order, or a partly filled square: a file, - for standard input, or one line
    #[arg(value_name = "ORDER|INPUT")]
    input: OsString,
    #[command(flatten)]
    rules: RuleArgs,
    #[command(flatten)]
    pool: PoolArg,
    /// Print each square, and then the count
    #[arg(long)]
    list: bool,
    /// List only the squares in Frénicle's standard form
    #[arg(long, requires = "list")]
    standard: bool,
    #[command(flatten)]
    reading: PartialArgs,
    #[command(flatten)]
    count: CountArgs,
}

#[derive(Serialize)]
struct Tallied {
    #[serde(flatten)]
    census: Census,
    #[serde(skip_serializing_if = "Option::is_none")]
    shard: Option<String>,
    #[serde(skip)]
    counted: Counted,
}

impl Command for Args {
    const SEVERAL: Several = Several::With(&["list"]);
    const OVERLAYS: &[Overlay] = &[Overlay::Sums, Overlay::Path];

    fn run(&self, context: &Context) -> Result<Exit, Failure> {
        let rules = self.pool.added_to(self.rules.rules());
        let order = as_order(&self.input)?;
        let (name, partial, rules) = match order {
            Some(order) => (String::new(), Partial::empty(order)?, rules),
            None => {
                let puzzles = self.reading.load(context, std::slice::from_ref(&self.input), &rules);
                puzzles.only().map(|(name, puzzle)| (name, puzzle.partial, puzzle.rules))?
            }
        };
        let budget = self.count.budget(context);
        let report = |census: Census| {
            let counted = Counted::new(
                census.count,
                pick(["square", "squares"], ["quadrado", "quadrados"]),
                &self.count,
            );
            Tallied { shard: counted.shard.clone(), counted, census }
        };
        if !self.list && self.count.limit().is_none() {
            let work = || Ok(report(magic::count(&partial, &rules, &budget)?));
            return match order {
                Some(_) => answer_alone(context, work),
                None => answer_one(context, name, work),
            };
        }
        let forms = if self.standard { Forms::Standard } else { Forms::All };
        let mut output = Output::open(context)?;
        let census = one_by_one(&mut output, self.count.limit(), self.list, |visit| {
            let visit = |square: &magic::Square| visit(Bare { square: square.clone() });
            Ok(magic::list(&partial, &rules, forms, &budget, visit)?)
        });
        output.conclude(&name, report(census.map_err(|failure| failure.about(&name))?))
    }
}

impl Report for Tallied {
    const COLUMNS: &[&str] = &["count", "complete", "up_to_symmetry"];

    fn records(&self) -> Vec<Vec<String>> {
        let classes =
            self.census.up_to_symmetry.map(|classes| classes.to_string()).unwrap_or_default();
        vec![[self.counted.records().concat(), vec![classes]].concat()]
    }

    fn text(&self, name: &str, columns: usize) -> String {
        self.counted.text(name, columns) + &describe_census(&self.census, columns)
    }

    fn exit(&self) -> Exit {
        self.counted.exit()
    }
}
