//! Small pieces of prose.

use quadrat_core::{Cell, Count, Grade, Hint, Language, Status, Verdict, capitalised};
use unicode_width::UnicodeWidthStr;

use crate::squares::padded;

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
pub fn describe_count(count: &Count, noun: &str) -> String {
    let solutions = counted(count.count, noun);
    match (count.complete, count.stopped) {
        (true, _) => solutions,
        (false, None) => format!("at least {solutions} (the limit was reached)"),
        (false, Some(stop)) if count.count == 0 => {
            format!("unknown: no {noun} was found before {stop}")
        }
        (false, Some(stop)) => format!("at least {solutions} ({stop})"),
    }
}

/// A verdict in a few words, the first of which is its status in JSON.
pub fn describe_verdict<S>(verdict: &Verdict<S>) -> String {
    let meaning = match (verdict.status, verdict.stopped, verdict.solutions.len()) {
        (_, Some(stop), 0) => format!("no solution was found before {stop}"),
        (_, Some(stop), _) => {
            format!("one solution was found, but {stop} before a second was found or ruled out")
        }
        (Status::Unique, ..) => "exactly one solution".to_owned(),
        (Status::Multiple, ..) => "more than one solution".to_owned(),
        (Status::Infinite, ..) => "infinitely many solutions".to_owned(),
        (Status::None, ..) => "proved to have no solution".to_owned(),
        _ => "here is one solution; others were not sought".to_owned(),
    };
    format!("{} ({meaning})", verdict.status.name())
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

/// A paragraph that starts with `lead` and hangs under its end.
pub(crate) fn wrapped(lead: &str, text: &str, columns: usize) -> String {
    const MAX_COLUMNS: usize = 100;
    let hang = " ".repeat(lead.len());
    textwrap::fill(
        text,
        textwrap::Options::new(columns.clamp(30, MAX_COLUMNS))
            .initial_indent(lead)
            .subsequent_indent(&hang),
    ) + "\n"
}

/// A paragraph whose later lines are indented.
pub fn paragraph(text: &str, columns: usize) -> String {
    wrapped("  ", text, columns).split_off(2)
}

/// A clause as a paragraph, with a capital and a full stop.
pub fn sentence(clause: &str, columns: usize) -> String {
    paragraph(&(capitalised(clause) + "."), columns)
}

/// A grade for people.
pub fn grade_name(grade: Grade, language: Language) -> &'static str {
    language.pick(grade.name(), ["fácil", "médio", "difícil", "especialista"][grade as usize])
}

/// A line for a hint that is neither a step nor a wrong mark.
pub(crate) fn describe_no_hint<S>(hint: &Hint<S>, language: Language) -> String {
    let (english, portuguese) = match hint {
        Hint::Solved => ("The puzzle is solved.", "O quebra-cabeça está resolvido."),
        Hint::Multiple => (
            "All is right so far, and nothing more follows: the puzzle has several solutions.",
            "Tudo certo até aqui, e nada mais se deduz: o quebra-cabeça tem várias soluções.",
        ),
        Hint::None => ("The puzzle has no solution.", "O quebra-cabeça não tem solução."),
        _ => (
            "The search was stopped before it found a hint.",
            "A busca foi interrompida antes de achar uma dica.",
        ),
    };
    format!("{}\n", language.pick(english, portuguese))
}
