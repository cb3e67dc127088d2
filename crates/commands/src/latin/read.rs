//! `latin read`, which the app uses.

use quadrat::latin::{self, Partial, Problem, ReadOptions, Square, read_partials, read_squares};
use quadrat::{Located, Progress, ReadError};
use quadrat_core::{counted, pick, say};
use quadrat_render::{printable, sentence};
use serde::Serialize;

use super::set::SetArgs;
use crate::batch::answer_one;
use crate::command::Command;
use crate::context::Context;
use crate::exit::Exit;
use crate::failure::Failure;
use crate::grids::headed;
use crate::options::SearchArgs;
use crate::report::Report;

/// Give squares as they are understood, full or not, with their faults, for an editor
#[derive(clap::Parser)]
#[command(name = "read", hide = true)]
pub struct Args {
    #[command(flatten)]
    set: SetArgs,
    #[command(flatten)]
    search: SearchArgs,
}

#[derive(Clone, Serialize)]
#[serde(untagged)]
enum AnySquare {
    Full(Square),
    Partial(Partial),
}

#[derive(Serialize)]
struct Read {
    squares: Vec<AnySquare>,
    problems: Vec<Problem>,
}

impl Command for Args {
    fn run(&self, context: &Context) -> Result<Exit, Failure> {
        let (name, squares) = self.set.load_with(context, read_any)?;
        let full: Vec<_> = squares
            .iter()
            .filter_map(|square| match square {
                AnySquare::Full(square) => Some(square.clone()),
                AnySquare::Partial(_) => None,
            })
            .collect();
        answer_one(context, name, Progress::new(), || {
            let problems = if full.is_empty() {
                clashes_in(&squares)
            } else if full.len() == squares.len() {
                latin::check(&full, &self.search.budget(context))?.problems
            } else {
                return Err(Failure::new(pick(
                    "some inputs have blanks and some have none: read them apart",
                    "alguns quadrados têm casas vazias e outros não: leia-os separadamente",
                )));
            };
            Ok(Read { squares: squares.clone(), problems })
        })
    }
}

/// A text with no blank is read as full squares, which may also be superimposed.
fn read_any(text: &str, options: &ReadOptions) -> Result<Vec<Located<AnySquare>>, ReadError> {
    let has_blanks = |partial: &Located<Partial>| partial.value.indices().values().contains(&None);
    match (read_partials(text, options), read_squares(text, options)) {
        (Ok(partials), _) if partials.iter().any(has_blanks) => {
            Ok(partials.into_iter().map(|partial| partial.map(AnySquare::Partial)).collect())
        }
        (_, Ok(squares)) => {
            Ok(squares.into_iter().map(|square| square.map(AnySquare::Full)).collect())
        }
        (Err(error), _) | (_, Err(error)) => Err(error),
    }
}

fn clashes_in(squares: &[AnySquare]) -> Vec<Problem> {
    let mut problems = Vec::new();
    for (number, square) in (1..).zip(squares) {
        let AnySquare::Partial(partial) = square else { continue };
        for mut problem in latin::clashes(partial) {
            problem.squares = vec![number];
            problems.push(problem);
        }
    }
    problems
}

impl Report for Read {
    const COLUMNS: &[&str] = &["problem"];

    fn records(&self) -> Vec<Vec<String>> {
        self.problems.iter().map(|problem| vec![problem.message.clone()]).collect()
    }

    fn text(&self, name: &str, columns: usize) -> String {
        let found = say!(
            "{}, with {}.\n",
            "{}, com {}.\n",
            counted(self.squares.len(), pick(["square", "squares"], ["quadrado", "quadrados"])),
            counted(self.problems.len(), pick(["problem", "problems"], ["problema", "problemas"]))
        );
        let problems =
            self.problems.iter().map(|problem| sentence(&printable(&problem.message), columns));
        headed(name, &found) + &problems.collect::<String>()
    }
}
