//! `quadrat evolomino audit`.

use std::ops::ControlFlow;

use quadrat::evolomino::{Audit, AuditStage, Puzzle, audit_in_stages};
use quadrat::pictures::{Draw, Overlay, RenderOptions, Sheet};
use quadrat::{Budget, Error};
use quadrat_render::cell_names;
use quadrat_render::evolomino::describe_audit;
use serde::Serialize;

use super::boards::{BoardArgs, in_turns};
use crate::command::{Command, Several};
use crate::context::Context;
use crate::exit::Exit;
use crate::failure::Failure;
use crate::input::labelled;
use crate::options::{SearchArgs, named};
use crate::output::Output;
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
    /// Print what is known after each stage: the verdict, the undecided cells, and then the clues
    #[arg(long)]
    stages: bool,
    /// Stop after this stage
    #[arg(long, value_name = "STAGE", default_value = "clues", value_parser = named(AuditStage::ALL, AuditStage::name))]
    until: AuditStage,
    #[command(flatten)]
    search: SearchArgs,
}

#[derive(Serialize)]
struct Audited {
    #[serde(skip_serializing_if = "Option::is_none")]
    stage: Option<AuditStage>,
    #[serde(flatten)]
    audit: Audit,
    #[serde(skip)]
    puzzle: Puzzle,
}

impl Command for Args {
    const SEVERAL: Several = Several::With(&["stages"]);
    const OVERLAYS: &[Overlay] = &[Overlay::Colours];

    fn run(&self, context: &Context) -> Result<Exit, Failure> {
        let budget = self.search.watched_budget(context);
        if !self.stages {
            return self.boards.answer(context, self.search.threads(), |document| {
                Ok(self.audit(document.into_puzzle(), &budget, |_| ControlFlow::Continue(()))?)
            });
        }
        in_turns(
            &self.boards.load(context),
            Output::open(context)?,
            Audited::COLUMNS,
            |board, output| {
                let mut written = Ok(());
                let audited = self.audit(board.read(context)?.into_puzzle(), &budget, |so_far| {
                    written = output
                        .write_report(&board.input.name, so_far)
                        .and_then(|()| output.flush());
                    if written.is_ok() { output.flow() } else { ControlFlow::Break(()) }
                });
                written.and(Ok(audited?))
            },
        )
    }
}

impl Args {
    /// Shows `watch` each stage before the one that it returns.
    fn audit(
        &self,
        puzzle: Puzzle,
        budget: &Budget,
        mut watch: impl FnMut(Audited) -> ControlFlow<()>,
    ) -> Result<Audited, Error> {
        let mut stages = AuditStage::ALL.iter().copied();
        let audit = audit_in_stages(&puzzle, budget, |stage, audit| {
            if stage == self.until {
                return ControlFlow::Break(());
            }
            watch(Audited { stage: stages.next(), audit: audit.clone(), puzzle: puzzle.clone() })
        })?;
        Ok(Audited {
            stage: stages.next().filter(|_| self.stages || self.until != AuditStage::Clues),
            audit,
            puzzle,
        })
    }
}

impl Report for Audited {
    const COLUMNS: &[&str] = &[
        "status",
        "complete",
        "undecided",
        "redundant",
        "clashing_clues",
        "clashing_arrows",
        "involved_arrows",
        "suspects",
        "stage",
        "slips",
    ];

    fn records(&self) -> Vec<Vec<String>> {
        let Audit { undecided, redundant, clashing, complete, .. } = &self.audit;
        let lists =
            [undecided, redundant, &clashing.clues, &clashing.arrows, &clashing.involved_arrows]
                .map(cell_names);
        let suspects =
            self.audit.suspects.iter().flat_map(|clash| clash.clues.iter().chain(&clash.arrows));
        let stage = self.stage.map(AuditStage::name).unwrap_or_default().to_owned();
        vec![
            [
                &[self.audit.status.name().to_owned(), complete.to_string()][..],
                &lists,
                &[cell_names(suspects), stage, cell_names(&self.audit.slips)],
            ]
            .concat(),
        ]
    }

    fn text(&self, name: &str, columns: usize) -> String {
        labelled(name, &describe_audit(&self.puzzle, &self.audit, columns))
    }

    fn kind(&self) -> &'static str {
        self.audit.status.label()
    }

    fn exit(&self) -> Exit {
        Exit::of_search(self.audit.status, self.audit.stopped)
    }

    const HAS_PICTURE: bool = true;

    fn sheet(&self, options: &RenderOptions) -> Result<Sheet, Error> {
        (&self.puzzle, &self.audit).draw(options)
    }
}
