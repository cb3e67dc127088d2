//! Integers, fractions and decimals as people type them.

use std::str::FromStr;
use std::sync::Arc;

use num_bigint::BigInt;
use num_rational::BigRational;
use num_traits::{Pow, Zero};
use quadrat_core::{Language, ReadError, pick, say};

use super::{Form, Number};

const MAX_DIGITS: usize = 1000;
/// A larger one would let a few characters stand for a number of many digits.
const MAX_EXPONENT: u32 = 99;
const FRACTION_SIGNS: [(&str, &str); 18] = [
    ("⅕", "1/5"),
    ("⅖", "2/5"),
    ("⅗", "3/5"),
    ("⅘", "4/5"),
    ("⅙", "1/6"),
    ("⅚", "5/6"),
    ("⅐", "1/7"),
    ("⅑", "1/9"),
    ("⅒", "1/10"),
    ("½", "1/2"),
    ("⅓", "1/3"),
    ("⅔", "2/3"),
    ("¼", "1/4"),
    ("¾", "3/4"),
    ("⅛", "1/8"),
    ("⅜", "3/8"),
    ("⅝", "5/8"),
    ("⅞", "7/8"),
];

impl Number {
    /// A comma is a decimal point. Where it could part thousands, that needs `has_decimal_commas` or Portuguese.
    pub(crate) fn parse(field: &str, has_decimal_commas: bool) -> Result<Self, String> {
        if let Ok(small) = field.parse() {
            return Ok(Self(Form::Small(small)));
        }
        if field.len() > MAX_DIGITS {
            return Err(say!(
                "a number may have up to {MAX_DIGITS} characters, and this has {}",
                "um número pode ter até {MAX_DIGITS} caracteres, e este tem {}",
                field.chars().count()
            ));
        }
        let text = field.trim().replace(['−', '–'], "-").replace('⁄', "/");
        let (sign, unsigned) = text
            .strip_prefix('-')
            .map_or(("", text.strip_prefix('+').unwrap_or(&text)), |rest| ("-", rest));
        let unsigned = &as_one_fraction(unsigned).unwrap_or_else(|| unsigned.to_owned());
        let could_be_thousands = |(left, right): (&str, &str)| {
            right.len() == 3 && (1..=3).contains(&left.len()) && !left.starts_with('0')
        };
        let spelled = unsigned.replace(',', ".");
        let value = match spelled.split_once('/') {
            Some((above, below)) => match decimal(above).zip(decimal(below)) {
                Some((_, below)) if below.is_zero() => {
                    return Err(say!(
                        "\"{field}\" divides by zero",
                        "\"{field}\" tem uma divisão por zero"
                    ));
                }
                parts => parts.map(|(above, below)| above / below),
            },
            None => decimal(&spelled),
        };
        let value = value.ok_or_else(|| {
            say!(
                "\"{field}\" is not a number: write 7, -7, 2/3, 0.5 or up to 1e{MAX_EXPONENT}{}",
                "\"{field}\" não é um número: escreva 7, -7, 2/3, 0,5 ou até 1e{MAX_EXPONENT}{}",
                advice_on_blanks()
            )
        })?;
        let is_in_doubt = !has_decimal_commas && Language::current() == Language::English;
        if is_in_doubt && unsigned.split_once(',').is_some_and(could_be_thousands) {
            return Err(say!(
                "the comma in \"{field}\" may part thousands or be a decimal point: write the number without it; for decimal commas, put semicolons between the values and give the option `from: semicolons`",
                "a vírgula de \"{field}\" pode separar milhares ou decimais: escreva o número sem ela; para decimais, ponha ; entre os valores e use a opção `from: semicolons`"
            ));
        }
        let value = if sign.is_empty() { value } else { -value };
        Ok(match spelled.trim_end_matches('.') {
            plain if plain.bytes().all(|byte| byte.is_ascii_digit()) => Self::from_ratio(value),
            _ => Self(Form::Other(Arc::new((value, Some(format!("{sign}{spelled}")))))),
        })
    }
}

/// The end of a refusal, which holds for a cell alone.
pub(crate) fn advice_on_blanks() -> &'static str {
    pick(", and . for a blank", ", e . numa casa vazia")
}

/// `½` as `1/2`, and a mixed number such as `4½` or `4 1/2` as `9/2`.
fn as_one_fraction(text: &str) -> Option<String> {
    let with_sign = |(sign, plain): &(&str, &'static str)| Some((text.strip_suffix(sign)?, *plain));
    let (whole, fraction) = FRACTION_SIGNS
        .iter()
        .find_map(with_sign)
        .or_else(|| text.split_once(char::is_whitespace))?;
    let (above, below) = fraction.trim().split_once('/')?;
    let [whole, above, below] = [if whole.is_empty() { "0" } else { whole.trim() }, above, below]
        .map(|digits| digits.parse::<u64>().ok().map(u128::from));
    let whole = whole?;
    let above = above?;
    let below = below?;
    (above < below).then(|| format!("{}/{below}", whole * below + above))
}

/// Digits, with or without a point and an exponent.
fn decimal(text: &str) -> Option<BigRational> {
    let (mantissa, exponent) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
    let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    let digits = format!("{whole}{fraction}");
    let exponent =
        exponent.parse::<i32>().ok().filter(|exponent| exponent.unsigned_abs() <= MAX_EXPONENT)?;
    let digits: BigInt =
        digits.bytes().all(|byte| byte.is_ascii_digit()).then(|| digits.parse().ok())??;
    Some(
        BigRational::from(digits)
            * BigRational::from(BigInt::from(10)).pow(exponent - fraction.len() as i32),
    )
}

impl FromStr for Number {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        Self::parse(text, false)
            .map_err(|cause| ReadError::new(cause.replace(advice_on_blanks(), "")))
    }
}
