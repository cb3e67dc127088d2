//! What `transversals` and `mates` share: they count, or list and then count.

use super::set::SetArgs;
use crate::batch::answer_one;
use crate::context::Context;
use crate::counted::{Counted, one_by_one};
use crate::exit::Exit;
use crate::failure::Failure;
use crate::options::CountArgs;
use crate::output::Output;
use crate::report::Report;
use quadrat::latin::Square;
use quadrat::{Budget, Count, Error, Progress};
use std::ops::ControlFlow;

#[derive(clap::Args)]
pub struct ListArgs {
    #[command(flatten)]
    set: SetArgs,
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
        noun: &str,
        count: fn(&[Square], &Budget) -> Result<Count, Error>,
        list: impl FnOnce(
            &[Square],
            &Budget,
            &mut dyn FnMut(R) -> ControlFlow<()>,
        ) -> Result<Count, Error>,
    ) -> Result<Exit, Failure> {
        let (name, squares) = self.set.load(context)?;
        let progress = Progress::new();
        let budget = self.count.budget(context, &progress);
        let report = |count| Counted::new(count, noun, &self.count);
        if !self.list && self.count.limit().is_none() {
            return answer_one(context, name, progress, || Ok(report(count(&squares, &budget)?)));
        }
        let mut output = Output::open(context)?;
        let count = one_by_one(&mut output, self.count.limit(), self.list, |visit| {
            Ok(list(&squares, &budget, visit)?)
        });
        output.conclude(&name, &report(count.map_err(|failure| failure.about(&name))?))
    }
}
