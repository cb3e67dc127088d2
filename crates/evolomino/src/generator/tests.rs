use quadrat_core::{Series, Symmetry};
use quadrat_milp::Embedded;

use super::*;
use crate::test_boards::{planted, seeded};
use crate::{Document, count};

fn solutions(puzzle: &Puzzle) -> u128 {
    count(puzzle, Some(2), &Budget::unlimited()).unwrap().count
}

fn made(recipe: &Recipe, seed: u64) -> Generated {
    generate(recipe, seed, None, &Budget::unlimited()).unwrap()
}

/// Counts afresh, with each clue gone in turn.
fn assert_true_to_its_word(made: &Generated) {
    let link = made.puzzle.to_url();
    assert!(
        solutions(&made.puzzle) == 1 && check(&made.puzzle, &made.solution.marks()).unwrap().valid,
        "{link}"
    );
    let is_needed = |cell: Cell| {
        let mut without = made.puzzle.clone();
        without.set_clue(cell, Clue::Blank).unwrap();
        solutions(&without) == 2
    };
    assert_eq!(made.puzzle.clued_cells().into_iter().all(is_needed), made.minimal, "{link}");
}

#[test]
fn puzzles_are_unique_and_minimal() {
    for (seed, (width, height)) in
        (0..).zip([(4, 4), (4, 9), (9, 4), (6, 6), (8, 8), (11, 10), (33, 4)].repeat(3))
    {
        let made = made(&Recipe::new(width, height), seed);
        assert!(made.minimal && (made.puzzle.width(), made.puzzle.height()) == (width, height));
        assert!(
            made.puzzle
                .arrows()
                .iter()
                .flat_map(Arrow::cells)
                .all(|&cell| made.puzzle.clues()[cell] != Clue::Shaded)
        );
        assert_true_to_its_word(&made);
    }
}

#[test]
fn drawings_are_as_full_as_the_papers() {
    let mut rng = seeded(1);
    let drawings: Vec<_> =
        (0..40).map(|_| Drawing::new(18, 18, &Style::default(), &mut rng)).collect();
    let arrows: usize = drawings.iter().map(|drawing| drawing.arrows.len()).sum();
    let squares = drawings
        .iter()
        .flat_map(|drawing| drawing.squares.rows().flatten())
        .filter(|&&square| square)
        .count();
    let (arrows, share) = (arrows as f64 / 40.0, squares as f64 / (40.0 * 324.0));
    assert!(
        (17.0..23.0).contains(&arrows) && (0.30..0.38).contains(&share),
        "{arrows} arrows, {share} squares"
    );
}

#[test]
fn each_grade_is_delivered() {
    for grade in Grade::ALL {
        for side in [6, 9] {
            let carver = Carver { grade: Some(grade), ..Carver::default() };
            let made = made(&Recipe { carver, ..Recipe::new(side, side) }, 7);
            let explained =
                crate::explain(&made.puzzle, Default::default(), &Budget::unlimited()).unwrap();
            assert_eq!((made.grade, explained.grade), (grade, Some(grade)));
            assert_true_to_its_word(&made);
        }
    }
}

#[test]
fn the_integer_programme_carves_the_same_puzzle() {
    for seed in 0..3 {
        let recipe = Recipe::new(5, 5);
        assert_eq!(
            generate(&recipe, seed, Some(&mut Embedded::new()), &Budget::unlimited()),
            Ok(made(&recipe, seed))
        );
    }
}

#[test]
fn a_clue_whose_check_runs_out_of_steps_is_kept() {
    let recipe = Recipe {
        carver: Carver { steps_per_clue: 60, ..Carver::default() },
        ..Recipe::new(10, 10)
    };
    let hasty = made(&recipe, 3);
    assert!(!hasty.minimal && solutions(&hasty.puzzle) == 1);
    assert_eq!(hasty, made(&recipe, 3));
}

#[test]
fn a_request_that_cannot_be_met_ends_with_a_reason() {
    let attempt =
        |recipe: Recipe| generate(&recipe, 0, None, &Budget::unlimited()).unwrap_err().to_string();
    assert!(attempt(Recipe::new(3, 9)).contains("from 4 to 50"));
    let styled = |style| Recipe { style, ..Recipe::new(6, 6) };
    assert!(
        attempt(styled(Style { turn: f64::NAN, ..Style::default() })).contains("chance to turn")
    );
    assert!(
        attempt(styled(Style { square_share: 0.0, ..Style::default() }))
            .contains("no arrow with two blocks fitted")
    );
}

#[test]
fn a_series_knows_a_turned_copy() {
    let (mut series, puzzle) = (Series::new(5), made(&Recipe::new(6, 5), 0).puzzle);
    assert!(
        series.admit(&puzzle)
            && Symmetry::ALL.iter().all(|&symmetry| !series.admit(&puzzle.transformed(symmetry)))
    );
    assert!(
        series.seed(0, 0) == 5
            && series.seed(1, 0) != series.seed(0, 1)
            && series.seed(1, 0) != Series::new(6).seed(0, 0)
    );
}

#[test]
fn carving_keeps_the_setters_solution() {
    let mut rng = seeded(2);
    for seed in 0..12 {
        let (puzzle, squares) = planted(&mut rng, 8, 7, 0.0);
        let marks = squares.map(|&square| if square { Mark::Square } else { Mark::Empty });
        let carved =
            carve(&puzzle, &marks, &Carver::default(), seed, &Budget::unlimited()).unwrap();
        assert_eq!(
            (carved.solution.squares(), carved.puzzle.arrows(), carved.minimal),
            (&squares, puzzle.arrows(), true)
        );
        assert_true_to_its_word(&carved);
    }
    let wrong = Document::read("o>.>o; . . .").unwrap();
    let refused =
        carve(wrong.puzzle(), wrong.marks().unwrap(), &Carver::default(), 0, &Budget::unlimited());
    assert!(matches!(refused, Err(Error::Broken { .. })));
}
