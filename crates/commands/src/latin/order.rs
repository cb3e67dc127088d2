//! The order and the symbols of a square that is to be made.

use crate::failure::Failure;
use quadrat::latin::Symbols;

#[derive(clap::Args)]
pub struct OrderArgs {
    /// The order
    #[arg(value_name = "N")]
    pub order: usize,
    /// digits, latin, capitals, greek, hebrew, suits, ranks, or a list with commas
    #[arg(long, value_name = "SET", default_value = "digits", allow_hyphen_values = true)]
    symbols: String,
}

impl OrderArgs {
    pub fn symbols(&self) -> Result<Symbols, Failure> {
        Ok(Symbols::parse(&self.symbols, self.order)?)
    }
}
