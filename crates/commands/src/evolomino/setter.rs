//! `quadrat evolomino audit` and `repair`.

use quadrat::Error;
use quadrat::evolomino::{self, Audit, Clue, Puzzle, Repair};
use quadrat::pictures::{Draw, RenderOptions, Sheet};
use quadrat_render::cell_names;
use quadrat_render::evolomino::{describe_audit, describe_repair};
use serde::Serialize;

use super::boards::{BoardArgs, batch};
use crate::args::{OutputArgs, SearchArgs};
use crate::exit::{Exit, Failure};
use crate::output::Output;
use crate::report::Report;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    boards: BoardArgs,
    #[command(flatten)]
    search: SearchArgs,
}

#[derive(clap::Args)]
pub struct RepairArgs {
    #[command(flatten)]
    common: Args,
    /// Another seed tries other clues
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
}

#[derive(Serialize)]
struct Audited {
    #[serde(flatten)]
    audit: Audit,
    #[serde(skip)]
    puzzle: Puzzle,
}

pub fn audit(args: &Args, output: &OutputArgs) -> Result<Exit, Failure> {
    let (boards, budget) = (args.boards.load(), args.search.budget());
    batch(&boards, args.search.threads()).run(Output::open(output, &[])?, |index| {
        let puzzle = boards[index].read()?.into_puzzle();
        Ok(Audited { audit: evolomino::audit(&puzzle, &budget)?, puzzle })
    })
}

pub fn repair(args: &RepairArgs, output: &OutputArgs) -> Result<Exit, Failure> {
    let RepairArgs { common: args, seed } = args;
    let (boards, budget) = (args.boards.load(), args.search.budget());
    batch(&boards, args.search.threads()).run(Output::open(output, &[])?, |index| {
        Ok(evolomino::repair(boards[index].read()?.puzzle(), *seed, &budget)?)
    })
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
        format!("{name}: {}", describe_audit(&self.puzzle, &self.audit, columns))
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
            self.kind().to_owned(),
            url,
            added(Clue::Square),
            added(Clue::Shaded),
            self.minimal.to_string(),
        ]]
    }

    fn text(&self, name: &str, columns: usize) -> String {
        format!("{name}: {}", describe_repair(self, columns))
    }

    fn kind(&self) -> &'static str {
        self.status.name()
    }

    fn exit(&self) -> Exit {
        Exit::of_search(self.status, self.stopped)
    }

    const HAS_PICTURE: bool = true;

    fn sheet(&self, options: &RenderOptions) -> Result<Sheet, Error> {
        self.draw(options)
    }
}
