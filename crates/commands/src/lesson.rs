//! What the two `lesson` commands share.

use quadrat::Error;
use quadrat::pictures::{Draw, RenderOptions, Sheet};
use quadrat_core::pick;
use serde::Serialize;

use crate::batch::answer_alone;
use crate::book::title;
use crate::context::Context;
use crate::exit::Exit;
use crate::failure::Failure;
use crate::output::Format;
use crate::report::Report;

#[derive(clap::Args)]
pub struct LessonArgs {
    /// The title of the handout
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true, value_parser = title)]
    title: Option<String>,
    /// Leave the answer sheet out
    #[arg(long)]
    no_answers: bool,
}

#[derive(Serialize)]
struct Taught<L> {
    #[serde(flatten)]
    lesson: L,
    #[serde(skip)]
    sheet: Sheet,
    #[serde(skip)]
    exit: Exit,
}

impl LessonArgs {
    pub fn write<L: Clone + Draw + Serialize + Send + Sync + 'static>(
        &self,
        context: &Context,
        lesson: &L,
        exit: Exit,
    ) -> Result<Exit, Failure> {
        if Format::of(&context.target, &[]) == Ok(Format::Csv) || context.target.is_split {
            return Err(Failure::new(pick(
                "a lesson is one document: write a .pdf, or .tex, .svg, .png, .txt or .json",
                "uma aula é um só documento: grave em .pdf, ou em .tex, .svg, .png, .txt ou .json",
            )));
        }
        let mut options = context.render.clone();
        options.book.title.clone_from(&self.title);
        options.book.omits_answers = self.no_answers;
        answer_alone(context, || {
            Ok(Taught { lesson: lesson.clone(), sheet: lesson.draw(&options)?, exit })
        })
    }
}

impl<L: Serialize + Send + Sync + 'static> Report for Taught<L> {
    fn text(&self, _name: &str, columns: usize) -> String {
        self.sheet.to_text(columns)
    }

    fn exit(&self) -> Exit {
        self.exit
    }

    fn note(&self) -> Option<String> {
        let note = pick(
            "these numbers make no magic square, and the answers show why",
            "esses números não formam um quadrado mágico, e as respostas mostram por quê",
        );
        (self.exit != Exit::Yes).then(|| note.to_owned())
    }

    const HAS_PICTURE: bool = true;

    fn sheet(&self, _options: &RenderOptions) -> Result<Sheet, Error> {
        Ok(self.sheet.clone())
    }
}
