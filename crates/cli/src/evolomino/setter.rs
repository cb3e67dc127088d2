//! `quadrat evolomino audit` and `repair`.

use quadrat::Status;
use quadrat::evolomino::{self, Audit, Clue, Puzzle, Repair};
use quadrat_render::evolomino::{tell_audit, tell_repair};
use serde::Serialize;

use super::boards::{BoardArgs, batch};
use super::explain::cell_names;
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
        Ok(Audited { audit: evolomino::audit(&puzzle, &budget).map_err(Failure::new)?, puzzle })
    })
}

pub fn repair(args: &RepairArgs, output: &OutputArgs) -> Result<Exit, Failure> {
    let RepairArgs { common: args, seed } = args;
    let (boards, budget) = (args.boards.load(), args.search.budget());
    batch(&boards, args.search.threads()).run(Output::open(output, &[])?, |index| {
        evolomino::repair(boards[index].read()?.puzzle(), *seed, &budget).map_err(Failure::new)
    })
}

fn exit_for(status: Status, is_stopped: bool) -> Exit {
    match status {
        _ if is_stopped => Exit::Undecided,
        Status::None => Exit::No,
        _ => Exit::Yes,
    }
}

impl Report for Audited {
    const COLUMNS: &[&str] =
        &["status", "complete", "undecided", "redundant", "clashing_clues", "clashing_arrows"];

    fn records(&self) -> Vec<Vec<String>> {
        let Audit { undecided, redundant, clashing, complete, .. } = &self.audit;
        let lists = [undecided, redundant, &clashing.clues, &clashing.arrows]
            .map(|cells| cell_names(cells));
        vec![[self.kind().to_owned(), complete.to_string()].into_iter().chain(lists).collect()]
    }

    fn text(&self, name: &str, columns: usize) -> String {
        format!("{name}: {}", tell_audit(&self.puzzle, &self.audit, columns))
    }

    fn kind(&self) -> &'static str {
        self.audit.status.name()
    }

    fn exit(&self) -> Exit {
        exit_for(self.audit.status, !self.audit.complete)
    }
}

impl Report for Repair {
    const COLUMNS: &[&str] = &["status", "url", "added_squares", "added_shaded", "minimal"];

    fn records(&self) -> Vec<Vec<String>> {
        let added = |clue: Clue| {
            cell_names(
                &self
                    .added
                    .iter()
                    .filter(|added| added.clue == clue)
                    .map(|added| added.cell)
                    .collect::<Vec<_>>(),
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
        format!("{name}: {}", tell_repair(self, columns))
    }

    fn kind(&self) -> &'static str {
        self.status.name()
    }

    fn exit(&self) -> Exit {
        exit_for(self.status, self.stopped.is_some())
    }
}
