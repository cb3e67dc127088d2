//! `quadrat latin count`.

use std::ffi::OsString;

use quadrat::latin::{self, Forms, Partial, Property};
use quadrat::pictures::Overlay;
use quadrat_core::{Noun, pick};

use super::partials::PartialArgs;
use super::properties::PropertyArg;
use super::shown::Bare;
use crate::batch::answer_alone;
use crate::command::{Command, Several};
use crate::context::Context;
use crate::counted::{Counted, one_by_one};
use crate::exit::Exit;
use crate::failure::Failure;
use crate::options::{CountArgs, as_order};
use crate::output::Output;

/// Count or list the squares of an order, or the completions of a square
#[derive(clap::Parser)]
#[command(
    name = "count",
    after_help = "Examples:
  quadrat latin count 7 --reduced
  quadrat latin count 4 --property self-orthogonal,idempotent --list"
)]
pub struct Args {
    /// An order, or a partly filled square: a file, - for standard input, or one line
    #[arg(value_name = "ORDER|INPUT")]
    input: OsString,
    /// Count only squares whose first row and column are in order
    #[arg(long)]
    reduced: bool,
    #[command(flatten)]
    properties: PropertyArg,
    /// Print each square, and then the count
    #[arg(long)]
    list: bool,
    #[command(flatten)]
    reading: PartialArgs,
    #[command(flatten)]
    count: CountArgs,
}

impl Command for Args {
    const SEVERAL: Several = Several::With(&["list"]);
    const OVERLAYS: &[Overlay] = &[Overlay::Colours];

    fn run(&self, context: &Context) -> Result<Exit, Failure> {
        let order = as_order(&self.input)?;
        let limit = self.count.limit();
        let budget = self.count.budget(context);
        let properties = self.properties();
        let forms = match properties[..] {
            [] => Some(Forms::All),
            [Property::Reduced] => Some(Forms::Reduced),
            _ => None,
        };
        let report = |count| Counted::new(count, noun(forms, order.is_some()), &self.count);
        let load = || self.reading.load(context, std::slice::from_ref(&self.input));
        if self.list || (forms.is_none() && limit.is_some()) {
            let (name, partial) = match order {
                Some(order) => (String::new(), self.reading.empty(order)?),
                None => load().only()?,
            };
            let mut output = Output::open(context)?;
            let count = one_by_one(&mut output, limit, self.list, |visit| {
                let visit = |square: &_| visit(Bare::of(square));
                Ok(latin::list_completions(&partial, &properties, &budget, visit)?)
            });
            return output.conclude(&name, report(count.map_err(|failure| failure.about(&name))?));
        }
        let Some(order) = order else {
            let count = |partial: Partial| match forms {
                Some(forms) => latin::count_completions(&partial, forms, limit, &budget),
                None => latin::count_completions_with(&partial, &properties, &budget),
            };
            return load().answer(context, 1, |partial| Ok(report(count(partial)?)));
        };
        answer_alone(context, || {
            Ok(report(match forms {
                Some(forms) => latin::count(order, forms, limit, &budget)?,
                None => latin::count_with(order, &properties, &budget)?,
            }))
        })
    }
}

impl Args {
    /// Each once, with `reduced` among them if its own switch is on.
    fn properties(&self) -> Vec<Property> {
        let is_wanted = |property: &Property| {
            self.properties.property.contains(property)
                || (self.reduced && *property == Property::Reduced)
        };
        Property::ALL.iter().copied().filter(is_wanted).collect()
    }
}

/// `forms` is `None` for other properties than `reduced`.
fn noun(forms: Option<Forms>, is_of_order: bool) -> Noun {
    match (forms, is_of_order) {
        (None, true) => {
            pick(["such square", "such squares"], ["quadrado assim", "quadrados assim"])
        }
        (None, false) => {
            pick(["such completion", "such completions"], ["solução assim", "soluções assim"])
        }
        (Some(Forms::Reduced), true) => pick(
            ["reduced Latin square", "reduced Latin squares"],
            ["quadrado latino reduzido", "quadrados latinos reduzidos"],
        ),
        (Some(Forms::Reduced), false) => pick(
            ["reduced completion", "reduced completions"],
            ["solução reduzida", "soluções reduzidas"],
        ),
        (_, true) => {
            pick(["Latin square", "Latin squares"], ["quadrado latino", "quadrados latinos"])
        }
        (_, false) => pick(["completion", "completions"], ["solução", "soluções"]),
    }
}
