//! `quadrat latin design`.

use quadrat::Error;
use quadrat::Progress;
use quadrat::latin::{self, Design, DesignKind, Experiment, Symbols};
use quadrat::pictures::{Draw, RenderOptions, Sheet};
use quadrat_render::latin::describe_design;

use crate::args::{OutputArgs, SeedArg, named};
use crate::batch::answer_alone;
use crate::exit::{Exit, Failure};
use crate::report::{Report, Rows};

#[derive(clap::Args)]
pub struct Args {
    /// A Latin square, a Graeco-Latin square, or a Williams crossover trial
    #[arg(value_parser = named(DesignKind::ALL, DesignKind::name))]
    kind: DesignKind,
    /// Their names, with commas; put a name that has a comma in double quotes
    #[arg(long, value_name = "A,B,C", allow_hyphen_values = true)]
    treatments: String,
    /// The second set of treatments of a Graeco-Latin design [default: Greek letters]
    #[arg(long, value_name = "a,b,c", allow_hyphen_values = true)]
    treatments2: Option<String>,
    /// How many times the design is repeated, each time randomised anew
    #[arg(long, value_name = "N", default_value_t = 1)]
    replicates: usize,
    /// Number every other row of plots from the right
    #[arg(long)]
    serpentine: bool,
    #[command(flatten)]
    seed: SeedArg,
}

pub fn run(args: &Args, output: &OutputArgs) -> Result<Exit, Failure> {
    let mut experiment = Experiment::new(args.kind, Symbols::from_list(&args.treatments)?);
    experiment.second_treatments =
        args.treatments2.as_deref().map(Symbols::from_list).transpose()?;
    (experiment.replicates, experiment.serpentine) = (args.replicates, args.serpentine);
    let seed = args.seed.choose();
    answer_alone(output, Progress::new(), || Ok(latin::design(&experiment, seed)?))
}

impl Report for Design {
    fn text(&self, _name: &str, columns: usize) -> String {
        describe_design(self, columns)
    }

    fn table(&self) -> Option<Rows<'_>> {
        Some(Box::new(self.field_book()))
    }

    fn exit(&self) -> Exit {
        self.status.into()
    }

    const HAS_PICTURE: bool = true;

    fn sheet(&self, options: &RenderOptions) -> Result<Sheet, Error> {
        self.draw(options)
    }
}
