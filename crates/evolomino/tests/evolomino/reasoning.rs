use std::collections::BTreeSet;

use quadrat_core::{Budget, Cell, Grade, Grid, Language};
use quadrat_evolomino::{
    Case, Clue, Explanation, Hint, MAX_CASES, MAX_CHAIN_LENGTH, MAX_NAMED, Mark, Puzzle, Recipe,
    Step, Technique, explain, generate, hint,
};

use crate::test_boards::{brute_force, small_boards};

fn explained(puzzle: &Puzzle, language: Language) -> Explanation {
    explain(puzzle, language, &Budget::unlimited()).unwrap()
}

fn decided(step: &Step) -> impl Iterator<Item = (Cell, bool)> {
    step.squares
        .iter()
        .map(|&cell| (cell, true))
        .chain(step.empty.iter().map(|&cell| (cell, false)))
}

#[test]
fn the_steps_decide_just_what_all_solutions_share() {
    for puzzle in small_boards(21, 400) {
        let solutions = brute_force(&puzzle);
        let is_shared = |&(cell, full): &(Cell, bool)| {
            !solutions.is_empty() && solutions.iter().all(|squares| squares[cell] == full)
        };
        let blanks = puzzle.clues().cells().filter(|&cell| puzzle.clues()[cell] == Clue::Blank);
        let shared: Vec<_> =
            blanks.flat_map(|cell| [(cell, false), (cell, true)]).filter(is_shared).collect();
        let explanation = explained(&puzzle, Language::English);
        let mut told: Vec<_> = explanation.steps.iter().flat_map(decided).collect();
        told.sort_unstable();
        assert_eq!(told, shared, "{}", puzzle.to_url());
        assert_eq!(explanation.grade.is_some(), solutions.len() == 1);
    }
}

/// What every step promises, and each consequence of a supposition too.
fn assert_can_be_followed(step: &Step, row: char) {
    assert!(!step.evidence.is_empty() && step.text.ends_with('.'), "{step:?}");
    assert!(step.text.split_whitespace().count() <= 50, "{}", step.text);
    assert!(step.cases.len() <= MAX_CASES && step.consequences.len() <= MAX_CHAIN_LENGTH + 1);
    assert!(step.cases.iter().all(|case| !case.text.is_empty()), "{step:?}");
    // A greatest size that is named in passing is followed by its reason, in brackets.
    for text in step.cases.iter().map(|case| &case.text).chain([&step.text]) {
        let mut sizes = text.split("at most ").skip(1);
        let is_bare = |rest: &str| matches!(rest.split(' ').nth(1), Some("square," | "squares,"));
        assert!(!sizes.any(is_bare), "{text}");
    }
    assert_eq!(
        step.consequences.last().map(|last| decided(last).count()),
        matches!(step.technique, Technique::Supposition | Technique::NoCover).then_some(0)
    );
    let count = decided(step).count();
    for (cell, _) in decided(step).filter(|_| step.technique != Technique::FinishedBlock) {
        let name = match count {
            ..=MAX_NAMED => format!("{row}{}c{}", cell.row + 1, cell.column + 1),
            _ => format!(" {count} "),
        };
        assert!(step.text.contains(&name), "{}", step.text);
    }
    step.consequences.iter().for_each(|step| assert_can_be_followed(step, row));
}

#[test]
fn generated_puzzles_are_finished_by_true_steps_that_can_be_followed() {
    let mut used = BTreeSet::new();
    for seed in 0..80 {
        let width = 7 + seed as usize % 4;
        let recipe = match seed {
            ..40 => Recipe::new(width, 8),
            _ => Recipe::magazine(width, 8, Some(Grade::ALL[seed as usize / 10 - 4])),
        };
        let made = generate(&recipe, seed, None, &Budget::unlimited()).unwrap();
        let (language, row) =
            if seed % 2 == 0 { (Language::English, 'r') } else { (Language::Portuguese, 'l') };
        let explanation = explained(&made.puzzle, language);
        assert_eq!(
            (explanation.grade, explanation.difficulty),
            (Some(made.grade), Some(made.difficulty)),
            "{}",
            made.puzzle.to_url()
        );
        let mut known = made.puzzle.clues().map(|&clue| clue != Clue::Blank);
        for step in &explanation.steps {
            used.insert(step.technique);
            assert_can_be_followed(step, row);
            let agrees = |case: &Case| {
                let squares = made.solution.squares();
                case.squares.iter().all(|&cell| squares[cell])
                    && case.empty.iter().all(|&cell| !squares[cell])
            };
            // The cases are all that there are, so if any fits, the solution is one that does.
            let mut fitting = step.cases.iter().filter(|case| case.fits).peekable();
            assert!(fitting.peek().is_none() || fitting.any(agrees), "{step:?}");
            for (cell, full) in decided(step) {
                assert_eq!(made.solution.squares()[cell], full);
                assert!(!std::mem::replace(&mut known[cell], true), "{cell} is decided twice");
            }
        }
        assert!(known.rows().flatten().all(|&known| known));
    }
    let unused: Vec<_> = Technique::ALL
        .iter()
        .filter(|&technique| !used.contains(technique) && *technique != Technique::Search)
        .collect();
    assert!(unused.is_empty(), "{unused:?}");
}

#[test]
fn steps_give_sizes_and_name_shapes() {
    let puzzle = "O>.>.>.>.; O # # . .; # # # # .".parse().unwrap();
    let steps = explained(&puzzle, Language::English).steps;
    let text = Vec::from_iter(steps.iter().map(|step| step.text.as_str())).join(" ");
    assert!(text.contains("needs at least 3 squares") && text.contains("(a domino)"), "{text}");
}

#[test]
fn a_case_that_fails_for_lack_of_room_shows_that_room() {
    let mut seen = 0;
    for seed in 0..10 {
        let recipe = Recipe::magazine(7, 7, Some(Grade::Hard));
        let made = generate(&recipe, seed, None, &Budget::unlimited()).unwrap();
        for step in explained(&made.puzzle, Language::English).steps {
            let cases = step.cases.iter().filter(|_| step.consequences.is_empty());
            for case in cases.filter(|case| case.text.contains("But the copy fits nowhere")) {
                let shown = [&case.squares[..], &case.evidence].concat();
                let squares = made.solution.squares();
                let (_, anchor) = case.text.trim_end_matches('.').rsplit_once(" r").unwrap();
                let (row, column) = anchor.split_once('c').unwrap();
                let [row, column] = [row, column].map(|at| at.parse::<usize>().unwrap() - 1);
                // The room that is shown holds the block that the solution really has there.
                let mut block = vec![Cell::new(row, column)];
                block.retain(|&cell| squares[cell]);
                let mut next = 0;
                while let Some(&cell) = block.get(next) {
                    let beside = squares.neighbours(cell).filter(|&cell| squares[cell]);
                    let new: Vec<_> = beside.filter(|cell| !block.contains(cell)).collect();
                    block.extend(new);
                    next += 1;
                }
                assert!(block.iter().all(|cell| shown.contains(cell)), "{case:?}");
                seen += usize::from(!block.is_empty());
            }
        }
    }
    assert!(seen > 0);
}

#[test]
fn following_hints_solves_a_board_and_a_slip_is_pointed_out() {
    let made = generate(&Recipe::new(7, 7), 1, None, &Budget::unlimited()).unwrap();
    let ask = |marks: &Grid<Mark>| {
        hint(&made.puzzle, marks, Language::English, &Budget::unlimited()).unwrap()
    };
    let mark = |full| if full { Mark::Square } else { Mark::Empty };
    let mut marks = Grid::filled(7, 7, Mark::Undecided);
    while let Hint::Step(step) = ask(&marks) {
        for (cell, full) in decided(&step) {
            marks[cell] = mark(!full);
            assert!(matches!(ask(&marks), Hint::Wrong(wrong) if wrong.cell == cell));
            marks[cell] = mark(full);
        }
    }
    assert_eq!(ask(&marks), Hint::Solved);
    for cell in marks.cells() {
        let has_square = marks[cell] == Mark::Square || made.puzzle.clues()[cell] == Clue::Square;
        assert_eq!(has_square, made.solution.squares()[cell], "{cell}");
    }
}

#[test]
fn a_hint_says_when_the_board_is_at_fault() {
    let ask = |text: &str| {
        let document = quadrat_evolomino::Document::read(text).unwrap();
        hint(document.puzzle(), document.marks().unwrap(), Language::English, &Budget::unlimited())
            .unwrap()
    };
    assert_eq!(ask(".>.; . o"), Hint::None);
    assert_eq!(ask("O>x>O; . x o; x x ."), Hint::Solved);
    assert!(
        matches!(ask("O>x>O; . x .; x x ."), Hint::Step(step) if step.squares == [Cell::new(1, 2)])
    );
    assert_eq!(ask("O>x>O .; x x . x"), Hint::Multiple);
    let Hint::Wrong(wrong) = ask("O>x>O o; x x o x") else { panic!("two marks clash") };
    assert!(wrong.cell == Cell::new(1, 2) && wrong.text.contains("together with"), "{wrong:?}");
}

fn empty_with_an_arrow(side: usize, length: usize) -> Puzzle {
    let arrow = (0..length).map(|place| Cell::new(side / 2, (side - length) / 2 + place));
    Puzzle::new(Grid::filled(side, side, Clue::Blank), vec![arrow.collect()]).unwrap()
}

#[test]
fn an_open_board_is_given_up_within_a_few_steps() {
    let marks = Grid::filled(16, 16, Mark::Undecided);
    let budget = Budget::unlimited().with_step_limit(20_000_000);
    assert_eq!(
        hint(&empty_with_an_arrow(16, 16), &marks, Language::English, &budget),
        Ok(Hint::Multiple)
    );
}

#[test]
fn shapes_are_compared_on_a_large_board_within_a_thread_s_stack() {
    let budget = Budget::unlimited().with_step_limit(100_000);
    let explanation = explain(&empty_with_an_arrow(65, 3), Language::English, &budget).unwrap();
    assert_eq!((explanation.status.name(), explanation.steps.len()), ("multiple", 2));
    assert!(!explanation.exhaustive);
}
