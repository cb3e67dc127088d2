//! `quadrat latin random`.

use super::order::OrderArgs;
use super::shown::{Bare, Seed};
use crate::command::{Command, Several};
use crate::context::Context;
use crate::exit::Exit;
use crate::failure::Failure;
use crate::options::{SearchArgs, SeedArg, at_least_one};
use crate::output::Output;
use crate::pool::Pool;
use quadrat::latin;
use quadrat::pictures::Overlay;
use std::num::NonZeroUsize;

/// Draw squares uniformly at random
#[derive(clap::Parser)]
#[command(name = "random", after_help = "Example:\n  quadrat latin random 8 --seed 1")]
#[command(mut_arg("seed", |seed| seed.help(SeedArg::LASTING)))]
pub struct Args {
    #[command(flatten)]
    square: OrderArgs,
    /// How many squares, each drawn by itself
    #[arg(long, value_name = "K", default_value = "1", value_parser = at_least_one::<NonZeroUsize>)]
    count: NonZeroUsize,
    #[command(flatten)]
    seed: SeedArg,
    #[command(flatten)]
    search: SearchArgs,
}

impl Command for Args {
    const SEVERAL: Several = Several::Always;
    const OVERLAYS: &[Overlay] = &[Overlay::Colours, Overlay::Cards];

    fn run(&self, context: &Context) -> Result<Exit, Failure> {
        let symbols = self.square.symbols()?;
        let seed = self.seed.choose(context)?;
        let budget = self.search.budget(context);
        let mut output = Output::open(context)?;
        output.require_room_for(self.count.get())?;
        let draw = |number| {
            // A search notices the deadline of a request, but orders 1 and 2 need no search.
            context.budget().check()?;
            latin::random(self.square.order, seed, number as u64, &budget)
        };
        let pool = Pool { items: self.count.get(), threads: self.search.threads() };
        pool.run(context, draw, |_, square| {
            let mut square = square?;
            square.rename(symbols.clone())?;
            output.write_result(Bare { square, seed: Some(Seed(seed)) }).map(|()| output.flow())
        })?;
        output.finish().map(|()| Exit::Yes)
    }
}
