//! `quadrat latin count`.

use std::ffi::OsString;

use quadrat::latin::{self, Forms, MAX_COUNTED_ORDER, MAX_SEARCHED_ORDER, Partial, Symbols};
use quadrat::{Grid, Progress};

use super::complete::PartialArgs;
use crate::args::OutputArgs;
use crate::batch::answer_alone;
use crate::counting::{CountArgs, as_order};
use crate::exit::{Exit, Failure};

#[derive(clap::Args)]
pub struct Args {
    /// An order, or a partly filled square: a file, - for standard input, or one line
    #[arg(value_name = "N|INPUT")]
    input: OsString,
    /// Count only squares whose first row and column are in order
    #[arg(long)]
    reduced: bool,
    #[command(flatten)]
    reading: PartialArgs,
    #[command(flatten)]
    count: CountArgs,
}

pub fn run(args: &Args, output: &OutputArgs) -> Result<Exit, Failure> {
    let (forms, kind) = if args.reduced { (Forms::Reduced, "reduced ") } else { (Forms::All, "") };
    let progress = Progress::new();
    let (budget, limit) = (args.count.budget(&progress), args.count.limit());
    let Some(order) = as_order(&args.input) else {
        return args.reading.load(std::slice::from_ref(&args.input)).answer(
            output,
            1,
            progress,
            |partial| {
                Ok(args.count.report(
                    latin::count_completions(partial, forms, limit, &budget)?,
                    format!("{kind}completion"),
                ))
            },
        );
    };
    // With a limit, even an order that cannot be counted in full has an answer.
    let is_bounded = limit.is_some() || order > MAX_COUNTED_ORDER && budget.time_limit().is_some();
    answer_alone(output, progress, || {
        let count = if is_bounded && order <= MAX_SEARCHED_ORDER {
            let empty = Partial::new(Grid::filled(order, order, None), Symbols::digits(order))?;
            latin::count_completions(&empty, forms, limit, &budget)?
        } else {
            latin::count_squares(order, forms, &budget)?
        };
        Ok(args.count.report(count, format!("{kind}Latin square")))
    })
}
