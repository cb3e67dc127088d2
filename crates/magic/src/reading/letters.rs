//! The cells of a typed grid that hold letters.

use std::collections::BTreeMap;

use quadrat_core::{Cell, Language, ReadError, TypedGrid, is_word_for_blank, say};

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
    let doubts =
        typed.try_map(|field| Ok(field.filter(|field| is_number(field)).and_then(doubt)))?;
    let numbers = doubts.cells().filter(|cell| !expressions.contains_key(cell));
    notes.extend(numbers.filter_map(|cell| doubts[cell].clone()).next());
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

/// What a pupil may have meant otherwise by a field that is a number.
fn doubt(field: &str) -> Option<String> {
    let is_short =
        |digits: &str, most| (1..=most).contains(&digits.len()) && !digits.starts_with('0');
    let is_algebra = |(factor, rest): (&str, &str)| {
        is_short(factor, 2)
            && !factor.contains('.')
            && rest.starts_with(['+', '-'])
            && is_short(&rest[1..], 2)
    };
    if field.split_once('e').is_some_and(is_algebra) {
        return Some(say!(
            "{field} is read as a number with a power of ten; for the letter e, write a * before it",
            "{field} foi lido como um número com potência de dez; para a letra e, escreva * antes dela"
        ));
    }
    let (whole, fraction) = field.trim_start_matches('-').split_once('.')?;
    (Language::current() == Language::Portuguese && is_short(whole, 3) && fraction.len() == 3).then(|| {
        say!(
            "the point in {field} is read as a decimal point; write thousands without it",
            "o ponto de {field} foi lido como a vírgula que separa decimais; escreva os milhares sem ponto"
        )
    })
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
            ". Write an expression without spaces, as 2x+1",
            ". Escreva as expressões sem espaços, como 2x+1"
        );
    }
    error
}
