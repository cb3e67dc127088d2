//! `quadrat magic generate`.

use quadrat::Error;
use quadrat::Language;
use quadrat::magic::{self, Generated, Number};
use quadrat::pictures::{Draw, RenderOptions, Sheet};
use quadrat_render::magic::draw_partial;
use quadrat_render::{grade_name, paragraph};
use serde::Serialize;

use super::rules::NumberArgs;
use crate::args::{GradeArg, OutputArgs, SearchArgs};
use crate::exit::{Exit, Failure};
use crate::report::{Report, Rows, grid_rows};
use crate::series::SeriesArgs;

#[derive(clap::Args)]
pub struct Args {
    /// The order, from 3 to 9
    #[arg(value_name = "N")]
    order: usize,
    #[command(flatten)]
    numbers: NumberArgs,
    #[command(flatten)]
    grade: GradeArg,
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
    #[serde(skip)]
    language: Language,
}

pub fn run(args: &Args, output: &OutputArgs) -> Result<Exit, Failure> {
    let (rules, language, budget) = (args.numbers.rules(), output.language(), args.search.budget());
    let make = |seed| {
        let made = magic::generate(args.order, &rules, args.grade.grade, seed, &budget)?;
        Ok(Worksheet { rules: made.rules(language), made, language })
    };
    args.series.run(output, args.search.threads(), make, |sheet| &sheet.made.puzzle)
}

impl Report for Worksheet {
    fn text(&self, _name: &str, columns: usize) -> String {
        let (grade, seed) = (grade_name(self.made.grade, self.language), self.made.seed);
        let about = self.language.pick(
            format!("Grade: {grade}; seed {seed}."),
            format!("Nível: {grade}; semente {seed}."),
        );
        format!("{}{about}\n{}", paragraph(&self.rules, columns), draw_partial(&self.made.puzzle))
    }

    fn table(&self) -> Option<Rows<'_>> {
        let clue = |cell| {
            self.made.puzzle.clues()[cell].as_ref().map_or(".".to_owned(), Number::to_string)
        };
        Some(grid_rows(std::iter::once((self.made.puzzle.order(), clue))))
    }

    const HAS_PICTURE: bool = true;

    fn sheet(&self, options: &RenderOptions) -> Result<Sheet, Error> {
        self.made.draw(options)
    }
}
