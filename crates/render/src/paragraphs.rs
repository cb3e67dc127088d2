//! Text wrapped to the width of a terminal.

use quadrat_core::capitalised;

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
