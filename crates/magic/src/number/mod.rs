//! Exact numbers that remember how they were typed.

mod exact;
mod fractions;
mod reading;
mod spelling;
#[cfg(test)]
mod tests;

use std::borrow::Cow;
use std::cmp::Ordering;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::ops::{Add, Div, Mul, Neg, Sub};
use std::sync::Arc;

use num_bigint::BigInt;
use num_integer::Integer;
use num_rational::BigRational;
use num_traits::{One, ToPrimitive};
use serde::{Serialize, Serializer};

pub(crate) use self::exact::Exact;
pub(crate) use self::reading::advice_on_blanks;
pub(crate) use self::spelling::Spelling;

/// A rational number of any size. It is read from `-7`, `2/3` or `0.25`, and shown as it was read.
///
/// In JSON an integer up to 2⁵³ is a number, and anything else an exact string. Division by zero
/// panics, as it does for integers.
#[derive(Clone, Debug)]
pub struct Number(Form);

#[derive(Clone, Debug)]
enum Form {
    Small(i64),
    /// The value, and its spelling unless that is the plain one.
    Other(Arc<(BigRational, Option<String>)>),
}

impl Number {
    pub(crate) const ZERO: Self = Self(Form::Small(0));

    /// The value, if it is an integer that fits.
    pub fn to_i64(&self) -> Option<i64> {
        match &self.0 {
            Form::Small(small) => Some(*small),
            Form::Other(other) => other.0.is_integer().then(|| other.0.numer().to_i64()).flatten(),
        }
    }

    /// Whether it is a whole number.
    pub fn is_integer(&self) -> bool {
        matches!(self.0, Form::Small(_)) || self.ratio().is_integer()
    }

    pub(crate) fn is_long(&self) -> bool {
        matches!(self.0, Form::Other(_))
    }

    pub(crate) fn is_zero(&self) -> bool {
        self.to_i64() == Some(0)
    }

    pub(crate) fn abs(&self) -> Self {
        if *self < Self::ZERO { -self } else { self.clone() }
    }

    pub(crate) fn of(count: usize) -> Self {
        Self::from(count as i64)
    }

    /// The largest number of which both are whole multiples.
    pub(crate) fn common_measure(&self, other: &Self) -> Self {
        match (&self.0, &other.0) {
            (&Form::Small(a), &Form::Small(b)) if a != i64::MIN && b != i64::MIN => {
                a.gcd(&b).into()
            }
            _ => Self::from_ratio(fractions::common_measure(&self.ratio(), &other.ratio())),
        }
    }

    pub(crate) fn denominator_bits(&self) -> u64 {
        if let Form::Other(other) = &self.0 { other.0.denom().bits() } else { 1 }
    }

    fn ratio(&self) -> Cow<'_, BigRational> {
        match &self.0 {
            Form::Small(small) => Cow::Owned(BigInt::from(*small).into()),
            Form::Other(other) => Cow::Borrowed(&other.0),
        }
    }

    fn from_ratio(ratio: BigRational) -> Self {
        let small = ratio.is_integer().then(|| ratio.numer().to_i64()).flatten();
        Self(small.map_or_else(|| Form::Other(Arc::new((ratio, None))), Form::Small))
    }

    fn spelling(&self) -> Option<&str> {
        if let Form::Other(other) = &self.0 { other.1.as_deref() } else { None }
    }
}

impl From<i64> for Number {
    fn from(integer: i64) -> Self {
        Self(Form::Small(integer))
    }
}

impl fmt::Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Form::Small(small) => small.fmt(f),
            Form::Other(other) => match &other.1 {
                Some(text) => text.fmt(f),
                None if other.0.denom().is_one() => other.0.numer().to_string().fmt(f),
                None => other.0.to_string().fmt(f),
            },
        }
    }
}

impl Serialize for Number {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.to_i64() {
            Some(integer) if integer.unsigned_abs() <= 1 << 53 => serializer.serialize_i64(integer),
            _ => quadrat_core::number_as_text(self, serializer),
        }
    }
}

impl Ord for Number {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        match (&self.0, &other.0) {
            (Form::Small(a), Form::Small(b)) => a.cmp(b),
            _ => self.ratio().cmp(&other.ratio()),
        }
    }
}

impl PartialOrd for Number {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Number {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for Number {}

impl Hash for Number {
    fn hash<H: Hasher>(&self, state: &mut H) {
        match self.to_i64() {
            Some(integer) => integer.hash(state),
            None => self.ratio().hash(state),
        }
    }
}

/// Each operation is tried in 64 bits first.
macro_rules! operator {
    ($name:ident, $method:ident, $small:expr, $large:expr) => {
        impl $name<&Number> for &Number {
            type Output = Number;

            #[inline]
            fn $method(self, other: &Number) -> Number {
                let small = match (&self.0, &other.0) {
                    (&Form::Small(a), &Form::Small(b)) => $small(a, b),
                    _ => None,
                };
                small.map_or_else(
                    || Number::from_ratio($large(&*self.ratio(), &*other.ratio())),
                    Number::from,
                )
            }
        }

        impl $name<&Number> for Number {
            type Output = Number;

            #[inline]
            fn $method(self, other: &Number) -> Number {
                (&self).$method(other)
            }
        }
    };
}

operator!(Add, add, i64::checked_add, fractions::sum);
operator!(Sub, sub, i64::checked_sub, |a, b: &BigRational| fractions::sum(a, &-b));
operator!(Mul, mul, i64::checked_mul, Mul::mul);
operator!(Div, div, |a: i64, b| a.checked_div(b).filter(|quotient| quotient * b == a), Div::div);

impl Neg for &Number {
    type Output = Number;

    fn neg(self) -> Number {
        Number::ZERO - self
    }
}

impl<'a> std::iter::Sum<&'a Number> for Number {
    fn sum<I: Iterator<Item = &'a Number>>(numbers: I) -> Self {
        numbers.fold(Self::ZERO, Add::add)
    }
}
