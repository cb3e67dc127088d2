//! Magic squares, with the sums of their lines or the path through their numbers.

use std::collections::BTreeMap;

use quadrat_core::{Budget, Cell, Error, Goal, Grade, Grid, Status, pick, say, with_decimal_mark};
use quadrat_magic::{
    Construction, Explanation, Expression, Hint, Line, Numbers, Partial, Rules, Square, Step,
    complete, rules_in_words,
};

use super::book::worked_example;
use super::figure::{circle, polyline};
use super::font::Style;
use super::palette::{BLUE, DECIDED, EVIDENCE, INK, PAPER, RED, SOFT};
use super::squares::{Frame, card};
use super::{BookEntry, Card, Overlay, RenderOptions, Sheet, require_drawable};
use crate::magic::describe_unknowns;

/// A puzzle's cells as they are printed.
pub(super) fn clue_texts(
    partial: &Partial,
    expressions: &BTreeMap<Cell, Expression>,
) -> Grid<String> {
    let text = |cell| match (&partial.clues()[cell], expressions.get(&cell)) {
        (Some(clue), _) => with_decimal_mark(clue),
        (None, given) => given.map(with_decimal_mark).unwrap_or_default(),
    };
    Grid::from_fn(partial.order(), partial.order(), text)
}

pub(super) fn clues(partial: &Partial, expressions: &BTreeMap<Cell, Expression>) -> Card {
    card(clue_texts(partial, expressions), &[], |_| true)
}

fn drawn(square: &Square, is_bold: impl Fn(Cell) -> bool, options: &RenderOptions) -> Card {
    let (order, texts) = (square.order(), square.numbers().map(|number| with_decimal_mark(number)));
    let mut frame = Frame::for_texts(&texts);
    frame.origin.1 += if options.shows(Overlay::Sums) { 0.6 * frame.cell.1 } else { 0.0 };
    let mut figure = frame.figure(&texts);
    if options.shows(Overlay::Path) {
        let mut cells: Vec<_> = texts.cells().collect();
        cells.sort_by_key(|&cell| &square.numbers()[cell]);
        figure.stroke(
            polyline(cells.iter().map(|&cell| frame.centre_of(cell))),
            BLUE.mixed(PAPER, 0.55),
            1.4,
        );
        for (end, width) in [(cells[0], 1.0), (cells[cells.len() - 1], 2.4)] {
            figure.stroke(circle(frame.centre_of(end), 0.42 * frame.cell.1), BLUE, width);
        }
    }
    if options.shows(Overlay::Sums) {
        let (check, far) = (quadrat_magic::check(square), order as f32);
        (figure.width, figure.height) =
            (figure.width + frame.cell.0, figure.height + 0.65 * frame.cell.1);
        for line in Line::all(order) {
            let (row, column, arrow) = match line {
                Line::Row(row) => (row as f32, far - 0.05, ""),
                Line::Column(column) => (far - 0.15, column as f32, ""),
                Line::Diagonal => (far - 0.15, far - 0.05, "↘"),
                Line::AntiDiagonal => (-0.8, far - 0.05, "↗"),
            };
            let is_wrong = check.problems.iter().any(|problem| problem.line == line);
            let style = Style {
                size: 0.3 * frame.cell.1,
                is_bold: is_wrong,
                colour: if is_wrong { RED } else { SOFT },
            };
            let mark = if is_wrong { "✗" } else { "" };
            figure.label(
                frame.centre(row, column),
                &format!("{arrow}{}{mark}", with_decimal_mark(square.line_sum(line))),
                style,
                0.9 * frame.cell.0,
            );
        }
    }
    frame.finish(figure, texts, |cell| (is_bold(cell), INK))
}

/// Squares, with some cells in bold.
pub(super) fn squares(
    squares: &[Square],
    is_bold: impl Fn(Cell) -> bool + Copy,
    options: &RenderOptions,
) -> Result<Sheet, Error> {
    require_drawable(squares.first().map_or(0, Square::order), squares.len())?;
    Ok(Sheet::of_cards(squares.iter().map(|square| drawn(square, is_bold, options)).collect()))
}

/// The four turns of a square in one `direction`, and those of its mirror image.
pub(super) fn position_names(direction: char) -> Vec<String> {
    let name = |index: usize| match (index / 4, index % 4 * 90) {
        (0, 0) => say!("The square", "O quadrado"),
        (0, degrees) => say!("Turned {degrees}° {direction}", "Giro de {degrees}° {direction}"),
        (_, 0) => say!("Mirror ↔", "Espelho ↔"),
        (_, degrees) => say!("Mirror, {degrees}° {direction}", "Espelho, {degrees}° {direction}"),
    };
    (0..8).map(name).collect()
}

/// A square in its eight positions.
pub(super) fn positions(eight: &[Square], options: &RenderOptions) -> Result<Sheet, Error> {
    let mut sheet = squares(eight, |_| false, options)?;
    sheet.cards.iter_mut().zip(position_names('↻')).for_each(|(card, name)| card.caption = name);
    Ok(sheet)
}

/// A square that was made.
pub(super) fn construction(square: &Construction, options: &RenderOptions) -> Result<Sheet, Error> {
    require_drawable(square.order(), 1)?;
    squares(&[square.to_square()], |_| false, options)
}

/// Completions with their clues in bold, or the clues alone if there is none.
pub(super) fn completions(
    partial: &Partial,
    expressions: &BTreeMap<Cell, Expression>,
    solutions: &[Square],
    options: &RenderOptions,
) -> Result<Sheet, Error> {
    match solutions {
        [] => Ok(Sheet::of_cards(vec![clues(partial, expressions)])),
        _ => squares(solutions, |cell| partial.clues()[cell].is_some(), options),
    }
}

/// What is added to the rule of a square with letters.
pub(super) fn about_letters(expressions: &BTreeMap<Cell, Expression>) -> &'static str {
    let task = pick(
        " A letter stands for the same number wherever it is: find its value.",
        " Cada letra vale o mesmo número onde quer que apareça: descubra o seu valor.",
    );
    if expressions.is_empty() { "" } else { task }
}

/// A puzzle of a book.
pub(super) fn puzzle(
    (partial, solution): (&Partial, &Square),
    rules: &Rules,
    grade: Grade,
    options: &RenderOptions,
) -> Sheet {
    let numbers = rules.numbers.as_ref().unwrap_or(&Numbers::ANY);
    let own_rule = rules_in_words(numbers, rules.sum.as_ref()) + about_letters(&rules.expressions);
    let values =
        describe_unknowns(Status::Unique, &rules.expressions, &rules.unknowns_in(solution));
    let answer = Card {
        text: values.join(" "),
        ..drawn(solution, |cell| partial.clues()[cell].is_some(), options)
    };
    Sheet {
        heading: pick("Magic squares", "Quadrados mágicos").to_owned(),
        puzzle: Some(BookEntry { own_rule, ..BookEntry::new(grade, answer, example) }),
        ..Sheet::of_cards(vec![clues(partial, &rules.expressions)])
    }
}

/// Its numbers are not evenly spaced, so that it gives away no puzzle of the numbers 1 to 9.
fn example(_: &RenderOptions) -> Option<Vec<Card>> {
    let partial: Partial = "13 3 14; . 10 .; . . .".parse().ok()?;
    let completion =
        complete(&partial, &Rules::default(), Goal::FirstSolution, &Budget::unlimited());
    let answer = completion.ok()?.verdict.solutions.pop()?;
    let text = pick(
        "With other numbers: the top row has the sum 30, so the middle column lacks 30 − 3 − 10 = 17, and so on.",
        "Com outros números: a primeira linha soma 30, logo na coluna do meio falta 30 − 3 − 10 = 17, e assim por diante.",
    );
    let with_sums = RenderOptions { overlays: vec![Overlay::Sums], ..RenderOptions::default() };
    let answer = drawn(&answer, |cell| partial.clues()[cell].is_some(), &with_sums);
    Some(worked_example(clues(&partial, &BTreeMap::new()), answer, text))
}

/// A small picture for each step, with what it looks at shaded, and what it places in bold. The
/// steps before the first number are paragraphs.
pub(super) fn explanation(
    partial: &Partial,
    explanation: &Explanation,
    options: &RenderOptions,
) -> Sheet {
    let mut sheet = Sheet {
        is_sequence: true,
        ..Sheet::default()
            .headed(pick("A magic square, step by step", "Um quadrado mágico, passo a passo"))
    };
    sheet.paragraphs.push(
        rules_in_words(&explanation.numbers, explanation.given_sum.as_ref())
            + about_letters(&explanation.expressions),
    );
    let mut known = clue_texts(partial, &explanation.expressions);
    if known.values().iter().any(|text| !text.is_empty()) {
        sheet
            .cards
            .push(card(known.clone(), &[], |_| true).captioned(pick("The puzzle", "O problema")));
    }
    for (number, step) in (1..).zip(&explanation.steps) {
        if sheet.cards.is_empty()
            && step.evidence.is_empty()
            && step.placed.is_empty()
            && known.values().iter().all(String::is_empty)
        {
            sheet.paragraphs.push(format!("{number}. {}", step.text));
            continue;
        }
        sheet.cards.push(step_card(&mut known, step).captioned(number.to_string()));
    }
    sheet.cards.extend(positions(&explanation.squares, options).unwrap_or_default().cards);
    let answer = explanation.square.iter().filter(|_| explanation.squares.is_empty());
    sheet.cards.extend(answer.map(|square| {
        Card {
            text: describe_unknowns(
                explanation.status,
                &explanation.expressions,
                &explanation.unknowns,
            )
            .join(" "),
            ..drawn(square, |cell| partial.clues()[cell].is_some(), options)
                .captioned(pick("The answer", "A resposta"))
        }
    }));
    if sheet.cards.is_empty() {
        sheet.cards.push(card(known, &[], |_| true));
    }
    sheet
}

fn with_cases(step: &Step) -> String {
    let cases = step.cases.iter().map(|case| {
        format!(
            "\n{} {}",
            case.text,
            case.steps.iter().map(with_cases).collect::<Vec<_>>().join(" ")
        )
    });
    step.text.clone() + &cases.collect::<String>()
}

/// The square after `step`, whose numbers are added to `known`.
pub(super) fn step_card(known: &mut Grid<String>, step: &Step) -> Card {
    step.placed.iter().for_each(|placed| known[placed.cell] = with_decimal_mark(&placed.value));
    let evidence = step.evidence.iter().map(|&cell| (cell, EVIDENCE));
    let placed = step.placed.iter().map(|placed| (placed.cell, DECIDED));
    let shades: Vec<_> = evidence.chain(placed).collect();
    let picture = card(known.clone(), &shades, |cell| shades.contains(&(cell, DECIDED)));
    Card { text: with_cases(step), ..picture }
}

/// The square with the next number, or with its wrong entry shaded.
pub(super) fn hint(mut texts: Grid<String>, hint: &Hint) -> Sheet {
    let plain = |shades: &[_]| card(texts.clone(), shades, |_| false);
    Sheet::of_cards(vec![match hint {
        Hint::Step(step) => step_card(&mut texts, step),
        Hint::Wrong(wrong) => Card { text: wrong.text.clone(), ..plain(&[(wrong.cell, EVIDENCE)]) },
        _ => plain(&[]),
    }])
}
