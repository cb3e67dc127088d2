//! The options that say what a square must obey.

use quadrat::magic::{Number, Numbers, Pool, Property, Rules};

use crate::options::named;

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
        rules.numbers.clone_from(&self.numbers);
        rules.sum.clone_from(&self.sum);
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
pub struct PoolArg {
    /// In place of --numbers, any different numbers of: positive, primes, or a set such as 1..40. Clues need not be in it
    #[arg(long, value_name = "POOL", allow_hyphen_values = true)]
    pool: Option<Pool>,
}

impl PoolArg {
    pub fn added_to(&self, mut rules: Rules) -> Rules {
        rules.pool.clone_from(&self.pool);
        rules
    }
}
