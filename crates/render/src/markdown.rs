//! Tables in Markdown.

use unicode_width::UnicodeWidthStr;

use crate::squares::padded;

/// A table that lines up in a terminal and can be pasted into Markdown. The first column is set to
/// the left, and the others to the right.
pub fn markdown_table(header: &[&str], rows: impl Iterator<Item = Vec<String>>) -> String {
    let mut rows: Vec<_> =
        [header.iter().map(ToString::to_string).collect()].into_iter().chain(rows).collect();
    let width =
        |column: usize| rows.iter().map(|row| row[column].width()).max().unwrap_or(0).max(3);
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
            .map(|(text, &width)| format!(" {} |", padded(text, width)))
            .collect();
        format!("| {:1$} |{rest}\n", row[0], widths[0])
    };
    rows.iter().map(line).collect()
}
