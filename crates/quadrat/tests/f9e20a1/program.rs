//! The release's generic functions, its traits, and what its functions answer.

use std::ops::ControlFlow;

use quadrat::evolomino::{self, Puzzle, ilp};
use quadrat::{
    Budget, Cell, Error, Existence, Fingerprint, Goal, Grid, Series, Shard, Status, Stop, Symmetry,
    latin, magic, milp,
};
use serde_json::{json, to_value};

const BOARD: &str = "O > . > .; # # .";

#[test]
fn grids_and_shards() {
    let grid = Grid::from_fn(3, 2, |cell| cell.row * 3 + cell.column).map(|value| value + 1);
    assert_eq!(grid.rows().collect::<Vec<_>>(), [[1, 2, 3], [4, 5, 6]]);
    assert_eq!((grid.cells().count(), grid.neighbours(Cell::new(0, 0)).count()), (6, 2));
    assert_eq!(grid[Symmetry::HalfTurn.image(Cell::new(0, 0), &grid)], 6);
    assert_eq!(Shard::new(2, 3).unwrap().items(7).collect::<Vec<_>>(), [1, 4]);
}

#[test]
fn a_fingerprint_of_ones_own() {
    struct Word(&'static str);
    impl Fingerprint for Word {
        fn fingerprint(&self) -> String {
            self.0.to_lowercase()
        }
    }
    let mut series = Series::new(5);
    assert_eq!(series.seed(0, 0), 5);
    assert!(series.admit(&Word("a")) && !series.admit(&Word("A")));
}

#[test]
fn a_solver_of_ones_own() {
    struct Quitter(usize);
    impl milp::Solver for Quitter {
        fn solve(&mut self, model: &milp::Model, _: &Budget) -> Result<milp::Outcome, Error> {
            self.0 = model.constraints().len();
            Ok(milp::Outcome::Stopped(Stop::GaveUp))
        }
    }
    let puzzle: Puzzle = BOARD.parse().unwrap();
    let mut solver = Quitter(0);
    let verdict = ilp::solve(&puzzle, Goal::Uniqueness, &mut solver, &Budget::unlimited()).unwrap();
    assert_eq!((verdict.status, verdict.stopped), (Status::Unknown, Some(Stop::GaveUp)));

    let programme = ilp::Programme::new(&puzzle).unwrap();
    assert_eq!(programme.model().size().constraints, solver.0);
    let (mut lp, mut mps) = (Vec::new(), Vec::new());
    programme.model().write_lp(&mut lp).unwrap();
    programme.model().write_mps(&mut mps).unwrap();
    assert!(lp.starts_with(b"Minimize") && mps.starts_with(b"NAME"));
}

#[test]
fn evolomino_boards() {
    let puzzle: Puzzle = BOARD.parse().unwrap();
    assert_eq!(puzzle.arrows()[0].edges().count(), 2);
    assert_eq!(to_value(&puzzle).unwrap(), "https://puzz.link/p?evolmino/3/2/ic7005");
    let verdict = evolomino::solve(&puzzle, Goal::Uniqueness, &Budget::unlimited()).unwrap();
    assert_eq!(
        to_value(verdict).unwrap(),
        json!({"status": "unique", "solutions": [["101", "001"]]})
    );
    assert_eq!(
        evolomino::read_puzzles(&format!("{}\nx/y/z/", puzzle.to_url())).unwrap_err().line,
        Some(2)
    );
}

#[test]
fn latin_squares() {
    let budget = Budget::unlimited();
    let squares = ["123/231/312".parse::<latin::Square>().unwrap()];
    let go_on = ControlFlow::Continue(());
    assert_eq!(latin::list_transversals(&squares, &budget, |_: &[Cell]| go_on).unwrap().count, 3);
    assert_eq!(latin::list_mates(&squares, &budget, |_: &latin::Square| go_on).unwrap().count, 1);
    assert_eq!(latin::mols(6, Some(2), &budget).unwrap().status, Existence::None);
    let check = latin::check(&["12/12".parse().unwrap()], &budget).unwrap();
    assert_eq!(check.faulty_cells(1).count(), 4);

    let treatments = latin::Symbols::new(["A", "B", "C"]).unwrap();
    assert_eq!(treatments.names().collect::<Vec<_>>(), ["A", "B", "C"]);
    let experiment = latin::Experiment::new(latin::DesignKind::Latin, treatments);
    let book: Vec<Vec<String>> = latin::design(&experiment, 7).unwrap().field_book().collect();
    assert_eq!(book[1..].iter().map(|row| &row[4][..]).collect::<String>(), "BCACABABC");
}

#[test]
fn magic_squares() {
    let budget = Budget::unlimited();
    let made = magic::make(&magic::Recipe::new(3), &budget).unwrap().square.unwrap();
    assert_eq!(made.lines(' ').collect::<String>(), "8 1 6\n3 5 7\n4 9 2\n");
    assert_eq!(made.rows().next().unwrap(), [8.into(), 1.into(), 6.into()]);
    assert_eq!(magic::Line::all(3).flat_map(|line| line.cells(3)).count(), 24);

    let mut rules = magic::Rules::default();
    rules.numbers = Some(magic::Numbers::list((1..=9).map(magic::Number::from)));
    let empty = magic::Partial::empty(3).unwrap();
    let visit = |_: &magic::Square| ControlFlow::Continue(());
    let census = magic::list(&empty, &rules, magic::Forms::All, &budget, visit).unwrap();
    assert_eq!(census.count.count, 8);
}
