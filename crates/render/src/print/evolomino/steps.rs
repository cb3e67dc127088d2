//! Pictures of steps: one for each, with a small one for each of its cases, and a key.

use quadrat_core::{Cell, Grid, Language};
use quadrat_evolomino::{Advice, Case, Document, Explanation, Hint, Puzzle, Step};

use super::board::{SIDE, board};
use super::detail::{Sign, detail, key, signs};
use crate::evolomino::window::Window;
use crate::evolomino::{cases_to_tell, without_wrong_marks};
use crate::print::figure::Figure;
use crate::print::font::Style;
use crate::print::palette::{BLUE, RED};
use crate::print::{Card, RenderOptions, Sheet};

/// The size of a case beside that of its step, at most.
const CASE_SCALE: f32 = 0.7;
/// The cases have this much room in a row, even under a small board.
const MIN_ROW_WIDTH: f32 = 10.0 * SIDE;
const GAP: f32 = 8.0;

pub(in crate::print) fn explanation(
    puzzle: &Puzzle,
    explanation: &Explanation,
    options: &RenderOptions,
) -> Sheet {
    let heading = options.language.pick("Evolomino, step by step", "Evolomino, passo a passo");
    let steps: Vec<_> = explanation.steps.iter().collect();
    sheet(&puzzle.clone().into(), &steps, &[], options).headed(heading)
}

pub(in crate::print) fn advice(
    start: &Document,
    advice: &Advice,
    options: &RenderOptions,
) -> Sheet {
    let plain = |ringed: &[Cell]| board(start.puzzle(), start.marks(), &[], ringed, options);
    match &advice.hint {
        Hint::Step(step) => {
            let steps: Vec<_> = advice.first.iter().chain([step]).collect();
            sheet(start, &steps, &advice.plainly_empty, options)
        }
        Hint::Wrong(wrong) if !advice.because.is_empty() => {
            let right = without_wrong_marks(start, advice);
            let mut sheet =
                sheet(&right, &Vec::from_iter(&advice.because), &advice.plainly_empty, options);
            sheet.cards.insert(0, Card { text: wrong.text.clone(), ..plain(&[wrong.cell]) });
            sheet
        }
        Hint::Wrong(wrong) => Sheet::of_cards(vec![plain(&[wrong.cell])]),
        _ => Sheet::of_cards(vec![plain(&[])]),
    }
}

fn sheet(
    start: &Document,
    steps: &[&Step],
    plainly_empty: &[Cell],
    options: &RenderOptions,
) -> Sheet {
    let (puzzle, language) = (start.puzzle(), options.language);
    if steps.is_empty() {
        return Sheet::of_cards(vec![board(puzzle, start.marks(), &[], &[], options)]);
    }
    let mut known = signs(puzzle, start.marks());
    let key = Card { figure: key(language), ..Card::default() };
    let mut cards = vec![key.captioned(language.pick("Key", "Legenda"))];
    for (number, step) in (1..).zip(steps) {
        let is_beside_square = |&&cell: &&Cell| {
            known.neighbours(cell).any(|beside| matches!(known[beside], Sign::Given | Sign::Square))
        };
        let plain: Vec<_> = plainly_empty.iter().filter(is_beside_square).copied().collect();
        known = with(&known, (&[], &plain), [Sign::Square, Sign::Empty]);
        cards.push(card(puzzle, &known, step, language).captioned(number.to_string()));
        // The supposed value is the opposite of what the step decides.
        let mut supposed = with(&known, (&step.empty, &step.squares), TRIED);
        for (part, consequence) in (1..).zip(&step.consequences) {
            cards.push(
                card(puzzle, &supposed, consequence, language)
                    .captioned(format!("{number}.{part}")),
            );
            supposed = with(&supposed, (&consequence.squares, &consequence.empty), TRIED);
        }
        known = with(&known, (&step.squares, &step.empty), [Sign::Square, Sign::Empty]);
    }
    Sheet { is_sequence: steps.len() > 1, ..Sheet::of_cards(cards) }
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

fn card(puzzle: &Puzzle, known: &Grid<Sign>, step: &Step, language: Language) -> Card {
    let found = with(known, (&step.squares, &step.empty), [Sign::NewSquare, Sign::NewEmpty]);
    let mut figure = detail(puzzle, &found, (&step.evidence, &[]), &Window::of_step(puzzle, step));
    let mut text = step.text.clone();
    let cases = cases_to_tell(step);
    for (letter, case) in ('a'..).zip(cases) {
        text += &format!("\n{letter}) {}", case.text);
    }
    add_cases(&mut figure, puzzle, known, cases, language);
    Card { figure, text, ..Card::default() }
}

/// Below the figure, which grows.
fn add_cases(
    figure: &mut Figure,
    puzzle: &Puzzle,
    known: &Grid<Sign>,
    cases: &[Case],
    language: Language,
) {
    let window = Window::of_cases(puzzle, cases);
    let (room, mut x, mut top) = (figure.width.max(MIN_ROW_WIDTH), f32::INFINITY, 0.0);
    for (letter, case) in ('a'..).zip(cases) {
        let picture = detail(
            puzzle,
            &with(known, (&case.squares, &case.empty), TRIED),
            (&[], case.matched.as_ref().map_or(&[], |cells| &cells[..])),
            &window,
        );
        let scale =
            CASE_SCALE.min((room - GAP) / 2.0 / picture.width).max(0.5).min(room / picture.width);
        if x + picture.width * scale > room + 0.5 {
            (x, top) = (0.0, figure.height + GAP);
        }
        let (verdict, colour) = match case.fits {
            true => (language.pick("works", "funciona"), BLUE),
            false => (language.pick("fails", "falha"), RED),
        };
        figure.text(
            (x, top + 11.0),
            &format!("{letter}) {verdict}"),
            Style::bold(11.0).in_colour(colour),
        );
        figure.place(&picture, (x, top + 13.0), scale);
        x += (picture.width * scale).max(3.0 * SIDE) + GAP;
        (figure.width, figure.height) =
            (figure.width.max(x - GAP), top + 13.0 + picture.height * scale);
    }
}
