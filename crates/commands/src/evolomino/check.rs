//! `quadrat evolomino check`.

use quadrat::Error;
use quadrat::evolomino::{self, Check, Document};
use quadrat::pictures::{Draw, Overlay, RenderOptions, Sheet};
use quadrat_core::pick;
use quadrat_render::evolomino::{describe_check, draw_check};
use serde::Serialize;

use super::answers::{AnswerArgs, marked};
use crate::command::Command;
use crate::context::Context;
use crate::exit::Exit;
use crate::failure::Failure;
use crate::input::labelled;
use crate::report::Report;

/// Check an answer against the rules
#[derive(clap::Parser)]
#[command(
    name = "check",
    after_help = "Example:\n  quadrat evolomino check 'O > . > .; # # .' 101/001"
)]
pub struct Args {
    #[command(flatten)]
    answer: AnswerArgs,
}

#[derive(Serialize)]
struct Checked {
    #[serde(flatten)]
    check: Check,
    #[serde(skip)]
    document: Document,
}

impl Command for Args {
    const OVERLAYS: &[Overlay] = &[Overlay::Colours];

    fn run(&self, context: &Context) -> Result<Exit, Failure> {
        self.answer.run(context, |puzzle, marks| {
            Ok(Checked {
                check: evolomino::check(puzzle, marks)?,
                document: marked(puzzle, marks)?,
            })
        })
    }
}

impl Report for Checked {
    const COLUMNS: &[&str] = &["valid", "problems"];

    fn records(&self) -> Vec<Vec<String>> {
        let messages: Vec<_> =
            self.check.problems.iter().map(|problem| problem.message.as_str()).collect();
        vec![vec![self.check.valid.to_string(), messages.join(" ")]]
    }

    fn text(&self, name: &str, _columns: usize) -> String {
        let picture = draw_check(&self.document, &self.check);
        labelled(name, &format!("{}\n\n{picture}", describe_check(&self.check)))
    }

    fn kind(&self) -> &'static str {
        if self.check.valid { pick("valid", "válida") } else { pick("not valid", "inválida") }
    }

    fn exit(&self) -> Exit {
        if self.check.valid { Exit::Yes } else { Exit::No }
    }

    const HAS_PICTURE: bool = true;

    fn sheet(&self, options: &RenderOptions) -> Result<Sheet, Error> {
        (&self.document, &self.check).draw(options)
    }
}
