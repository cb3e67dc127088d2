//! Tells titles, comments and rules from the rows of a grid.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use super::fields::Separator;
use super::{Row, is_fence, numbered_lines};
use crate::say;

/// A note quotes this many characters of a title.
const QUOTED: usize = 40;
/// A line with fewer words was not broken for its length.
const LONG_SENTENCE: usize = 8;

/// A spreadsheet's error value is a field, and is refused in its place.
pub(super) fn is_comment(line: &str) -> bool {
    let starts = |marks: &[&str]| marks.iter().any(|mark| line.trim_start().starts_with(mark));
    // What follows MATLAB's prompt is a command, which may be the grid itself.
    (starts(&["#", "//", "% "]) || is_fence(line) || starts(&[">> "]) && !line.contains('['))
        && !starts(&["#DIV/", "#N/A", "#NAME?", "#NULL!", "#NUM!", "#REF!", "#VALUE!"])
}

pub(super) fn before_comment(line: &str) -> &str {
    line.find(" # ").or_else(|| line.find(" // ")).map_or(line, |end| &line[..end])
}

/// A line drawn across a table. Single dashes are blanks.
pub(super) fn is_rule(line: &str) -> bool {
    line.chars().all(|c| "-=+|: \t".contains(c) || ('─'..='╿').contains(&c))
        && ["--", "==", ":-", "-:", "|-|", "──"].iter().any(|stroke| line.contains(stroke))
}

pub(super) fn is_markdown_rule(line: &str) -> bool {
    line.contains('|') && is_rule(line)
}

/// The first row of a Markdown table, or nothing if its cells are empty.
pub(super) fn unless_heading(row: &str) -> &str {
    if Separator::Bar.split(row).all(str::is_empty) { "" } else { row }
}

/// Whether `rows[index]` reads as words about the grid. A grid whose symbols are words has the same
/// ones in the next row.
pub(super) fn is_prose(rows: &[Row], index: usize) -> bool {
    let line = rows[index].text.trim();
    if !line.contains(char::is_alphabetic) {
        return false;
    }
    let neighbour = rows.get(index + 1).or_else(|| rows.get(index.checked_sub(1)?));
    let neighbour = neighbour.map_or("", |row| row.text);
    let has_word = line.split(|c: char| !c.is_alphabetic()).any(|run| run.chars().count() >= 3);
    let is_sentence = line
        .strip_suffix(['.', ':', '='])
        .is_some_and(|rest| !rest.ends_with([' ', '\t', ',', ';', '.']));
    let has_label = line.contains(": ");
    if has_word && (is_sentence || has_label) || line.ends_with(" =") {
        return true;
    }
    let (in_line, others): (Vec<_>, HashSet<_>) =
        (words(line).collect(), words(neighbour).collect());
    let lettered = in_line.iter().filter(|word| word.contains(char::is_alphabetic)).count();
    let fresh: HashSet<_> = in_line.iter().filter(|word| !others.contains(*word)).collect();
    let stands_out = has_word || !neighbour.is_empty() && !neighbour.contains(char::is_alphabetic);
    // A sentence may go on with a long list of numbers.
    let opening = in_line.iter().take_while(|word| word.chars().all(char::is_alphabetic));
    let opens_as_sentence =
        lettered < in_line.len() && opening.filter(|word| fresh.contains(word)).count() >= 5;
    opens_as_sentence
        || stands_out
            && 2 * lettered >= in_line.len()
            && (2 * fresh.len() > in_line.len()
                || lettered == 1 && has_word && !neighbour.contains(char::is_alphabetic))
}

fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty())
}

/// The note on lines that were taken for a title, if there are any.
pub(super) fn left_out(rows: &[Row]) -> Option<String> {
    let (first, last) = (rows.first()?, rows.last()?);
    let text = first.text.trim().trim_end_matches([',', ';']);
    let cut = text.char_indices().nth(QUOTED).map(|(end, _)| format!("{}…", &text[..end]));
    let text = cut.as_deref().unwrap_or(text);
    Some(if first.line == last.line {
        say!(
            "line {} (\"{text}\") is left out as a title",
            "a linha {} (\"{text}\") foi tomada como título",
            first.line
        )
    } else {
        say!(
            "lines {} to {} (\"{text}\") are left out as a title",
            "as linhas de {} a {} (\"{text}\") foram tomadas como título",
            first.line,
            last.line
        )
    })
}

/// The notes on the lines of words above and below the `lines` that a notation takes up. A line with
/// the signs of code belongs to the notation.
pub(super) fn left_out_around(text: &str, lines: RangeInclusive<usize>) -> Vec<String> {
    let is_title = |row: &Row| {
        !lines.contains(&row.line)
            && !row.text.contains(['[', ']', '{', '}', '=', '\\'])
            && !is_comment(row.text)
            && is_prose(&[*row], 0)
    };
    let titles = numbered_lines(text).map(|(line, text)| Row { line, text }).filter(is_title);
    let (above, below): (Vec<_>, Vec<_>) = titles.partition(|row| row.line < *lines.start());
    [above, below].iter().filter_map(|rows| left_out(rows)).collect()
}

/// Whether a block is all prose. Three or more lines of as many words may be a faulty square of names.
pub(super) fn is_paragraph(block: &[Row]) -> bool {
    let could_be_row =
        |row: &Row| words(row.text).count() == block.len() && !row.text.contains(['.', ':']);
    (0..block.len()).all(|index| is_prose(block, index) || is_wrapped(block, index))
        && !(block.len() > 2 && block.iter().all(could_be_row))
}

/// Whether a line carries on a long sentence, as the numbers in a worksheet's rules may.
fn is_wrapped(block: &[Row], index: usize) -> bool {
    let is_indented = |row: &Row| row.text.starts_with("  ");
    let ends_sentence = |row: &Row| {
        row.text
            .trim_end()
            .strip_suffix('.')
            .is_some_and(|rest| rest.trim_end_matches(')').ends_with(char::is_alphanumeric))
    };
    let start = block[..=index].iter().rposition(|row| !is_indented(row));
    let end = block[index..].iter().take_while(|row| is_indented(row)).last();
    start.zip(end).is_some_and(|(start, end)| {
        words(block[start].text).count() >= LONG_SENTENCE
            && !block[start].text.ends_with(['.', ':'])
            && ends_sentence(end)
    })
}

/// Takes out the blocks that are all prose, unless there is nothing else. Returns the notes on them.
pub(super) fn take_paragraphs(blocks: &mut Vec<Vec<Row<'_>>>) -> Vec<String> {
    if blocks.iter().all(|block| is_paragraph(block)) {
        return Vec::new();
    }
    blocks
        .extract_if(.., |block| is_paragraph(block))
        .filter_map(|block| left_out(&block))
        .collect()
}
