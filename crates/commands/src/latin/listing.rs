//! What `transversals` and `mates` share: they count, or list and then count.

use super::set::{EachArg, SetArgs};
use crate::batch::answer_one;
use crate::context::Context;
use crate::counted::{Counted, one_by_one};
use crate::exit::Exit;
use crate::failure::Failure;
use crate::options::CountArgs;
use crate::output::Output;
use crate::report::Report;
use quadrat::latin::Square;
use quadrat::{Budget, Count, Error};
use quadrat_core::Noun;
use std::ops::ControlFlow;

/// Writes the list of a set of squares, and returns its count.
type Lister<'a> = dyn Fn(&mut Output, &[Square]) -> Result<Counted, Failure> + 'a;

#[derive(clap::Args)]
pub struct ListArgs {
    #[command(flatten)]
    set: SetArgs,
    #[command(flatten)]
    each: EachArg,
    /// Print each one, and then the count
    #[arg(long)]
    list: bool,
    #[command(flatten)]
    count: CountArgs,
}

impl ListArgs {
    pub fn run<R: Report>(
        &self,
        context: &Context,
        noun: Noun,
        count: fn(&[Square], &Budget) -> Result<Count, Error>,
        list: impl Fn(&[Square], &Budget, &mut dyn FnMut(R) -> ControlFlow<()>) -> Result<Count, Error>,
    ) -> Result<Exit, Failure> {
        let budget = self.count.budget(context);
        let report = |count| Counted::new(count, noun, &self.count);
        let listed = |output: &mut Output, squares: &[Square]| {
            one_by_one(output, self.count.limit(), self.list, |visit| {
                Ok(list(squares, &budget, visit)?)
            })
            .map(report)
        };
        let is_only_counted = !self.list && self.count.limit().is_none();
        if self.each.each && is_only_counted {
            let budget = budget.clone().with_threads(1);
            return self.set.answer_each(context, self.count.threads(), |square| {
                Ok(report(count(square, &budget)?))
            });
        }
        if self.each.each {
            return self.list_each(context, &listed);
        }
        let (name, squares) = self.set.load(context)?;
        if is_only_counted {
            return answer_one(context, name, || Ok(report(count(&squares, &budget)?)));
        }
        let mut output = Output::open(context)?;
        let counted = listed(&mut output, &squares).map_err(|failure| failure.about(&name))?;
        output.conclude(&name, counted)
    }

    /// Lists are written as they are found, so the squares take turns.
    fn list_each(&self, context: &Context, listed: &Lister) -> Result<Exit, Failure> {
        self.set.in_parts(Output::open(context)?, &mut |answers, part| {
            for (name, square) in part.names.iter().zip(part.squares) {
                let counted = square.and_then(|square| listed(&mut answers.output, &[square]));
                answers.count(&counted);
                match counted {
                    Ok(counted) if self.list => answers.output.write_count(name, counted)?,
                    Ok(counted) => answers.output.write_report(name, counted)?,
                    Err(failure) => {
                        let columns = if self.list { &[] } else { Counted::COLUMNS };
                        answers.output.write_failure(name, failure, columns)?;
                    }
                }
                if answers.output.flow().is_break() {
                    break;
                }
            }
            Ok(())
        })
    }
}
