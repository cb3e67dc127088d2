//! Lets hot loops run on plain integers.

use std::ops::{Add, Mul, Sub};

use super::Number;

/// What the checker and the searches need of their values. They run on `i64` where nothing can
/// overflow it, and otherwise on [`Number`].
pub(crate) trait Exact:
    Clone
    + Ord
    + Send
    + Sync
    + From<i64>
    + Into<Number>
    + for<'a> Add<&'a Self, Output = Self>
    + for<'a> Sub<&'a Self, Output = Self>
    + for<'a> Mul<&'a Self, Output = Self>
{
    /// The caller must know that the value fits.
    fn from_number(number: &Number) -> Self;

    fn to_index(&self) -> Option<usize>;

    fn power(&self, exponent: usize) -> Self {
        (1..exponent).fold(self.clone(), |power, _| power * self)
    }
}

impl Exact for i64 {
    fn from_number(number: &Number) -> Self {
        number.to_i64().unwrap_or_default()
    }

    #[inline]
    fn to_index(&self) -> Option<usize> {
        usize::try_from(*self).ok()
    }
}

impl Exact for Number {
    fn from_number(number: &Number) -> Self {
        number.clone()
    }

    fn to_index(&self) -> Option<usize> {
        self.to_i64()?.to_index()
    }
}
