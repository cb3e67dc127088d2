//! `quadrat evolomino generate`.

use std::num::NonZeroUsize;
use std::ops::ControlFlow;

use quadrat::Progress;
use quadrat::evolomino::{self, Generated, Recipe, Series, Style};

use super::carve::{CarverArgs, setter_failure};
use super::engine::EngineArgs;
use crate::args::{OutputArgs, SearchArgs, SeedArg, Shard, at_least_one};
use crate::exit::{Exit, Failure};
use crate::interrupt;
use crate::output::Output;
use crate::parallel::Parallel;

/// When this many puzzles in a row are copies of earlier ones, there are taken to be no more.
const MOST_REPEATS: u32 = 200;

#[derive(clap::Args)]
pub struct Args {
    /// The size of the board, such as 10x8; each side from 4 to 50
    #[arg(value_name = "WIDTHxHEIGHT", value_parser = size)]
    size: (usize, usize),
    /// How many puzzles to make; no two are turned or mirrored copies
    #[arg(long, value_name = "N", default_value = "1", value_parser = at_least_one::<NonZeroUsize>)]
    count: NonZeroUsize,
    /// Make only the I-th of N equal parts of the batch; needs --seed
    #[arg(long, value_name = "I/N", requires = "seed")]
    shard: Option<Shard>,
    #[command(flatten)]
    seed: SeedArg,
    #[command(flatten)]
    carver: CarverArgs,
    #[command(flatten)]
    engine: EngineArgs,
    #[command(flatten)]
    search: SearchArgs,
    #[command(flatten)]
    style: StyleArgs,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Drawing (the defaults are the paper's)")]
struct StyleArgs {
    /// The chance that an arrow of three or more cells goes on
    #[arg(long, value_name = "CHANCE", default_value_t = Style::default().go_on)]
    go_on: f64,
    /// The chance that an arrow turns left, and also that it turns right
    #[arg(long, value_name = "CHANCE", default_value_t = Style::default().turn)]
    turn: f64,
    /// The chance of one more square in an arrow's first block, up to 0.95
    #[arg(long, value_name = "CHANCE", default_value_t = Style::default().grow)]
    grow: f64,
    /// Stop drawing when arrows cover this share of the board
    #[arg(long, value_name = "SHARE", default_value_t = Style::default().arrow_share)]
    arrow_share: f64,
    /// Stop drawing when squares cover this share of the board
    #[arg(long, value_name = "SHARE", default_value_t = Style::default().square_share)]
    square_share: f64,
    /// Stop drawing when this many arrows have not fitted
    #[arg(long, value_name = "N", default_value_t = Style::default().tries)]
    tries: u32,
}

fn size(text: &str) -> Result<(usize, usize), &'static str> {
    let (width, height) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
    width.parse().ok().zip(height.parse().ok()).ok_or("give a width and a height, such as 10x8")
}

impl Args {
    fn recipe(&self) -> Result<Recipe, Failure> {
        let mut recipe = Recipe::new(self.size.0, self.size.1);
        recipe.carver = self.carver.carver();
        let (style, chosen) = (&mut recipe.style, &self.style);
        (style.go_on, style.turn, style.grow) = (chosen.go_on, chosen.turn, chosen.grow);
        (style.arrow_share, style.square_share, style.tries) =
            (chosen.arrow_share, chosen.square_share, chosen.tries);
        recipe.validate().map_err(setter_failure)?;
        Ok(recipe)
    }
}

pub fn run(args: &Args, output: &OutputArgs) -> Result<Exit, Failure> {
    let recipe = args.recipe()?;
    let shard = args.shard.unwrap_or_default();
    let parallel = Parallel {
        items: shard.share_of(args.count.get()),
        threads: args.search.threads(),
        progress: Progress::new(),
    };
    let engine = args.engine.set_up(parallel.threads, parallel.items)?;
    let budget = args.search.budget();
    let seeds = Series::new(args.seed.choose());
    let make = |index: usize, repeats: u32| {
        let seed = seeds.seed(shard.item(index) as u64, repeats);
        evolomino::generate(&recipe, seed, engine.clone().integer_solver(), &budget)
            .map_err(setter_failure)
    };

    let (as_json, mut output) = (output.json, Output::open(output, &[])?);
    let (mut series, mut exit) = (seeds.clone(), Exit::Yes);
    parallel.run(
        |index| make(index, 0),
        |index, first_try| match first_new(
            first_try,
            |repeats| make(index, repeats),
            &mut series,
            index,
        ) {
            Ok(generated) => output.write_result(&generated).map(|()| output.flow()),
            Err(failure) => {
                if !interrupt::was_requested() {
                    failure.report(as_json);
                }
                exit = failure.exit();
                Ok(ControlFlow::Break(()))
            }
        },
    )?;
    output.finish()?;
    Ok(exit)
}

/// Copies are replaced here, in the order of the batch, so that threads do not change the result.
fn first_new(
    first_try: Result<Generated, Failure>,
    again: impl Fn(u32) -> Result<Generated, Failure>,
    series: &mut Series,
    made: usize,
) -> Result<Generated, Failure> {
    for generated in std::iter::once(first_try).chain((1..MOST_REPEATS).map(again)) {
        let generated = generated?;
        if series.admit(&generated.puzzle) {
            return Ok(generated);
        }
    }
    Err(Failure::undecided(format!(
        "after {made} puzzles, {MOST_REPEATS} in a row were copies of earlier ones: ask for fewer, or for a larger board"
    )))
}
