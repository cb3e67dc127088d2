//! `quadrat evolomino convert`.

use quadrat::Error;
use quadrat::evolomino::{Document, Format, Mark};
use quadrat::pictures::{Draw, Overlay, RenderOptions, Sheet};
use quadrat_core::{pick, say};
use quadrat_evolomino::formats::CellLists;
use serde::Serialize;

use super::boards::{BoardArgs, batch, format_parser};
use crate::command::Command;
use crate::context::Context;
use crate::exit::Exit;
use crate::failure::Failure;
use crate::output::Output;
use crate::report::Report;

/// Write boards in another format
#[derive(clap::Parser)]
#[command(
    name = "convert",
    after_help = "Example:\n  quadrat evolomino convert 'O > . > .; # # .' --to url"
)]
pub struct Args {
    #[command(flatten)]
    boards: BoardArgs,
    /// The format to write
    #[arg(long, value_name = "FORMAT", default_value = "text", value_parser = format_parser())]
    to: Format,
}

#[derive(Serialize)]
struct Converted {
    format: &'static str,
    text: String,
    url: String,
    #[serde(flatten)]
    lists: Option<CellLists>,
    #[serde(skip)]
    drops_marks: bool,
    #[serde(skip)]
    drops_variant: bool,
    #[serde(skip)]
    document: Document,
}

impl Command for Args {
    const OVERLAYS: &[Overlay] = &[Overlay::Colours];

    fn run(&self, context: &Context) -> Result<Exit, Failure> {
        let boards = self.boards.load(context);
        batch(&boards, 1).run(Output::open_with(context, &[self.to.name()])?, |index| {
            let document = boards[index].read_as_it_is()?;
            let has_marks = document
                .marks()
                .is_some_and(|marks| marks.rows().flatten().any(|&mark| mark != Mark::Undecided));
            Ok(Converted {
                format: self.to.name(),
                text: document.write(self.to).map_err(Failure::new)?,
                url: document.to_url(),
                lists: (self.to == Format::Json).then(|| document.puzzle().into()),
                drops_marks: has_marks && !self.to.holds_marks(),
                drops_variant: document.variant().is_some()
                    && !matches!(self.to, Format::Url | Format::Text),
                document,
            })
        })
    }
}

impl Report for Converted {
    const COLUMNS: &[&str] = &["text"];

    fn records(&self) -> Vec<Vec<String>> {
        vec![vec![self.text.trim_end().to_owned()]]
    }

    fn text(&self, _name: &str, _columns: usize) -> String {
        self.text.clone()
    }

    fn kind(&self) -> &'static str {
        pick("converted", "convertido")
    }

    fn note(&self) -> Option<String> {
        let left_out = match (self.drops_marks, self.drops_variant) {
            (true, _) => pick("answer", "resposta"),
            (_, true) => pick("variant flag", "marca de variante"),
            _ => return None,
        };
        Some(say!(
            "the {} format has no place for the {left_out}, which is left out",
            "o formato {} não tem lugar para a {left_out}, que ficou de fora",
            self.format
        ))
    }

    const HAS_PICTURE: bool = true;

    fn sheet(&self, options: &RenderOptions) -> Result<Sheet, Error> {
        self.document.draw(options)
    }
}
