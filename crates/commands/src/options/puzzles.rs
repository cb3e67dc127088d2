//! The options of the commands that make something at random.

use quadrat_core::say;

use crate::context::Context;
use crate::failure::Failure;

#[derive(clap::Args)]
pub struct SeedArg {
    /// The same seed gives the same result, within one version [default: chosen, and shown]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

impl SeedArg {
    /// The help of a command whose seeds are kept for good.
    pub const LASTING: &str =
        "The same seed gives the same result, in every version [default: chosen, and shown]";

    pub fn choose(&self, context: &Context) -> Result<u64, Failure> {
        if let Some(seed) = self.seed {
            return Ok(seed);
        }
        let random = getrandom::u64().map_err(|error| {
            Failure::new(say!(
                "the system has no random seed ({error}): give the option `seed`",
                "o sistema não tem semente aleatória ({error}): use a opção `seed`"
            ))
        })?;
        // Nine digits are easy to copy.
        let seed = random % 1_000_000_000;
        context.front_end.note(&say!("The seed is {seed}.", "A semente é {seed}."));
        Ok(seed)
    }
}
