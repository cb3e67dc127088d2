//! A part of a board with numbered rows and columns, in which what is new stands out, and its key.

use quadrat_core::{Cell, Grid, pick};
use quadrat_evolomino::{Clue, Mark, Puzzle};

use super::board::{HOT, SHADED, SIDE, draw_arrows};
use crate::evolomino::window::Window;
use crate::print::figure::{Figure, Point, circle, polyline, square};
use crate::print::font::Style;
use crate::print::palette::{BLUE, Colour, EVIDENCE, INK, RED, RULE, SOFT, hue};
use crate::print::squares::Frame;

/// The room for the numbers of the rows and columns.
const MARGIN: f32 = 0.7 * SIDE;
const KNOWN: Colour = Colour([0xc4; 3]);

/// How a cell is drawn. A square fills most of its cell, and an empty cell has only a cross.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Sign {
    None,
    Given,
    Square,
    Empty,
    NewSquare,
    NewEmpty,
    /// In a case, or under a supposition.
    TriedSquare,
    TriedEmpty,
}

pub(super) fn signs(puzzle: &Puzzle, marks: Option<&Grid<Mark>>) -> Grid<Sign> {
    let sign = |cell| match (puzzle.clues()[cell], marks.map(|marks| marks[cell])) {
        (Clue::Square, _) => Sign::Given,
        (Clue::Blank, Some(Mark::Square)) => Sign::Square,
        (Clue::Blank, Some(Mark::Empty)) => Sign::Empty,
        _ => Sign::None,
    };
    Grid::from_fn(puzzle.width(), puzzle.height(), sign)
}

impl Sign {
    fn draw(self, figure: &mut Figure, (x, y): Point, is_on_arrow: bool, is_evidence: bool) {
        let known = if is_evidence { EVIDENCE.mixed(hue(3), 0.7) } else { KNOWN };
        let mut block = |colour: Colour, width: f32| {
            figure.fill(square((x, y), 0.74 * SIDE), colour);
            figure.stroke(square((x, y), 0.74 * SIDE), INK, width);
        };
        let (colour, reach, width) = match self {
            Self::None => return,
            Self::Given => return block(known, 2.4),
            Self::Square => return block(known, 0.8),
            Self::NewSquare => return block(HOT, 1.4),
            Self::TriedSquare => return block(hue(1), 0.8),
            Self::Empty => (SOFT, 0.09, 0.9),
            Self::NewEmpty => (BLUE, 0.2, 2.6),
            Self::TriedEmpty => (hue(1).mixed(INK, 0.2), 0.14, 1.6),
        };
        // A small cross would be lost under an arrow.
        let aside = if is_on_arrow && self != Self::NewEmpty { 0.25 * SIDE } else { 0.0 };
        let x = x + aside;
        let y = y + aside;
        let reach = reach * SIDE;
        for tilt in [-reach, reach] {
            figure.stroke(polyline([(x - reach, y - tilt), (x + reach, y + tilt)]), colour, width);
        }
    }
}

pub(super) fn detail(
    puzzle: &Puzzle,
    signs: &Grid<Sign>,
    (evidence, matched): (&[Cell], &[Cell]),
    window: &Window,
) -> Figure {
    let Window { rows, columns } = window;
    let origin = (MARGIN - SIDE * columns.start as f32, MARGIN - SIDE * rows.start as f32);
    let frame = Frame { origin, cell: (SIDE, SIDE) };
    let length = |cells: usize| MARGIN + SIDE * cells as f32 + 1.0;
    let mut figure = Figure::new(length(columns.len()), length(rows.len()));
    let is_shown = |cell: Cell| rows.contains(&cell.row) && columns.contains(&cell.column);
    let cells =
        || rows.clone().flat_map(|row| columns.clone().map(move |column| Cell::new(row, column)));
    for &cell in evidence.iter().filter(|&&cell| is_shown(cell)) {
        frame.shade(&mut figure, cell, EVIDENCE);
    }
    for cell in cells().filter(|&cell| puzzle.clues()[cell] == Clue::Shaded) {
        frame.shade(&mut figure, cell, dark());
    }
    figure.grid((MARGIN, MARGIN), (columns.len(), rows.len()), frame.cell, RULE, RULE);
    // Only the board's own edge is bold, so that a cut is not taken for a wall.
    let (far_x, far_y) = (figure.width - 1.0, figure.height - 1.0);
    let edges = [
        (rows.start == 0, [(MARGIN, MARGIN), (far_x, MARGIN)]),
        (columns.start == 0, [(MARGIN, MARGIN), (MARGIN, far_y)]),
        (rows.end == puzzle.height(), [(MARGIN, far_y), (far_x, far_y)]),
        (columns.end == puzzle.width(), [(far_x, MARGIN), (far_x, far_y)]),
    ];
    for (_, edge) in edges.into_iter().filter(|edge| edge.0) {
        figure.stroke(polyline(edge), INK, 2.0);
    }
    let on_arrows = puzzle.arrows().iter().flat_map(|arrow| arrow.cells());
    let on_arrows: Vec<_> = on_arrows.filter(|&&cell| is_shown(cell)).collect();
    for cell in cells() {
        signs[cell].draw(
            &mut figure,
            frame.centre_of(cell),
            on_arrows.contains(&&cell),
            evidence.contains(&cell),
        );
    }
    draw_arrows(&mut figure, puzzle, frame, is_shown);
    for &cell in matched.iter().filter(|&&cell| is_shown(cell)) {
        dot(&mut figure, frame.centre_of(cell));
    }
    let style = Style::plain(0.45 * SIDE).in_colour(SOFT);
    for row in rows.clone() {
        let at = (0.42 * MARGIN, frame.centre(row as f32, 0.0).1);
        figure.label(at, &(row + 1).to_string(), style, 0.85 * MARGIN);
    }
    for column in columns.clone() {
        let at = (frame.centre(0.0, column as f32).0, 0.45 * MARGIN);
        figure.label(at, &(column + 1).to_string(), style, SIDE);
    }
    figure
}

fn dark() -> Colour {
    SHADED.mixed(INK, 0.3)
}

/// Rings a cell in a picture of the whole board.
pub(super) fn ring(figure: &mut Figure, cell: Cell) {
    let frame = Frame { origin: (MARGIN, MARGIN), cell: (SIDE, SIDE) };
    figure.stroke(circle(frame.centre_of(cell), 0.56 * SIDE), RED, 2.2);
}

/// Marks a square and its copy, in a corner that no arrow crosses.
fn dot(figure: &mut Figure, (x, y): Point) {
    figure.fill(circle((x - 0.19 * SIDE, y - 0.19 * SIDE), 0.16 * SIDE), INK);
}

pub(super) fn key() -> Figure {
    let evidence = pick("yellow: what to look at", "amarelo: o que observar");
    let lines = [
        (Sign::NewSquare, pick("a square that the step finds", "quadrado que o passo encontra")),
        (Sign::NewEmpty, pick("a cell that it finds empty", "casa que ele mostra ser vazia")),
        (Sign::Square, evidence),
        (Sign::None, pick("a shaded cell", "casa sombreada")),
        (Sign::Given, pick("a given square", "quadrado dado")),
        (Sign::Square, pick("a square known already", "quadrado já conhecido")),
        (Sign::Empty, pick("a cell known to be empty", "casa já sabida vazia")),
        (Sign::TriedSquare, pick("a square that is only tried", "quadrado apenas suposto")),
        (Sign::TriedEmpty, pick("a cell that would be empty", "casa que ficaria vazia")),
        (Sign::Square, pick("a square and its copy", "um quadrado e sua cópia")),
    ];
    let (frame, style) = (Frame { origin: (1.0, 1.0), cell: (SIDE, SIDE) }, Style::plain(12.0));
    let mut figure = Figure::new(9.0 * SIDE, (lines.len() + 1) as f32 * SIDE + 2.0);
    for (row, (sign, meaning)) in lines.into_iter().enumerate() {
        let (cell, (x, y)) = (Cell::new(row, 0), frame.centre(row as f32, 0.0));
        let is_evidence = meaning == evidence;
        if is_evidence || sign == Sign::None {
            frame.shade(&mut figure, cell, if is_evidence { EVIDENCE } else { dark() });
        }
        figure.stroke(square((x, y), SIDE), RULE, 0.6);
        sign.draw(&mut figure, (x, y), false, is_evidence);
        figure.text((x + 0.8 * SIDE, y + 4.0), meaning, style);
    }
    dot(&mut figure, frame.centre(lines.len() as f32 - 1.0, 0.0));
    let names = pick("r2c3 is row 2, column 3", "l2c3 é a linha 2, coluna 3");
    figure.text((1.0, figure.height - 8.0), names, style);
    figure
}
