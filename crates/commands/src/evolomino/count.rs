//! `quadrat evolomino count`.

use std::num::NonZeroU128;
use std::sync::Arc;

use quadrat::Budget;
use quadrat::evolomino;
use quadrat::pictures::Overlay;
use quadrat_core::pick;

use super::boards::{Board, BoardArgs, batch, in_turns};
use super::engine::EngineArgs;
use super::one_solution::OneSolution;
use super::shares::WithShares;

use crate::counted::one_by_one;

use crate::command::{Command, Several};
use crate::context::Context;
use crate::exit::Exit;
use crate::failure::Failure;
use crate::options::{SearchArgs, at_least_one};
use crate::output::Output;

/// Count the solutions of boards
#[derive(clap::Parser)]
#[command(
    name = "count",
    after_help = "Examples:
  quadrat evolomino count '. > . > . > .; . . . .' --cells
  quadrat evolomino count '. > . > . > .; . . . .' --list --limit 3"
)]
pub struct Args {
    #[command(flatten)]
    boards: BoardArgs,
    /// Stop at this many solutions
    #[arg(long, value_name = "N", value_parser = at_least_one::<NonZeroU128>)]
    limit: Option<NonZeroU128>,
    /// Also give, for each cell, how many solutions have a square there; a picture shows a heat map
    #[arg(long)]
    cells: bool,
    /// Print each solution, and then the count
    #[arg(long)]
    list: bool,
    #[command(flatten)]
    engine: EngineArgs,
    #[command(flatten)]
    search: SearchArgs,
}

impl Command for Args {
    const SEVERAL: Several = Several::With(&["list"]);
    const OVERLAYS: &[Overlay] = &[Overlay::Colours];

    fn run(&self, context: &Context) -> Result<Exit, Failure> {
        for (option, is_given) in [("cells", self.cells), ("list", self.list)] {
            is_given.then(|| self.engine.require_native(option)).transpose()?;
        }
        let (boards, threads) = (self.boards.load(context), self.search.threads());
        let batch = batch(&boards, threads);
        let engine = self.engine.set_up(context, threads, boards.len())?;
        let budget = self.search.watched_budget(context);
        let budget = budget.with_threads(threads / boards.len().clamp(1, threads));
        let (output, limit) = (Output::open(context)?, self.limit.map(NonZeroU128::get));
        let puzzle = |index: usize| boards[index].read(context).map(|board| board.into_puzzle());
        if self.list {
            if !output.takes_mixed_results() && (self.cells || boards.len() > 1) {
                return Err(Failure::new(pick(
                    "a table or a picture holds the list of one board alone: choose .txt or .json \
                     for several boards, or for the option `list` with the option `cells`",
                    "uma tabela ou figura só comporta a lista de um tabuleiro: escolha .txt ou .json para vários tabuleiros, ou para usar a opção `list` com a opção `cells`",
                )));
            }
            in_turns(&boards, output, &[], |board, output| self.list(board, output, &budget))
        } else if self.cells {
            batch.run(output, |index| Ok(WithShares::count(puzzle(index)?, limit, &budget)?))
        } else {
            batch.run(output, |index| Ok(engine.count(&puzzle(index)?, limit, &budget)?))
        }
    }
}

impl Args {
    fn list(
        &self,
        board: &Board,
        output: &mut Output,
        budget: &Budget,
    ) -> Result<WithShares, Failure> {
        let puzzle = board.read(output.context())?.into_puzzle();
        let budget = budget.clone().started();
        let shared = Arc::new(puzzle.clone());
        let count = one_by_one(output, self.limit.map(NonZeroU128::get), true, |visit| {
            Ok(evolomino::list(&puzzle, &budget, |solution| {
                visit(OneSolution::listed(&shared, solution))
            })?)
        })?;
        Ok(if self.cells && count.complete {
            WithShares::count(puzzle, None, &budget)?
        } else {
            WithShares::none(puzzle, count.into())
        })
    }
}
