//! Small pieces of prose.

use quadrat_core::Count;

/// `1 cell`, `2 cells`.
pub fn counted(number: impl TryInto<u128> + std::fmt::Display + Copy, noun: &str) -> String {
    format!("{number} {noun}{}", if number.try_into().is_ok_and(|n| n == 1) { "" } else { "s" })
}

/// A count, and whether it is the whole.
pub fn describe_count(count: &Count) -> String {
    let solutions = counted(count.count, "solution");
    match (count.complete, count.stopped) {
        (true, _) => solutions,
        (false, None) => format!("at least {solutions} (the limit was reached)"),
        (false, Some(stop)) if count.count == 0 => {
            format!("unknown: no solution was found before {stop}")
        }
        (false, Some(stop)) => format!("at least {solutions} ({stop})"),
    }
}

/// A user's text with its control characters escaped, so that it cannot drive a terminal.
pub fn printable(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for character in text.chars() {
        if character.is_control() {
            shown.extend(character.escape_default());
        } else {
            shown.push(character);
        }
    }
    shown
}
