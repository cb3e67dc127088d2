//! `quadrat evolomino hint`.

use quadrat::Error;
use quadrat::evolomino::{
    self, Advice, Document, Hint, Mark, Nudge, read_answer, read_partial_answer,
};
use quadrat::pictures::{Draw, Overlay, RenderOptions, Sheet};
use quadrat_render::cell_names;
use quadrat_render::evolomino::{describe_advice, describe_nudge};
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

/// Lead a half-finished answer to its next square, or show its first wrong mark and why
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
    /// Say only where to look and what to try; of a wrong mark, only where it is
    #[arg(long)]
    nudge: bool,
    #[command(flatten)]
    search: SearchArgs,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Told {
    Advice(Box<Advice>),
    Nudge {
        status: &'static str,
        #[serde(flatten)]
        nudge: Nudge,
    },
}

#[derive(Serialize)]
struct Hinted {
    #[serde(flatten)]
    told: Told,
    #[serde(skip)]
    document: Document,
}

impl Command for Args {
    const OVERLAYS: &[Overlay] = &[Overlay::Colours];

    fn run(&self, context: &Context) -> Result<Exit, Failure> {
        let language = context.language();
        let read = if self.zero_is_empty { read_answer } else { read_partial_answer };
        self.answer.run_on_marks(context, read, |_, document, answer| {
            let puzzle = document.puzzle();
            let marks = answer.or_else(|| document.marks().cloned());
            let marks = marks.unwrap_or_else(|| puzzle.clues().map(|_| Mark::Undecided));
            let advice = evolomino::advise(puzzle, &marks, language, &self.search.budget(context))?;
            let told = match advice.hint {
                Hint::Step(ref step) if self.nudge => {
                    let nudge = advice.first.first().unwrap_or(step).nudge(language);
                    Told::Nudge { status: advice.hint.name(), nudge }
                }
                hint if self.nudge => Told::Advice(Box::new(hint.into())),
                _ => Told::Advice(Box::new(advice)),
            };
            Ok(Hinted { told, document: marked(puzzle, &marks)? })
        })
    }
}

impl Report for Hinted {
    const COLUMNS: &[&str] =
        &["status", "wrong", "technique", "text", "evidence", "squares", "empty"];

    fn records(&self) -> Vec<Vec<String>> {
        vec![match &self.told {
            Told::Advice(advice) => hint_record::<_, Self>(&advice.hint, step_record),
            Told::Nudge { status, nudge } => {
                let place = cell_names([&nudge.place]);
                [status, "", nudge.technique.name(), &nudge.text, &place, "", ""]
                    .map(str::to_owned)
                    .into()
            }
        }]
    }

    fn text(&self, _name: &str, columns: usize) -> String {
        match &self.told {
            Told::Advice(advice) => describe_advice(&self.document, advice, columns),
            Told::Nudge { nudge, .. } => {
                describe_nudge(&self.document, nudge.place, &nudge.text, columns)
            }
        }
    }

    fn kind(&self) -> &'static str {
        match &self.told {
            Told::Advice(advice) => advice.hint.name(),
            Told::Nudge { status, .. } => status,
        }
    }

    fn exit(&self) -> Exit {
        match &self.told {
            Told::Advice(advice) => Exit::of_hint(&advice.hint),
            Told::Nudge { .. } => Exit::Yes,
        }
    }

    const HAS_PICTURE: bool = true;

    fn sheet(&self, options: &RenderOptions) -> Result<Sheet, Error> {
        match &self.told {
            Told::Advice(advice) => (&self.document, &**advice).draw(options),
            Told::Nudge { nudge, .. } => (&self.document, nudge).draw(options),
        }
    }
}
