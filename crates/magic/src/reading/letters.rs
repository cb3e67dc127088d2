//! The cells of a typed grid that hold letters.

use std::collections::BTreeMap;

use quadrat_core::{Cell, ReadError, TypedGrid, is_word_for_blank, say};

use crate::{Expression, Number};

pub(super) fn expressions(
    typed: &TypedGrid,
    notes: &mut Vec<String>,
) -> Result<BTreeMap<Cell, Expression>, ReadError> {
    let has_commas = typed.has_decimal_commas();
    let read = |is_number: &dyn Fn(&str) -> bool| {
        let grid = typed.try_map(|field| {
            let field = field.filter(|field| {
                !is_word_for_blank(field) && Expression::is_meant(field) && !is_number(field)
            });
            field.map(|field| Expression::parse(field, has_commas)).transpose()
        })?;
        let cells = grid.cells().filter_map(|cell| Some((cell, grid[cell].clone()?)));
        Ok::<BTreeMap<_, _>, ReadError>(cells.collect())
    };
    let is_number = |field: &str| Number::parse(field, true).is_ok();
    let mut expressions = read(&is_number)?;
    // 2e+1 is twenty, unless e is a letter of this square.
    if expressions.values().any(|given| given.letters().any(|letter| letter == 'e')) {
        expressions = read(&|field| is_number(field) && !field.contains('e'))?;
    }
    let given: Vec<_> = expressions.values().collect();
    if given.len() > 2 && given.iter().all(|other| other.is_bare() && *other == given[0]) {
        notes.push(say!(
            "{} is read as one unknown, with the same value in all its cells; write . for blanks",
            "{} foi lido como uma só incógnita, com o mesmo valor em todas as suas casas; escreva . nas casas vazias",
            given[0]
        ));
    }
    Ok(expressions)
}

/// A text with `2x + 1` among values that spaces part has rows of the wrong length.
pub(super) fn with_advice(mut error: ReadError, text: &str) -> ReadError {
    let words = text.split_whitespace();
    let is_spaced = |(one, next): (&str, &str)| {
        [(one, next), (next, one)]
            .iter()
            .any(|(sign, term)| ["+", "-", "−"].contains(sign) && Expression::is_meant(term))
    };
    if words.clone().zip(words.skip(1)).any(is_spaced) {
        error.message += &say!(
            ", and an expression without spaces, as 2x+1",
            ", e as expressões sem espaços, como 2x+1"
        );
    }
    error
}
