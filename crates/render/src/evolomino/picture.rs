//! One board in characters. It is laid out as the text format is, and reads back as that format.

use std::fmt::{self, Write};

use anstyle::{Ansi256Color, Color, Style};
use quadrat_core::{Cell, Grid};
use quadrat_evolomino::formats::layout::{EXTRA_SQUARE, Glyph, MISSING_SQUARE, layout};

use super::window::Window;
use quadrat_evolomino::{Clue, Document, Mark};

/// Pale backgrounds under black text, which read on dark and light terminals alike.
const BLOCK_COLOURS: [u8; 6] = [153, 223, 157, 183, 229, 159];
const LOOSE_BLOCK: u8 = 252;
const SHADED: u8 = 242;
const DIFFERENCE: u8 = 208;
const FAULT: u8 = 210;
const BLACK: u8 = 16;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Highlight {
    Difference,
    Notice,
    Fault,
}

/// A cell is three characters wide, and the gap beside it one.
pub(super) struct Picture(Grid<(char, Style)>);

fn colour(code: u8) -> Option<Color> {
    Some(Ansi256Color(code).into())
}

fn on(background: u8) -> Style {
    Style::new().fg_color(colour(BLACK)).bg_color(colour(background))
}

impl Picture {
    pub(super) fn of(document: &Document, highlights: &[(Cell, Highlight)]) -> Self {
        let glyphs = layout(document);
        let backgrounds = block_colours(document, &glyphs);
        let mut picture =
            Self(Grid::filled(2 * glyphs.width() + 1, glyphs.height(), (' ', Style::new())));
        for at in glyphs.cells() {
            let glyph = glyphs[at];
            let style = match (glyph, backgrounds[at]) {
                (Glyph::Cell(Clue::Square, _), Some(background)) => on(background).bold(),
                // In colour the background shows the block, and the joins would only clutter it.
                (Glyph::JoinAcross | Glyph::JoinDown, Some(background)) => {
                    on(background).fg_color(colour(background))
                }
                (_, Some(background)) => on(background),
                (Glyph::Cell(Clue::Shaded, _), _) => on(SHADED).fg_color(colour(SHADED)),
                (Glyph::Arrow(_), _) => Style::new().bold(),
                _ => Style::new(),
            };
            picture.put(at, glyph.unicode(), style);
        }
        for at in glyphs.cells().filter(|&at| glyphs[at] == Glyph::JoinAcross) {
            let (join, style) = picture.0[Cell::new(at.row, 2 * at.column + 1)];
            for column in [2 * at.column, 2 * at.column + 2] {
                picture.0[Cell::new(at.row, column)] = (join, style);
            }
        }
        for &(cell, highlight) in highlights {
            let at = Cell::new(2 * cell.row, 2 * cell.column);
            picture.highlight(at, glyphs[at], highlight);
        }
        picture
    }

    /// Sets a glyph, and gives its style to the full width of a cell.
    fn put(&mut self, at: Cell, character: char, style: Style) {
        let middle = 2 * at.column + 1;
        if at.column.is_multiple_of(2) {
            for column in [middle - 1, middle + 1] {
                self.0[Cell::new(at.row, column)].1 = style;
            }
        }
        self.0[Cell::new(at.row, middle)] = (character, style);
    }

    fn highlight(&mut self, at: Cell, glyph: Glyph, highlight: Highlight) {
        let (characters, style) = match highlight {
            Highlight::Fault => (['[', glyph.unicode(), ']'], on(FAULT)),
            Highlight::Notice => (['[', glyph.unicode(), ']'], on(DIFFERENCE)),
            Highlight::Difference if is_square(glyph) => (['[', EXTRA_SQUARE, ']'], on(DIFFERENCE)),
            Highlight::Difference => {
                (['[', MISSING_SQUARE, ']'], Style::new().fg_color(colour(DIFFERENCE)).bold())
            }
        };
        for (column, character) in (2 * at.column..).zip(characters) {
            self.0[Cell::new(at.row, column)] = (character, style);
        }
    }

    pub(super) fn width(&self) -> usize {
        self.0.width()
    }

    /// With the numbers of the rows and columns, for text that names cells.
    pub(super) fn numbered(&self) -> String {
        self.numbered_from(Cell::new(0, 0))
    }

    /// The same, of a part of the board.
    pub(super) fn numbered_within(&self, Window { rows, columns }: &Window) -> String {
        let part = Grid::from_fn(4 * columns.len() - 1, 2 * rows.len() - 1, |at| {
            let at = Cell::new(at.row + 2 * rows.start, at.column + 4 * columns.start);
            self.0.get(at).copied().unwrap_or((' ', Style::new()))
        });
        Self(part).numbered_from(Cell::new(rows.start, columns.start))
    }

    fn numbered_from(&self, corner: Cell) -> String {
        let dim = Style::new().dimmed();
        let columns: String = (1..=self.width().div_ceil(4))
            .map(|column| format!("{:>4}", corner.column + column))
            .collect();
        let label = |line: usize| {
            if line.is_multiple_of(2) {
                format!("{dim}{:>3}{dim:#}", corner.row + line / 2 + 1)
            } else {
                "   ".to_owned()
            }
        };
        let rows: String = self
            .to_string()
            .lines()
            .enumerate()
            .map(|(line, text)| format!("{} {text}\n", label(line)))
            .collect();
        format!("  {dim}{columns}{dim:#}\n{rows}")
    }

    /// This picture, and `other` of the same height from column `indent` on.
    pub(super) fn beside(&self, other: &Picture, indent: usize) -> Picture {
        Picture(Grid::from_fn(indent + other.width(), self.0.height(), |at| {
            let shown = match at.column.checked_sub(indent) {
                Some(column) => other.0.get(Cell::new(at.row, column)),
                None => self.0.get(at),
            };
            shown.copied().unwrap_or((' ', Style::new()))
        }))
    }
}

impl fmt::Display for Picture {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for row in self.0.rows() {
            let end = row
                .iter()
                .rposition(|&shown| shown != (' ', Style::new()))
                .map_or(0, |last| last + 1);
            for run in row[..end].chunk_by(|a, b| a.1 == b.1) {
                let style = run[0].1;
                write!(f, "{style}")?;
                run.iter().try_for_each(|&(character, _)| f.write_char(character))?;
                write!(f, "{style:#}")?;
            }
            f.write_char('\n')?;
        }
        Ok(())
    }
}

fn is_square(glyph: Glyph) -> bool {
    matches!(glyph, Glyph::Cell(_, Mark::Square) | Glyph::Cell(Clue::Square, Mark::Undecided))
}

/// The blocks of each arrow share a colour, which also fills the gaps inside them.
fn block_colours(document: &Document, glyphs: &Grid<Glyph>) -> Grid<Option<u8>> {
    let is_inside = |at: Cell| {
        let (rows, columns) =
            ([at.row & !1, (at.row + 1) & !1], [at.column & !1, (at.column + 1) & !1]);
        rows.iter()
            .all(|&row| columns.iter().all(|&column| is_square(glyphs[Cell::new(row, column)])))
    };
    let mut colours =
        Grid::from_fn(glyphs.width(), glyphs.height(), |at| is_inside(at).then_some(LOOSE_BLOCK));
    for (arrow, &colour) in document.puzzle().arrows().iter().zip(BLOCK_COLOURS.iter().cycle()) {
        let mut pending: Vec<_> =
            arrow.cells().iter().map(|cell| Cell::new(2 * cell.row, 2 * cell.column)).collect();
        while let Some(at) = pending.pop() {
            if colours[at] == Some(LOOSE_BLOCK) {
                colours[at] = Some(colour);
                pending.extend(glyphs.neighbours(at));
            }
        }
    }
    colours
}
