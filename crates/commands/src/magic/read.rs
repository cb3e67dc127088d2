//! `magic read`, which the app uses.

use std::ffi::OsString;

use quadrat::magic::{self, Expression, LineSum, Partial, PartialCheck, Puzzle, Rules};
use quadrat::pictures::{Draw, Overlay, RenderOptions, Sheet};
use quadrat::{Cell, Error};
use quadrat_core::pick;
use quadrat_render::magic::draw_partial;
use quadrat_render::sentence;
use serde::Serialize;

use super::inputs::PartialArgs;
use super::rules::RuleArgs;
use crate::command::Command;
use crate::context::Context;
use crate::exit::Exit;
use crate::failure::Failure;
use crate::grids::headed;
use crate::report::Report;
use crate::squares::Squares;

/// Give squares as they are understood, with the sums of their lines so far, for an editor
#[derive(clap::Parser)]
#[command(name = "read", hide = true)]
#[command(mut_arg("zero", |zero| zero.default_value("value").help("What 0 stands for")))]
pub struct Args {
    /// Files, folders, - for standard input, or squares on one line, with . for a blank
    #[arg(value_name = "INPUT", required = true)]
    input: Vec<OsString>,
    #[command(flatten)]
    rules: RuleArgs,
    #[command(flatten)]
    reading: PartialArgs,
    /// Take letters in cells. They count as blanks, and are given as `expressions`
    #[arg(long)]
    letters: bool,
}

#[derive(Serialize)]
struct Read {
    square: Partial,
    #[serde(skip)]
    rules: Rules,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    expressions: Vec<(Cell, Expression)>,
    #[serde(flatten)]
    check: PartialCheck,
}

impl Command for Args {
    const OVERLAYS: &[Overlay] = &[Overlay::Sums, Overlay::Path];

    fn run(&self, context: &Context) -> Result<Exit, Failure> {
        let rules = self.rules.rules();
        let squares = Squares::load(context, &self.input, |text| {
            self.reading.read_with(text, &rules, self.letters)
        });
        squares.answer(context, 1, |Puzzle { partial: square, rules, .. }| {
            Ok(Read {
                expressions: rules.expressions.clone().into_iter().collect(),
                check: magic::check_partial(&square, &rules)?,
                square,
                rules,
            })
        })
    }
}

impl Report for Read {
    const COLUMNS: &'static [&'static str] = &["line", "sum", "full", "right"];

    fn records(&self) -> Vec<Vec<String>> {
        let record = |LineSum { line, sum, full, right, .. }: &LineSum| {
            let right = right.map(|right| right.to_string()).unwrap_or_default();
            vec![line.to_string(), sum.to_string(), full.to_string(), right]
        };
        self.check.lines.iter().map(record).collect()
    }

    fn text(&self, name: &str, columns: usize) -> String {
        let verdict = self
            .check
            .conflict
            .as_deref()
            .unwrap_or(pick("there is no conflict so far", "não há conflito até aqui"));
        headed(name, &(sentence(verdict, columns) + &draw_partial(&self.square)))
    }

    const HAS_PICTURE: bool = true;

    fn sheet(&self, options: &RenderOptions) -> Result<Sheet, Error> {
        (&self.square, &self.rules).draw(options)
    }
}
