//! Finds the plain picture in what Quadrat prints: with numbered rows, or two solutions abreast.

use super::lines::{Line, lines};
use super::text;

/// The headings of two solutions, in each language.
const FIRST: [&str; 2] = ["Solution 1", "Solução 1"];
const SECOND: [&str; 2] = ["Solution 2", "Solução 2"];
/// The characters that a row's number takes, with the space after it.
const MARGIN: usize = 4;

/// Whether such a picture starts below this line.
pub(super) fn is_heading(line: Line) -> bool {
    is_ruler(line) || FIRST.iter().any(|first| line.text.starts_with(first))
}

fn is_ruler(line: Line) -> bool {
    line.text.starts_with("     1")
        && line.words().zip(1..).all(|(word, number)| word.text.parse() == Ok(number))
}

/// The first picture alone, on the lines and in the columns where it stood.
pub(super) fn picture(text: &str) -> Option<String> {
    let mut rest = lines(text).skip_while(|&line| !is_heading(line));
    let heading = rest.next()?;
    let rows: Vec<_> = if is_ruler(heading) {
        rest.map_while(|line| Some((line.number, without_number(line.text)?))).collect()
    } else if let Some(second) = SECOND.iter().find(|&second| text.contains(second)) {
        let width =
            heading.text.split_once(second).map_or(usize::MAX, |(left, _)| left.chars().count());
        let rows = rest.take_while(|&line| !text::is_prose(line));
        rows.map(|line| (line.number, line.text.chars().take(width).collect())).collect()
    } else {
        return None;
    };
    let (mut plain, mut at) = (String::new(), 1);
    for (number, row) in rows {
        plain += &"\n".repeat(number - std::mem::replace(&mut at, number));
        plain += &row;
    }
    let has_rows = lines(&plain).next().is_some_and(text::is_row);
    has_rows.then_some(plain)
}

fn without_number(line: &str) -> Option<String> {
    let (margin, row) = line.split_at_checked(MARGIN)?;
    let is_margin = margin.ends_with(' ') && margin.chars().all(|c| c == ' ' || c.is_ascii_digit());
    is_margin.then(|| " ".repeat(MARGIN) + row)
}
