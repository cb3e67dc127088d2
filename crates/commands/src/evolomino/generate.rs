//! `quadrat evolomino generate`.

use quadrat::evolomino::{Recipe, Style};

use super::engine::EngineArgs;
use super::generated::CarverArgs;
use crate::command::Command;
use crate::context::Context;
use crate::exit::Exit;
use crate::failure::Failure;
use crate::options::SearchArgs;
use crate::series::SeriesArgs;

/// Make puzzles with one solution
#[derive(clap::Parser)]
#[command(
    name = "generate",
    after_help = "Example:\n  quadrat evolomino generate 8x8 --grade medium --count 3 --seed 1"
)]
pub struct Args {
    /// The size of the board, such as 10x8; each side from 4 to 50
    #[arg(value_name = "WIDTHxHEIGHT", value_parser = size)]
    size: (usize, usize),
    #[command(flatten)]
    series: SeriesArgs,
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
        recipe.style.go_on = self.style.go_on;
        recipe.style.turn = self.style.turn;
        recipe.style.grow = self.style.grow;
        recipe.style.arrow_share = self.style.arrow_share;
        recipe.style.square_share = self.style.square_share;
        recipe.style.tries = self.style.tries;
        recipe.validate()?;
        Ok(recipe)
    }
}

impl Command for Args {
    fn run(&self, context: &Context) -> Result<Exit, Failure> {
        let recipe = self.recipe()?;
        let engine = self.engine.set_up(context, self.search.threads(), self.series.puzzles())?;
        let budget = self.search.budget(context);
        self.series.run(
            context,
            self.search.threads(),
            |seed| engine.generate(&recipe, seed, &budget),
            |made| made,
        )
    }
}
