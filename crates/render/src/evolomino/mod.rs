//! Evolomino results for a terminal.

mod picture;
mod reasoning;
mod setter;
mod shares;
pub(crate) mod window;

use quadrat_core::{counted, pick, say};
use quadrat_evolomino::formats::layout::{EXTRA_SQUARE, MISSING_SQUARE};
use quadrat_evolomino::{Check, Document, Puzzle, Solution, Verdict};

use self::picture::{Highlight, Picture};
pub(crate) use self::reasoning::{cases_to_tell, without_wrong_marks};
pub use self::reasoning::{describe_advice, describe_explanation, describe_nudge};
pub(crate) use self::setter::blamed_clues;
pub use self::setter::{describe_audit, describe_repair};
pub use self::shares::draw_shares;

/// Columns between two boards that stand side by side.
const GUTTER: usize = 6;
/// More cells than this are shown in the picture, but not named.
const MAX_NAMED_CELLS: usize = 12;

/// The board with its solution. Two solutions stand side by side if they fit in `columns`.
pub fn draw_verdict(puzzle: &Puzzle, verdict: &Verdict, columns: usize) -> String {
    match &verdict.solutions[..] {
        [] => draw_board(&puzzle.clone().into()),
        [only] => draw_solution(puzzle, only),
        [first, second, ..] => draw_two(puzzle, [first, second], columns),
    }
}

/// A board with its marks.
pub fn draw_board(document: &Document) -> String {
    Picture::of(document, &[]).to_string()
}

/// A board with one of its solutions.
pub fn draw_solution(puzzle: &Puzzle, solution: &Solution) -> String {
    draw_board(&solved(puzzle, solution))
}

fn solved(puzzle: &Puzzle, solution: &Solution) -> Document {
    Document::with_marks(puzzle.clone(), solution.marks()).unwrap_or_else(|_| puzzle.clone().into())
}

fn draw_two(puzzle: &Puzzle, solutions: [&Solution; 2], columns: usize) -> String {
    let differences = solutions[0].differences(solutions[1]);
    let highlights: Vec<_> =
        differences.iter().map(|&cell| (cell, Highlight::Difference)).collect();
    let [first, second] =
        solutions.map(|solution| Picture::of(&solved(puzzle, solution), &highlights));
    let [one, two] = pick(["Solution 1", "Solution 2"], ["Solução 1", "Solução 2"]);
    let indent = first.width().max(one.chars().count()) + GUTTER;
    let pictures = if indent + second.width() <= columns {
        format!("{one:indent$}{two}\n{}", first.beside(&second, indent))
    } else {
        format!("{one}\n{first}\n{two}\n{second}")
    };
    let names: Vec<_> =
        differences.iter().map(|cell| format!("({}, {})", cell.row + 1, cell.column + 1)).collect();
    let list = if names.len() <= MAX_NAMED_CELLS {
        say!(", at (row, column) {}", ", em (linha, coluna) {}", names.join(" "))
    } else {
        String::new()
    };
    say!(
        "{pictures}\nThey differ in {}{list}.\n\
         {EXTRA_SQUARE} is a square in this solution only, {MISSING_SQUARE} in the other only.\n",
        "{pictures}\nElas diferem em {}{list}.\n{EXTRA_SQUARE} é um quadrado só desta solução, e {MISSING_SQUARE}, só da outra.\n",
        counted(differences.len(), pick(["cell", "cells"], ["casa", "casas"])),
    )
}

/// The checker's opinion in a few words.
pub fn describe_check(check: &Check) -> String {
    if check.valid {
        pick("valid (the answer keeps every rule)", "válida (a resposta cumpre todas as regras)")
            .to_owned()
    } else {
        say!(
            "not valid ({})",
            "inválida ({})",
            counted(check.problems.len(), pick(["problem", "problems"], ["problema", "problemas"]))
        )
    }
}

/// The answer with its faulty cells in brackets, and a line for each problem.
pub fn draw_check(answer: &Document, check: &Check) -> String {
    let faulty = check.problems.iter().flat_map(|problem| &problem.cells);
    let highlights: Vec<_> = faulty.map(|&cell| (cell, Highlight::Fault)).collect();
    let mut text = Picture::of(answer, &highlights).to_string();
    text.extend((!check.valid).then_some('\n'));
    for problem in &check.problems {
        let (rule, message) = (problem.rule.name(), &problem.message);
        text += &say!("{rule}: {message}\n", "{message}\n");
    }
    text
}
