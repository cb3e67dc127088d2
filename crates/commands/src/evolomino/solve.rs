//! `quadrat evolomino solve`.

use std::path::PathBuf;

use quadrat::Error;
use quadrat::evolomino::{Puzzle, Verdict};
use quadrat::pictures::{Draw, Overlay, RenderOptions, Sheet};
use quadrat_render::describe_verdict;
use quadrat_render::evolomino::draw_verdict;
use serde::Serialize;

use super::boards::{BoardArgs, batch};
use super::engine::{EngineArgs, Label};
use super::proving::Proving;
use crate::command::Command;
use crate::context::Context;
use crate::exit::Exit;
use crate::failure::Failure;
use crate::input::labelled;
use crate::options::{GoalArgs, SearchArgs};
use crate::output::Output;
use crate::report::Report;

/// Solve boards, and say whether each solution is the only one
#[derive(clap::Parser)]
#[command(
    name = "solve",
    after_help = "Examples:
  quadrat evolomino solve 'https://puzz.link/p?evolmino/8/3/002060j0z220000f76'
  quadrat evolomino solve --brief --time-limit 10 boards/"
)]
pub struct Args {
    #[command(flatten)]
    boards: BoardArgs,
    #[command(flatten)]
    goal: GoalArgs,
    /// Back `none` and `unique` with formula.cnf and proof.drat in FOLDER, for a checker of your own
    ///
    /// Several boards get a numbered folder each, inside FOLDER.
    #[arg(long, value_name = "FOLDER", conflicts_with = "first")]
    proof: Option<PathBuf>,
    #[command(flatten)]
    engine: EngineArgs,
    #[command(flatten)]
    search: SearchArgs,
}

#[derive(Serialize)]
struct Solved {
    #[serde(flatten)]
    verdict: Verdict,
    #[serde(flatten)]
    label: Option<Label>,
    #[serde(skip_serializing_if = "Option::is_none")]
    proof: Option<Proving>,
    /// The board, where `input` only names it, so that a saved result can be checked by itself.
    #[serde(skip_serializing_if = "Option::is_none")]
    url: Option<String>,
    #[serde(skip)]
    puzzle: Puzzle,
    #[serde(skip)]
    goal: GoalArgs,
}

impl Command for Args {
    const OVERLAYS: &[Overlay] = &[Overlay::Colours];

    fn run(&self, context: &Context) -> Result<Exit, Failure> {
        let boards = self.boards.load(context);
        let goal = self.goal.goal();
        let engine = self.engine.set_up(context, self.search.threads(), boards.len())?;
        let budget = self.search.budget(context);
        self.proof.iter().try_for_each(|folder| context.front_end.make_folder(folder))?;
        batch(&boards, self.search.threads()).run(Output::open(context)?, |index| {
            let puzzle = boards[index].read(context)?.into_puzzle();
            let budget = budget.clone().started();
            let verdict = engine.solve(&puzzle, goal, &budget)?;
            let proof = self.proof.as_ref().filter(|_| cfg!(feature = "full")).map(|folder| {
                let subfolder = (boards.len() > 1).then(|| folder.join((index + 1).to_string()));
                Proving::run(
                    context,
                    subfolder.as_ref().unwrap_or(folder),
                    (&puzzle, &verdict),
                    &budget,
                )
            });
            Ok(Solved {
                verdict,
                label: engine.label(),
                proof: proof.transpose()?,
                url: boards[index].is_only_named(context).then(|| puzzle.to_url()),
                puzzle,
                goal: self.goal,
            })
        })
    }
}

impl Report for Solved {
    const COLUMNS: &[&str] = &["status", "solution", "second_solution"];

    fn records(&self) -> Vec<Vec<String>> {
        let solution = |index: usize| {
            self.verdict.solutions.get(index).map(ToString::to_string).unwrap_or_default()
        };
        vec![vec![self.verdict.status.name().to_owned(), solution(0), solution(1)]]
    }

    fn text(&self, name: &str, columns: usize) -> String {
        let heading = labelled(
            name,
            &format!("{}{}\n", describe_verdict(&self.verdict), Label::suffix(self.label)),
        );
        if self.goal.brief {
            heading
        } else {
            format!("{heading}\n{}", draw_verdict(&self.puzzle, &self.verdict, columns))
        }
    }

    fn kind(&self) -> &'static str {
        self.verdict.status.label()
    }

    fn exit(&self) -> Exit {
        match self.proof {
            Some(Proving::Unknown { .. }) => Exit::Undecided,
            _ => self.goal.exit(&self.verdict),
        }
    }

    fn note(&self) -> Option<String> {
        self.proof.as_ref().map(Proving::sentence)
    }

    const HAS_PICTURE: bool = true;

    fn sheet(&self, options: &RenderOptions) -> Result<Sheet, Error> {
        (&self.puzzle, &self.verdict).draw(options)
    }
}
