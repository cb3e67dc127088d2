//! `quadrat magic count`.

use std::ffi::OsString;

use quadrat::Progress;
use quadrat::magic::{self, Census, Forms, Partial};
use quadrat_render::magic::describe_census;
use serde::Serialize;

use super::rules::{PartialArgs, RuleArgs};
use super::shown::Bare;
use crate::args::OutputArgs;
use crate::batch::{answer_alone, answer_one};
use crate::counting::{CountArgs, Counted, as_order};
use crate::exit::{Exit, Failure};
use crate::output::Output;
use crate::report::Report;

#[derive(clap::Args)]
pub struct Args {
    /// An order, or a partly filled square: a file, - for standard input, or one line
    #[arg(value_name = "N|INPUT")]
    input: OsString,
    #[command(flatten)]
    rules: RuleArgs,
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

pub fn run(args: &Args, output: &OutputArgs) -> Result<Exit, Failure> {
    let (rules, progress) = (args.rules.rules(), Progress::new());
    let (name, partial) = match as_order(&args.input) {
        Some(order) => (None, Partial::empty(order)?),
        None => args
            .reading
            .load(std::slice::from_ref(&args.input), &rules)
            .only()
            .map(|(name, partial)| (Some(name), partial))?,
    };
    let budget = args.count.budget(&progress);
    let report = |census: Census| {
        let counted = args.count.report(census.count, "square");
        Tallied { shard: counted.shard.clone(), counted, census }
    };
    if !args.list && args.count.limit().is_none() {
        let work = || Ok(report(magic::count(&partial, &rules, &budget)?));
        return match name {
            Some(name) => answer_one(output, name, progress, work),
            None => answer_alone(output, progress, work),
        };
    }
    let forms = if args.standard { Forms::Standard } else { Forms::All };
    let mut output = Output::open(output, &[])?;
    let census = args.count.one_by_one(&mut output, args.list, |visit| {
        Ok(magic::list(&partial, &rules, forms, &budget, |square| {
            visit(Bare { square: square.clone() })
        })?)
    })?;
    output.conclude(name.as_deref(), &report(census))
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
