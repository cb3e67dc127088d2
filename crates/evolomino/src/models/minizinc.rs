//! A board as a MiniZinc model: its data, and then the rules of `rules.mzn`.

use crate::{Clue, Puzzle};

/// One file, in which the array `square` says whether each cell holds a square.
pub fn minizinc(puzzle: &Puzzle) -> String {
    let mut numbers = puzzle.clues().map(|_| 0);
    let mut heads = Vec::new();
    for arrow in puzzle.arrows() {
        let head = heads.len() + arrow.cells().len();
        for &cell in arrow.cells() {
            heads.push(head);
            numbers[cell] = heads.len();
        }
    }
    let code = |clue: &Clue| match clue {
        Clue::Shaded => "-1".to_owned(),
        Clue::Blank => "0".to_owned(),
        Clue::Square => "1".to_owned(),
    };
    let table = |grid: quadrat_core::Grid<String>| {
        let row = |row: &[String]| Vec::from_iter(row.iter().map(|text| format!("{text:>3}")));
        Vec::from_iter(grid.rows().map(|values| row(values).join(","))).join("\n  |")
    };
    include_str!("rules.mzn")
        .replace("{link}", &puzzle.to_url())
        .replace("{height}", &puzzle.height().to_string())
        .replace("{width}", &puzzle.width().to_string())
        .replace("{clues}", &table(puzzle.clues().map(code)))
        .replace("{numbers}", &table(numbers.map(usize::to_string)))
        .replace("{heads}", &format!("{heads:?}"))
}
