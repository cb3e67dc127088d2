//! The reasoning about Latin squares, as a picture for each step and each case.

use quadrat_core::{Cell, Error, pick, say};
use quadrat_latin::{Case, Entry, Explanation, Hint, Partial, Step};

use super::latin::{rule, set_texts};
use super::palette::{Colour, DECIDED, EVIDENCE, RED, SOFT};
use super::squares::{Corner, annotate, card, numbered};
use super::{Card, Sheet, require_drawable};
use crate::latin_reasoning::{Names, names_of};

/// The squares as far as they are filled.
#[derive(Clone)]
struct Progress<'a> {
    puzzle: &'a [Partial],
    names: Names<'a>,
}

pub(super) fn explanation(puzzle: &[Partial], explanation: &Explanation) -> Result<Sheet, Error> {
    require_drawable(puzzle[0].order(), explanation.steps.len())?;
    let mut progress = Progress { puzzle, names: names_of(puzzle) };
    let mut cards = vec![numbered(progress.card(&[])).captioned(pick("The puzzle", "O problema"))];
    for (number, step) in (1..).zip(&explanation.steps) {
        cards.extend(progress.cards(step, &number.to_string()));
    }
    let heading = match puzzle.len() {
        1 => pick("A Latin square, step by step", "Um quadrado latino, passo a passo"),
        _ => pick("Orthogonal squares, step by step", "Quadrados ortogonais, passo a passo"),
    };
    let key = say!(
        "Yellow cells are those that a step looks at, and blue ones those that it fills. Small symbols are what a blank may still have, and ✗ marks those that the step rules out.",
        "As casas amarelas são as que o passo observa, e as azuis, as que ele preenche. Os símbolos pequenos são os que ainda cabem na casa, e ✗ marca os que o passo exclui."
    );
    Ok(Sheet {
        paragraphs: vec![rule(puzzle), key],
        is_sequence: true,
        ..Sheet::of_cards(cards).headed(heading)
    })
}

/// The squares with the next symbol, or with their wrong entry shaded.
pub(super) fn hint(answer: &[Partial], hint: &Hint) -> Sheet {
    let mut progress = Progress { puzzle: answer, names: names_of(answer) };
    Sheet::of_cards(match hint {
        Hint::Step(step) => progress.cards(step, ""),
        Hint::Wrong(wrong) => vec![Card {
            text: wrong.text.clone(),
            ..numbered(progress.card(&[(wrong.cell, EVIDENCE)]))
        }],
        _ => vec![progress.card(&[])],
    })
}

impl<'a> Progress<'a> {
    fn enter(&mut self, entry: &'a Entry) {
        self.names[entry.square.unwrap_or(1) - 1][entry.cell] = Some(entry.value());
    }

    fn card(&self, shades: &[(Cell, Colour)]) -> Card {
        card(set_texts(self.puzzle, &self.names), shades, |cell| shades.contains(&(cell, DECIDED)))
    }

    /// The squares after `step`, and then each of its cases.
    fn cards(&mut self, step: &'a Step, label: &str) -> Vec<Card> {
        let case = |(letter, case)| self.clone().case(case).captioned(format!("{label}{letter}"));
        let cases: Vec<_> = ('a'..).zip(&step.cases).map(case).collect();
        step.placed.iter().for_each(|entry| self.enter(entry));
        let evidence = step.evidence.iter().map(|&cell| (cell, EVIDENCE));
        let placed = step.placed.iter().map(|entry| (entry.cell, DECIDED));
        let mut picture = self.card(&Vec::from_iter(evidence.chain(placed)));
        for blank in step
            .candidates
            .iter()
            .filter(|blank| step.placed.iter().all(|entry| entry.cell != blank.cell))
        {
            let struck = step.struck.iter().filter(|entry| entry.cell == blank.cell);
            let struck: Vec<_> = struck.map(Entry::value).collect();
            annotate(
                &mut picture,
                blank.cell,
                Corner::Top,
                &Vec::from_iter(blank.symbols.names()).join(" "),
                SOFT,
            );
            if !struck.is_empty() {
                annotate(
                    &mut picture,
                    blank.cell,
                    Corner::Bottom,
                    &format!("✗{}", struck.join(" ")),
                    RED,
                );
            }
        }
        let picture = Card { text: step.text.clone(), ..numbered(picture).captioned(label) };
        [vec![picture], cases].concat()
    }

    /// What a supposition leads to, with the cells numbered as its sentences are.
    fn case(mut self, case: &'a Case) -> Card {
        let entries = case.steps.iter().flat_map(|step| &step.placed).chain([&case.supposed]);
        let shades: Vec<_> = entries.clone().map(|entry| (entry.cell, DECIDED)).collect();
        entries.for_each(|entry| self.enter(entry));
        let (mut picture, mut text) = (self.card(&shades), case.text.clone());
        for (number, step) in (1..).zip(&case.steps) {
            text += &format!("\n({number}) {}", step.text);
            if let Some(entry) = step.placed.first() {
                annotate(&mut picture, entry.cell, Corner::TopLeft, &number.to_string(), RED);
            }
        }
        Card { text, ..numbered(picture) }
    }
}
