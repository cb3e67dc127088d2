use std::collections::{BTreeMap, BTreeSet};
use std::ops::ControlFlow;

use quadrat_core::{Budget, Cell, Grid, Meter, Stop, Symmetry};
use quadrat_evolomino::solver::exact_cover::{ExactCover, Placements};
use quadrat_evolomino::{BigUint, Clue, Puzzle, Recipe, census, count, generate, list};

use crate::test_boards::{brute_force, seeded, small_boards};

fn unlimited() -> Meter {
    Meter::start(&Budget::unlimited())
}

fn by_placements(puzzle: &Puzzle, meter: &mut Meter) -> Option<ExactCover> {
    Placements::of(puzzle, None, meter).unwrap()?.count(meter).unwrap()
}

fn shares_of(solutions: &BTreeSet<Grid<bool>>, puzzle: &Puzzle) -> Grid<BigUint> {
    let share = |cell| solutions.iter().filter(|squares| squares[cell]).count().into();
    Grid::from_fn(puzzle.width(), puzzle.height(), share)
}

fn listed(puzzle: &Puzzle, most: usize) -> Option<BTreeSet<Grid<bool>>> {
    let mut all = BTreeSet::new();
    let count = list(puzzle, &Budget::unlimited(), |solution| {
        assert!(all.insert(solution.squares().clone()));
        if all.len() < most { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    count.unwrap().complete.then_some(all)
}

/// A generated puzzle with only one clue in `share` left.
fn thinned(side: usize, seed: u64, share: usize) -> Puzzle {
    let recipe = Recipe::new(side, side);
    let mut puzzle = generate(&recipe, seed, None, &Budget::unlimited()).unwrap().puzzle;
    for (_, cell) in puzzle.clues().cells().enumerate().filter(|(index, _)| index % share != 0) {
        puzzle.set_clue(cell, Clue::Blank).unwrap();
    }
    puzzle
}

/// `copies` of a board with five solutions, in three rows and five columns each with their walls.
fn walled_off(copies: usize) -> Puzzle {
    let is_wall = |cell: Cell| cell.row % 3 == 2 || cell.column % 5 == 4;
    let clue = |cell| if is_wall(cell) { Clue::Shaded } else { Clue::Blank };
    let arrow = |copy| (0..4).map(|step| Cell::new(copy / 5 * 3, copy % 5 * 5 + step)).collect();
    Puzzle::new(Grid::from_fn(25, 3 * copies / 5, clue), (0..copies).map(arrow).collect()).unwrap()
}

#[test]
fn counts_shares_and_draws_are_those_of_brute_force() {
    let mut with_several = 0;
    for puzzle in small_boards(7, 600) {
        let (all, link) = (brute_force(&puzzle), puzzle.to_url());
        let census = census(&puzzle, None, &Budget::unlimited()).unwrap();
        assert_eq!(census.shares(&Budget::unlimited()).unwrap().cells, shares_of(&all, &puzzle));
        let Some(cover) = by_placements(&puzzle, &mut unlimited()) else {
            assert!(all.is_empty(), "{link}");
            continue;
        };
        assert_eq!(cover.count(), all.len().into(), "{link}");
        assert_eq!(cover.shares(&mut unlimited()), Ok(shares_of(&all, &puzzle)), "{link}");
        let drawn = cover.draw(20 * all.len(), &mut seeded(1), &mut unlimited()).unwrap();
        assert_eq!(BTreeSet::from_iter(drawn), all, "{link}");
        with_several += usize::from(all.len() > 1);
    }
    assert!(with_several > 30, "{with_several}");
}

#[test]
fn larger_boards_agree_with_listing_and_with_the_turned_board() {
    let mut sizes = Vec::new();
    for seed in 0..30 {
        let puzzle = thinned(7 + seed as usize % 3, seed, 2);
        let cover = by_placements(&puzzle, &mut unlimited()).unwrap();
        let turned = by_placements(&puzzle.transformed(Symmetry::QuarterTurn), &mut unlimited());
        assert_eq!(cover.count(), turned.unwrap().count(), "{}", puzzle.to_url());
        if cover.count() < 4000u32.into() {
            let all = listed(&puzzle, 4000).unwrap();
            assert_eq!(cover.count(), all.len().into(), "{}", puzzle.to_url());
            assert_eq!(cover.shares(&mut unlimited()), Ok(shares_of(&all, &puzzle)));
            sizes.push(all.len());
        }
    }
    assert!(sizes.iter().filter(|&&size| size > 200).count() > 5, "{sizes:?}");
}

/// Pearson's statistic, in standard deviations above its mean.
fn deviation_from_uniform(drawn: impl Iterator<Item = Grid<bool>>, solutions: usize) -> f64 {
    let mut times = BTreeMap::<_, f64>::new();
    drawn.for_each(|squares| *times.entry(squares).or_default() += 1.0);
    assert_eq!(times.len(), solutions);
    let (expected, freedom) =
        (times.values().sum::<f64>() / solutions as f64, solutions as f64 - 1.0);
    let statistic: f64 = times.values().map(|times| (times - expected).powi(2) / expected).sum();
    (statistic - freedom) / (2.0 * freedom).sqrt()
}

#[test]
fn samples_are_uniform() {
    let budget = Budget::unlimited();
    let boards = (0..).map(|seed| thinned(8, seed, 2));
    let sized = boards.filter_map(|puzzle| Some((listed(&puzzle, 500)?.len(), puzzle)));
    for (solutions, puzzle) in sized.filter(|&(solutions, _)| solutions > 50).take(3) {
        let cover = by_placements(&puzzle, &mut unlimited()).unwrap();
        let drawn = cover.draw(30 * solutions, &mut seeded(2), &mut unlimited()).unwrap();
        assert!(deviation_from_uniform(drawn.into_iter(), solutions).abs() < 4.0);
        let census = census(&puzzle, None, &budget).unwrap();
        let drawn = census.samples(3, &budget).unwrap().take(30 * solutions);
        let drawn = drawn.map(|solution| solution.unwrap().squares().clone());
        assert!(deviation_from_uniform(drawn, solutions).abs() < 4.0);
    }
}

#[test]
fn threads_change_neither_counts_nor_shares_nor_samples() {
    let puzzle = thinned(12, 4, 2);
    let [one, several] = [1, 3].map(|threads| {
        let budget = Budget::unlimited().with_threads(threads);
        let census = census(&puzzle, None, &budget).unwrap();
        let drawn: Vec<_> = census.samples(5, &budget).unwrap().take(16).collect();
        (census.shares(&budget).unwrap(), drawn)
    });
    assert_eq!(one, several);
}

#[test]
fn parts_that_cannot_touch_are_multiplied() {
    let budget = Budget::unlimited().with_step_limit(1_000_000);
    let whole = count(&walled_off(10), None, &budget).unwrap();
    assert_eq!((whole.count, whole.complete), (5u128.pow(10), true));
    let limited = count(&walled_off(10), Some(1_000_000), &budget).unwrap();
    assert_eq!((limited.count, limited.complete, limited.stopped), (1_000_000, false, None));
}

#[test]
fn a_census_goes_beyond_128_bits() {
    let (puzzle, budget, five) = (walled_off(60), Budget::unlimited(), BigUint::from(5u8));
    let census = census(&puzzle, None, &budget).unwrap();
    assert_eq!((&census.count().count, census.count().complete), (&five.pow(60), true));
    assert_eq!(census.shares(&budget).unwrap().cells[Cell::new(0, 0)], five.pow(59) * 4u8);
    let json = serde_json::to_value(census.count()).unwrap();
    assert_eq!(json["count"], five.pow(60).to_string());
    let small = count(&puzzle, None, &budget).unwrap();
    assert_eq!((small.count, small.complete), (u128::MAX, false));
}

#[test]
fn a_count_that_is_stopped_is_a_lower_bound() {
    let puzzle = thinned(9, 1, 2);
    let all = by_placements(&puzzle, &mut unlimited()).unwrap().count();
    for steps in (8..48).map(|power| 1.4f64.powi(power) as u64) {
        let census = census(&puzzle, None, &Budget::unlimited().with_step_limit(steps)).unwrap();
        let count = census.count();
        assert!(count.count <= all && count.complete == count.stopped.is_none(), "{steps}");
        assert!(count.count == all || !count.complete, "{steps}");
        assert_eq!(census.samples(0, &Budget::unlimited()).is_ok(), count.complete);
    }
}

#[test]
fn an_open_board_has_a_lower_bound_far_beyond_what_could_be_listed() {
    let arrow = |row| (2..10).map(|column| Cell::new(row, column)).collect();
    let puzzle = Puzzle::new(Grid::filled(12, 12, Clue::Blank), vec![arrow(3), arrow(8)]).unwrap();
    let count = count(&puzzle, None, &Budget::unlimited().with_step_limit(12_000_000)).unwrap();
    assert_eq!(count.stopped, Some(Stop::StepLimit));
    assert!(count.count > 12_000_000, "{count:?}");
}
