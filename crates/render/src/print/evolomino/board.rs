//! A board as a Nikoli book has it: thin lines, grey cells, bold given squares and unbroken arrows.

use quadrat_core::{Cell, Grid};
use quadrat_evolomino::{Arrow, Clue, Mark, Puzzle, Solution};

use crate::print::figure::{Figure, circle, polyline, square};
use crate::print::palette::{BLUE, Colour, DECIDED, EVIDENCE, INK, PAPER, RULE, SOFT, hue};
use crate::print::squares::Frame;
use crate::print::{Card, Overlay, RenderOptions};

pub(super) const SIDE: f32 = 26.0;
pub(super) const FRAME: Frame = Frame { origin: (1.0, 1.0), cell: (SIDE, SIDE) };
pub(super) const SHADED: Colour = Colour([0x8c; 3]);
pub(super) const DRAWN: Colour = Colour([0xdc; 3]);
/// A cell that has a square in every solution. Black can still be read on it.
pub(super) const HOT: Colour = Colour([0x3d, 0xa5, 0xe3]);

/// `ringed` cells are shaded and have a ring, which shows in black and white too.
pub(super) fn board(
    puzzle: &Puzzle,
    marks: Option<&Grid<Mark>>,
    evidence: &[Cell],
    ringed: &[Cell],
    options: &RenderOptions,
) -> Card {
    let (clues, frame) = (puzzle.clues(), FRAME);
    let mark = |cell: Cell| marks.map_or(Mark::Undecided, |marks| marks[cell]);
    let has_square = Grid::from_fn(clues.width(), clues.height(), |cell| {
        clues[cell] == Clue::Square || mark(cell) == Mark::Square
    });
    let colours =
        options.shows(Overlay::Colours).then(|| arrow_of_each_square(puzzle, &has_square));
    let mut figure = frame.figure(clues);
    for cell in clues.cells() {
        let shade = [
            (clues[cell] == Clue::Shaded, SHADED),
            (ringed.contains(&cell), DECIDED),
            (evidence.contains(&cell), EVIDENCE),
        ];
        shade
            .into_iter()
            .find(|&(applies, _)| applies)
            .into_iter()
            .for_each(|(_, colour)| frame.shade(&mut figure, cell, colour));
    }
    figure.grid(frame.origin, (clues.width(), clues.height()), frame.cell, RULE, INK);
    for (cell, centre) in clues.cells().map(|cell| (cell, frame.centre_of(cell))) {
        let is_given = clues[cell] == Clue::Square;
        if has_square[cell] {
            let colour = colours.as_ref().and_then(|arrows| arrows[cell]).map(colour_of_arrow);
            figure.fill(
                square(centre, 0.68 * SIDE),
                colour.unwrap_or(if is_given && marks.is_none() { PAPER } else { DRAWN }),
            );
            figure.stroke(square(centre, 0.68 * SIDE), INK, if is_given { 2.4 } else { 0.8 });
        } else if mark(cell) == Mark::Empty && clues[cell] == Clue::Blank {
            let x = centre.0 + 0.27 * SIDE;
            let y = centre.1 + 0.27 * SIDE;
            let reach = 0.09 * SIDE;
            [-reach, reach].into_iter().for_each(|tilt| {
                figure.stroke(polyline([(x - reach, y - tilt), (x + reach, y + tilt)]), SOFT, 0.9)
            });
        }
        if ringed.contains(&cell) {
            figure.stroke(circle(centre, 0.52 * SIDE), BLUE, 1.3);
        }
    }
    draw_arrows(&mut figure, puzzle, frame, |_| true);
    Card { figure, ..Card::default() }
}

/// The arrows run through the centres of their cells, as far as those are shown.
pub(super) fn draw_arrows(
    figure: &mut Figure,
    puzzle: &Puzzle,
    frame: Frame,
    is_shown: impl Fn(Cell) -> bool,
) {
    for cells in puzzle.arrows().iter().map(Arrow::cells) {
        let mut start = 0;
        for run in cells.chunk_by(|&a, &b| is_shown(a) == is_shown(b)) {
            let end = start + run.len();
            let edge = |inside: Cell, outside: Option<&Cell>| {
                let ((x, y), (far_x, far_y)) =
                    (frame.centre_of(inside), frame.centre_of(*outside?));
                Some((x.midpoint(far_x), y.midpoint(far_y)))
            };
            let points = edge(run[0], cells[..start].last()).into_iter();
            let points = points.chain(run.iter().map(|&cell| frame.centre_of(cell)));
            let points = points.chain(edge(cells[end - 1], cells.get(end)));
            figure.stroke(polyline(points).filter(|_| is_shown(run[0])), INK, 1.3);
            start = end;
        }
        let &[.., before, head] = cells else { continue };
        let ((from_x, from_y), (x, y)) = (frame.centre_of(before), frame.centre_of(head));
        let at = |ahead: f32, aside: f32| {
            (
                x + ahead * (x - from_x) - aside * (y - from_y),
                y + ahead * (y - from_y) + aside * (x - from_x),
            )
        };
        let tip = polyline([at(0.24, 0.0), at(-0.12, 0.15), at(-0.04, 0.0), at(-0.12, -0.15)]);
        figure.fill(tip.filter(|_| is_shown(head)), INK);
    }
}

pub(super) fn colour_of_arrow(arrow: usize) -> Colour {
    hue(arrow % 7).mixed(PAPER, 0.25)
}

/// For each square of a block with an anchor, the number of that arrow.
pub(super) fn arrow_of_each_square(
    puzzle: &Puzzle,
    has_square: &Grid<bool>,
) -> Grid<Option<usize>> {
    let mut arrows = has_square.map(|_| None);
    for (number, arrow) in puzzle.arrows().iter().enumerate() {
        let mut waiting = arrow.cells().to_vec();
        while let Some(cell) = waiting.pop() {
            if has_square[cell] && arrows[cell].is_none() {
                arrows[cell] = Some(number);
                waiting.extend(has_square.neighbours(cell));
            }
        }
    }
    arrows
}

pub(super) fn solved(
    puzzle: &Puzzle,
    solution: &Solution,
    ringed: &[Cell],
    options: &RenderOptions,
) -> Card {
    let squares =
        solution.squares().map(|&is_square| if is_square { Mark::Square } else { Mark::Undecided });
    board(puzzle, Some(&squares), &[], ringed, options)
}
