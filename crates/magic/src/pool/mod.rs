//! Squares of any different numbers from a pool, which is larger than the square.

mod demands;
mod descent;
mod faults;
mod finder;
mod members;
mod stock;
mod subsets;
mod system;
#[cfg(test)]
mod tests;

use std::fmt;
use std::str::FromStr;

use quadrat_core::{ReadError, pick, say};
use serde::{Serialize, Serializer};

pub use self::demands::MAX_ORDER_WITH_A_POOL;
pub(crate) use self::finder::Finder;
pub(crate) use self::members::Members;
pub(crate) use self::system::System;
use crate::{Number, Numbers};

const MAX_POOL_SIZE: usize = 1_000_000;

/// Where the numbers for the blanks come from. They differ from each other and from the clues, and
/// the clues need not be in the pool. It is read from `positive`, `primes`, or a set as for [`Numbers`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Pool {
    /// 1, 2, 3 and so on.
    Positive,
    /// 2, 3, 5 and so on, below 2⁶³.
    Primes,
    /// The numbers of a set.
    Of(Numbers),
}

impl Pool {
    /// Its members in ascending order, unless they are infinitely many.
    pub(crate) fn members(&self) -> Option<Vec<Number>> {
        let Self::Of(numbers) = self else { return None };
        let mut members = numbers.sorted()?;
        members.dedup();
        Some(members)
    }

    pub(crate) fn typed(&self) -> impl Iterator<Item = &Number> {
        let numbers = if let Self::Of(numbers) = self { Some(numbers) } else { None };
        numbers.into_iter().flat_map(Numbers::typed)
    }

    /// Whether it has all of `numbers`.
    pub(crate) fn holds<'a>(&self, mut numbers: impl Iterator<Item = &'a Number>) -> bool {
        let members = self.members().unwrap_or_default();
        numbers.all(|number| match self {
            Self::Positive => number.is_integer() && *number > Number::ZERO,
            Self::Primes => number.to_i64().is_some_and(stock::is_prime),
            Self::Of(_) => members.binary_search(number).is_ok(),
        })
    }

    /// `different primes`, to follow "with".
    #[doc(hidden)]
    pub fn in_words(&self) -> String {
        match self {
            Self::Positive => {
                say!("different positive whole numbers", "números inteiros positivos diferentes")
            }
            Self::Primes => say!("different primes", "números primos diferentes"),
            Self::Of(numbers) => say!(
                "different numbers from among {}",
                "números diferentes, escolhidos entre os números {}",
                numbers.in_words()
            ),
        }
    }
}

impl FromStr for Pool {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        let kinds = pick(
            "a pool is positive, primes, or a set such as 1..40",
            "o conjunto pode ser positive, primes, ou uma lista como 1..40",
        );
        let numbers: Numbers = match text.trim().to_lowercase().as_str() {
            "positive" => return Ok(Self::Positive),
            "primes" => return Ok(Self::Primes),
            word if word.chars().all(char::is_alphabetic) => return Err(ReadError::new(kinds)),
            _ => text.parse()?,
        };
        match numbers.size() {
            Some(1..=MAX_POOL_SIZE) => Ok(Self::Of(numbers)),
            _ => Err(ReadError::new(say!(
                "{kinds}, of up to {MAX_POOL_SIZE} numbers",
                "{kinds}, de até {MAX_POOL_SIZE} números"
            ))),
        }
    }
}

impl fmt::Display for Pool {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Positive => f.write_str("positive"),
            Self::Primes => f.write_str("primes"),
            Self::Of(numbers) => numbers.fmt(f),
        }
    }
}

impl Serialize for Pool {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
