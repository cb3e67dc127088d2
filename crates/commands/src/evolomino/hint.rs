//! `quadrat evolomino hint`.

use quadrat::Error;
use quadrat::evolomino::{self, Document, Hint, Mark};
use quadrat::pictures::{Draw, RenderOptions, Sheet};
use quadrat::{Grid, Language};
use quadrat_render::evolomino::describe_hint;
use serde::Serialize;

use super::answers::{AnswerArgs, marked};
use super::explain::step_record;
use crate::args::{OutputArgs, SearchArgs};
use crate::exit::{Exit, Failure};
use crate::report::{Report, hint_record};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    answer: AnswerArgs,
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

pub fn run(args: &Args, output: &OutputArgs) -> Result<Exit, Failure> {
    let language = output.language();
    args.answer.run_on_marks(output, |_, document, answer| {
        let puzzle = document.puzzle();
        let marks = answer.map(half_finished).or_else(|| document.marks().cloned());
        let marks = marks.unwrap_or_else(|| puzzle.clues().map(|_| Mark::Undecided));
        let hint = evolomino::hint(puzzle, &marks, language, &args.search.budget())?;
        Ok(Hinted { hint, document: marked(puzzle, &marks)?, language })
    })
}

/// In rows of nothing but 0 and 1, a 0 only says that no square is drawn there yet.
fn half_finished(marks: Grid<Mark>) -> Grid<Mark> {
    let tells_undecided_apart = marks.rows().flatten().any(|&mark| mark == Mark::Undecided);
    marks.map(
        |&mark| if mark == Mark::Empty && !tells_undecided_apart { Mark::Undecided } else { mark },
    )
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
