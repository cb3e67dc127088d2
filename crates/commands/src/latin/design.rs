//! `quadrat latin design`.

use std::collections::BTreeSet;

use quadrat::Error;
use quadrat::latin::{self, Design, DesignKind, Experiment, Symbols, Unit};
use quadrat::pictures::{Draw, Overlay, RenderOptions, Sheet};
use quadrat_core::{all_of, say};
use quadrat_render::csv::{Dialect, as_plain_text};
use quadrat_render::design::describe_design;
use quadrat_render::printable;
use serde::Serialize;

use crate::batch::answer_alone;
use crate::command::Command;
use crate::context::Context;
use crate::exit::Exit;
use crate::failure::Failure;
use crate::options::{SeedArg, named};
use crate::report::{Report, Rows};

/// Randomise an experiment, as a plan or with -o FILE.csv as a field book
#[derive(clap::Parser)]
#[command(
    name = "design",
    after_help = "Examples:
  quadrat latin design latin --treatments A,B,C,D --replicates 2 --seed 1 -o book.csv
  quadrat latin design youden --treatments A,B,C,D,E,F,G --columns 3
  quadrat latin design williams --treatments 'placebo,\"5 mg, daily\",10 mg'
  quadrat latin design williams --treatments A,B --subjects 24 --block-size 4,6 --carry-over"
)]
#[command(mut_arg("seed", |seed| seed.help(SeedArg::LASTING)))]
pub struct Args {
    /// A Latin square, a Graeco-Latin square, a Williams crossover trial, or a Youden square
    #[arg(value_name = "KIND", value_parser = named(DesignKind::ALL, DesignKind::name))]
    design: DesignKind,
    /// Their names, with commas; put a name that has a comma in double quotes
    #[arg(long, value_name = "A,B,C", allow_hyphen_values = true)]
    treatments: String,
    /// The second set of treatments of a Graeco-Latin design [default: Greek letters]
    #[arg(long, value_name = "a,b,c", allow_hyphen_values = true)]
    treatments2: Option<String>,
    /// A third set, for a hyper-Graeco-Latin design
    #[arg(long, value_name = "x,y,z", allow_hyphen_values = true)]
    treatments3: Option<String>,
    /// The plots in each row of a Youden square; a row is a block
    #[arg(long, value_name = "K")]
    columns: Option<usize>,
    /// How many times the design is repeated, each time randomised anew
    #[arg(long, value_name = "N", default_value_t = 1)]
    replicates: usize,
    /// In place of replicates, the exact number of subjects of a crossover trial
    #[arg(long, value_name = "N")]
    subjects: Option<usize>,
    /// How many subjects are randomised together; of several sizes, each block takes one at random [default: one for each sequence]
    #[arg(long, value_name = "N", value_delimiter = ',')]
    block_size: Vec<usize>,
    /// Add a column with the treatment of the period before
    #[arg(long)]
    carry_over: bool,
    /// Number every other row of plots from the right
    #[arg(long)]
    serpentine: bool,
    /// Write the field book for R or pandas: no ' before a name such as +N, and no byte-order mark
    #[arg(long)]
    exact_names: bool,
    /// Part the columns of the field book with semicolons, for a spreadsheet whose decimals have a comma
    #[arg(long)]
    semicolons: bool,
    #[command(flatten)]
    seed: SeedArg,
}

impl Command for Args {
    const OVERLAYS: &[Overlay] = &[Overlay::Colours];

    fn run(&self, context: &Context) -> Result<Exit, Failure> {
        let read = |list: &str| treatments_in(list, context);
        let mut experiment = Experiment::new(self.design, read(&self.treatments)?);
        experiment.second_treatments = self.treatments2.as_deref().map(read).transpose()?;
        experiment.third_treatments = self.treatments3.as_deref().map(read).transpose()?;
        experiment.replicates = self.replicates;
        experiment.columns = self.columns;
        experiment.subjects = self.subjects;
        experiment.block_sizes.clone_from(&self.block_size);
        experiment.shows_carry_over = self.carry_over;
        experiment.serpentine = self.serpentine;
        let seed = self.seed.choose(context)?;
        answer_alone(context, || {
            let design = latin::design(&experiment, seed)?;
            let dialect = Dialect {
                has_semicolons: self.semicolons,
                is_exact: self.exact_names,
                has_unicode: !design.units.iter().flat_map(Unit::treatments).all(str::is_ascii),
            };
            Ok(Drawn { design, dialect })
        })
    }
}

/// Only commas part the names. A list that looks otherwise meant gets a note on how it was read.
fn treatments_in(list: &str, context: &Context) -> Result<Symbols, Error> {
    let treatments = Symbols::from_list(list)?;
    let is_decimal = |signs: &[u8]| matches!(signs, [b'0'..=b'9', b',', b'0'..=b'9']);
    let has_decimals = list.contains(", ") && list.as_bytes().windows(3).any(is_decimal);
    if !list.contains('"') && (has_decimals || list.contains(';')) {
        let names = all_of(treatments.names().map(|name| format!("\"{}\"", printable(name))));
        context.front_end.warn(&say!(
            "every comma parts two treatments, so these are {names}; put a name that has a comma in double quotes",
            "cada vírgula separa dois tratamentos, logo eles são {names}; ponha entre aspas duplas um nome que tenha vírgula"
        ));
    }
    Ok(treatments)
}

#[derive(Serialize)]
struct Drawn {
    #[serde(flatten)]
    design: Design,
    #[serde(skip)]
    dialect: Dialect,
}

impl Report for Drawn {
    fn text(&self, _name: &str, columns: usize) -> String {
        describe_design(&self.design, columns)
    }

    fn table(&self) -> Option<Rows<'_>> {
        Some(Box::new(self.design.field_book()))
    }

    fn dialect(&self) -> Dialect {
        self.dialect
    }

    fn table_note(&self) -> Option<String> {
        let names = BTreeSet::from_iter(self.design.units.iter().flat_map(Unit::treatments));
        let guarded = names.into_iter().filter(|&name| as_plain_text(name.to_owned()) != name);
        let guarded = Vec::from_iter(guarded.map(printable));
        (!self.dialect.is_exact && !guarded.is_empty()).then(|| say!(
            "a ' was put before {}, which a spreadsheet would take for a formula; for R or pandas, use the option `exact_names`",
            "foi posto um ' antes de {}, que uma planilha tomaria por fórmula; para R ou pandas, use a opção `exact_names`",
            all_of(guarded)
        ))
    }

    fn exit(&self) -> Exit {
        self.design.status.into()
    }

    fn note(&self) -> Option<String> {
        (!self.design.cautions.is_empty()).then(|| self.design.cautions.join("; "))
    }

    const HAS_PICTURE: bool = true;

    fn sheet(&self, options: &RenderOptions) -> Result<Sheet, Error> {
        self.design.draw(options)
    }
}
