//! How a grid of Latin or magic squares is given: its format, and whether an argument is one.

use std::collections::HashSet;

use quadrat::{GridFormat, Labels, Located};
use quadrat_core::say;
use quadrat_render::shortened;

use crate::context::Context;
use crate::input::InputKind;
use crate::options::named;

/// Room for the text of a magic square of order 10,000.
pub const GRIDS: InputKind = InputKind { is_inline, megabytes: 1024 };

/// A file of many squares may have a title above each.
pub const MAX_NOTES: usize = 3;

#[derive(clap::Args)]
pub struct FormatArg {
    /// How the values of a row are separated, or lines for a square on each [default: recognised]
    #[arg(long, value_name = "FORMAT", value_parser = named(GridFormat::ALL, GridFormat::name))]
    pub from: Option<GridFormat>,
    /// Whether a first row and column are labels to drop [default: recognised]
    #[arg(long, value_name = "CHOICE", value_parser = named(Labels::ALL, Labels::name))]
    pub labels: Option<Labels>,
}

/// A name with an extension is a file's. Otherwise a grid shows by its separators or its shape.
pub fn is_inline(argument: &str) -> bool {
    let has_extension = argument.rsplit_once('.').is_some_and(|(stem, extension)| {
        stem.ends_with(|c: char| c.is_alphanumeric() || c == ')')
            && ["txt", "csv", "tsv", "json", "jsonl", "md", "dat"]
                .contains(&extension.to_lowercase().as_str())
    });
    let rows = argument.split('/').count();
    let is_square = rows > 1
        && argument.split('/').filter(|row| row.chars().count() == rows).count() * 2 > rows;
    let has_separators = argument.contains([' ', '\t', '\n', ';', ',', '[']);
    !has_extension
        && !argument.is_empty()
        && (has_separators || is_square || !argument.contains(|c: char| c.is_ascii_alphabetic()))
}

/// `text` under the name of its input, unless that is the grid itself, which would only be in the way.
pub fn headed(name: &str, text: &str) -> String {
    if name.is_empty() || name == "-" || is_inline(name) {
        text.to_owned()
    } else {
        format!("{name}: {text}")
    }
}

/// Tells the user what was left out or assumed in reading the squares of the input `name`.
pub fn tell_notes<T>(context: &Context, name: &str, squares: &[Located<T>]) {
    let mut seen = HashSet::new();
    let mut notes =
        squares.iter().flat_map(|square| &square.notes).filter(|note| seen.insert(*note));
    let tell = |note: &str| {
        let note = if is_inline(name) { note.to_owned() } else { headed(&shortened(name), note) };
        context.front_end.warn(&note);
    };
    notes.by_ref().take(MAX_NOTES).for_each(|note| tell(note));
    if let more @ 1.. = notes.count() {
        tell(&say!("and so on, {more} more", "e assim por diante, mais {more}"));
    }
}
