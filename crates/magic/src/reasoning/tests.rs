use std::collections::BTreeSet;

use quadrat_core::{Budget, Cell, Goal, Grade, Grid, Language, StableRng, Status};

use super::*;
use crate::{Number, Numbers, Partial, Rules, Square, complete, generate};

fn explained(partial: &Partial, numbers: Option<Numbers>, language: Language) -> Explanation {
    explain(partial, &Rules { numbers, ..Rules::default() }, language, &Budget::unlimited())
        .unwrap()
}

fn of_text(text: &str) -> Explanation {
    explained(&text.parse().unwrap(), None, Language::English)
}

fn techniques(explanation: &Explanation) -> Vec<&'static str> {
    explanation.steps.iter().map(|step| step.technique.name()).collect()
}

#[test]
fn the_families_give_the_square_and_its_eight_orientations() {
    let explanation = explained(&Partial::empty(3).unwrap(), None, Language::English);
    let digits = |square: &Square| square.to_string().replace([' ', ';'], "");
    let squares: BTreeSet<_> = explanation.squares.iter().map(digits).collect();
    assert_eq!(digits(explanation.square.as_ref().unwrap()), "294753618");
    assert_eq!(
        squares,
        "294753618 438951276 816357492 672159834 492357816 276951438 618753294 834159672"
            .split(' ')
            .map(String::from)
            .collect()
    );
    assert_eq!(
        explanation.families.unwrap().values().map(Vec::len).collect::<Vec<_>>(),
        [2, 3, 2, 3, 4, 3, 2, 3, 2]
    );
    assert!(explanation.steps.iter().any(|step| step.text == "The family of 2 has 3 groups: 2 + 4 + 9, 2 + 5 + 8 and 2 + 6 + 7. It leaves 1 and 3 unused."));
}

#[test]
fn the_families_settle_every_set_of_nine_as_search_does() {
    let mut with_square = 0;
    for mask in (0u32..1 << 15).filter(|mask| mask.count_ones() == 9 && mask & 1 == 1) {
        let numbers = Numbers::list(quadrat_core::bits::ones(mask).map(Number::of));
        let explanation =
            explained(&Partial::empty(3).unwrap(), Some(numbers), Language::Portuguese);
        let last = explanation.steps.last().unwrap().technique;
        assert_eq!(
            last,
            if explanation.status == Status::None {
                Technique::Contradiction
            } else {
                Technique::Symmetry
            }
        );
        with_square += usize::from(explanation.square.is_some());
    }
    assert!(with_square > 5);
}

#[test]
fn two_lines_are_compared_where_none_can_be_finished() {
    let explanation = of_text(". 19 96; 1 . .; . . .");
    assert_eq!(techniques(&explanation)[..3], ["compare-lines", "centre", "sum"]);
    assert_eq!(
        explanation.steps[0].text,
        "Row 1 and column 1 have the same sum. Without the cell that they share, 19 + 96 = 1 + r3c1, so r3c1 = 114."
    );
    assert_eq!(explanation.square.unwrap().to_string(), "200 19 96; 1 105 209; 114 191 10");
}

#[test]
fn a_wrong_entry_is_pointed_out() {
    let wrong = of_text("16 3 2 13; 5 10 11 8; 9 6 8 12; 4 15 14 1").steps.pop().unwrap();
    assert_eq!(wrong.text, "The 8 in r3c3 is the wrong entry: with 7 there, the square works.");
}

#[test]
fn a_hint_is_a_wrong_entry_a_step_or_a_verdict() {
    let hinted = |puzzle: &str, answer: &str| {
        let [puzzle, answer] = [puzzle, answer].map(|text| text.parse().unwrap());
        hint(&puzzle, &answer, &Rules::default(), Language::English, &Budget::unlimited()).unwrap()
    };
    let puzzle = "2 . 4; . . .; . . .";
    let Hint::Wrong(wrong) = hinted(puzzle, "2 9 4; . 5 7; . . .") else { panic!() };
    assert_eq!(wrong.cell, Cell::new(1, 2));
    let Hint::Step(step) = hinted(puzzle, puzzle) else { panic!() };
    assert_eq!((step.placed[0].cell, &step.placed[0].value), (Cell::new(0, 1), &9.into()));
    assert!(step.text.contains("45"), "the sum is derived first: {}", step.text);
    assert_eq!(hinted(puzzle, "294/753/618"), Hint::Solved);
    assert_eq!(hinted("2 . .; . 5 .; . . 8", "2 . .; . 5 .; . . 8"), Hint::Multiple);
    assert_eq!(hinted("1 . .; . . .; . . .", "1 . .; . . .; . . ."), Hint::None);
}

/// Every number that a step places must be in all completions, unless the step is a choice.
#[test]
fn steps_are_sound_and_reach_the_verdict_of_search() {
    let (mut rng, mut seen) = (StableRng::new(9), BTreeSet::new());
    for round in 0..240 {
        let order = [3, 4, 4, 4, 5][round % 5];
        let source = generate(
            order,
            &Rules::default(),
            Some(Grade::Easy),
            round as u64,
            &Budget::unlimited(),
        )
        .unwrap()
        .solution;
        let mut clues = Grid::from_fn(order, order, |cell| {
            (rng.below(20) < 3 + 2 * order).then(|| source.0[cell].clone())
        });
        if round % 4 == 0 {
            clues[Cell::new(0, 1)] = Some(Number::of(1 + rng.below(order * order)));
        }
        let rules = Rules {
            numbers: Some(if round % 3 == 0 { Numbers::ANY } else { Numbers::normal(order) }),
            ..Rules::default()
        };
        let mut partial = Partial(clues);
        let explanation = explained(
            &partial,
            rules.numbers.clone(),
            [Language::English, Language::Portuguese][round % 2],
        );
        let is_refuted = explanation.steps.iter().any(|step| {
            step.placed.is_empty()
                && matches!(step.technique, Technique::Contradiction | Technique::Cases)
        });
        assert_eq!(is_refuted, explanation.status == Status::None, "{partial}");
        assert_eq!(
            explanation.square.is_some(),
            matches!(explanation.status, Status::Unique | Status::Multiple),
            "{partial}"
        );
        for step in &explanation.steps {
            let solutions = complete(&partial, &rules, Goal::Uniqueness, &Budget::unlimited())
                .unwrap()
                .verdict
                .solutions;
            for Placed { cell, value } in &step.placed {
                assert!(
                    step.technique == Technique::Choice
                        || solutions.iter().all(|square| square.0[*cell] == *value),
                    "{partial}: {}",
                    step.text
                );
                partial.0[*cell] = Some(value.clone());
            }
            seen.insert(step.technique);
        }
    }
    assert!(
        [Technique::OnlyGroup, Technique::CombineLines, Technique::Cases, Technique::Choice]
            .iter()
            .all(|technique| seen.contains(technique)),
        "{seen:?}"
    );
}
