//! `quadrat latin mols` and `cards`.

use quadrat::Error;
use quadrat::Progress;
use quadrat::latin::{self, Greedy, Mols, Symbols};
use quadrat::pictures::{RenderOptions, Sheet};
use quadrat_render::latin::{describe_greedy, describe_mols};
use serde::Serialize;

use super::shown::{LayoutArg, rows};
use crate::args::{OutputArgs, SearchArgs};
use crate::batch::answer_alone;
use crate::exit::{Exit, Failure};
use crate::report::{Lines, Report, Rows};

#[derive(clap::Args)]
pub struct Args {
    /// The order of the squares
    #[arg(value_name = "N")]
    order: usize,
    /// How many squares [default: as many as it can]
    #[arg(long, value_name = "K")]
    count: Option<usize>,
    /// The best construction at hand, or the classroom's greedy method
    #[arg(long, value_name = "METHOD", default_value = "best", value_parser = ["best", "greedy"])]
    method: String,
    /// With the greedy method, show where each symbol goes
    #[arg(long)]
    steps: bool,
    /// Once for each square: digits, latin, capitals, greek, hebrew, suits, ranks, or a list with commas
    #[arg(long, value_name = "SET", allow_hyphen_values = true)]
    symbols: Vec<String>,
    #[command(flatten)]
    layout: LayoutArg,
    /// Build and check the squares, but leave them out of the output
    #[arg(long)]
    brief: bool,
    #[command(flatten)]
    search: SearchArgs,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Made {
    Best(Mols),
    Greedy(Greedy),
}

impl Made {
    fn set(&self) -> &Mols {
        match self {
            Self::Best(set) | Self::Greedy(Greedy { set, .. }) => set,
        }
    }
}

#[derive(Serialize)]
struct Built {
    #[serde(flatten)]
    made: Made,
    count: usize,
    #[serde(skip)]
    layout: LayoutArg,
    /// It is worded before `--brief` drops the squares.
    #[serde(skip)]
    brief_text: Option<String>,
}

pub fn run(args: &Args, output: &OutputArgs) -> Result<Exit, Failure> {
    if args.steps && args.method != "greedy" {
        return Err(Failure::new("--steps goes with --method greedy"));
    }
    let symbols: Vec<_> = args
        .symbols
        .iter()
        .map(|text| Symbols::parse(text, args.order))
        .collect::<Result<_, _>>()?;
    let budget = args.search.budget().with_threads(args.search.threads());
    answer_alone(output, Progress::new(), || {
        let mut made = if args.method == "greedy" {
            let mut greedy = latin::greedy(args.order, args.count, &budget)?;
            greedy.steps.retain(|_| args.steps);
            Made::Greedy(greedy)
        } else {
            Made::Best(latin::mols(args.order, args.count, &budget)?)
        };
        let (Made::Best(set) | Made::Greedy(Greedy { set, .. })) = &mut made;
        let count = set.squares.len();
        if set.reason.is_none() && symbols.len() > count {
            return Err(Failure::new(format!(
                "--symbols is given {} times, but the squares number {count}",
                symbols.len()
            )));
        }
        set.squares
            .iter_mut()
            .zip(&symbols)
            .try_for_each(|(square, names)| square.rename(names.clone()))?;
        let mut built = Built { made, count, layout: args.layout, brief_text: None };
        if args.brief {
            built.brief_text = Some(built.text("", usize::MAX));
            let (Made::Best(set) | Made::Greedy(Greedy { set, .. })) = &mut built.made;
            set.squares.clear();
        }
        Ok(built)
    })
}

pub fn cards(output: &OutputArgs) -> Result<Exit, Failure> {
    answer_alone(output, Progress::new(), || {
        Ok(Built {
            made: Made::Best(latin::cards()?),
            count: 2,
            layout: LayoutArg { superimpose: true },
            brief_text: None,
        })
    })
}

impl Report for Built {
    fn text(&self, _name: &str, columns: usize) -> String {
        self.brief_text.clone().unwrap_or_else(|| match &self.made {
            Made::Best(set) => describe_mols(set, columns),
            Made::Greedy(greedy) => describe_greedy(greedy, columns),
        })
    }

    fn more_text(&self, columns: usize) -> Lines<'_> {
        self.layout.lines(&self.made.set().squares, columns)
    }

    fn table(&self) -> Option<Rows<'_>> {
        Some(rows(&self.made.set().squares))
    }

    fn exit(&self) -> Exit {
        self.made.set().status.into()
    }

    const HAS_PICTURE: bool = true;

    fn sheet(&self, options: &RenderOptions) -> Result<Sheet, Error> {
        self.layout.sheet(&self.made.set().squares, options)
    }
}
