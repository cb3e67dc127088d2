//! `quadrat magic generate`.

use std::sync::Once;

use quadrat::magic::{self, Generated, Number, Numbers};
use quadrat::pictures::{Draw, Overlay, RenderOptions, Sheet};
use quadrat::{Error, PuzzleSpec};
use quadrat_core::say;
use quadrat_render::magic::draw_partial;
use quadrat_render::paragraph;
use serde::Serialize;

use super::rules::{NumberArgs, PoolArg};
use crate::book::proof_note;
use crate::command::{Command, Several};
use crate::context::Context;
use crate::exit::Exit;
use crate::failure::Failure;
use crate::options::SearchArgs;
use crate::records::{puzzle_rows, setting_lines};
use crate::report::{Report, Rows};
use crate::series::{CluesArg, SeriesArgs};

/// Make puzzles with one answer
#[derive(clap::Parser)]
#[command(
    name = "generate",
    after_help = "Example:\n  quadrat magic generate 4 --grade medium --count 3 --seed 1"
)]
pub struct Args {
    /// The order, from 3 to 9
    #[arg(value_name = "N")]
    order: usize,
    #[command(flatten)]
    numbers: NumberArgs,
    #[command(flatten)]
    pool: PoolArg,
    #[command(flatten)]
    clues: CluesArg,
    #[command(flatten)]
    series: SeriesArgs,
    #[command(flatten)]
    search: SearchArgs,
}

#[derive(Serialize)]
struct Worksheet {
    #[serde(flatten)]
    made: Generated,
    rules: String,
}

impl Command for Args {
    const SEVERAL: Several = Several::Always;
    const OVERLAYS: &[Overlay] = &[Overlay::Sums, Overlay::Path];

    fn run(&self, context: &Context) -> Result<Exit, Failure> {
        let rules = self.pool.added_to(self.numbers.rules());
        let language = context.language();
        let budget = self.search.budget(context);
        let spec = |grade| PuzzleSpec::new(grade, self.clues.clues);
        self.series.require_each(|grade| magic::require_spec(self.order, &rules, spec(grade)))?;
        let make = |grade, seed| magic::generate_to(self.order, &rules, spec(grade), seed, &budget);
        let warning = Once::new();
        let report = |made: Generated| {
            if let Some(note) = forced_numbers(&made).filter(|_| rules.pool.is_none()) {
                warning.call_once(|| context.front_end.warn(&note));
            }
            Worksheet { rules: made.rules(language), made }
        };
        self.series.run(context, self.search.threads(), make, report)
    }
}

/// A teacher who names a whole sum may not foresee what it does to the answers.
fn forced_numbers(made: &Generated) -> Option<String> {
    let sum = made.sum.as_ref().filter(|sum| sum.is_integer() && made.numbers == Numbers::ANY)?;
    let has_fractions = !made.solution.numbers().values().iter().all(Number::is_integer);
    (has_fractions && made.solution.order() == 3).then(|| {
        say!(
            "the answers have fractions, as the centre is a third of the sum, and {sum} is no multiple of 3",
            "as respostas têm frações, pois o centro é um terço da soma, e {sum} não é múltiplo de 3"
        )
    })
}

impl Report for Worksheet {
    fn text(&self, _name: &str, columns: usize) -> String {
        let grade = self.made.grade.label();
        let seed = self.made.seed;
        let about = say!("Grade: {grade}; seed {seed}.", "Nível: {grade}; semente {seed}.");
        let (rules, puzzle) = (paragraph(&self.rules, columns), draw_partial(&self.made.puzzle));
        format!("{rules}{about}\n{puzzle}{}", setting_lines(self.made.settings()))
    }

    fn table(&self) -> Option<Rows<'_>> {
        let clue = |cell| {
            self.made.puzzle.clues()[cell].as_ref().map_or(".".to_owned(), Number::to_string)
        };
        Some(puzzle_rows(self.made.puzzle.order(), clue, self.made.settings()))
    }

    const HAS_PICTURE: bool = true;

    fn sheet(&self, options: &RenderOptions) -> Result<Sheet, Error> {
        Ok(self.made.draw(options)?.noted(proof_note(None, Some(self.made.seed), "")))
    }
}
