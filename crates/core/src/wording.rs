//! The grammar that all sentences share: capitals, plurals, lists and numbers.

use std::fmt::Display;

use crate::pick;

/// A noun in the singular and in the plural.
pub type Noun = [&'static str; 2];

/// `text` as the start of a sentence. The name of a cell, such as `r2c3`, keeps its small letter.
pub fn capitalised(text: &str) -> String {
    let mut characters = text.chars();
    match (characters.next(), characters.clone().next()) {
        (Some(first), second) if !second.is_some_and(|second| second.is_ascii_digit()) => {
            first.to_uppercase().chain(characters).collect()
        }
        _ => text.to_owned(),
    }
}

/// `1 cell`, `2 cells`.
pub fn counted(number: impl Display, [one, many]: Noun) -> String {
    let number = number.to_string();
    format!("{number} {}", if number == "1" { one } else { many })
}

/// A count from two to nine in words, before a masculine noun. Others are digits.
pub fn spelt_out(count: usize) -> String {
    let words = pick(
        ["two", "three", "four", "five", "six", "seven", "eight", "nine"],
        ["dois", "três", "quatro", "cinco", "seis", "sete", "oito", "nove"],
    );
    let word = count.checked_sub(2).and_then(|at| words.get(at).copied());
    word.map_or_else(|| count.to_string(), str::to_owned)
}

/// A number with the language's decimal mark. Files for programs always have the point.
pub fn with_decimal_mark(number: impl Display) -> String {
    let text = number.to_string();
    if text.contains('.') { text.replace('.', pick(".", ",")) } else { text }
}

/// `a, b and c`.
pub fn all_of(items: impl IntoIterator<Item = impl Display>) -> String {
    listed(items, pick("and", "e"))
}

/// `a, b or c`.
pub fn one_of(items: impl IntoIterator<Item = impl Display>) -> String {
    listed(items, pick("or", "ou"))
}

/// Items that have commas of their own, as `0,5` has, are parted by semicolons.
fn listed(items: impl IntoIterator<Item = impl Display>, conjunction: &str) -> String {
    let items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
    let comma = if items.iter().any(|item| item.contains(',')) { "; " } else { ", " };
    match items.split_last() {
        None => String::new(),
        Some((last, [])) => last.clone(),
        Some((last, others)) => format!("{} {conjunction} {last}", others.join(comma)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Language::Portuguese;

    #[test]
    fn decimal_commas_do_not_run_into_those_of_a_list() {
        let list = || all_of(["0.5", "2", "1.25"].map(with_decimal_mark));
        assert_eq!(list(), "0.5, 2 and 1.25");
        assert_eq!(Portuguese.scope(list), "0,5; 2 e 1,25");
    }
}
