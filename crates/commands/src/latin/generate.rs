//! `quadrat latin random` and `generate`.

use std::num::NonZeroUsize;

use quadrat::Error;
use quadrat::Progress;
use quadrat::latin::{self, Generated, Symbols};
use quadrat::pictures::{Draw, RenderOptions, Sheet};
use quadrat_render::latin::draw_partial;

use super::shown::Bare;
use crate::args::{GradeArg, OutputArgs, SearchArgs, SeedArg, at_least_one};
use crate::exit::{Exit, Failure};
use crate::output::Output;
use crate::parallel::Parallel;
use crate::report::{Report, Rows, grid_rows};
use crate::series::SeriesArgs;

#[derive(clap::Args)]
struct OrderArgs {
    /// The order
    #[arg(value_name = "N")]
    order: usize,
    /// digits, latin, capitals, greek, hebrew, suits, ranks, or a list with commas
    #[arg(long, value_name = "SET", default_value = "digits", allow_hyphen_values = true)]
    symbols: String,
}

impl OrderArgs {
    fn symbols(&self) -> Result<Symbols, Failure> {
        Ok(Symbols::parse(&self.symbols, self.order)?)
    }
}

#[derive(clap::Args)]
pub struct RandomArgs {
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

pub fn random(args: &RandomArgs, output: &OutputArgs) -> Result<Exit, Failure> {
    let (symbols, seed, budget) =
        (args.square.symbols()?, args.seed.choose(), args.search.budget());
    let mut output = Output::open(output, &[])?;
    Parallel { items: args.count.get(), threads: args.search.threads(), progress: Progress::new() }
        .run(
            |number| latin::random(args.square.order, seed, number as u64, &budget),
            |_, square| {
                let mut square = square?;
                square.rename(symbols.clone())?;
                output.write_result(&Bare { square }).map(|()| output.flow())
            },
        )?;
    output.finish().map(|()| Exit::Yes)
}

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    square: OrderArgs,
    #[command(flatten)]
    grade: GradeArg,
    #[command(flatten)]
    series: SeriesArgs,
    #[command(flatten)]
    search: SearchArgs,
}

pub fn run(args: &Args, output: &OutputArgs) -> Result<Exit, Failure> {
    let (symbols, budget) = (args.square.symbols()?, args.search.budget());
    let make = |seed| Ok(latin::generate(&symbols, args.grade.grade, seed, &budget)?);
    args.series.run(output, args.search.threads(), make, |made| &made.puzzle)
}

impl Report for Generated {
    fn text(&self, _name: &str, _columns: usize) -> String {
        format!(
            "A puzzle with one answer: {}, seed {}.\n{}",
            self.grade.name(),
            self.seed,
            draw_partial(&self.puzzle)
        )
    }

    fn table(&self) -> Option<Rows<'_>> {
        let clue = |cell| {
            self.puzzle.indices()[cell].map_or(".", |_| self.solution.symbol(cell)).to_owned()
        };
        Some(grid_rows(std::iter::once((self.puzzle.order(), clue))))
    }

    const HAS_PICTURE: bool = true;

    fn sheet(&self, options: &RenderOptions) -> Result<Sheet, Error> {
        self.draw(options)
    }
}
