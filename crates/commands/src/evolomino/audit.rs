//! `quadrat evolomino audit`.

use quadrat::Error;
use quadrat::evolomino::{self, Audit, Puzzle};
use quadrat::pictures::{Draw, RenderOptions, Sheet};
use quadrat_render::cell_names;
use quadrat_render::evolomino::describe_audit;
use serde::Serialize;

use super::boards::BoardArgs;
use crate::command::Command;
use crate::context::Context;
use crate::exit::Exit;
use crate::failure::Failure;
use crate::input::labelled;
use crate::options::SearchArgs;
use crate::report::Report;

/// Show a board's undecided cells, redundant clues, or the clues that clash
#[derive(clap::Parser)]
#[command(
    name = "audit",
    after_help = "Example:\n  quadrat evolomino audit 'O > . > . > .; . . . .'"
)]
pub struct Args {
    #[command(flatten)]
    boards: BoardArgs,
    #[command(flatten)]
    search: SearchArgs,
}

#[derive(Serialize)]
struct Audited {
    #[serde(flatten)]
    audit: Audit,
    #[serde(skip)]
    puzzle: Puzzle,
}

impl Command for Args {
    fn run(&self, context: &Context) -> Result<Exit, Failure> {
        let budget = self.search.budget(context);
        self.boards.answer(context, self.search.threads(), |document| {
            let puzzle = document.into_puzzle();
            Ok(Audited { audit: evolomino::audit(&puzzle, &budget)?, puzzle })
        })
    }
}

impl Report for Audited {
    const COLUMNS: &[&str] =
        &["status", "complete", "undecided", "redundant", "clashing_clues", "clashing_arrows"];

    fn records(&self) -> Vec<Vec<String>> {
        let Audit { undecided, redundant, clashing, complete, .. } = &self.audit;
        let lists = [undecided, redundant, &clashing.clues, &clashing.arrows].map(cell_names);
        vec![[self.kind().to_owned(), complete.to_string()].into_iter().chain(lists).collect()]
    }

    fn text(&self, name: &str, columns: usize) -> String {
        labelled(name, &describe_audit(&self.puzzle, &self.audit, columns))
    }

    fn kind(&self) -> &'static str {
        self.audit.status.name()
    }

    fn exit(&self) -> Exit {
        Exit::of_search(self.audit.status, self.audit.stopped)
    }

    const HAS_PICTURE: bool = true;

    fn sheet(&self, options: &RenderOptions) -> Result<Sheet, Error> {
        (&self.puzzle, &self.audit).draw(options)
    }
}
