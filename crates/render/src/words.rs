//! Small pieces of prose.

use quadrat_core::{Cell, Count};

/// `r1c2 r3c4`.
pub fn cell_names<'a>(cells: impl IntoIterator<Item = &'a Cell>) -> String {
    let name = |cell: &Cell| format!("r{}c{}", cell.row + 1, cell.column + 1);
    cells.into_iter().map(name).collect::<Vec<_>>().join(" ")
}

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

/// A time to three significant digits: `0.42 ms`, `37.5 ms`, `120 s`.
pub fn seconds(time: f64) -> String {
    let (value, unit) = if time < 1.0 { (1000.0 * time, "ms") } else { (time, "s") };
    let decimals = usize::from(value < 100.0) + usize::from(value < 10.0);
    format!("{value:.decimals$} {unit}")
}

/// A table that lines up in a terminal and can be pasted into Markdown. The first column is set to
/// the left, and the others to the right.
pub fn markdown_table(header: &[&str], rows: impl Iterator<Item = Vec<String>>) -> String {
    let mut rows: Vec<_> =
        [header.iter().map(ToString::to_string).collect()].into_iter().chain(rows).collect();
    let width = |column: usize| {
        rows.iter().map(|row| row[column].chars().count()).max().unwrap_or(0).max(3)
    };
    let widths: Vec<_> = (0..header.len()).map(width).collect();
    let rule = |(column, &width): (usize, &usize)| {
        "-".repeat(width - 1) + if column == 0 { "-" } else { ":" }
    };
    rows.insert(1, widths.iter().enumerate().map(rule).collect());
    let line = |row: &Vec<String>| {
        let rest: String = row
            .iter()
            .zip(&widths)
            .skip(1)
            .map(|(text, &width)| format!(" {text:>width$} |"))
            .collect();
        format!("| {:1$} |{rest}\n", row[0], widths[0])
    };
    rows.iter().map(line).collect()
}

/// A paragraph that starts with `lead` and hangs under its end.
pub(crate) fn wrapped(lead: &str, text: &str, columns: usize) -> String {
    const WIDEST: usize = 100;
    let hang = " ".repeat(lead.len());
    textwrap::fill(
        text,
        textwrap::Options::new(columns.clamp(30, WIDEST))
            .initial_indent(lead)
            .subsequent_indent(&hang),
    ) + "\n"
}
