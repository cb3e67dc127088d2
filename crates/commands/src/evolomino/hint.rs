//! `quadrat evolomino hint`.

use quadrat::Error;
use quadrat::Language;
use quadrat::evolomino::{self, Document, Hint, Mark, read_answer, read_partial_answer};
use quadrat::pictures::{Draw, RenderOptions, Sheet};
use quadrat_render::evolomino::describe_hint;
use serde::Serialize;

use super::answers::{AnswerArgs, marked};
use super::explain::step_record;
use crate::command::Command;
use crate::context::Context;
use crate::exit::Exit;
use crate::failure::Failure;
use crate::options::SearchArgs;
use crate::records::hint_record;
use crate::report::Report;

/// Give the easiest next step for a half-finished answer, or its first wrong mark
#[derive(clap::Parser)]
#[command(
    name = "hint",
    after_help = "Example:\n  quadrat evolomino hint 'O > . > .; # # .' 101/000"
)]
pub struct Args {
    #[command(flatten)]
    answer: AnswerArgs,
    /// Take every 0 for a cell marked empty, even in an answer that has no . for undecided cells
    #[arg(long)]
    zero_is_empty: bool,
    #[command(flatten)]
    search: SearchArgs,
}

#[derive(Serialize)]
struct Hinted {
    #[serde(flatten)]
    hint: Hint,
    #[serde(skip)]
    document: Document,
    #[serde(skip)]
    language: Language,
}

impl Command for Args {
    fn run(&self, context: &Context) -> Result<Exit, Failure> {
        let language = context.language();
        let read = if self.zero_is_empty { read_answer } else { read_partial_answer };
        self.answer.run_on_marks(context, read, |_, document, answer| {
            let puzzle = document.puzzle();
            let marks = answer.or_else(|| document.marks().cloned());
            let marks = marks.unwrap_or_else(|| puzzle.clues().map(|_| Mark::Undecided));
            let hint = evolomino::hint(puzzle, &marks, language, &self.search.budget(context))?;
            Ok(Hinted { hint, document: marked(puzzle, &marks)?, language })
        })
    }
}

impl Report for Hinted {
    const COLUMNS: &[&str] =
        &["status", "wrong", "technique", "text", "evidence", "squares", "empty"];

    fn records(&self) -> Vec<Vec<String>> {
        vec![hint_record::<_, Self>(&self.hint, step_record)]
    }

    fn text(&self, _name: &str, columns: usize) -> String {
        describe_hint(&self.document, &self.hint, self.language, columns)
    }

    fn kind(&self) -> &'static str {
        self.hint.name()
    }

    fn exit(&self) -> Exit {
        Exit::of_hint(&self.hint)
    }

    const HAS_PICTURE: bool = true;

    fn sheet(&self, options: &RenderOptions) -> Result<Sheet, Error> {
        (&self.document, &self.hint).draw(options)
    }
}
