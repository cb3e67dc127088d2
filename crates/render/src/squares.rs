//! Squares of short texts for a terminal, line by line, so that a large one is never held as text.

use std::borrow::Cow;

use unicode_width::UnicodeWidthStr;

use crate::printable;

const BETWEEN: &str = "  │  ";

/// Writes one cell of a square, already padded, at the end of a line.
pub(crate) type WriteCell<'a> = Box<dyn Fn(usize, usize, &mut String) + 'a>;

/// A square, as the width of its cells and a way to write each.
pub(crate) struct Panel<'a> {
    pub(crate) order: usize,
    pub(crate) cell_width: usize,
    pub(crate) write_cell: WriteCell<'a>,
}

impl Panel<'_> {
    fn width(&self) -> usize {
        self.order * (self.cell_width + 1) - 1
    }
}

/// As many panels side by side as fit in `columns`, with an empty line before each band.
pub(crate) fn lines<'a>(
    panels: Vec<Panel<'a>>,
    columns: usize,
) -> impl Iterator<Item = String> + 'a {
    let widest = panels.iter().map(Panel::width).max().unwrap_or(0);
    let in_band = (columns.saturating_add(BETWEEN.width()) / (widest + BETWEEN.width())).max(1);
    let order = panels.first().map_or(0, |panel| panel.order);
    let bands = (0..panels.len()).step_by(in_band);
    bands.flat_map(move |first| (0..order).map(move |row| (first, row))).map(move |(first, row)| {
        let mut line = String::from(if row == 0 { "\n" } else { "" });
        for (index, panel) in panels[first..].iter().take(in_band).enumerate() {
            for column in 0..order {
                line.push_str(if column > 0 {
                    " "
                } else if index > 0 {
                    BETWEEN
                } else {
                    ""
                });
                (panel.write_cell)(row, column, &mut line);
            }
        }
        line + "\n"
    })
}

/// `text`, set to the right in `width` columns.
pub(crate) fn padded(text: &str, width: usize) -> String {
    " ".repeat(width.saturating_sub(text.width())) + text
}

/// A user's symbol as it can stand in a row: harmless, in one piece, and in its own place.
pub(crate) fn as_field(name: &str) -> Cow<'_, str> {
    if name.bytes().all(|byte| byte.is_ascii_alphanumeric()) {
        return name.into();
    }
    let needs_quotes = name.contains(|c: char| c.is_whitespace() || "\",;|│()[]{}#/'".contains(c));
    let shown = if needs_quotes {
        format!("\"{}\"", printable(name).replace('"', "\"\""))
    } else {
        printable(name)
    };
    isolated(shown).into()
}

/// Hebrew and Arabic would otherwise turn a run of cells round.
pub(crate) fn isolated(text: String) -> String {
    if text.contains(is_right_to_left) { format!("\u{2066}{text}\u{2069}") } else { text }
}

pub(crate) fn is_right_to_left(character: char) -> bool {
    matches!(character, '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}')
}
