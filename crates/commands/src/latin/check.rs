//! `quadrat latin check`.

use std::sync::Arc;

use quadrat::latin::{self, Array, Check, Plan, ReadOptions, Square};
use quadrat::pictures::{Draw, Overlay, RenderOptions, Sheet};
use quadrat::{Budget, Error, Located, ReadError};
use quadrat_core::pick;
use quadrat_render::design::describe_plan_check;
use quadrat_render::latin::describe_check;
use serde::Serialize;

use super::set::{EachArg, SetArgs};
use crate::batch::answer_one;
use crate::command::{Command, Several};
use crate::context::Context;
use crate::exit::Exit;
use crate::failure::Failure;
use crate::grids::headed;
use crate::options::SearchArgs;
use crate::report::Report;

/// Check that squares are Latin and mutually orthogonal, or that a design is balanced
#[derive(clap::Parser)]
#[command(
    name = "check",
    after_help = "Examples:
  quadrat latin check 123/231/312 123/312/231
  quadrat latin check --each '0123 1032 2301 3210' '0123 1230 2301 3012'"
)]
pub struct Args {
    #[command(flatten)]
    set: SetArgs,
    #[command(flatten)]
    each: EachArg,
    /// The input is one orthogonal array: n² rows of three symbols or more, or its transpose
    #[arg(long, conflicts_with_all = ["each", "from", "labels"])]
    array: bool,
    #[command(flatten)]
    search: SearchArgs,
}

#[derive(Serialize)]
struct Checked {
    #[serde(flatten)]
    check: Check,
    #[serde(skip)]
    subject: Arc<Subject>,
}

/// What an input holds.
enum Found {
    Square(Square),
    Design(Plan),
}

enum Subject {
    Squares(Vec<Square>),
    /// An array whose first two columns give no grid.
    Faulty(Array),
    Design(Plan),
}

impl Subject {
    fn check(self: Arc<Self>, budget: &Budget) -> Result<Checked, Failure> {
        let check = match &*self {
            Self::Squares(squares) => latin::check(squares, budget)?,
            Self::Faulty(array) => array.check(budget)?,
            Self::Design(plan) => latin::check_plan(plan, budget)?,
        };
        Ok(Checked { check, subject: self })
    }
}

fn read(text: &str, options: &ReadOptions) -> Result<Vec<Located<Found>>, ReadError> {
    if let Some(plan) = latin::read_plan(text)? {
        return Ok(vec![Located::new(1, Found::Design(plan))]);
    }
    Ok(latin::read_squares(text, options)?
        .into_iter()
        .map(|square| square.map(Found::Square))
        .collect())
}

impl Command for Args {
    const SEVERAL: Several = Several::With(&["each"]);
    const OVERLAYS: &[Overlay] = &[Overlay::Colours, Overlay::Cards];

    fn run(&self, context: &Context) -> Result<Exit, Failure> {
        if self.each.each {
            let budget = self.search.budget(context);
            let check =
                |square: &[Square]| Arc::new(Subject::Squares(square.to_vec())).check(&budget);
            return self.set.answer_each(context, self.search.threads(), check);
        }
        let (name, subject) =
            if self.array { self.array(context)? } else { self.subject(context)? };
        let subject = Arc::new(subject);
        let budget = self.search.budget(context).with_threads(self.search.threads());
        answer_one(context, name, || subject.clone().check(&budget))
    }
}

impl Args {
    fn subject(&self, context: &Context) -> Result<(String, Subject), Failure> {
        let (name, found) = self.set.load_with(context, read)?;
        let (mut squares, mut designs) = (Vec::new(), Vec::new());
        for found in found {
            match found {
                Found::Square(square) => squares.push(square),
                Found::Design(plan) => designs.push(plan),
            }
        }
        match designs.pop() {
            None => Ok((name, Subject::Squares(squares))),
            Some(plan) if squares.is_empty() && designs.is_empty() => {
                Ok((name, Subject::Design(plan)))
            }
            _ => Err(Failure::new(pick(
                "a design is checked by itself: give it as the only input",
                "um delineamento é verificado sozinho: dê somente ele",
            ))),
        }
    }

    fn array(&self, context: &Context) -> Result<(String, Subject), Failure> {
        let read = |text: &str, _: &_| Ok(vec![Located::new(1, latin::read_array(text)?)]);
        let (name, arrays) = self.set.load_with(context, read)?;
        let Ok([array]) = <[_; 1]>::try_from(arrays) else {
            return Err(Failure::new(pick(
                "an array is checked by itself: give it as the only input",
                "um arranjo é verificado sozinho: dê somente ele",
            )));
        };
        Ok((name, array.squares().map_or(Subject::Faulty(array), Subject::Squares)))
    }
}

impl Report for Checked {
    const COLUMNS: &'static [&'static str] = &["valid", "problems"];

    fn records(&self) -> Vec<Vec<String>> {
        let messages: Vec<_> =
            self.check.problems.iter().map(|problem| problem.message.as_str()).collect();
        vec![vec![self.check.valid.to_string(), messages.join("; ")]]
    }

    fn text(&self, name: &str, columns: usize) -> String {
        let text = match &*self.subject {
            Subject::Squares(squares) => describe_check(squares, &self.check, columns),
            Subject::Faulty(_) => describe_check(&[], &self.check, columns),
            Subject::Design(plan) => describe_plan_check(plan, &self.check, columns),
        };
        headed(name, &text)
    }

    fn kind(&self) -> &'static str {
        if self.check.valid { pick("valid", "válido") } else { pick("not valid", "inválido") }
    }

    fn exit(&self) -> Exit {
        if self.check.valid { Exit::Yes } else { Exit::No }
    }

    const HAS_PICTURE: bool = true;

    fn sheet(&self, options: &RenderOptions) -> Result<Sheet, Error> {
        match &*self.subject {
            Subject::Squares(squares) => (&squares[..], &self.check).draw(options),
            Subject::Faulty(_) => Ok(Sheet::default()),
            Subject::Design(_) => Err(Error::Invalid(
                pick(
                    "the check of a design has no picture: choose .txt, .json or .csv",
                    "a verificação de um delineamento não tem figura: escolha .txt, .json ou .csv",
                )
                .to_owned(),
            )),
        }
    }
}
