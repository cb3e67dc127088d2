//! Inputs that are full squares: together one set, or each by itself.

use std::ffi::OsString;

use quadrat::latin::{ReadOptions, Square, read_squares};
use quadrat::{Located, ReadError};

use super::each::{self, Part};
use crate::batch::{Answers, Batch};
use crate::context::Context;
use crate::exit::Exit;
use crate::failure::Failure;
use crate::grids::{FormatArg, GRIDS, tell_notes};
use crate::input::Input;
use crate::output::Output;
use crate::report::Report;

#[derive(clap::Args)]
pub struct SetArgs {
    /// Files, - for standard input, or squares on one line, such as 123/231/312; all are one set
    #[arg(value_name = "INPUT", required = true)]
    input: Vec<OsString>,
    #[command(flatten)]
    format: FormatArg,
}

#[derive(clap::Args)]
pub struct EachArg {
    /// Give a result for each square, and not one for the set; a catalogue may be of any length
    #[arg(long)]
    pub each: bool,
}

impl SetArgs {
    /// Gives each square a result of its own, on several threads.
    pub fn answer_each<R: Report>(
        &self,
        context: &Context,
        threads: usize,
        work: impl Fn(&[Square]) -> Result<R, Failure> + Sync,
    ) -> Result<Exit, Failure> {
        let output = Output::open(context)?;
        output.require_format_for::<R>()?;
        self.in_parts(output, &mut |answers, Part { names, squares }| {
            let batch = Batch { names, threads };
            answers.add(&batch, |index| {
                work(std::slice::from_ref(squares[index].as_ref().map_err(Failure::clone)?))
            })
        })
    }

    /// Calls `answer` with the squares as they arrive.
    pub fn in_parts(
        &self,
        output: Output,
        answer: &mut dyn FnMut(&mut Answers, Part) -> Result<(), Failure>,
    ) -> Result<Exit, Failure> {
        each::in_parts(output, &self.input, &self.options(), answer)
    }

    fn options(&self) -> ReadOptions {
        let mut options = ReadOptions::default();
        options.format = self.format.from;
        options.labels = self.format.labels;
        options
    }
    /// The name of the set, and its squares.
    pub fn load(&self, context: &Context) -> Result<(String, Vec<Square>), Failure> {
        self.load_with(context, read_squares)
    }

    /// The name of the set, and all that `read` finds in its texts.
    pub fn load_with<T>(
        &self,
        context: &Context,
        read: impl Fn(&str, &ReadOptions) -> Result<Vec<Located<T>>, ReadError>,
    ) -> Result<(String, Vec<T>), Failure> {
        let options = self.options();
        let mut names = Vec::new();
        let mut found = Vec::new();
        for Input { name, text } in
            self.input.iter().flat_map(|argument| context.front_end.read_all(argument, GRIDS))
        {
            let read = text.and_then(|text| Ok(read(&text, &options)?));
            let read = read.map_err(|failure| failure.about(&name))?;
            tell_notes(context, &name, &read);
            found.extend(read.into_iter().map(|square| square.value));
            names.push(name);
        }
        Ok((names.join(" "), found))
    }
}
