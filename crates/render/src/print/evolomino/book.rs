//! A puzzle of a book, with its rules and its answer.

use quadrat_core::{Budget, Cell, Goal, Grade};
use quadrat_evolomino::{Puzzle, Solution, solve};

use super::board::{FRAME, board, solved};
use crate::print::book::worked_example;
use crate::print::figure::polyline;
use crate::print::palette::INK;
use crate::print::{BookEntry, Card, RenderOptions, Sheet};

const EXAMPLE: &str = "https://puzz.link/p?evolmino/8/3/002060j0z220000f76";

/// A puzzle of a book.
pub(in crate::print) fn puzzle(
    puzzle: &Puzzle,
    solution: &Solution,
    grade: Grade,
    options: &RenderOptions,
) -> Sheet {
    let rules = options.language.pick(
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
    Sheet {
        heading: "Evolomino".to_owned(),
        paragraphs: rules.map(str::to_owned).into(),
        puzzle: Some(BookEntry {
            has_rules_page: true,
            ..BookEntry::new(grade, outlined(puzzle, solution, options), example)
        }),
        ..Sheet::of_cards(vec![board(puzzle, None, &[], &[], options)])
    }
}

/// The answer, with a bold line round each block.
fn outlined(puzzle: &Puzzle, solution: &Solution, options: &RenderOptions) -> Card {
    let (mut card, squares) = (solved(puzzle, solution, &[], options), solution.squares());
    for cell in squares.cells().filter(|&cell| squares[cell]) {
        for (down, right) in [(-1, 0), (1, 0), (0, -1), (0, 1)] {
            let beside = Cell::new(
                cell.row.wrapping_add_signed(down),
                cell.column.wrapping_add_signed(right),
            );
            let (down, right) = (down as f32 / 2.0, right as f32 / 2.0);
            let (row, column) = (cell.row as f32 + down, cell.column as f32 + right);
            let side = [
                FRAME.centre(row - right, column - down),
                FRAME.centre(row + right, column + down),
            ];
            card.figure.stroke(
                polyline(side).filter(|_| squares.get(beside) != Some(&true)),
                INK,
                2.0,
            );
        }
    }
    card
}

fn example(options: &RenderOptions) -> Option<Vec<Card>> {
    let puzzle: Puzzle = EXAMPLE.parse().ok()?;
    let solution =
        solve(&puzzle, Goal::FirstSolution, &Budget::unlimited()).ok()?.solutions.pop()?;
    let text = options.language.pick(
        "Follow the arrow. Each block repeats the shape before it, and adds one square.",
        "Siga a seta. Cada bloco repete a forma anterior e ganha um quadrado.",
    );
    let (before, after) =
        (board(&puzzle, None, &[], &[], options), outlined(&puzzle, &solution, options));
    Some(worked_example(before, after, text, options))
}
