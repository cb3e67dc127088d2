//! Reads the values of options.

use std::ffi::OsStr;
use std::str::FromStr;
use std::time::Duration;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use quadrat_core::{pick, say};

use crate::failure::Failure;

/// A time in seconds.
pub fn seconds(text: &str) -> Result<Duration, &'static str> {
    match text.parse::<f64>() {
        Ok(seconds) if seconds >= 0.0 => {
            Ok(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX))
        }
        _ => Err(pick(
            "give a number of seconds that is not negative, such as 30 or 0.5",
            "dê um número de segundos que não seja negativo, como 30 ou 0.5",
        )),
    }
}

/// A number of one of the `NonZero` types.
pub fn at_least_one<T: FromStr>(text: &str) -> Result<T, &'static str> {
    text.parse()
        .map_err(|_| pick("give a whole number from 1 up", "dê um número inteiro a partir de 1"))
}

/// One of `values`, by its name.
pub fn named<T: Copy + Send + Sync + 'static>(
    values: &'static [T],
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(values.iter().map(|&value| name(value))).try_map(move |text| {
        let is_named = |&value: &T| name(value).eq_ignore_ascii_case(&text);
        values.iter().copied().find(is_named).ok_or(pick("no such name", "esse nome não existe"))
    })
}

/// An argument of up to eight digits is an order. Nine could be the cells of a square.
pub fn as_order(argument: &OsStr) -> Result<Option<usize>, Failure> {
    let Some(text) = argument.to_str().filter(|text| text.len() < 9) else { return Ok(None) };
    match text.parse() {
        Ok(order) => Ok(Some(order)),
        // A number such as 3.0 would be read as a square of one cell. Four characters may be a 2x2.
        Err(_) if text.len() != 4 && text.parse::<f64>().is_ok_and(f64::is_finite) => {
            Err(Failure::new(say!(
                "{text} is no order: give a whole number from 1 up",
                "{text} não é uma ordem: dê um número inteiro a partir de 1"
            )))
        }
        Err(_) => Ok(None),
    }
}
