//! What a command has to say about one input, in each format.

use serde::Serialize;

use crate::exit::Exit;

/// Its fields are those of the JSON object.
pub trait Report: Serialize + Send {
    /// The CSV columns. A report about an input has `input` before them, and `error` after.
    const COLUMNS: &[&str];

    /// The CSV rows, each with a value for each of [`COLUMNS`](Self::COLUMNS).
    fn records(&self) -> Vec<Vec<String>>;

    /// Whole lines for people, with ANSI colours, to fit in `columns` if they can.
    fn text(&self, name: &str, columns: usize) -> String;

    /// The word that this result is counted under in the summary of a batch.
    fn kind(&self) -> &'static str;

    fn exit(&self) -> Exit;

    /// A remark for standard error.
    fn note(&self) -> Option<String> {
        None
    }
}
