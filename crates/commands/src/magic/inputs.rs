//! Inputs that are squares of numbers, full or partly filled.

use quadrat::magic::{Puzzle, ReadOptions, Rules, Square, Zero, read_puzzles, read_squares};
use quadrat::{Located, ReadError};
use std::ffi::OsString;

use crate::context::Context;
use crate::grids::FormatArg;
use crate::options::named;
use crate::squares::Squares;

#[derive(clap::Args)]
pub struct PartialArgs {
    /// What 0 stands for [default: a blank where it cannot be a value]
    #[arg(long, value_name = "MEANING", value_parser = named(Zero::ALL, Zero::name))]
    zero: Option<Zero>,
    #[command(flatten)]
    format: FormatArg,
}

impl PartialArgs {
    pub fn load(&self, context: &Context, inputs: &[OsString], rules: &Rules) -> Squares<Puzzle> {
        Squares::load(context, inputs, |text| self.read(text, rules))
    }

    /// Each puzzle gets the `rules` of the options, and where they are silent those of its text.
    pub fn read(&self, text: &str, rules: &Rules) -> Result<Vec<Located<Puzzle>>, ReadError> {
        self.read_with(text, rules, true)
    }

    /// The same, for a command that may have no use for letters.
    pub fn read_with(
        &self,
        text: &str,
        rules: &Rules,
        has_letters: bool,
    ) -> Result<Vec<Located<Puzzle>>, ReadError> {
        let mut options = ReadOptions::default();
        options.has_letters = has_letters;
        options.format = self.format.from;
        options.labels = self.format.labels;
        options.zero = self.zero;
        options.numbers.clone_from(&rules.numbers);
        let mut puzzles = read_puzzles(text, &options)?;
        for of_file in puzzles.iter_mut().map(|puzzle| &mut puzzle.value.rules) {
            of_file.sum = rules.sum.clone().or(of_file.sum.take());
            of_file.properties.clone_from(&rules.properties);
            if rules.pool.is_some() {
                (of_file.pool, of_file.numbers) = (rules.pool.clone(), rules.numbers.clone());
            }
        }
        Ok(puzzles)
    }
}

#[derive(clap::Args)]
pub struct SquareArgs {
    /// Files, folders, - for standard input, or squares on one line, such as 294/753/618
    #[arg(value_name = "INPUT", required = true)]
    input: Vec<OsString>,
    #[command(flatten)]
    format: FormatArg,
}

impl SquareArgs {
    pub fn load(&self, context: &Context) -> Squares<Square> {
        let mut options = ReadOptions::default();
        options.format = self.format.from;
        options.labels = self.format.labels;
        Squares::load(context, &self.input, |text| read_squares(text, &options))
    }
}
