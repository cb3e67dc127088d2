use std::collections::BTreeSet;

use quadrat_core::{Budget, Cell, Goal, Grade, Grid, Language, Meter, StableRng, Status};

use super::board::{Board, Mark};
use super::grading::fill;
use super::*;
use crate::{Forms, Partial, Symbols, complete_set, count_completions, generate, random};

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
    for round in 0..300 {
        let order = 5 + round % 3;
        let source = random(order, round as u64, 0, &Budget::unlimited()).unwrap();
        let cells =
            Grid::from_fn(order, order, |cell| (rng.below(100) < 42).then(|| source.cells[cell]));
        let mut partial = Partial { cells, symbols: Symbols::digits(order) };
        if round < 20 {
            partial = generate(
                &Symbols::digits(9),
                Some(Grade::Hard),
                round as u64,
                &Budget::unlimited(),
            )
            .unwrap()
            .puzzle;
        } else if round % 5 == 0 {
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

/// Every place where the singles of `grade` get stuck, from any clues that `texts` complete.
/// Squares from the field of four elements are alike under 16 `shifts` of their rows and columns.
fn stuck_places(texts: &[&str], grade: Grade, shifts: usize) -> Vec<Vec<Partial>> {
    let full: Vec<Partial> = texts.iter().map(|text| text.parse().unwrap()).collect();
    let blank =
        |partial: &Partial| Partial { cells: partial.cells.map(|_| None), ..partial.clone() };
    let mut places = vec![Vec::from_iter(full.iter().map(blank))];
    let (mut seen, mut meter) =
        (std::collections::HashSet::new(), Meter::start(&Budget::unlimited()));
    let mut done = 0;
    while done < places.len() {
        let start = Board::of(&places[done]);
        done += 1;
        for (square, cell) in start.blanks_by_candidates() {
            let mut board = start.clone();
            board.place(Mark { square, cell, symbol: full[square].cells[cell].unwrap().into() });
            let is_full = fill(&mut board, grade, &mut meter).unwrap();
            let filled = |shift: usize| {
                let cells = board
                    .cells()
                    .map(|cell| Cell::new(cell.row ^ (shift / 4), cell.column ^ (shift % 4)));
                let bits = cells.flat_map(|cell| (0..full.len()).map(move |square| (square, cell)));
                bits.fold(0u64, |key, (square, cell)| {
                    key << 1 | u64::from(board.at(square, cell).is_some())
                })
            };
            let key = (0..shifts).map(filled).min();
            if !is_full && seen.insert(key) {
                places.push(board.to_partials(&full));
            }
        }
    }
    places
}

/// The generator refuses these grades. Shuffling rows, columns and symbols keeps a grade, so one
/// solution of each isotopy class will do.
#[test]
fn the_small_orders_lack_some_grades() {
    for texts in [
        &["123/231/312"][..],
        &["1234/2143/3412/4321"],
        &["1234/2341/3412/4123"],
        &["123/231/312", "123/312/231"],
    ] {
        for place in stuck_places(texts, Grade::Easy, 1) {
            let verdict =
                complete_set(&place, Goal::Uniqueness, &Budget::unlimited()).unwrap().verdict;
            assert_eq!(verdict.status, Status::Multiple);
        }
    }
}

#[test]
#[ignore = "goes through 69,653 positions, which takes half a minute"]
fn no_pair_of_order_four_is_hard() {
    for place in stuck_places(&["1234/2143/3412/4321", "1234/3412/4321/2143"], Grade::Medium, 16) {
        let mut meter = Meter::start(&Budget::unlimited());
        assert_eq!(is_solved_at(&place, Grade::Hard, &mut meter), Ok(false));
    }
}
