use quadrat_core::{Budget, Grade, Grid, Language};
use quadrat_evolomino::{Advice, Clue, Generated, Hint, Mark, Recipe, Technique, advise, generate};

fn puzzles() -> impl Iterator<Item = Generated> {
    let recipes = Grade::ALL.map(|grade| Recipe::magazine(8, 8, Some(grade)));
    let recipes = recipes.into_iter().chain([Recipe::new(8, 8)]);
    recipes.map(|recipe| generate(&recipe, 3, None, &Budget::unlimited()).unwrap())
}

fn ask(made: &Generated, marks: &Grid<Mark>) -> Advice {
    advise(&made.puzzle, marks, Language::English, &Budget::unlimited()).unwrap()
}

#[test]
fn a_player_who_marks_no_empty_cell_is_always_given_a_square() {
    for made in puzzles() {
        let mut marks = Grid::filled(8, 8, Mark::Undecided);
        while let Advice { hint: Hint::Step(step), first, .. } = ask(&made, &marks) {
            assert!(!step.squares.is_empty() && step.empty.is_empty(), "{step:?}");
            assert!(
                first
                    .iter()
                    .all(|step| step.squares.is_empty() && step.technique != Technique::TwoAnchors)
            );
            for &cell in &step.squares {
                assert!(made.solution.squares()[cell] && marks[cell] == Mark::Undecided);
                marks[cell] = Mark::Square;
            }
        }
        assert_eq!(ask(&made, &marks).hint, Hint::Solved);
    }
}

#[test]
fn a_player_who_marks_empty_cells_is_given_one_at_a_time() {
    let mut told_empty = 0;
    for made in puzzles() {
        let mut marks = Grid::filled(8, 8, Mark::Undecided);
        let is_empty =
            |&cell: &_| !made.solution.squares()[cell] && made.puzzle.clues()[cell] == Clue::Blank;
        let first = marks.cells().find(is_empty).unwrap();
        marks[first] = Mark::Empty;
        while let Hint::Step(step) = ask(&made, &marks).hint {
            assert_eq!(step.empty.len(), usize::from(step.squares.is_empty()), "{step:?}");
            told_empty += step.empty.len();
            step.squares.iter().for_each(|&cell| marks[cell] = Mark::Square);
            step.empty.iter().for_each(|&cell| marks[cell] = Mark::Empty);
        }
        assert_eq!(ask(&made, &marks).hint, Hint::Solved);
    }
    assert!(told_empty > 0);
}

#[test]
fn every_wrong_mark_is_contradicted_by_true_steps() {
    for made in puzzles() {
        let solution = made.solution.squares();
        for cell in
            solution.cells().filter(|&cell| made.puzzle.clues()[cell] == Clue::Blank).step_by(2)
        {
            let mut marks = Grid::filled(8, 8, Mark::Undecided);
            marks[cell] = if solution[cell] { Mark::Empty } else { Mark::Square };
            let Advice { hint, because, .. } = ask(&made, &marks);
            assert!(matches!(hint, Hint::Wrong(wrong) if wrong.cell == cell));
            for step in &because {
                assert!(step.squares.iter().all(|&cell| solution[cell]));
                assert!(step.empty.iter().all(|&cell| !solution[cell]));
            }
            let last = because.last().unwrap();
            assert!(last.squares.contains(&cell) || last.empty.contains(&cell), "{last:?}");
        }
    }
}

#[test]
fn a_nudge_names_one_cell_and_no_value() {
    for made in puzzles() {
        let Hint::Step(step) = ask(&made, &Grid::filled(8, 8, Mark::Undecided)).hint else {
            panic!()
        };
        let nudge = step.nudge(Language::English);
        let place = format!("Look at r{}c{}: ", step.place.row + 1, step.place.column + 1);
        let rest = nudge.text.strip_prefix(&place).unwrap();
        assert!(!rest.contains(char::is_numeric) && nudge.technique == step.technique);
    }
}
