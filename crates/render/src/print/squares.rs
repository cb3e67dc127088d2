//! A grid of short texts, which Latin and magic squares share.

use quadrat_core::{Cell, Grid};

use super::Card;
use super::figure::{Figure, Point, rectangle};
use super::font::{Style, Text};
use super::palette::{Colour, INK, SOFT};

const EDGE: f32 = 1.0;

/// Where the cells of a grid are.
#[derive(Clone, Copy)]
pub(super) struct Frame {
    pub(super) origin: Point,
    pub(super) cell: Point,
}

impl Frame {
    /// Small squares get cells that a child can write in. Cells are square unless a text is long.
    pub(super) fn for_texts(texts: &Grid<String>) -> Self {
        let side = (160.0 / texts.height() as f32).clamp(26.0, 46.0);
        let longest = texts.values().iter().max_by_key(|text| text.chars().count());
        let needed =
            longest.map_or(0.0, |text| Text::shape(text, true).width) * Self::text_size(side) * 0.8
                + 8.0;
        Self { origin: (EDGE, EDGE), cell: (side.max(needed.min(160.0)), side) }
    }

    fn text_size(side: f32) -> f32 {
        0.46 * side
    }

    /// Rows and columns may lie beyond the grid.
    pub(super) fn centre(self, row: f32, column: f32) -> Point {
        (self.origin.0 + (column + 0.5) * self.cell.0, self.origin.1 + (row + 0.5) * self.cell.1)
    }

    pub(super) fn centre_of(self, cell: Cell) -> Point {
        self.centre(cell.row as f32, cell.column as f32)
    }

    /// A figure that is just large enough for `grid`.
    pub(super) fn figure<T>(self, grid: &Grid<T>) -> Figure {
        let (right, bottom) = self.centre(grid.height() as f32 - 0.5, grid.width() as f32 - 0.5);
        Figure::new(right + EDGE, bottom + EDGE)
    }

    pub(super) fn shade(self, figure: &mut Figure, cell: Cell, colour: Colour) {
        figure.fill(
            rectangle(self.centre(cell.row as f32 - 0.5, cell.column as f32 - 0.5), self.cell),
            colour,
        );
    }

    /// Draws the lines and the texts over what `figure` has. `manner` says if a text is bold, and its colour.
    pub(super) fn finish(
        self,
        mut figure: Figure,
        texts: Grid<String>,
        manner: impl Fn(Cell) -> (bool, Colour),
    ) -> Card {
        figure.grid(self.origin, (texts.width(), texts.height()), self.cell, SOFT, INK);
        // One size for all, so that the longest text does not stand out by being small.
        let longest = texts
            .values()
            .iter()
            .max_by_key(|text| text.chars().count())
            .map_or(0.0, |text| Text::shape(text, true).width);
        let size = Self::text_size(self.cell.1).min((self.cell.0 - 6.0) / longest);
        for cell in texts.cells().filter(|&cell| !texts[cell].is_empty()) {
            let (is_bold, colour) = manner(cell);
            figure.label(
                self.centre_of(cell),
                &texts[cell],
                Style { size, is_bold, colour },
                self.cell.0 - 4.0,
            );
        }
        Card { figure, table: Some(texts), ..Card::default() }
    }
}

/// A grid with some cells shaded, and some in bold.
pub(super) fn card(
    texts: Grid<String>,
    shades: &[(Cell, Colour)],
    is_bold: impl Fn(Cell) -> bool,
) -> Card {
    let frame = Frame::for_texts(&texts);
    let mut figure = frame.figure(&texts);
    shades.iter().for_each(|&(cell, colour)| frame.shade(&mut figure, cell, colour));
    frame.finish(figure, texts, |cell| (is_bold(cell), INK))
}

/// Where a small text stands in its cell.
#[derive(Clone, Copy)]
pub(super) enum Corner {
    Top,
    TopLeft,
    Middle,
    Bottom,
}

/// Writes a small text in a cell of a [`card`].
pub(super) fn annotate(card: &mut Card, cell: Cell, corner: Corner, text: &str, colour: Colour) {
    let Some(frame) = card.table.as_ref().map(Frame::for_texts) else { return };
    let (down, right) = match corner {
        Corner::Top => (-0.27, 0.0),
        Corner::TopLeft => (-0.3, -0.33),
        Corner::Middle => (0.0, 0.0),
        Corner::Bottom => (0.27, 0.0),
    };
    let centre = frame.centre(cell.row as f32 + down, cell.column as f32 + right);
    card.figure.label(
        centre,
        text,
        Style::plain(0.32 * frame.cell.1).in_colour(colour),
        frame.cell.0 - 3.0,
    );
}

/// A [`card`] with the numbers of its rows and columns.
pub(super) fn numbered(card: Card) -> Card {
    const MARGIN: f32 = 15.0;
    let Some(table) = &card.table else { return card };
    let frame = Frame { origin: (EDGE + MARGIN, EDGE + MARGIN), ..Frame::for_texts(table) };
    let mut figure = frame.figure(table);
    figure.place(&card.figure, (MARGIN, MARGIN), 1.0);
    for line in 0..table.width() {
        let ((x, y), number) = (frame.centre(line as f32, line as f32), (line + 1).to_string());
        for centre in [(x, MARGIN / 2.0), (MARGIN / 2.0, y)] {
            figure.label(centre, &number, Style::plain(9.5).in_colour(SOFT), MARGIN);
        }
    }
    Card { figure, ..card }
}
