//! Partly filled sets of Latin squares, and the reasoning about them, for a terminal.

use quadrat_core::{Cell, Grid, say};
use quadrat_latin::{Explanation, Hint, Partial};
use unicode_width::UnicodeWidthStr;

use crate::latin::draw_completions;
use crate::squares::{Panel, as_field, lines, padded};
use crate::steps;
use crate::verdicts::describe_end_of_reasoning;

/// The name of the symbol in each cell of each square, where it is known.
pub type Names<'a> = Vec<Grid<Option<&'a str>>>;

/// Those of the clues.
pub fn names_of(squares: &[Partial]) -> Names<'_> {
    fn names(partial: &Partial) -> Grid<Option<&str>> {
        let names: Vec<_> = partial.symbols().names().collect();
        partial.indices().map(|index| index.map(|index| names[usize::from(index)]))
    }
    squares.iter().map(names).collect()
}

/// The cells of a set in one grid: `A.` where that can be taken apart, or else `(10,.)`.
pub fn joined_cells(squares: &[Partial], names: &Names, blank: &str) -> Grid<String> {
    let is_short = |name: &str| name.chars().count() == 1 && !as_field(name).contains('"');
    let is_joined = squares.len() == 1
        || squares.len() <= 4
            && squares.iter().all(|square| square.symbols().names().all(is_short));
    let text = |cell: Cell| {
        let parts: Vec<_> =
            names.iter().map(|names| names[cell].map_or(blank.into(), as_field)).collect();
        if is_joined { parts.concat() } else { format!("({})", parts.join(",")) }
    };
    Grid::from_fn(squares[0].order(), squares[0].order(), text)
}

/// A set in one grid, with `.` for its blanks, after an empty line.
pub fn draw_partials(squares: &[Partial]) -> String {
    let texts = joined_cells(squares, &names_of(squares), ".");
    let cell_width = texts.values().iter().map(|text| text.width()).max().unwrap_or(1);
    let write_cell = |row, column, line: &mut String| {
        line.push_str(&padded(&texts[Cell::new(row, column)], cell_width))
    };
    lines(vec![Panel { order: texts.width(), cell_width, write_cell: Box::new(write_cell) }], 0)
        .collect()
}

/// The numbered steps, and the squares that they lead to.
pub fn describe_explanation(
    puzzle: &[Partial],
    explanation: &Explanation,
    columns: usize,
) -> String {
    let Explanation { steps, square, squares, grade, stopped, .. } = explanation;
    let mut text = steps::numbered(steps, columns);
    let only = say!("This is the only answer.", "Esta é a única resposta.");
    text += &describe_end_of_reasoning(explanation.status, *stopped, *grade, steps.len(), &only);
    let answer = if squares.is_empty() { square.as_slice() } else { squares };
    text + &draw_completions(puzzle.iter().zip(answer), columns)
}

/// The step or the wrong entry in words, or what there is instead.
pub fn describe_hint(hint: &Hint, columns: usize) -> String {
    steps::describe_hint(hint, columns)
}
