//! `quadrat evolomino solve`.

use quadrat::Error;
use quadrat::evolomino::{Puzzle, Verdict};
use quadrat::pictures::{Draw, RenderOptions, Sheet};
use quadrat_render::describe_verdict;
use quadrat_render::evolomino::draw_verdict;
use serde::Serialize;

use super::boards::{BoardArgs, batch};
use super::engine::{EngineArgs, Label};
use crate::args::{GoalArgs, OutputArgs, SearchArgs};
use crate::exit::{Exit, Failure};
use crate::output::Output;
use crate::report::Report;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    boards: BoardArgs,
    #[command(flatten)]
    goal: GoalArgs,
    #[command(flatten)]
    engine: EngineArgs,
    #[command(flatten)]
    search: SearchArgs,
}

#[derive(Serialize)]
struct Solved<'a> {
    #[serde(flatten)]
    verdict: Verdict,
    #[serde(flatten)]
    label: Option<Label>,
    #[serde(skip)]
    puzzle: Puzzle,
    #[serde(skip)]
    args: &'a Args,
}

pub fn run(args: &Args, output: &OutputArgs) -> Result<Exit, Failure> {
    let boards = args.boards.load();
    let goal = args.goal.goal();
    let engine = args.engine.set_up(args.search.threads(), boards.len())?;
    let budget = args.search.budget();
    batch(&boards, args.search.threads()).run(Output::open(output, &[])?, |index| {
        let puzzle = boards[index].read()?.into_puzzle();
        let verdict = engine.clone().solve(&puzzle, goal, &budget)?;
        Ok(Solved { verdict, label: engine.label(), puzzle, args })
    })
}

impl Report for Solved<'_> {
    const COLUMNS: &'static [&'static str] = &["status", "solution", "second_solution"];

    fn records(&self) -> Vec<Vec<String>> {
        let solution = |index: usize| {
            self.verdict.solutions.get(index).map(ToString::to_string).unwrap_or_default()
        };
        vec![vec![self.kind().to_owned(), solution(0), solution(1)]]
    }

    fn text(&self, name: &str, columns: usize) -> String {
        let heading =
            format!("{name}: {}{}\n", describe_verdict(&self.verdict), Label::suffix(self.label));
        if self.args.goal.brief {
            heading
        } else {
            format!("{heading}\n{}", draw_verdict(&self.puzzle, &self.verdict, columns))
        }
    }

    fn kind(&self) -> &'static str {
        self.verdict.status.name()
    }

    fn exit(&self) -> Exit {
        self.args.goal.exit(&self.verdict)
    }

    const HAS_PICTURE: bool = true;

    fn sheet(&self, options: &RenderOptions) -> Result<Sheet, Error> {
        (&self.puzzle, &self.verdict).draw(options)
    }
}
