//! `quadrat evolomino repair`.

use super::boards::BoardArgs;
use crate::command::Command;
use crate::context::Context;
use crate::exit::Exit;
use crate::failure::Failure;
use crate::input::labelled;
use crate::options::SearchArgs;
use crate::report::Report;
use quadrat::Error;
use quadrat::evolomino::{self, Clue, Puzzle, Repair};
use quadrat::pictures::{Draw, Overlay, RenderOptions, Sheet};
use quadrat_render::cell_names;
use quadrat_render::evolomino::describe_repair;

/// Add few clues to make a board unique
#[derive(clap::Parser)]
#[command(
    name = "repair",
    after_help = "Example:\n  quadrat evolomino repair '. > . > . > .; . . . .'"
)]
pub struct Args {
    #[command(flatten)]
    boards: BoardArgs,
    #[command(flatten)]
    search: SearchArgs,
    /// Another seed tries other clues
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
}

impl Command for Args {
    const OVERLAYS: &[Overlay] = &[Overlay::Colours];

    fn run(&self, context: &Context) -> Result<Exit, Failure> {
        let budget = self.search.budget(context);
        self.boards.answer(context, self.search.threads(), |document| {
            Ok(evolomino::repair(document.puzzle(), self.seed, &budget)?)
        })
    }
}

impl Report for Repair {
    const COLUMNS: &[&str] = &["status", "url", "added_squares", "added_shaded", "minimal"];

    fn records(&self) -> Vec<Vec<String>> {
        let added = |clue: Clue| {
            cell_names(
                self.added.iter().filter(|added| added.clue == clue).map(|added| &added.cell),
            )
        };
        let url = self.puzzle.as_ref().map(Puzzle::to_url).unwrap_or_default();
        vec![vec![
            self.status.name().to_owned(),
            url,
            added(Clue::Square),
            added(Clue::Shaded),
            self.minimal.to_string(),
        ]]
    }

    fn text(&self, name: &str, columns: usize) -> String {
        labelled(name, &describe_repair(self, columns))
    }

    fn kind(&self) -> &'static str {
        self.status.label()
    }

    fn exit(&self) -> Exit {
        Exit::of_search(self.status, self.stopped)
    }

    const HAS_PICTURE: bool = true;

    fn sheet(&self, options: &RenderOptions) -> Result<Sheet, Error> {
        self.draw(options)
    }
}
