//! What a command has to say about one input, in each format.

use quadrat::pictures::{RenderOptions, Sheet};
use quadrat::{Cell, Error, Grade, Hint};
use quadrat_render::cell_names;
use serde::Serialize;

use crate::exit::Exit;

/// Pieces of text, each of whole lines.
pub type Lines<'a> = Box<dyn Iterator<Item = String> + 'a>;

/// The rows of a CSV file.
pub type Rows<'a> = Box<dyn Iterator<Item = Vec<String>> + 'a>;

/// Its fields are those of the JSON object.
pub trait Report: Serialize + Send {
    /// The CSV columns. A report about an input has `input` before them, and `error` after.
    const COLUMNS: &[&str] = &[];

    /// The CSV rows, each with a value for each of [`COLUMNS`](Self::COLUMNS).
    fn records(&self) -> Vec<Vec<String>> {
        Vec::new()
    }

    /// In place of columns and records: CSV with a form of its own, such as the rows of a square.
    fn table(&self) -> Option<Rows<'_>> {
        None
    }

    /// Whole lines for people, with ANSI colours, to fit in `columns` if they can.
    fn text(&self, name: &str, columns: usize) -> String;

    /// What follows the text, and may be too long to hold.
    fn more_text(&self, _columns: usize) -> Lines<'_> {
        Box::new(std::iter::empty())
    }

    /// Whether there is a [`sheet`](Self::sheet).
    const HAS_PICTURE: bool = false;

    /// What is drawn, or why nothing can be. Without pictures, the text is shown instead.
    fn sheet(&self, _options: &RenderOptions) -> Result<Sheet, Error> {
        Ok(Sheet::default())
    }

    /// The word that this result is counted under in the summary of a batch.
    fn kind(&self) -> &'static str {
        "answered"
    }

    fn exit(&self) -> Exit {
        Exit::Yes
    }

    /// A remark for standard error.
    fn note(&self) -> Option<String> {
        None
    }
}

/// Squares, each as its order and the text of its cells, with an empty row between them.
pub fn grid_rows<'a>(
    squares: impl Iterator<Item = (usize, impl Fn(Cell) -> String + 'a)> + 'a,
) -> Rows<'a> {
    Box::new(squares.enumerate().flat_map(|(index, (order, text))| {
        let rows = (0..order)
            .map(move |row| (0..order).map(|column| text(Cell::new(row, column))).collect());
        (index > 0).then(Vec::new).into_iter().chain(rows)
    }))
}

/// The rows of an explanation: each step's number, the puzzle's grade, and the step's own fields.
pub fn step_records(
    grade: Option<Grade>,
    steps: impl Iterator<Item = Vec<String>>,
) -> Vec<Vec<String>> {
    let grade = grade.map_or("", Grade::name);
    let record =
        |(number, step): (usize, _)| [vec![number.to_string(), grade.to_owned()], step].concat();
    (1..).zip(steps).map(record).collect()
}

/// The row of a hint: its status, the wrong cell, and a step's fields, of which the text is the second.
pub fn hint_record<S, R: Report>(
    hint: &Hint<S>,
    step_record: fn(&S) -> Vec<String>,
) -> Vec<String> {
    let mut record = vec![hint.name().to_owned()];
    match hint {
        Hint::Step(step) => record.extend([String::new()].into_iter().chain(step_record(step))),
        Hint::Wrong(wrong) => {
            record.extend([cell_names([&wrong.cell]), String::new(), wrong.text.clone()])
        }
        _ => {}
    }
    record.resize(R::COLUMNS.len(), String::new());
    record
}
