//! `quadrat latin classes`.

use quadrat::latin::{self, Equivalence};
use quadrat::pictures::Overlay;
use quadrat_core::pick;

use super::shown::Bare;
use crate::batch::answer_alone;
use crate::command::{Command, Several};
use crate::context::Context;
use crate::counted::{Counted, one_by_one};
use crate::exit::Exit;
use crate::failure::Failure;
use crate::options::CountArgs;
use crate::output::Output;

/// Count or list the isotopy classes of an order, or its main classes
#[derive(clap::Parser)]
#[command(
    name = "classes",
    after_help = "Examples:
  quadrat latin classes 6 --main --list
  quadrat latin classes 8 --main --shard 1/4"
)]
pub struct Args {
    /// The order
    #[arg(value_name = "N")]
    order: usize,
    /// Main classes, in which the roles of row, column and symbol may be exchanged too
    #[arg(long)]
    main: bool,
    /// Print the canonical square of each class, and then the count
    #[arg(long)]
    list: bool,
    #[command(flatten)]
    count: CountArgs,
}

impl Command for Args {
    const SEVERAL: Several = Several::With(&["list"]);
    const OVERLAYS: &[Overlay] = &[Overlay::Colours];

    fn run(&self, context: &Context) -> Result<Exit, Failure> {
        let (equivalence, noun) = match self.main {
            true => (
                Equivalence::MainClass,
                pick(["main class", "main classes"], ["classe principal", "classes principais"]),
            ),
            false => (
                Equivalence::Isotopy,
                pick(
                    ["isotopy class", "isotopy classes"],
                    ["classe de isotopia", "classes de isotopia"],
                ),
            ),
        };
        let budget = self.count.budget(context);
        let report = |count| Counted::new(count, noun, &self.count);
        if !self.list && self.count.limit().is_none() {
            let count = || Ok(report(latin::count_classes(self.order, equivalence, &budget)?));
            return answer_alone(context, count);
        }
        let mut output = Output::open(context)?;
        let count = one_by_one(&mut output, self.count.limit(), self.list, |visit| {
            let visit = |square: &_| visit(Bare::of(square));
            Ok(latin::list_classes(self.order, equivalence, &budget, visit)?)
        })?;
        output.conclude("", report(count))
    }
}
