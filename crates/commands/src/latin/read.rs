//! `latin read`, which the app uses.

use quadrat::latin::{
    self, Partial, Problem, ReadOptions, Square, read_partial_sets, read_partials, read_squares,
};
use quadrat::{Located, ReadError};
use quadrat_core::{counted, pick, say};
use quadrat_latin::is_field_book;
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
    /// The symbols of squares with blanks, where the clues do not tell; once for each square of a set
    #[arg(long, value_name = "SET", allow_hyphen_values = true)]
    clue_symbols: Vec<String>,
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
    /// Such a text is for `check`, and has no squares.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    field_book: bool,
}

impl Command for Args {
    fn run(&self, context: &Context) -> Result<Exit, Failure> {
        let (name, sets) = self
            .set
            .load_with(context, |text, options| read_any(text, options, &self.clue_symbols))?;
        let field_book = sets.iter().any(Vec::is_empty);
        let squares = sets.concat();
        let full: Vec<_> = squares
            .iter()
            .filter_map(|square| match square {
                AnySquare::Full(square) => Some(square.clone()),
                AnySquare::Partial(_) => None,
            })
            .collect();
        answer_one(context, name, || {
            let problems = if field_book {
                Vec::new()
            } else if full.is_empty() {
                clashes_in(&squares)
            } else if full.len() == squares.len() {
                latin::check(&full, &self.search.budget(context))?.problems
            } else {
                return Err(Failure::new(pick(
                    "some inputs have blanks and some have none: read them apart",
                    "alguns quadrados têm casas vazias e outros não: leia-os separadamente",
                )));
            };
            Ok(Read { squares: squares.clone(), problems, field_book })
        })
    }
}

/// A text with no blank is read as full squares. Either kind may be superimposed. A field book gives an
/// empty set.
fn read_any(
    text: &str,
    options: &ReadOptions,
    symbols: &[String],
) -> Result<Vec<Located<Vec<AnySquare>>>, ReadError> {
    if is_field_book(text) {
        return Ok(vec![Located::new(1, Vec::new())]);
    }
    let mut named = options.clone();
    named.symbols = symbols.first().cloned();
    let alone = |partial: Located<Partial>| partial.map(|partial| vec![partial]);
    let as_sets = || read_partial_sets(text, options, symbols);
    let partials = match symbols {
        [_, _, ..] => as_sets(),
        _ => read_partials(text, &named).map(|partials| partials.into_iter().map(alone).collect()),
    };
    let has_blanks = |sets: &Vec<Located<Vec<Partial>>>| {
        let mut partials = sets.iter().flat_map(|set| &set.value);
        partials.any(|partial| partial.indices().values().contains(&None))
    };
    let error = partials.as_ref().err().cloned();
    if let Some(sets) =
        partials.ok().filter(has_blanks).or_else(|| as_sets().ok().filter(has_blanks))
    {
        let any = |set: Vec<Partial>| set.into_iter().map(AnySquare::Partial).collect();
        return Ok(sets.into_iter().map(|set| set.map(any)).collect());
    }
    let squares = read_squares(text, options).map_err(|other| error.unwrap_or(other))?;
    Ok(squares
        .into_iter()
        .map(|square| square.map(|square| vec![AnySquare::Full(square)]))
        .collect())
}

fn clashes_in(squares: &[AnySquare]) -> Vec<Problem> {
    let partial = |square: &AnySquare| match square {
        AnySquare::Partial(partial) => Some(partial.clone()),
        AnySquare::Full(_) => None,
    };
    match &Vec::from_iter(squares.iter().filter_map(partial))[..] {
        [only] => {
            let mut problems = latin::clashes(only);
            problems.iter_mut().for_each(|problem| problem.squares = vec![1]);
            problems
        }
        set => latin::clashes_in_set(set),
    }
}

impl Report for Read {
    const COLUMNS: &[&str] = &["problem"];

    fn records(&self) -> Vec<Vec<String>> {
        self.problems.iter().map(|problem| vec![problem.message.clone()]).collect()
    }

    fn text(&self, name: &str, columns: usize) -> String {
        if self.field_book {
            return headed(name, pick("A field book.\n", "Uma caderneta de campo.\n"));
        }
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
