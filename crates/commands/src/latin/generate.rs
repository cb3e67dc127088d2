//! `quadrat latin generate`.

use quadrat::Error;
use quadrat::latin::{self, Generated};
use quadrat::pictures::{Draw, RenderOptions, Sheet};
use quadrat_core::say;
use quadrat_render::latin::draw_partial;

use super::order::OrderArgs;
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
    after_help = "Example:\n  quadrat latin generate 6 --grade medium --count 3 --seed 1"
)]
pub struct Args {
    #[command(flatten)]
    square: OrderArgs,
    #[command(flatten)]
    series: SeriesArgs,
    #[command(flatten)]
    search: SearchArgs,
}

impl Command for Args {
    fn run(&self, context: &Context) -> Result<Exit, Failure> {
        let symbols = self.square.symbols()?;
        let budget = self.search.budget(context);
        let make = |grade, seed| latin::generate(&symbols, grade, seed, &budget);
        self.series.run(context, self.search.threads(), make, |made| made)
    }
}

impl Report for Generated {
    fn text(&self, _name: &str, _columns: usize) -> String {
        say!(
            "A puzzle with one answer: {}, seed {}.\n{}{}",
            "Um problema com uma só resposta: {}, semente {}.\n{}{}",
            self.grade.label(),
            self.seed,
            draw_partial(&self.puzzle),
            setting_lines(self.settings())
        )
    }

    fn table(&self) -> Option<Rows<'_>> {
        let clue = |cell| {
            self.puzzle.indices()[cell].map_or(".", |_| self.solution.symbol(cell)).to_owned()
        };
        Some(puzzle_rows(self.puzzle.order(), clue, self.settings()))
    }

    const HAS_PICTURE: bool = true;

    fn sheet(&self, options: &RenderOptions) -> Result<Sheet, Error> {
        Ok(self.draw(options)?.noted(proof_note(None, Some(self.seed), "")))
    }
}
