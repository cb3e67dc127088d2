//! `quadrat latin mols`.

use quadrat::latin::{self, Symbols};
use quadrat::pictures::Overlay;
use quadrat_core::{pick, say};
use web_time::Instant;

use super::built::{Built, Made};
use super::shown::LayoutArg;
use crate::batch::answer_alone;
use crate::command::Command;
use crate::context::Context;
use crate::exit::Exit;
use crate::failure::Failure;
use crate::options::SearchArgs;

/// Build mutually orthogonal Latin squares
#[derive(clap::Parser)]
#[command(
    name = "mols",
    after_help = "Examples:
  quadrat latin mols 10
  quadrat latin mols 4 --count 2 --symbols greek --symbols latin --superimpose
  quadrat latin mols 4 --method greedy --steps"
)]
pub struct Args {
    /// The order of the squares
    #[arg(value_name = "N")]
    order: usize,
    /// How many squares [default: as many as it can]
    #[arg(long, value_name = "K")]
    count: Option<usize>,
    /// The best construction at hand, or the classroom's greedy method
    #[arg(long, value_name = "METHOD", default_value = "best")]
    method: Method,
    /// With the greedy method, show where each symbol goes, and why other cells refuse it
    #[arg(long)]
    steps: bool,
    /// Once for each square: digits, latin, capitals, greek, hebrew, suits, ranks, or a list with commas
    #[arg(long, value_name = "SET", allow_hyphen_values = true)]
    symbols: Vec<String>,
    #[command(flatten)]
    layout: LayoutArg,
    /// Give the orthogonal array: a row for each cell, with its row, its column and its symbols
    #[arg(long, conflicts_with_all = ["superimpose", "brief", "steps"])]
    array: bool,
    /// Build and check the squares, but leave them out of the output
    #[arg(long)]
    brief: bool,
    #[command(flatten)]
    search: SearchArgs,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Method {
    Best,
    Greedy,
}

impl Command for Args {
    const OVERLAYS: &[Overlay] = &[Overlay::Colours, Overlay::Cards];

    fn run(&self, context: &Context) -> Result<Exit, Failure> {
        if self.steps && self.method != Method::Greedy {
            return Err(Failure::new(pick(
                "the option `steps` goes with the option `method: greedy`",
                "a opção `steps` vai com a opção `method: greedy`",
            )));
        }
        let symbols = self.symbols.iter().map(|text| Symbols::parse(text, self.order));
        let symbols: Vec<_> = symbols.collect::<Result<_, _>>()?;
        let budget = self.search.budget(context).with_threads(self.search.threads());
        answer_alone(context, || {
            let started = Instant::now();
            let mut made = match self.method {
                Method::Best => Made::Best(latin::mols(self.order, self.count, &budget)?),
                Method::Greedy => {
                    let mut greedy = latin::greedy(self.order, self.count, &budget)?;
                    greedy.steps.retain(|_| self.steps);
                    Made::Greedy(greedy)
                }
            };
            let set = made.set_mut();
            if !self.brief && !set.squares.is_empty() {
                self.search
                    .require_time_to_write(set.squares.len() * self.order * self.order, started)?;
            }
            if set.reason.is_none() && symbols.len() > set.squares.len() {
                return Err(Failure::new(say!(
                    "the option `symbols` is given {} times, but the squares number {}",
                    "a opção `symbols` foi dada {} vezes, mas os quadrados são {}",
                    symbols.len(),
                    set.squares.len()
                )));
            }
            for (square, names) in set.squares.iter_mut().zip(&symbols) {
                square.rename(names.clone())?;
            }
            let built = Built::new(made, self.layout).with_array(self.array);
            Ok(if self.brief { built.without_squares() } else { built })
        })
    }
}
