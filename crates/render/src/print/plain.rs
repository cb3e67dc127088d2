//! A sheet of squares as text for a terminal, so that a lesson is written only once.

use anstyle::Style;
use quadrat_core::Grid;
use unicode_width::UnicodeWidthStr;

use super::Sheet;
use super::section::Section;
use crate::paragraphs::{paragraph, wrapped};
use crate::squares::padded;

const HEADING: Style = Style::new().bold();
const BETWEEN: usize = 4;

impl Sheet {
    /// Its parts, with `.` in the cells that are to be filled.
    #[doc(hidden)]
    pub fn to_text(&self, columns: usize) -> String {
        Vec::from_iter(self.parts.iter().map(|part| text_of(part, columns))).join("\n")
    }
}

fn text_of(part: &Section, columns: usize) -> String {
    let mut blocks = Vec::from_iter(
        (!part.heading.is_empty()).then(|| format!("{HEADING}{}{HEADING:#}\n", part.heading)),
    );
    blocks.extend(part.paragraphs.iter().map(|text| paragraph(text, columns)));
    let panels: Vec<_> =
        part.cards.iter().map(|card| panel(&card.caption, card.table.as_ref())).collect();
    let width = panels.iter().flatten().map(|line| line.width()).max().unwrap_or(0) + BETWEEN;
    let has_texts = part.cards.iter().any(|card| !card.text.is_empty());
    let in_band = if has_texts { 1 } else { ((columns + BETWEEN) / width).max(1) };
    for (panels, cards) in panels.chunks(in_band).zip(part.cards.chunks(in_band)) {
        let line = |row: usize| {
            let pieces = panels.iter().map(|panel| panel.get(row).map_or("", String::as_str));
            let line: String = pieces
                .map(|piece| format!("{piece}{}", " ".repeat(width - piece.width())))
                .collect();
            format!("{}\n", line.trim_end())
        };
        let rows = (0..panels.iter().map(Vec::len).max().unwrap_or(0)).map(line);
        blocks.push(
            rows.chain(cards[0].text.lines().map(|text| wrapped("  ", text, columns))).collect(),
        );
    }
    blocks.join("\n")
}

fn panel(caption: &str, table: Option<&Grid<String>>) -> Vec<String> {
    let width = table
        .iter()
        .flat_map(|table| table.values())
        .map(|text| text.width())
        .max()
        .unwrap_or(0)
        .max(1);
    let cell = |text: &String| padded(if text.is_empty() { "." } else { text }, width);
    let rows = table
        .into_iter()
        .flat_map(Grid::rows)
        .map(|row| Vec::from_iter(row.iter().map(cell)).join(if width > 2 { "  " } else { " " }));
    (!caption.is_empty()).then(|| caption.to_owned()).into_iter().chain(rows).collect()
}
