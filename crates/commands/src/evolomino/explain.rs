//! `quadrat evolomino explain`.

use quadrat::Error;
use quadrat::evolomino::{self, Explanation, Puzzle, Step};
use quadrat::pictures::{Draw, Overlay, RenderOptions, Sheet};
use quadrat_render::cell_names;
use quadrat_render::evolomino::describe_explanation;
use serde::Serialize;

use super::boards::BoardArgs;
use crate::command::Command;
use crate::context::Context;
use crate::exit::Exit;
use crate::failure::Failure;
use crate::input::labelled;
use crate::options::SearchArgs;
use crate::records::step_records;
use crate::report::Report;

/// Solve boards step by step, as a person would, and grade them
#[derive(clap::Parser)]
#[command(
    name = "explain",
    after_help = "Example:\n  quadrat evolomino explain 'O > . > .; # # .' --lang pt"
)]
pub struct Args {
    #[command(flatten)]
    boards: BoardArgs,
    /// Draw the board after every step, and each case that a step considers
    #[arg(long)]
    pictures: bool,
    #[command(flatten)]
    search: SearchArgs,
}

#[derive(Serialize)]
struct Explained {
    #[serde(flatten)]
    explanation: Explanation,
    #[serde(skip)]
    puzzle: Puzzle,
    #[serde(skip)]
    pictures: bool,
}

impl Command for Args {
    const OVERLAYS: &[Overlay] = &[Overlay::Colours];

    fn run(&self, context: &Context) -> Result<Exit, Failure> {
        let budget = self.search.watched_budget(context);
        let language = context.language();
        self.boards.answer(context, self.search.threads(), |document| {
            let puzzle = document.into_puzzle();
            let explanation = evolomino::explain(&puzzle, language, &budget)?;
            Ok(Explained { explanation, puzzle, pictures: self.pictures })
        })
    }
}

/// Its technique, text, evidence, squares and empty cells.
pub fn step_record(step: &Step) -> Vec<String> {
    let cells = [&step.evidence, &step.squares, &step.empty].map(cell_names);
    [step.technique.name().to_owned(), step.text.clone()].into_iter().chain(cells).collect()
}

impl Report for Explained {
    const COLUMNS: &[&str] =
        &["step", "grade", "technique", "text", "evidence", "squares", "empty"];

    fn records(&self) -> Vec<Vec<String>> {
        step_records(self.explanation.grade, self.explanation.steps.iter().map(step_record))
    }

    fn text(&self, name: &str, columns: usize) -> String {
        let Self { explanation, puzzle, pictures } = self;
        labelled(name, &describe_explanation(puzzle, explanation, *pictures, columns))
    }

    fn kind(&self) -> &'static str {
        self.explanation.grade.map_or(self.explanation.status.label(), |grade| grade.label())
    }

    fn exit(&self) -> Exit {
        Exit::of_search(self.explanation.status, self.explanation.stopped)
    }

    const HAS_PICTURE: bool = true;

    fn sheet(&self, options: &RenderOptions) -> Result<Sheet, Error> {
        (&self.puzzle, &self.explanation).draw(options)
    }
}
