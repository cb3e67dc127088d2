//! Shows computed numbers in the manner of the ones that were typed.

use std::collections::BTreeSet;
use std::sync::Arc;

use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::{Pow, Signed, Zero};

use super::{Form, Number};

#[derive(Clone, Debug, Default)]
pub(crate) struct Spelling {
    typed: BTreeSet<Number>,
    has_decimals: bool,
}

impl Spelling {
    pub(crate) fn of<'a>(numbers: impl IntoIterator<Item = &'a Number>) -> Self {
        let typed: BTreeSet<_> =
            numbers.into_iter().filter(|number| number.spelling().is_some()).cloned().collect();
        let has = |mark| {
            typed.iter().any(|number| number.spelling().is_some_and(|text| text.contains(mark)))
        };
        Self { has_decimals: has('.') && !has('/'), typed }
    }

    pub(crate) fn apply(&self, number: &Number) -> Number {
        let as_decimal =
            || (self.has_decimals && !number.is_integer()).then(|| number.as_decimal()).flatten();
        let is_typed = number.spelling().is_some();
        (!is_typed)
            .then(|| self.typed.get(number).cloned().or_else(as_decimal))
            .flatten()
            .unwrap_or_else(|| number.clone())
    }
}

impl Number {
    /// With a decimal point, if that takes finitely many digits.
    fn as_decimal(&self) -> Option<Self> {
        let ratio = self.ratio();
        let places = ratio.denom().bits() as usize;
        let (scaled, rest) =
            (ratio.numer().abs() * BigInt::from(10).pow(places)).div_rem(ratio.denom());
        let digits = format!("{:0>1$}", scaled.to_string(), places + 1);
        let (whole, fraction) = digits.split_at(digits.len() - places);
        let text = format!(
            "{}{whole}.{}",
            if ratio.is_negative() { "-" } else { "" },
            fraction.trim_end_matches('0')
        );
        rest.is_zero().then(|| Self(Form::Other(Arc::new((ratio.into_owned(), Some(text))))))
    }
}
