//! Pictures of steps: one for each, with a small one for each of its cases, and a key.

use quadrat_core::{Cell, Grid, pick, say};
use quadrat_evolomino::{Advice, Case, Document, Explanation, Hint, Puzzle, Step};

use super::board::board;
use super::book::rules;
use super::detail::{Sign, detail, key, ring, signs};
use crate::evolomino::window::Window;
use crate::evolomino::{cases_to_tell, without_wrong_marks};
use crate::print::{Card, RenderOptions, Sheet};

pub(in crate::print) fn explanation(
    puzzle: &Puzzle,
    explanation: &Explanation,
    options: &RenderOptions,
) -> Sheet {
    let heading = pick("Evolomino, step by step", "Evolomino, passo a passo");
    let steps: Vec<_> = explanation.steps.iter().collect();
    let mut sheet = sheet(&puzzle.clone().into(), &steps, &[], options).headed(heading);
    if !steps.is_empty() {
        let grade = explanation.grade.map(|grade| format!("  ·  {}", grade.label()));
        let caption = pick("The puzzle", "O problema").to_owned() + &grade.unwrap_or_default();
        sheet.cards.insert(0, board(puzzle, None, &[], &[], options).captioned(caption));
        sheet.paragraphs = rules().into();
        sheet.paragraphs.push(say!(
            "A block's room is the cells that it can still reach. Where that matters, it is pale yellow.",
            "O espaço de um bloco são as casas que ele ainda alcança. Onde isso importa, está em amarelo claro."
        ));
    }
    sheet
}

pub(in crate::print) fn advice(
    start: &Document,
    advice: &Advice,
    options: &RenderOptions,
) -> Sheet {
    match &advice.hint {
        Hint::Step(step) => {
            let steps: Vec<_> = advice.first.iter().chain([step]).collect();
            sheet(start, &steps, &advice.plainly_empty, options)
        }
        Hint::Wrong(wrong) if !advice.because.is_empty() => {
            let right = without_wrong_marks(start, advice);
            let mut sheet =
                sheet(&right, &Vec::from_iter(&advice.because), &advice.plainly_empty, options);
            sheet.cards.insert(0, pointing_at(start, wrong.cell, &wrong.text));
            sheet
        }
        Hint::Wrong(wrong) => Sheet::of_cards(vec![pointing_at(start, wrong.cell, &wrong.text)]),
        _ => Sheet::of_cards(vec![board(start.puzzle(), start.marks(), &[], &[], options)]),
    }
}

fn sheet(
    start: &Document,
    steps: &[&Step],
    plainly_empty: &[Cell],
    options: &RenderOptions,
) -> Sheet {
    let puzzle = start.puzzle();
    if steps.is_empty() {
        return Sheet::of_cards(vec![board(puzzle, start.marks(), &[], &[], options)]);
    }
    let mut known = signs(puzzle, start.marks());
    let key = Card { figure: key(), ..Card::default() };
    let mut all = vec![key.captioned(pick("Key", "Legenda"))];
    for (number, step) in (1..).zip(steps) {
        let is_beside_square = |&&cell: &&Cell| {
            known.neighbours(cell).any(|beside| matches!(known[beside], Sign::Given | Sign::Square))
        };
        let plain: Vec<_> = plainly_empty.iter().filter(is_beside_square).copied().collect();
        known = with(&known, (&[], &plain), [Sign::Square, Sign::Empty]);
        all.extend(cards(puzzle, &known, step, &number.to_string()));
        // The supposed value is the opposite of what the step decides.
        let mut supposed = with(&known, (&step.empty, &step.squares), TRIED);
        for (part, consequence) in (1..).zip(&step.consequences) {
            all.extend(cards(puzzle, &supposed, consequence, &format!("{number}.{part}")));
            supposed = with(&supposed, (&consequence.squares, &consequence.empty), TRIED);
        }
        known = with(&known, (&step.squares, &step.empty), [Sign::Square, Sign::Empty]);
    }
    Sheet { is_sequence: all.len() > 2, ..Sheet::of_cards(all) }
}

const TRIED: [Sign; 2] = [Sign::TriedSquare, Sign::TriedEmpty];

/// `known`, with signs for those of the squares and the empty cells that have none.
fn with(known: &Grid<Sign>, (squares, empty): (&[Cell], &[Cell]), signs: [Sign; 2]) -> Grid<Sign> {
    let mut more = known.clone();
    for (cells, sign) in [squares, empty].into_iter().zip(signs) {
        cells.iter().filter(|&&cell| known[cell] == Sign::None).for_each(|&cell| more[cell] = sign);
    }
    more
}

/// The picture of a step, and then one for each of its cases. One case alone is shown in the step's.
fn cards(puzzle: &Puzzle, known: &Grid<Sign>, step: &Step, name: &str) -> Vec<Card> {
    let found = with(known, (&step.squares, &step.empty), [Sign::NewSquare, Sign::NewEmpty]);
    let matched = |case: &Case| case.matched.map_or(Vec::new(), Vec::from);
    let mut text = step.text.clone();
    let mut dots = Vec::new();
    let mut cases = cases_to_tell(step);
    if let [only] = cases
        && only.fits
    {
        (text, dots, cases) = (format!("{text}\n{}", only.text), matched(only), &[]);
    }
    let figure = detail(puzzle, &found, (&step.evidence, &dots), &Window::of_step(puzzle, step));
    let window = Window::of_cases(puzzle, cases);
    let case = |(letter, case): (char, &Case)| {
        let tried = with(known, (&case.squares, &case.empty), TRIED);
        let verdict = match case.fits {
            true => pick("possible", "possível"),
            false => pick("fails", "falha"),
        };
        let evidence = [&case.squares[..], &case.evidence].concat();
        let figure = detail(puzzle, &tried, (&evidence, &matched(case)), &window);
        Card { figure, text: case.text.clone(), ..Card::default() }
            .captioned(format!("{name}{letter}: {verdict}"))
    };
    let of_step = Card { figure, text, ..Card::default() }.captioned(name);
    [of_step].into_iter().chain(('a'..).zip(cases).map(case)).collect()
}

/// The marks on the whole board, with one cell to look at.
pub(in crate::print) fn pointing_at(start: &Document, cell: Cell, text: &str) -> Card {
    let puzzle = start.puzzle();
    let whole = Window { rows: 0..puzzle.height(), columns: 0..puzzle.width() };
    let mut figure = detail(puzzle, &signs(puzzle, start.marks()), (&[cell], &[]), &whole);
    ring(&mut figure, cell);
    Card { figure, text: text.to_owned(), ..Card::default() }
}
