//! `quadrat evolomino count`.

use std::num::NonZeroU128;

use super::boards::{BoardArgs, batch};
use super::engine::EngineArgs;
use crate::args::{OutputArgs, SearchArgs, at_least_one};
use crate::exit::{Exit, Failure};
use crate::output::Output;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    boards: BoardArgs,
    /// Stop at this many solutions
    #[arg(long, value_name = "N", value_parser = at_least_one::<NonZeroU128>)]
    limit: Option<NonZeroU128>,
    #[command(flatten)]
    engine: EngineArgs,
    #[command(flatten)]
    search: SearchArgs,
}

pub fn run(args: &Args, output: &OutputArgs) -> Result<Exit, Failure> {
    let boards = args.boards.load();
    let batch = batch(&boards, args.search.threads());
    let engine = args.engine.set_up(args.search.threads(), boards.len())?;
    let budget = args.search.budget().with_progress(batch.progress.clone());
    batch.run(Output::open(output, &[])?, |index| {
        let limit = args.limit.map(NonZeroU128::get);
        engine.clone().count(boards[index].read()?.puzzle(), limit, &budget)
    })
}
