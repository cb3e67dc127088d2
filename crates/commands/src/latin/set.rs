//! Inputs that together are one set of squares.

use std::ffi::OsString;

use quadrat::latin::{ReadOptions, Square, read_squares};

use crate::exit::Failure;
use crate::grids::{FormatArg, GRIDS};
use crate::input::Input;

#[derive(clap::Args)]
pub struct SetArgs {
    /// Files, - for standard input, or squares on one line, such as 123/231/312; all are one set
    #[arg(value_name = "INPUT", required = true)]
    inputs: Vec<OsString>,
    #[command(flatten)]
    format: FormatArg,
}

impl SetArgs {
    /// The name of the set, and its squares.
    pub fn load(&self) -> Result<(String, Vec<Square>), Failure> {
        let mut options = ReadOptions::default();
        options.format = self.format.from;
        let (mut names, mut squares) = (Vec::new(), Vec::new());
        for Input { name, text } in
            self.inputs.iter().flat_map(|argument| Input::read_all(argument, GRIDS))
        {
            let read = text.and_then(|text| Ok(read_squares(&text, &options)?));
            let read = read.map_err(|failure| failure.about(&name))?;
            squares.extend(read.into_iter().map(|square| square.value));
            names.push(name);
        }
        Ok((names.join(" "), squares))
    }
}
