//! A puzzle of a book, with its rules and its answer.

use quadrat_core::{Budget, Goal};
use quadrat_evolomino::{Generated, Puzzle, solve};

use super::board::{board, solved};
use crate::print::{Card, RenderOptions, Sheet};

const EXAMPLE: &str = "https://puzz.link/p?evolmino/8/3/002060j0z220000f76";

/// A puzzle of a booklet.
pub(in crate::print) fn puzzle(made: &Generated, options: &RenderOptions) -> Sheet {
    let rules = options.language.pick(
        [
            "Draw squares in some of the white cells. The bold squares are given. Squares that share a side make a block.",
            "1. Each block has exactly one square on an arrow.",
            "2. Each arrow passes through at least two blocks.",
            "3. Along an arrow, each block is the one before it with one more square. It may be moved, but not turned or mirrored.",
            "Each puzzle has exactly one answer.",
        ],
        [
            "Desenhe quadrados em algumas das casas brancas. Os quadrados em negrito são dados. Quadrados com um lado em comum formam um bloco.",
            "1. Cada bloco tem exatamente um quadrado sobre uma seta.",
            "2. Cada seta passa por pelo menos dois blocos.",
            "3. Ao longo de uma seta, cada bloco é o anterior com mais um quadrado. Ele pode ser deslocado, mas não girado nem espelhado.",
            "Cada problema tem uma única resposta.",
        ],
    );
    Sheet {
        heading: "Evolomino".to_owned(),
        paragraphs: rules.map(str::to_owned).into(),
        example: example(options).unwrap_or_default(),
        puzzle: Some((made.grade, solved(&made.puzzle, &made.solution, &[], options))),
        ..Sheet::of_cards(vec![board(&made.puzzle, None, &[], &[], options)])
    }
}

fn example(options: &RenderOptions) -> Option<Vec<Card>> {
    let puzzle: Puzzle = EXAMPLE.parse().ok()?;
    let solution =
        solve(&puzzle, Goal::FirstSolution, &Budget::unlimited()).ok()?.solutions.pop()?;
    let [before, after] =
        options.language.pick(["Example", "Its answer"], ["Exemplo", "A sua resposta"]);
    Some(vec![
        board(&puzzle, None, &[], &[], options).captioned(before),
        solved(&puzzle, &solution, &[], options).captioned(after),
    ])
}
