//! `quadrat magic generate`.

use quadrat::Error;
use quadrat::magic::{self, Generated, Number};
use quadrat::pictures::{Draw, RenderOptions, Sheet};
use quadrat_core::say;
use quadrat_render::magic::draw_partial;
use quadrat_render::paragraph;
use serde::Serialize;

use super::rules::NumberArgs;
use crate::book::proof_note;
use crate::command::Command;
use crate::context::Context;
use crate::exit::Exit;
use crate::failure::Failure;
use crate::options::SearchArgs;
use crate::records::{puzzle_rows, setting_lines};
use crate::report::{Report, Rows};
use crate::series::SeriesArgs;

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
    fn run(&self, context: &Context) -> Result<Exit, Failure> {
        let rules = self.numbers.rules();
        let language = context.language();
        let budget = self.search.budget(context);
        let make = |grade, seed| magic::generate(self.order, &rules, grade, seed, &budget);
        let report = |made: Generated| Worksheet { rules: made.rules(language), made };
        self.series.run(context, self.search.threads(), make, report)
    }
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
