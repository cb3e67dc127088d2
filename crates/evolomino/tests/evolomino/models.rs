//! The models, solved here by plain methods. `cargo xtask test` gives them to outside solvers.

use std::collections::{BTreeSet, HashSet};
use std::time::Duration;

use quadrat_core::{Budget, Cell, Error, Goal, Grid, Status, Stop};
use quadrat_evolomino::models::{CoverProblem, Formula, prove};
use quadrat_evolomino::{Clue, Puzzle, solve};

use crate::test_boards::{brute_force, small_boards};

fn written(write: impl FnOnce(&mut Vec<u8>) -> std::io::Result<()>) -> String {
    let mut bytes = Vec::new();
    write(&mut bytes).unwrap();
    String::from_utf8(bytes).unwrap()
}

fn solutions_of_dimacs(text: &str, puzzle: &Puzzle) -> BTreeSet<Grid<bool>> {
    use batsat::{BasicSolver, Lit, SolverInterface, lbool};
    let mut solver = BasicSolver::default();
    batsat::dimacs::parse(&mut text.as_bytes(), &mut solver, true, false).unwrap();
    let (width, height) = (puzzle.width(), puzzle.height());
    let variables = Grid::from_fn(width, height, |cell| {
        solver.var_of_int((cell.row * width + cell.column) as u32)
    });
    let mut found = BTreeSet::new();
    while solver.solve_limited(&[]) == lbool::TRUE {
        let squares = variables.map(|&variable| solver.value_var(variable) == lbool::TRUE);
        let differs = squares.cells().map(|cell| Lit::new(variables[cell], !squares[cell]));
        solver.add_clause_reuse(&mut differs.collect());
        found.insert(squares);
    }
    found
}

#[test]
fn the_formula_has_exactly_the_solutions_of_brute_force() {
    let mut solutions = 0;
    for puzzle in small_boards(31, 300) {
        let formula = Formula::new(&puzzle, &Budget::unlimited()).unwrap();
        let found = solutions_of_dimacs(&written(|out| formula.write_dimacs(out)), &puzzle);
        assert_eq!(found, brute_force(&puzzle), "{}", puzzle.to_url());
        solutions += found.len();
    }
    assert!(solutions > 400);
}

/// Adds the items of every way to cover the `primary` ones, besides those that are `covered`.
fn covers<'a>(
    primary: &[&str],
    options: &[HashSet<&'a str>],
    covered: HashSet<&'a str>,
    found: &mut Vec<HashSet<&'a str>>,
) {
    let Some(item) = primary.iter().find(|item| !covered.contains(*item)) else {
        return found.push(covered);
    };
    for option in options.iter().filter(|option| option.contains(item)) {
        if option.is_disjoint(&covered) {
            covers(primary, options, &covered | option, found);
        }
    }
}

#[test]
fn each_exact_cover_is_one_solution_of_brute_force() {
    let without_arrows = [". .; . .", "O .; . .", "# #; # #"].map(|text| text.parse().unwrap());
    for puzzle in small_boards(32, 300).chain(without_arrows) {
        let problem = CoverProblem::new(&puzzle, &Budget::unlimited()).unwrap();
        let text = written(|out| problem.write_dlx(out));
        let mut lines = text.lines().skip(1).map(|line| Vec::from_iter(line.split(' ')));
        let items = lines.next().unwrap();
        let options = Vec::from_iter(lines.map(HashSet::from_iter));
        assert_eq!(options.len(), problem.options());
        assert!(options.iter().flatten().all(|item| items.contains(item)));
        let primary = items.split(|&item| item == "|").next().unwrap();
        let mut found = Vec::new();
        covers(primary, &options, HashSet::new(), &mut found);
        let squares = |covered: &HashSet<&str>| {
            let name = |cell: Cell| format!("r{}c{}", cell.row + 1, cell.column + 1);
            Grid::from_fn(puzzle.width(), puzzle.height(), |cell| covered.contains(&name(cell)[..]))
        };
        let mut found = Vec::from_iter(found.iter().map(squares));
        found.sort();
        assert_eq!(found, Vec::from_iter(brute_force(&puzzle)), "{}", puzzle.to_url());
    }
}

#[test]
fn only_what_is_true_is_proved() {
    let (budget, mut seen) = (Budget::unlimited(), HashSet::new());
    for puzzle in small_boards(33, 100) {
        let verdict = solve(&puzzle, Goal::Uniqueness, &budget).unwrap();
        match prove(&puzzle, verdict.solutions.first(), &budget) {
            Ok(proof) => {
                assert_ne!(verdict.status, Status::Multiple);
                assert_eq!(written(|out| proof.write_drat(out)).lines().last(), Some("0"));
            }
            Err(error) => {
                assert!(matches!((verdict.status, error), (Status::Multiple, Error::Veto(_))));
            }
        }
        seen.insert(verdict.status.label());
    }
    assert_eq!(seen.len(), 3);
}

#[test]
fn a_proof_keeps_to_its_budget() {
    let puzzle: Puzzle = "O > . > .; # # #".parse().unwrap();
    let stopped = prove(&puzzle, None, &Budget::unlimited().with_time_limit(Duration::ZERO));
    assert!(matches!(stopped, Err(Error::Stopped(Stop::TimeLimit))));
}

#[test]
fn huge_models_are_refused() {
    let arrow = (0..30).map(|column| Cell::new(0, column)).collect();
    let puzzle = Puzzle::new(Grid::filled(100, 100, Clue::Blank), vec![arrow]).unwrap();
    let budget = Budget::unlimited();
    assert!(matches!(Formula::new(&puzzle, &budget), Err(Error::TooLarge(_))));
    assert!(matches!(CoverProblem::new(&puzzle, &budget), Err(Error::TooLarge(_))));
}
