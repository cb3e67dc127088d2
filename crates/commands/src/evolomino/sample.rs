//! `quadrat evolomino sample`.

use std::ffi::OsString;
use std::num::NonZeroUsize;
use std::sync::Arc;

use quadrat::Error;
use quadrat::evolomino::{BigUint, Puzzle, census};
use quadrat::pictures::Overlay;
use quadrat_core::{pick, say};

use super::boards::FromArg;
use super::one_solution::OneSolution;
use crate::command::{Command, Several};
use crate::context::Context;
use crate::exit::Exit;
use crate::failure::Failure;
use crate::options::{SearchArgs, SeedArg, at_least_one};
use crate::output::Output;
use crate::pool::Pool;

/// Draw solutions of a board at random, each as likely as any other
#[derive(clap::Parser)]
#[command(
    name = "sample",
    after_help = "Example:\n  quadrat evolomino sample '. > . > . > .; . . . .' --count 3 --seed 1"
)]
pub struct Args {
    /// The board: a puzz.link link, a file, `-` for standard input, or a board on one line
    #[arg(value_name = "INPUT")]
    input: OsString,
    #[command(flatten)]
    from: FromArg,
    /// How many solutions, each drawn by itself, so that one may come twice
    #[arg(long, value_name = "K", default_value = "1", value_parser = at_least_one::<NonZeroUsize>)]
    count: NonZeroUsize,
    #[command(flatten)]
    seed: SeedArg,
    #[command(flatten)]
    search: SearchArgs,
}

impl Command for Args {
    const SEVERAL: Several = Several::Always;
    const OVERLAYS: &[Overlay] = &[Overlay::Colours];

    fn run(&self, context: &Context) -> Result<Exit, Failure> {
        let boards = self.from.load(context, &self.input);
        let about =
            |failure: Failure| failure.about(boards.first().map_or("", |board| &board.input.name));
        let [board] = &boards[..] else {
            let cause = say!(
                "there are {} boards here, and a sample is of one",
                "há {} tabuleiros aqui, e uma amostra é de um só",
                boards.len()
            );
            return Err(about(Failure::new(cause)));
        };
        let puzzle = board.read(context).map_err(about)?.into_puzzle();
        let mut output = Output::open(context)?;
        output.require_room_for(self.count.get())?;
        self.draw(&Arc::new(puzzle), &mut output).map_err(about)?;
        output.finish().map(|()| Exit::Yes)
    }
}

impl Args {
    fn draw(&self, puzzle: &Arc<Puzzle>, output: &mut Output) -> Result<(), Failure> {
        let context = output.context();
        let budget =
            self.search.watched_budget(context).started().with_threads(self.search.threads());
        let count = |_| census(puzzle, None, &budget);
        Pool { items: 1, threads: 1 }.run(context, count, |_, census| {
            let census = census?;
            if let Some(stop) = census.count().stopped {
                let cause = say!(
                    "a fair draw needs all solutions counted, and {stop}",
                    "um sorteio justo precisa contar todas as soluções, e {stop}"
                );
                return Err(Error::NotFound(cause).into());
            }
            if census.count().count == BigUint::ZERO {
                return Err(Error::Impossible(
                    pick("the board has no solution", "o tabuleiro não tem solução").to_owned(),
                )
                .into());
            }
            let seed = self.seed.choose(context)?;
            for solution in census.samples(seed, &budget)?.take(self.count.get()) {
                output.write_result(OneSolution::drawn(puzzle, solution?, seed))?;
                if output.flow().is_break() {
                    break;
                }
            }
            Ok(output.flow())
        })
    }
}
