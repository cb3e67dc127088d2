//! A board as a grid of glyphs, shared by the text format and the terminal picture.

use std::sync::LazyLock;

use quadrat_core::{Cell, Direction, Grid};

use super::Document;
use crate::{Arrow, Clue, Mark, marks};

/// What stands in a cell, or in the gap between two.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Glyph {
    /// A cell, with its clue and its mark.
    Cell(Clue, Mark),
    /// An arrow crosses the gap.
    Arrow(Direction),
    /// Two side-by-side squares are of one block.
    JoinAcross,
    /// Two stacked squares are of one block.
    JoinDown,
    /// An empty gap.
    Space,
}

/// Stands for a square that another solution lacks.
pub const EXTRA_SQUARE: char = '◆';
/// Stands for an empty cell where another solution has a square.
pub const MISSING_SQUARE: char = '×';

/// Each glyph in ASCII, for a terminal, and as it may also be typed.
const SYMBOLS: [(Glyph, char, char, &[char]); 14] = [
    (Glyph::Cell(Clue::Blank, Mark::Undecided), '.', '·', &['_']),
    (Glyph::Cell(Clue::Blank, Mark::Square), 'o', '□', &[EXTRA_SQUARE]),
    (Glyph::Cell(Clue::Blank, Mark::Empty), 'x', MISSING_SQUARE, &[]),
    (Glyph::Cell(Clue::Shaded, Mark::Undecided), '#', '▒', &[]),
    (Glyph::Cell(Clue::Shaded, Mark::Square), '@', '@', &[]),
    (Glyph::Cell(Clue::Square, Mark::Undecided), 'O', '■', &[]),
    (Glyph::Cell(Clue::Square, Mark::Empty), '!', '!', &[]),
    (Glyph::Arrow(Direction::Up), '^', '↑', &[]),
    (Glyph::Arrow(Direction::Down), 'v', '↓', &['V']),
    (Glyph::Arrow(Direction::Left), '<', '←', &[]),
    (Glyph::Arrow(Direction::Right), '>', '→', &[]),
    (Glyph::JoinAcross, '=', '═', &['-', '─']),
    (Glyph::JoinDown, '|', '║', &[]),
    (Glyph::Space, ' ', ' ', &['\t', '\u{a0}', '[', ']']),
];

impl Glyph {
    /// The character of the text format.
    pub fn ascii(self) -> char {
        SYMBOLS.iter().find(|symbol| symbol.0 == self).map_or(' ', |symbol| symbol.1)
    }

    /// The character of the terminal picture.
    pub fn unicode(self) -> char {
        SYMBOLS.iter().find(|symbol| symbol.0 == self).map_or(' ', |symbol| symbol.2)
    }

    pub(super) fn read(character: char) -> Option<Glyph> {
        static ASCII: LazyLock<[Option<Glyph>; 128]> =
            LazyLock::new(|| std::array::from_fn(|code| Glyph::look_up(char::from(code as u8))));
        ASCII.get(character as usize).copied().unwrap_or_else(|| Self::look_up(character))
    }

    fn look_up(character: char) -> Option<Glyph> {
        let known = SYMBOLS.iter().find(|&&(_, ascii, unicode, others)| {
            character == ascii || character == unicode || others.contains(&character)
        });
        known.map(|symbol| symbol.0)
    }
}

/// The board's cell `(r, c)` is at `(2r, 2c)`, with the gaps between.
pub fn layout(document: &Document) -> Grid<Glyph> {
    let puzzle = document.puzzle();
    let marks = Grid::from_fn(puzzle.width(), puzzle.height(), |cell| document.mark(cell));
    let squares = marks::squares(puzzle, &marks);
    let mut glyphs = Grid::from_fn(2 * puzzle.width() - 1, 2 * puzzle.height() - 1, |at| {
        let before = Cell::new(at.row / 2, at.column / 2);
        let joined =
            squares[before] && squares[Cell::new(at.row.div_ceil(2), at.column.div_ceil(2))];
        match (at.row % 2, at.column % 2) {
            (0, 0) => Glyph::Cell(puzzle.clues()[before], marks[before]),
            (0, _) if joined => Glyph::JoinAcross,
            (_, 0) if joined => Glyph::JoinDown,
            _ => Glyph::Space,
        }
    });
    for (from, to) in puzzle.arrows().iter().flat_map(Arrow::edges) {
        let gap = Cell::new(from.row + to.row, from.column + to.column);
        glyphs[gap] = from.direction_to(to).map_or(Glyph::Space, Glyph::Arrow);
    }
    glyphs
}
