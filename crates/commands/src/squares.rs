//! Typed grids as inputs, which Latin and magic squares share.

use std::ffi::OsString;

use quadrat::{GridFormat, Located, Progress, ReadError};

use crate::args::{OutputArgs, named};
use crate::batch::Batch;
use crate::exit::{Exit, Failure};
use crate::input::{Input, Kind};
use crate::output::Output;
use crate::report::Report;

/// Room for the text of a magic square of order 10,000.
pub const GRIDS: Kind = Kind { is_inline, megabytes: 1024 };

#[derive(clap::Args)]
pub struct FormatArg {
    /// How the values of a row are separated [default: recognised]
    #[arg(long, value_name = "FORMAT", value_parser = named(GridFormat::ALL, GridFormat::name))]
    pub from: Option<GridFormat>,
}

/// A name with an extension is a file's. Otherwise a grid shows by its separators or its shape.
pub fn is_inline(argument: &str) -> bool {
    let has_extension = argument.rsplit_once('.').is_some_and(|(stem, extension)| {
        stem.ends_with(|c: char| c.is_alphanumeric() || c == ')')
            && ["txt", "csv", "tsv", "json", "jsonl", "md", "dat"]
                .contains(&extension.to_lowercase().as_str())
    });
    let rows = argument.split('/').count();
    let is_square = rows > 1
        && argument.split('/').filter(|row| row.chars().count() == rows).count() * 2 > rows;
    let has_separators = argument.contains([' ', '\t', '\n', ';', ',', '[']);
    !has_extension
        && !argument.is_empty()
        && (has_separators || is_square || !argument.contains(|c: char| c.is_ascii_alphabetic()))
}

/// `text` under the name of its input, unless that is the grid itself, which would only be in the way.
pub fn headed(name: &str, text: &str) -> String {
    if name.is_empty() || name == "-" || is_inline(name) {
        text.to_owned()
    } else {
        format!("{name}: {text}")
    }
}

/// The squares of some inputs, each of which gets its own answer.
pub struct Squares<T>(Vec<(String, Result<T, Failure>)>);

impl<T: Sync> Squares<T> {
    pub fn load(
        arguments: &[OsString],
        read: impl Fn(&str) -> Result<Vec<Located<T>>, ReadError>,
    ) -> Self {
        let mut squares = Vec::new();
        for Input { name, text } in
            arguments.iter().flat_map(|argument| Input::read_all(argument, GRIDS))
        {
            match text.and_then(|text| Ok(read(&text)?)) {
                Ok(found) => {
                    let is_batch = found.len() > 1;
                    let name =
                        |line| if is_batch { format!("{name}:{line}") } else { name.clone() };
                    squares.extend(
                        found.into_iter().map(|square| (name(square.line), Ok(square.value))),
                    );
                }
                Err(failure) => squares.push((name, Err(failure))),
            }
        }
        Self(squares)
    }

    pub fn answer<'a, R: Report>(
        &'a self,
        output: &OutputArgs,
        threads: usize,
        progress: Progress,
        work: impl Fn(&'a T) -> Result<R, Failure> + Sync,
    ) -> Result<Exit, Failure> {
        let batch = Batch {
            names: self.0.iter().map(|(name, _)| name.clone()).collect(),
            threads,
            progress,
        };
        batch.run(Output::open(output, &[])?, |index| {
            work(self.0[index].1.as_ref().map_err(Failure::clone)?)
        })
    }

    /// For a command that takes one square.
    pub fn only(mut self) -> Result<(String, T), Failure> {
        match (self.0.len(), self.0.swap_remove(0)) {
            (_, (name, Err(failure))) => Err(failure.about(&name)),
            (1, (name, Ok(square))) => Ok((name, square)),
            (count, (name, _)) => Err(Failure::new(format!(
                "this is the first of {count} squares, and one is needed"
            ))
            .about(&name)),
        }
    }
}
