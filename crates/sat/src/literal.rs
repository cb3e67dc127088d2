//! Variables and their negations.

use std::ops::Not;

/// A Boolean variable or its negation.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Lit(pub(crate) u32);

impl Lit {
    /// Always true: variable 0 of every formula.
    pub const TRUE: Lit = Lit(0);
    /// Always false.
    pub const FALSE: Lit = Lit(1);

    /// The literal that says that `variable` is true.
    #[inline]
    pub fn positive(variable: usize) -> Self {
        Self(2 * variable as u32)
    }

    /// The number of the variable. Variables are numbered in the order that they were made.
    #[inline]
    pub fn variable(self) -> usize {
        self.0 as usize / 2
    }

    /// Whether this is the variable itself, and not its negation.
    #[inline]
    pub fn is_positive(self) -> bool {
        self.0 & 1 == 0
    }

    /// The literal that says that this one has `value`.
    #[inline]
    #[must_use]
    pub fn equals(self, value: bool) -> Self {
        Self(self.0 ^ u32::from(!value))
    }

    #[inline]
    pub(crate) fn index(self) -> usize {
        self.0 as usize
    }
}

impl Not for Lit {
    type Output = Lit;

    #[inline]
    fn not(self) -> Lit {
        Lit(self.0 ^ 1)
    }
}
