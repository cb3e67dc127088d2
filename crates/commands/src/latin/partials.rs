//! Inputs that are partly filled squares.

use crate::context::Context;
use crate::grids::FormatArg;
use crate::squares::Squares;
use quadrat::latin::{Partial, ReadOptions, read_partials};
use quadrat::{Located, ReadError};
use std::ffi::OsString;

#[derive(clap::Args)]
pub struct PartialArgs {
    /// The symbols, where the clues do not tell: the name of a set, or a list with commas
    #[arg(long, value_name = "SET", allow_hyphen_values = true)]
    symbols: Option<String>,
    #[command(flatten)]
    format: FormatArg,
}

impl PartialArgs {
    pub fn load(&self, context: &Context, inputs: &[OsString]) -> Squares<Partial> {
        Squares::load(context, inputs, |text| self.read(text))
    }

    pub fn read(&self, text: &str) -> Result<Vec<Located<Partial>>, ReadError> {
        let mut options = ReadOptions::default();
        options.format = self.format.from;
        options.labels = self.format.labels;
        options.symbols.clone_from(&self.symbols);
        read_partials(text, &options)
    }
}
