use std::collections::BTreeSet;

use quadrat_core::{Budget, Cell, Grade, Grid, Language, StableRng, Status};

use super::*;
use crate::{Forms, Partial, Symbols, count_completions, random};

fn explained(puzzle: &[Partial]) -> Explanation {
    explain(puzzle, Language::English, &Budget::unlimited()).unwrap()
}

fn completions(partial: &Partial) -> u128 {
    count_completions(partial, Forms::All, None, &Budget::unlimited()).unwrap().count
}

fn with(partial: &Partial, entry: &Entry) -> Partial {
    let mut partial = partial.clone();
    partial.cells[entry.cell] = Some(entry.value().parse::<u16>().unwrap() - 1);
    partial
}

/// A placed symbol keeps every completion, and a struck or supposed one has none.
#[test]
fn steps_agree_with_counts_of_the_completions() {
    let (mut rng, mut seen) = (StableRng::new(3), BTreeSet::new());
    for round in 0..500 {
        let order = 6 + round % 3;
        let source = random(order, round as u64, 0, &Budget::unlimited()).unwrap();
        let cells =
            Grid::from_fn(order, order, |cell| (rng.below(100) < 42).then(|| source.cells[cell]));
        let mut partial = Partial { cells, symbols: Symbols::digits(order) };
        if round % 5 == 0 {
            partial.cells[Cell::new(0, 0)] = Some(rng.below(order) as u16);
        }
        if !crate::clashes(&partial).is_empty() {
            continue;
        }
        let (explanation, count) =
            (explained(std::slice::from_ref(&partial)), completions(&partial));
        assert_eq!(
            explanation.status,
            [Status::None, Status::Unique, Status::Multiple][count.min(2) as usize]
        );
        assert_eq!(explanation.grade, (count == 1).then(|| grade(&partial).unwrap()), "{partial}");
        for step in &explanation.steps {
            for entry in step.struck.iter().chain(step.cases.iter().map(|case| &case.supposed)) {
                assert_eq!(completions(&with(&partial, entry)), 0, "{partial}: {}", step.text);
            }
            for case in &step.cases {
                assert_eq!(case.steps.last().unwrap().technique, Technique::Contradiction);
                assert!(case.steps.iter().all(|step| !step.text.ends_with("as .")));
            }
            partial = step.placed.iter().fold(partial, |partial, entry| with(&partial, entry));
            seen.insert(step.technique.name());
        }
        assert_eq!(completions(&partial), count, "{partial}");
        assert_eq!(
            explanation.square.map(|square| square.to_string()),
            (count == 1).then(|| partial.to_string())
        );
    }
    for technique in [
        "only-symbol",
        "only-place",
        "pair",
        "triple",
        "x-wing",
        "cases",
        "choice",
        "contradiction",
    ] {
        assert!(seen.contains(technique), "{technique}");
    }
}

#[test]
fn a_step_names_what_rules_the_other_symbols_out() {
    let steps = explained(&["1 . .; . 2 .; . . .".parse().unwrap()]).steps;
    assert_eq!(
        steps[0].text,
        "Row 1, column 2 can only have 3, as its row has 1, and its column has 2."
    );
    assert_eq!(steps[0].evidence, [Cell::new(0, 0), Cell::new(1, 1)]);
    assert_eq!(steps[1].text, "Row 1 lacks only 2, which goes in column 3.");
}

#[test]
fn the_third_square_of_the_exercise_follows_from_its_first_row() {
    let set = ["γδβα/βαγδ/αβδγ/δγαβ", "dabc/cbad/adcb/bcda", "1234/..../..../...."];
    let explanation = explained(&set.map(|text| text.parse().unwrap()));
    assert_eq!(explanation.squares[2].to_string(), "1 2 3 4; 2 1 4 3; 3 4 1 2; 4 3 2 1");
    assert!(explanation.steps[0].text.contains("would repeat a pair"));
    assert_eq!(explanation.grade, Some(Grade::Easy));
}

#[test]
fn a_hint_is_a_wrong_entry_a_step_or_a_verdict() {
    let hinted = |puzzle: &str, answer: &str| {
        let [puzzle, answer] = [puzzle, answer].map(|text| [text.parse().unwrap()]);
        hint(&puzzle, &answer, Language::English, &Budget::unlimited()).unwrap()
    };
    let puzzle = "1 . .; . 2 .; . . .";
    for (answer, cell) in
        [("1 . 3; . 2 .; . . .", Cell::new(0, 2)), ("1 3 .; . 2 .; . 3 .", Cell::new(2, 1))]
    {
        assert!(matches!(hinted(puzzle, answer), Hint::Wrong(wrong) if wrong.cell == cell));
    }
    let Hint::Step(step) = hinted(puzzle, "1 3 .; . 2 .; . . .") else { panic!() };
    assert_eq!((step.placed[0].cell, step.placed[0].value()), (Cell::new(0, 2), "2"));
    assert_eq!(hinted(puzzle, "132/321/213"), Hint::Solved);
    assert_eq!(hinted("1../.../...", "1../.../..."), Hint::Multiple);
    assert_eq!(hinted("1../.../...", "132/321/213"), Hint::Solved);
    assert_eq!(hinted("1./.2", "1./.2"), Hint::None);
}
