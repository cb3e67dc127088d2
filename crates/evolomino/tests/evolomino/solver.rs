use std::collections::BTreeSet;

use quadrat_core::{Budget, Cell, Goal, Grid, Meter, Status, Stop, Symmetry};
use quadrat_evolomino::solver::{IncrementalSolver, Schedule, Solutions, Step, Walk};
use quadrat_evolomino::{Clue, Puzzle, Recipe, count, generate, problems, solve};
use rand::Rng;
use rand::seq::{IndexedRandom, SliceRandom};

use crate::test_boards::{arbitrary, brute_force, clued_cells, planted, seeded, small_boards};

fn unlimited() -> Meter {
    Meter::start(&Budget::unlimited())
}

fn listed(puzzle: &Puzzle) -> BTreeSet<Grid<bool>> {
    walked(Walk::new(puzzle))
}

fn walked(mut walk: Walk) -> BTreeSet<Grid<bool>> {
    let mut found = BTreeSet::new();
    while let Some(squares) = walk.next(&mut unlimited()).unwrap() {
        assert!(found.insert(squares), "a solution came back");
    }
    found
}

fn found_one_by_one(mut solver: IncrementalSolver) -> BTreeSet<Grid<bool>> {
    let mut found = BTreeSet::new();
    while let Some(squares) = solver.find(&[], &mut unlimited()).unwrap() {
        solver.exclude(&squares);
        assert!(found.insert(squares), "a solution came back");
    }
    found
}

fn placed(puzzle: &Puzzle) -> BTreeSet<Grid<bool>> {
    let (mut solutions, mut found) = (Solutions::new(puzzle, usize::MAX), BTreeSet::new());
    while let Some(squares) = solutions.next(&mut unlimited()).unwrap() {
        assert!(found.insert(squares), "a solution came back");
    }
    found
}

#[test]
fn placements_give_the_solutions_of_the_sat_solver() {
    let mut rng = seeded(21);
    let mut with_several = 0;
    for seed in 0..24 {
        let (width, height) = [(9, 9), (12, 12), (19, 6), (6, 23)][seed as usize % 4];
        let made = generate(&Recipe::new(width, height), seed, None, &Budget::unlimited()).unwrap();
        for &cell in clued_cells(&made.puzzle).choose_multiple(&mut rng, 4) {
            let mut puzzle = made.puzzle.clone();
            let turned =
                if puzzle.clues()[cell] == Clue::Square { Clue::Shaded } else { Clue::Square };
            puzzle.set_clue(cell, turned).unwrap();
            if count(&puzzle, Some(300), &Budget::unlimited()).unwrap().complete {
                let all = listed(&puzzle);
                assert_eq!(placed(&puzzle), all, "{}", puzzle.to_url());
                with_several += usize::from(all.len() > 1);
            }
        }
    }
    assert!(with_several > 20, "{with_several}");
}

#[test]
fn probing_keeps_long_winding_blocks() {
    let (mut rng, mut long) = (seeded(22), 0);
    for _ in 0..25 {
        let (row, column) = (rng.random_range(0..11), rng.random_range(0..7));
        let arrow = (column..column + 5).map(|column| Cell::new(row, column)).collect();
        let mut puzzle = Puzzle::new(Grid::filled(11, 11, Clue::Blank), vec![arrow]).unwrap();
        let far = Cell::new(if row < 6 { 10 } else { 0 }, rng.random_range(0..11));
        puzzle.set_clue(far, Clue::Square).unwrap();
        let Some(Some(squares)) = Solutions::within(&puzzle, 200_000, &mut unlimited()).unwrap()
        else {
            continue;
        };
        for cell in squares.cells().filter(|&cell| squares[cell] && rng.random_bool(0.1)) {
            puzzle.set_clue(cell, Clue::Square).unwrap();
        }
        let known: Vec<_> = squares.cells().map(|cell| (cell, squares[cell])).collect();
        let mut probed = IncrementalSolver::on(Schedule::new(&puzzle, &[Step::List(usize::MAX)]));
        assert_eq!(probed.find(&known, &mut unlimited()), Ok(Some(squares)), "{}", puzzle.to_url());
        long += 1;
    }
    assert!(long > 15, "{long}");
}

/// Takes small boards through the models that only open boards need.
const EVERY_KIND_OF_MODEL: &[Step] = &[
    Step::List(0),
    Step::Relax,
    Step::Confine(0),
    Step::List(60),
    Step::Relax,
    Step::Confine(1),
    Step::List(usize::MAX),
];

#[test]
fn whole_solution_sets_equal_brute_force() {
    let mut boards_with = [0; 3];
    for puzzle in small_boards(1, 500) {
        let (expected, link) = (brute_force(&puzzle), puzzle.to_url());
        assert_eq!(listed(&puzzle), expected, "{link}");
        assert_eq!(placed(&puzzle), expected, "{link}");
        assert_eq!(
            walked(Walk::on(Schedule::new(&puzzle, EVERY_KIND_OF_MODEL))),
            expected,
            "{link}"
        );
        assert_eq!(found_one_by_one(IncrementalSolver::new(&puzzle)), expected, "{link}");
        assert_eq!(
            found_one_by_one(IncrementalSolver::on(Schedule::new(&puzzle, EVERY_KIND_OF_MODEL))),
            expected,
            "{link}"
        );
        let verdict = solve(&puzzle, Goal::Uniqueness, &Budget::unlimited()).unwrap();
        assert_eq!(
            verdict.status,
            [Status::None, Status::Unique, Status::Multiple][expected.len().min(2)],
            "{link}"
        );
        boards_with[expected.len().min(2)] += 1;
    }
    assert!(
        boards_with.iter().all(|&boards| boards > 50),
        "the sample is lopsided: {boards_with:?}"
    );
}

#[test]
fn suppositions_agree_with_brute_force() {
    let mut rng = seeded(2);
    for puzzle in small_boards(2, 120) {
        let solutions = brute_force(&puzzle);
        let mut solver = IncrementalSolver::new(&puzzle);
        let mut cells: Vec<_> = puzzle.clues().cells().collect();
        for _ in 0..20 {
            cells.shuffle(&mut rng);
            let assumptions: Vec<_> =
                cells.iter().take(3).map(|&cell| (cell, rng.random_bool(0.3))).collect();
            let agrees = |squares: &Grid<bool>| {
                assumptions.iter().all(|&(cell, full)| squares[cell] == full)
            };
            match solver.find(&assumptions, &mut unlimited()).unwrap() {
                Some(squares) => assert!(solutions.contains(&squares) && agrees(&squares)),
                None => {
                    assert!(!solutions.iter().any(agrees), "{} {assumptions:?}", puzzle.to_url())
                }
            }
        }
    }
}

#[test]
fn turning_or_mirroring_a_board_changes_nothing() {
    let mut rng = seeded(3);
    for round in 0..60 {
        let (width, height) = (rng.random_range(3..=9), rng.random_range(3..=9));
        let puzzle = if round % 3 == 0 {
            arbitrary(&mut rng, width.min(6), 4)
        } else {
            planted(&mut rng, width, height, 0.4).0
        };
        let solutions = listed(&puzzle);
        for symmetry in Symmetry::ALL {
            let expected = solutions.iter().map(|squares| squares.transformed(symmetry)).collect();
            assert_eq!(
                listed(&puzzle.transformed(symmetry)),
                expected,
                "{} {symmetry:?}",
                puzzle.to_url()
            );
        }
    }
}

/// The sizes straddle those of the bitboards.
#[test]
fn a_planted_solution_is_never_ruled_out() {
    let mut rng = seeded(4);
    let sizes = [
        (12, 12),
        (16, 16),
        (17, 15),
        (32, 9),
        (7, 25),
        (33, 6),
        (64, 5),
        (5, 65),
        (100, 4),
        (4, 100),
    ];
    for (round, (width, height)) in sizes.into_iter().cycle().take(30).enumerate() {
        let (puzzle, squares) = planted(&mut rng, width, height, [0.0, 0.1, 0.3][round / 10]);
        let assumptions: Vec<_> = squares.cells().map(|cell| (cell, squares[cell])).collect();
        let mut exact = IncrementalSolver::on(Schedule::new(&puzzle, &[Step::List(usize::MAX)]));
        assert_eq!(
            exact.find(&assumptions, &mut unlimited()),
            Ok(Some(squares)),
            "{}",
            puzzle.to_url()
        );
        let verdict = solve(&puzzle, Goal::Uniqueness, &Budget::unlimited()).unwrap();
        assert!(matches!(verdict.status, Status::Unique | Status::Multiple), "{}", puzzle.to_url());
    }
}

/// The generator's questions: with this clue gone, can its cell be otherwise?
#[test]
fn one_inquiry_answers_as_a_fresh_search_for_each_question_does() {
    let mut rng = seeded(5);
    let (bare, squares) = planted(&mut rng, 11, 11, 0.0);
    let mut clues: Vec<(Cell, bool)> = squares.cells().map(|cell| (cell, squares[cell])).collect();
    clues.shuffle(&mut rng);
    let mut solver = IncrementalSolver::new(&bare);
    for index in (0..clues.len()).rev() {
        let mut question = clues.clone();
        question[index].1 ^= true;
        let mut board = bare.clone();
        for &(cell, full) in &question {
            board.set_clue(cell, if full { Clue::Square } else { Clue::Shaded }).unwrap();
        }
        let rival = solver.find(&question, &mut unlimited()).unwrap();
        let afresh = solve(&board, Goal::FirstSolution, &Budget::unlimited()).unwrap();
        assert_eq!(rival.is_some(), afresh.status == Status::Solved, "{}", board.to_url());
        match rival {
            Some(rival) => assert_eq!(problems(&board, &rival), []),
            None => _ = clues.remove(index),
        }
    }
    assert!((5..60).contains(&clues.len()), "{} clues are left", clues.len());
}

#[test]
fn a_stop_in_any_phase_is_never_taken_for_a_proof() {
    let mut rng = seeded(6);
    for clued in [0.05, 0.3, 0.7] {
        let (puzzle, _) = planted(&mut rng, 12, 10, clued);
        let whole = solve(&puzzle, Goal::Uniqueness, &Budget::unlimited()).unwrap();
        let mut stops = 0;
        for limit in (0..).map(|step| step + step * step / 100) {
            let budget = Budget::unlimited().with_step_limit(limit);
            let tally = count(&puzzle, Some(2), &budget).unwrap();
            assert!(tally.stopped.is_some() || tally.count == whole.solutions.len() as u128);
            let verdict = solve(&puzzle, Goal::Uniqueness, &budget).unwrap();
            if verdict == whole {
                break;
            }
            assert_eq!((verdict.status, verdict.stopped), (Status::Unknown, Some(Stop::StepLimit)));
            stops += 1;
        }
        assert!(stops > 20);
    }
}

#[test]
fn an_inquiry_goes_on_rightly_after_a_stop() {
    for (index, puzzle) in small_boards(7, 120).enumerate() {
        let mut solver = IncrementalSolver::on(Schedule::new(&puzzle, EVERY_KIND_OF_MODEL));
        let mut found = BTreeSet::new();
        let mut limit = index as u64 % 7;
        loop {
            match solver.find(&[], &mut Meter::start(&Budget::unlimited().with_step_limit(limit))) {
                Ok(None) => break,
                Ok(Some(squares)) => {
                    solver.exclude(&squares);
                    found.insert(squares);
                    limit /= 2;
                }
                Err(_) => limit += 3,
            }
        }
        assert_eq!(found, brute_force(&puzzle), "{}", puzzle.to_url());
    }
}

#[test]
fn a_schedule_that_ends_without_an_exact_model_proves_nothing() {
    let puzzle: Puzzle = "O > . > .; . . .; . . .; . . .; . . .; . . .; . . .".parse().unwrap();
    let mut solver = IncrementalSolver::on(Schedule::new(
        &puzzle,
        &[Step::List(0), Step::Confine(0), Step::Relax],
    ));
    assert_eq!(solver.find(&[(Cell::new(5, 0), true)], &mut unlimited()), Err(Stop::MemoryLimit));
    assert!(
        IncrementalSolver::new(&puzzle)
            .find(&[(Cell::new(5, 0), true)], &mut unlimited())
            .unwrap()
            .is_some()
    );
}

#[test]
fn a_limit_stops_a_count_of_an_open_board() {
    let mut arrow = vec![Cell::new(10, 4)];
    arrow.extend((5..16).map(|column| Cell::new(10, column)));
    let puzzle = Puzzle::new(Grid::filled(20, 20, Clue::Blank), vec![arrow]).unwrap();
    let tally = count(&puzzle, Some(3000), &Budget::unlimited()).unwrap();
    assert_eq!((tally.count, tally.complete, tally.stopped), (3000, false, None));
}
