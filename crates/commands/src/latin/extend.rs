//! `quadrat latin extend`.

use quadrat::Error;
use quadrat::latin::{self, Extension, Square, Symbols};
use quadrat::pictures::{Overlay, RenderOptions, Sheet};
use quadrat_core::{capitalised, pick};
use quadrat_render::latin::describe_extension;
use serde::Serialize;

use super::set::{EachArg, SetArgs};
use super::shown::LayoutArg;
use crate::batch::answer_one;
use crate::command::{Command, Several};
use crate::context::Context;
use crate::exit::Exit;
use crate::failure::Failure;
use crate::grids::headed;
use crate::options::SearchArgs;
use crate::report::{Lines, Report, Rows};

/// Find one more square that is orthogonal to all, or prove that there is none
#[derive(clap::Parser)]
#[command(
    name = "extend",
    after_help = "Example:\n  quadrat latin extend γδβα/βαγδ/αβδγ/δγαβ dabc/cbad/adcb/bcda --symbols hebrew"
)]
pub struct Args {
    #[command(flatten)]
    set: SetArgs,
    #[command(flatten)]
    each: EachArg,
    /// For the new square: digits, latin, capitals, greek, hebrew, suits, ranks, or a list with commas
    #[arg(long, value_name = "SET", default_value = "digits", allow_hyphen_values = true)]
    symbols: String,
    #[command(flatten)]
    layout: LayoutArg,
    #[command(flatten)]
    search: SearchArgs,
}

#[derive(Serialize)]
struct Extended {
    #[serde(flatten)]
    extension: Extension,
    /// The given squares and the new one, if there is one.
    #[serde(skip)]
    larger_set: Vec<Square>,
    #[serde(skip)]
    layout: LayoutArg,
    /// Whether the text says which input it is about.
    #[serde(skip)]
    is_named: bool,
}

impl Command for Args {
    const SEVERAL: Several = Several::With(&["each"]);
    const OVERLAYS: &[Overlay] = &[Overlay::Colours, Overlay::Cards];

    fn run(&self, context: &Context) -> Result<Exit, Failure> {
        let extend = |squares: &[Square]| {
            let symbols = Symbols::parse(&self.symbols, squares[0].order())?;
            let mut extension = latin::extend(squares, &self.search.budget(context))?;
            let mut larger_set = Vec::new();
            if let Some(square) = &mut extension.square {
                square.rename(symbols)?;
                larger_set = [squares, std::slice::from_ref(square)].concat();
            }
            Ok(Extended { extension, larger_set, layout: self.layout, is_named: self.each.each })
        };
        if self.each.each {
            return self.set.answer_each(context, self.search.threads(), extend);
        }
        let (name, squares) = self.set.load(context)?;
        answer_one(context, name, || extend(&squares))
    }
}

impl Report for Extended {
    fn text(&self, name: &str, columns: usize) -> String {
        let text =
            describe_extension(&self.extension, self.larger_set.len().saturating_sub(1), columns);
        if self.is_named { headed(name, &text) } else { text }
    }

    fn more_text(&self, columns: usize) -> Lines<'_> {
        self.layout.lines(&self.larger_set, columns)
    }

    fn table(&self) -> Option<Rows<'_>> {
        Some(self.layout.rows(&self.larger_set))
    }

    fn kind(&self) -> &'static str {
        self.extension.status.label()
    }

    fn exit(&self) -> Exit {
        self.extension.status.into()
    }

    const HAS_PICTURE: bool = true;

    fn sheet(&self, options: &RenderOptions) -> Result<Sheet, Error> {
        let question = pick(
            "Is there a further Latin square that is orthogonal to all the given ones?",
            "Existe mais um quadrado latino ortogonal a todos os quadrados dados?",
        );
        let answer = describe_extension(
            &self.extension,
            self.larger_set.len().saturating_sub(1),
            usize::MAX,
        );
        let paragraphs = vec![
            question.to_owned(),
            capitalised(&answer.trim_end().replace('\n', " ").replace('`', "")),
        ];
        Ok(self.layout.sheet(&self.larger_set, options)?.asking(paragraphs))
    }
}
