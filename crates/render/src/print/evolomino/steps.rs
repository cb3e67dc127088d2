//! Pictures of the steps of an explanation.

use quadrat_evolomino::{Document, Explanation, Mark, Puzzle, Step};

use super::board::board;
use crate::print::{Card, RenderOptions, Sheet};

/// A small picture for each step, from the marks of `start`.
pub(in crate::print) fn steps(start: &Document, steps: &[Step], options: &RenderOptions) -> Sheet {
    let mut marks =
        start.marks().cloned().unwrap_or_else(|| start.puzzle().clues().map(|_| Mark::Undecided));
    let picture = |(number, step): (usize, &Step)| {
        step.squares.iter().for_each(|&cell| marks[cell] = Mark::Square);
        step.empty.iter().for_each(|&cell| marks[cell] = Mark::Empty);
        let picture = board(
            start.puzzle(),
            Some(&marks),
            &step.evidence,
            &[&step.squares[..], &step.empty].concat(),
            options,
        );
        let text = std::iter::once(step)
            .chain(&step.consequences)
            .map(|step| step.text.as_str())
            .collect::<Vec<_>>()
            .join("\n");
        Card { text, ..picture.captioned(number.to_string()) }
    };
    let cards = (1..).zip(steps).map(picture).collect();
    if steps.is_empty() {
        Sheet::of_cards(vec![board(start.puzzle(), start.marks(), &[], &[], options)])
    } else {
        Sheet { is_sequence: steps.len() > 1, ..Sheet::of_cards(cards) }
    }
}

/// The same for a whole explanation.
pub(in crate::print) fn explanation(
    puzzle: &Puzzle,
    explanation: &Explanation,
    options: &RenderOptions,
) -> Sheet {
    steps(&puzzle.clone().into(), &explanation.steps, options)
        .headed(options.language.pick("Evolomino, step by step", "Evolomino, passo a passo"))
}
