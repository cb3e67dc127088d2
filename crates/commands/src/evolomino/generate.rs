//! `quadrat evolomino generate`.

use quadrat::evolomino::{Method, Recipe, Style, Theme};
use quadrat::pictures::Overlay;
use quadrat_core::pick;

use super::engine::EngineArgs;
use super::generated::CarverArgs;
use crate::command::{Command, Several};
use crate::context::Context;
use crate::exit::Exit;
use crate::failure::Failure;
use crate::options::{SearchArgs, named};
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
    /// How the solution is drawn: as in the paper, or as full as a magazine's
    ///
    /// [default: magazine with a grade or a theme, unless a drawing option or the integer programme is asked for; otherwise paper]
    #[arg(long, value_name = "STYLE", value_parser = named(Method::ALL, Method::name))]
    style: Option<Method>,
    /// What sets the puzzles apart, in the magazine style
    #[arg(long, value_name = "THEME", value_parser = named(Theme::ALL, Theme::name))]
    theme: Option<Theme>,
    #[command(flatten)]
    carver: CarverArgs,
    #[command(flatten)]
    engine: EngineArgs,
    #[command(flatten)]
    search: SearchArgs,
    #[command(flatten)]
    drawing: DrawingArgs,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Drawing, in the paper style (the defaults are the paper's)")]
struct DrawingArgs {
    #[arg(long, value_name = "CHANCE", help = with_default("The chance that an arrow of three or more cells goes on", Style::default().go_on))]
    go_on: Option<f64>,
    #[arg(long, value_name = "CHANCE", help = with_default("The chance that an arrow turns left, and also that it turns right", Style::default().turn))]
    turn: Option<f64>,
    #[arg(long, value_name = "CHANCE", help = with_default("The chance of one more square in an arrow's first block, up to 0.95", Style::default().grow))]
    grow: Option<f64>,
    #[arg(long, value_name = "SHARE", help = with_default("Stop drawing when arrows cover this share of the board", Style::default().arrow_share))]
    arrow_share: Option<f64>,
    #[arg(long, value_name = "SHARE", help = with_default("Stop drawing when squares cover this share of the board", Style::default().square_share))]
    square_share: Option<f64>,
    #[arg(long, value_name = "N", value_parser = str::parse::<u32>, help = with_default("Stop drawing when this many arrows have not fitted", Style::default().tries))]
    tries: Option<u32>,
}

fn size(text: &str) -> Result<(usize, usize), &'static str> {
    let (width, height) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
    width.parse().ok().zip(height.parse().ok()).ok_or(pick(
        "give a width and a height, such as 10x8",
        "dê a largura e a altura, como 10x8",
    ))
}

/// The help of a flag that is `None` unless it is given, as giving it also chooses the style.
fn with_default(help: &str, default: impl std::fmt::Display) -> String {
    format!("{help} [default: {default}]")
}

impl DrawingArgs {
    /// `None` if no drawing option is given.
    fn style(&self) -> Option<Style> {
        let Self { go_on, turn, grow, arrow_share, square_share, tries } = *self;
        let mut style = Style::default();
        style.go_on = go_on.unwrap_or(style.go_on);
        style.turn = turn.unwrap_or(style.turn);
        style.grow = grow.unwrap_or(style.grow);
        style.arrow_share = arrow_share.unwrap_or(style.arrow_share);
        style.square_share = square_share.unwrap_or(style.square_share);
        style.tries = tries.unwrap_or(style.tries);
        let chances = [go_on, turn, grow, arrow_share, square_share];
        (chances.iter().any(Option::is_some) || tries.is_some()).then_some(style)
    }
}

impl Args {
    fn recipe(&self) -> Result<Recipe, Failure> {
        let mut recipe = Recipe::new(self.size.0, self.size.1);
        let drawing = self.drawing.style();
        let wants_paper = drawing.is_some() || self.engine.is_ilp();
        let wants_magazine = self.series.has_grade() || self.theme.is_some();
        let implied = if wants_magazine && !wants_paper { Method::Magazine } else { Method::Paper };
        recipe.method = self.style.unwrap_or(implied);
        if recipe.method == Method::Magazine && drawing.is_some() {
            return Err(Failure::new(pick(
                "the drawing options are the paper's: leave them out, or give the option `style: paper`",
                "as opções de desenho são as do artigo: tire-as, ou use a opção `style: paper`",
            )));
        } else if recipe.method == Method::Paper && self.theme.is_some() {
            return Err(Failure::new(pick(
                "the option `theme` needs the option `style: magazine`, and no drawing option",
                "a opção `theme` pede a opção `style: magazine`, e nenhuma opção de desenho",
            )));
        }
        (recipe.style, recipe.theme) = (drawing.unwrap_or_default(), self.theme);
        recipe.validate()?;
        Ok(recipe)
    }
}

impl Command for Args {
    const SEVERAL: Several = Several::Always;
    const OVERLAYS: &[Overlay] = &[Overlay::Colours];

    fn run(&self, context: &Context) -> Result<Exit, Failure> {
        let recipe = self.recipe()?;
        let engine = self.engine.set_up(context, self.search.threads(), self.series.puzzles())?;
        let budget = self.search.budget(context);
        self.series.run(
            context,
            self.search.threads(),
            |grade, seed| {
                let mut recipe = recipe;
                recipe.carver = self.carver.carver(grade);
                engine.generate(&recipe, seed, &budget)
            },
            |made| made,
        )
    }
}
