//! The flags that say what a square must obey, and how it is read.

use std::ffi::OsString;

use quadrat::magic::{
    Number, Numbers, Partial, Property, ReadOptions, Rules, Square, Zero, read_partials,
    read_squares,
};

use crate::args::named;
use crate::grids::{FormatArg, Squares};

#[derive(clap::Args)]
pub struct NumberArgs {
    /// 1..16, -5..3, a list with commas, or any [default: 1..n² if that fits, or else any]
    #[arg(long, value_name = "SET", allow_hyphen_values = true)]
    numbers: Option<Numbers>,
    /// The sum of each line
    #[arg(long, value_name = "S", allow_hyphen_values = true)]
    sum: Option<Number>,
}

impl NumberArgs {
    pub fn rules(&self) -> Rules {
        let mut rules = Rules::default();
        (rules.numbers, rules.sum) = (self.numbers.clone(), self.sum.clone());
        rules
    }
}

#[derive(clap::Args)]
pub struct RuleArgs {
    #[command(flatten)]
    numbers: NumberArgs,
    /// May be repeated; each narrows the squares, except semi-magic, which frees the diagonals
    #[arg(long, value_name = "PROPERTY", value_delimiter = ',', value_parser = named(Property::ALL, Property::name))]
    property: Vec<Property>,
}

impl RuleArgs {
    pub fn rules(&self) -> Rules {
        let mut rules = self.numbers.rules();
        rules.properties.clone_from(&self.property);
        rules
    }
}

#[derive(clap::Args)]
pub struct PartialArgs {
    /// What 0 stands for [default: a blank where it cannot be a value]
    #[arg(long, value_name = "MEANING", value_parser = named(&[Zero::Blank, Zero::Value], |zero| ["blank", "value"][zero as usize]))]
    zero: Option<Zero>,
    #[command(flatten)]
    format: FormatArg,
}

impl PartialArgs {
    pub fn load(&self, inputs: &[OsString], rules: &Rules) -> Squares<Partial> {
        let mut options = ReadOptions::default();
        (options.format, options.zero, options.numbers) =
            (self.format.from, self.zero, rules.numbers.clone());
        Squares::load(inputs, |text| read_partials(text, &options))
    }
}

#[derive(clap::Args)]
pub struct SquareArgs {
    /// Files, folders, - for standard input, or squares on one line, such as 294/753/618
    #[arg(value_name = "INPUT", required = true)]
    inputs: Vec<OsString>,
    #[command(flatten)]
    format: FormatArg,
}

impl SquareArgs {
    pub fn load(&self) -> Squares<Square> {
        let mut options = ReadOptions::default();
        options.format = self.format.from;
        Squares::load(&self.inputs, |text| read_squares(text, &options))
    }
}
