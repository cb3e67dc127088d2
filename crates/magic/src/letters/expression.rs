//! A linear expression, and how it is written.

use std::collections::BTreeMap;
use std::fmt;
use std::str::FromStr;

use quadrat_core::ReadError;
use serde::{Serialize, Serializer};

use crate::Number;
use crate::linear::Equation;

/// Letters are the highest variables of any system, so that elimination takes them out first.
pub(crate) const FIRST_LETTER: usize = 1 << 20;

pub(crate) fn variable_of(letter: char) -> usize {
    FIRST_LETTER + letter as usize
}

pub(crate) fn letter_of(variable: usize) -> Option<char> {
    char::from_u32(variable.checked_sub(FIRST_LETTER)? as u32)
}

/// The value of each letter.
pub type Unknowns = BTreeMap<char, Number>;

/// A letter or a linear expression in a cell, such as `x`, `2x+1` or `(n-3)/2`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Expression {
    pub(super) typed: String,
    /// The equation that the expression is 0.
    pub(crate) form: Equation,
    /// The numbers in it, as they were typed.
    pub(crate) numbers: Vec<Number>,
}

impl Expression {
    /// Its letters, in alphabetical order.
    pub fn letters(&self) -> impl Iterator<Item = char> {
        self.form.terms.keys().filter_map(|&variable| letter_of(variable))
    }

    /// Whether it is one letter and nothing else.
    pub(crate) fn is_bare(&self) -> bool {
        self.typed.chars().count() == 1
    }

    pub(crate) fn at(&self, value_of: impl Fn(char) -> Number) -> Number {
        let terms = self.letters().zip(self.form.terms.values());
        terms.fold(-&self.form.constant, |sum, (letter, factor)| factor * &value_of(letter) + &sum)
    }
}

/// The left side of `form` = 0 as in a schoolbook: `2x + 7`.
pub(crate) fn written(form: &Equation, show: impl Fn(&Number) -> String) -> String {
    let term = |(&variable, factor): (&usize, &Number)| {
        let (size, letter) = (show(&factor.abs()), letter_of(variable).unwrap_or('?'));
        let (above, below) = size.split_at(size.find('/').unwrap_or(size.len()));
        (
            *factor < Number::ZERO,
            format!("{}{letter}{below}", if above == "1" { "" } else { above }),
        )
    };
    let has_constant = form.terms.is_empty() || !form.constant.is_zero();
    let constant = has_constant.then(|| (form.constant > Number::ZERO, show(&form.constant.abs())));
    let mut text = String::new();
    for (is_negative, term) in form.terms.iter().map(term).chain(constant) {
        text += match (text.is_empty(), is_negative) {
            (true, false) => "",
            (true, true) => "-",
            (false, false) => " + ",
            (false, true) => " − ",
        };
        text += &term;
    }
    text
}

/// As it was typed, without spaces.
impl fmt::Display for Expression {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.typed)
    }
}

impl FromStr for Expression {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        Self::parse(text, false).map_err(ReadError::new)
    }
}

impl Serialize for Expression {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
