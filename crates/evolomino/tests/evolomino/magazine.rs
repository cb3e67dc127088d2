use std::collections::BTreeSet;

use quadrat_core::{Budget, Cell, Grade, Language};
use quadrat_evolomino::{
    Arrow, Clue, Generated, Method, Recipe, Technique, Theme, count, explain, generate,
};

fn made(recipe: &Recipe, seed: u64) -> Generated {
    let made = generate(recipe, seed, None, &Budget::unlimited()).unwrap();
    assert_eq!(count(&made.puzzle, Some(2), &Budget::unlimited()).unwrap().count, 1);
    made
}

fn themed(theme: Theme, seed: u64) -> Generated {
    let mut recipe = Recipe::magazine(10, 9, None);
    recipe.theme = Some(theme);
    made(&recipe, seed)
}

fn clues(made: &Generated, kind: Clue) -> usize {
    made.puzzle.clues().values().iter().filter(|&&clue| clue == kind).count()
}

fn squares(made: &Generated) -> usize {
    made.solution.squares().values().iter().filter(|&&square| square).count()
}

fn anchors(made: &Generated, arrow: &Arrow) -> Vec<Cell> {
    arrow.cells().iter().copied().filter(|&cell| made.solution.squares()[cell]).collect()
}

#[test]
fn boards_are_full_and_their_paths_use_shapes_and_start_gently() {
    for grade in Grade::ALL {
        for seed in 0..6 {
            let made = made(&Recipe::magazine(10, 10, Some(grade)), seed);
            let link = made.puzzle.to_url();
            let (arrows, solution) = (made.puzzle.arrows(), made.solution.squares());
            let blocks: usize = arrows.iter().map(|arrow| anchors(&made, arrow).len()).sum();
            let is_lone = |cell| !solution.neighbours(cell).any(|beside| solution[beside]);
            let is_filler =
                |arrow: &&Arrow| matches!(anchors(&made, arrow)[..], [first, _] if is_lone(first));
            assert!(squares(&made) >= 45 && squares(&made) >= 3 * blocks, "{link}");
            assert!(4 * arrows.iter().filter(is_filler).count() <= arrows.len(), "{link}");
            let steps =
                explain(&made.puzzle, Language::English, &Budget::unlimited()).unwrap().steps;
            assert_eq!(steps.iter().map(|step| step.grade).max(), Some(grade), "{link}");
            assert!(steps.iter().filter(|step| step.shapes).count() >= 3, "{link}");
            assert!(steps.iter().all(|step| step.technique != Technique::Search), "{link}");
            let opening =
                steps.iter().find(|step| step.technique != Technique::TwoAnchors).unwrap();
            assert!(
                opening.grade == Grade::Easy
                    && steps.iter().any(|step| step.effort > opening.effort)
            );
        }
    }
}

#[test]
fn every_size_comes_at_every_grade() {
    for (width, height) in [(4, 4), (4, 12), (6, 6), (17, 6), (33, 5)] {
        for grade in Grade::ALL {
            assert_eq!(made(&Recipe::magazine(width, height, Some(grade)), 1).grade, grade);
        }
    }
}

#[test]
fn one_seed_gives_each_grade_its_own_solution() {
    for &method in Method::ALL {
        let solution = |grade| {
            let mut recipe = Recipe::magazine(8, 8, Some(grade));
            recipe.method = method;
            made(&recipe, 1).solution.to_string()
        };
        assert_eq!(BTreeSet::from(Grade::ALL.map(solution)).len(), 4);
    }
}

#[test]
fn each_theme_is_kept() {
    for seed in 0..3 {
        assert_eq!(clues(&themed(Theme::NoShading, seed), Clue::Shaded), 0);
        assert_eq!(clues(&themed(Theme::NoGivenSquares, seed), Clue::Square), 0);
        let long = themed(Theme::LongArrow, seed);
        assert!(matches!(long.puzzle.arrows(), [arrow] if anchors(&long, arrow).len() >= 7));
        let symmetric = themed(Theme::Symmetric, seed);
        let arrows = symmetric.puzzle.arrows();
        let turned = |cell: &Cell| Cell::new(8 - cell.row, 9 - cell.column);
        for arrow in arrows {
            let twin: Vec<_> = arrow.cells().iter().map(turned).collect();
            assert!(arrows.iter().any(|other| other.cells() == twin));
        }
    }
    let all_clues = |made: &Generated| 90 - clues(made, Clue::Blank);
    let plain = (0..5).map(|seed| all_clues(&made(&Recipe::magazine(10, 9, None), seed)));
    assert!(5 * all_clues(&themed(Theme::FewClues, 0)) < plain.sum());
}

#[test]
fn a_theme_needs_the_magazine_style() {
    let mut recipe = Recipe::new(6, 6);
    recipe.theme = Some(Theme::Symmetric);
    assert!(recipe.validate().unwrap_err().to_string().contains("magazine"));
}
