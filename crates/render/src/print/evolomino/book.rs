//! A puzzle of a book, with its rules and its answer.

use quadrat_core::{Budget, Cell, Goal, Grade, pick};
use quadrat_evolomino::{Clue, Puzzle, Solution, solve};

use super::board::{
    DRAWN, FRAME, SHADED, SIDE, arrow_of_each_square, board, colour_of_arrow, draw_arrows,
};
use crate::print::book::worked_example;
use crate::print::figure::{rectangle, square};
use crate::print::palette::{INK, RULE};
use crate::print::{BookEntry, Card, Overlay, RenderOptions, Sheet};

const EXAMPLE: &str = "https://puzz.link/p?evolmino/6/4/i0026029q2852010ea";

pub(in crate::print) fn rules() -> [String; 4] {
    let rules = pick(
        [
            "Draw squares in some of the white cells. The bold squares are given. Squares that share a side make a block.",
            "1. Each block has exactly one square on an arrow.",
            "2. Each arrow passes through at least two blocks.",
            "3. Along an arrow, each block is the one before it with one more square. It may be moved, but not turned or mirrored.",
        ],
        [
            "Desenhe quadrados em algumas das casas brancas. Os quadrados em negrito são dados. Quadrados com um lado em comum formam um bloco.",
            "1. Cada bloco tem exatamente um quadrado sobre uma seta.",
            "2. Cada seta passa por pelo menos dois blocos.",
            "3. Ao longo de uma seta, cada bloco é o anterior com mais um quadrado. Ele pode ser deslocado, mas não girado nem espelhado.",
        ],
    );
    rules.map(str::to_owned)
}

/// A puzzle of a book.
pub(in crate::print) fn puzzle(
    puzzle: &Puzzle,
    solution: &Solution,
    grade: Grade,
    options: &RenderOptions,
) -> Sheet {
    Sheet {
        heading: "Evolomino".to_owned(),
        paragraphs: rules().into(),
        puzzle: Some(BookEntry {
            has_rules_page: true,
            ..BookEntry::new(grade, outlined(puzzle, solution, options), example)
        }),
        ..Sheet::of_cards(vec![board(puzzle, None, &[], &[], options)])
    }
}

/// The answer, with each block drawn as one outlined shape, and the given squares bold inside.
fn outlined(puzzle: &Puzzle, solution: &Solution, options: &RenderOptions) -> Card {
    let (clues, squares) = (puzzle.clues(), solution.squares());
    let mut figure = FRAME.figure(clues);
    for cell in clues.cells().filter(|&cell| clues[cell] == Clue::Shaded) {
        FRAME.shade(&mut figure, cell, SHADED);
    }
    figure.grid(FRAME.origin, (clues.width(), clues.height()), FRAME.cell, RULE, INK);
    let arrows = options.shows(Overlay::Colours).then(|| arrow_of_each_square(puzzle, squares));
    let is_full = |cell: Cell, (rows, columns): (usize, usize)| {
        let part = (0..rows * columns)
            .map(|at| Cell::new(cell.row + at / columns, cell.column + at % columns));
        part.map(|cell| squares.get(cell)).all(|square| square == Some(&true))
    };
    // A shape is its squares, dominoes and boxes. They are drawn in ink, and again a little smaller.
    for (inset, is_outline) in [(0.08 * SIDE, true), (0.08 * SIDE + 1.6, false)] {
        for (cell, span) in squares
            .cells()
            .flat_map(|cell| [(1, 1), (1, 2), (2, 1), (2, 2)].map(|span| (cell, span)))
        {
            let (x, y) = FRAME.centre(cell.row as f32 - 0.5, cell.column as f32 - 0.5);
            let size = (span.1 as f32 * SIDE - 2.0 * inset, span.0 as f32 * SIDE - 2.0 * inset);
            let fill =
                arrows.as_ref().and_then(|arrows| arrows[cell]).map_or(DRAWN, colour_of_arrow);
            let part = is_full(cell, span).then(|| rectangle((x + inset, y + inset), size));
            figure.fill(part.flatten(), if is_outline { INK } else { fill });
        }
    }
    for cell in squares.cells().filter(|&cell| squares[cell]) {
        let (colour, width) = if clues[cell] == Clue::Square { (INK, 1.5) } else { (RULE, 0.7) };
        figure.stroke(square(FRAME.centre_of(cell), 0.42 * SIDE), colour, width);
    }
    draw_arrows(&mut figure, puzzle, FRAME, |_| true);
    Card { figure, ..Card::default() }
}

fn example(options: &RenderOptions) -> Option<Vec<Card>> {
    let puzzle: Puzzle = EXAMPLE.parse().ok()?;
    let solution =
        solve(&puzzle, Goal::FirstSolution, &Budget::unlimited()).ok()?.solutions.pop()?;
    let text = pick(
        "Follow the arrow: the blocks have 2, 3, 4 and 5 squares, and each holds the shape before it.",
        "Siga a seta: os blocos têm 2, 3, 4 e 5 quadrados, e cada um contém a forma anterior.",
    );
    let before = board(&puzzle, None, &[], &[], options);
    let after = outlined(&puzzle, &solution, options);
    Some(worked_example(before, after, text))
}
