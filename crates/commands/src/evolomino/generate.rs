//! `quadrat evolomino generate`.

use quadrat::evolomino::{self, Recipe, Style};

use super::carve::CarverArgs;
use super::engine::EngineArgs;
use crate::args::{OutputArgs, SearchArgs};
use crate::exit::{Exit, Failure};
use crate::series::SeriesArgs;

#[derive(clap::Args)]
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
        let (style, chosen) = (&mut recipe.style, &self.style);
        (style.go_on, style.turn, style.grow) = (chosen.go_on, chosen.turn, chosen.grow);
        (style.arrow_share, style.square_share, style.tries) =
            (chosen.arrow_share, chosen.square_share, chosen.tries);
        recipe.validate()?;
        Ok(recipe)
    }
}

pub fn run(args: &Args, output: &OutputArgs) -> Result<Exit, Failure> {
    let recipe = args.recipe()?;
    let engine = args.engine.set_up(args.search.threads(), args.series.puzzles())?;
    let budget = args.search.budget();
    let make =
        |seed| Ok(evolomino::generate(&recipe, seed, engine.clone().integer_solver(), &budget)?);
    args.series.run(output, args.search.threads(), make, |made| &made.puzzle)
}
