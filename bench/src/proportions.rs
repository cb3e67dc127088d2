//! What a puzzle's solution and path are like, in the figures by which magazines' puzzles differ.

use anyhow::{Context, Result};
use quadrat::evolomino::{Arrow, Clue, Puzzle, Technique, explain, solve};
use quadrat::{Budget, Cell, Goal, Language};

use crate::statistics::median;

/// The shares are of all cells, but that of filler is of the arrows.
pub struct Proportions {
    squares: f64,
    drawn: f64,
    filler: f64,
    block_size: f64,
    dead: f64,
    clues: f64,
    shape_steps: f64,
    search_steps: f64,
    difficulty: f64,
}

impl Proportions {
    pub fn of(puzzle: &Puzzle) -> Result<Self> {
        let verdict = solve(puzzle, Goal::Uniqueness, &Budget::unlimited())?;
        let full = verdict.solutions.first().context("a puzzle has no solution")?.squares();
        let explanation = explain(puzzle, Language::English, &Budget::unlimited())?;
        let share = |is_counted: &dyn Fn(Cell) -> bool| {
            full.cells().filter(|&cell| is_counted(cell)).count() as f64
                / full.values().len() as f64
        };
        let is_alone = |cell: Cell| !full.neighbours(cell).any(|beside| full[beside]);
        let anchors = |arrow: &Arrow| {
            Vec::from_iter(arrow.cells().iter().copied().filter(|&cell| full[cell]))
        };
        let arrows: Vec<_> = puzzle.arrows().iter().map(anchors).collect();
        let filler = arrows.iter().filter(|anchors| anchors.len() == 2 && is_alone(anchors[0]));
        let (squares, steps) = (share(&|cell| full[cell]), explanation.steps.iter());
        Ok(Self {
            squares,
            drawn: share(&|cell| full[cell] && puzzle.clues()[cell] == Clue::Blank),
            filler: filler.count() as f64 / arrows.len() as f64,
            block_size: squares * full.values().len() as f64 / arrows.concat().len() as f64,
            dead: share(&|cell| !full[cell] && is_alone(cell)),
            clues: share(&|cell| puzzle.clues()[cell] != Clue::Blank),
            shape_steps: steps.clone().filter(|step| step.shapes).count() as f64,
            search_steps: steps.filter(|step| step.technique == Technique::Search).count() as f64,
            difficulty: explanation.difficulty.context("a puzzle is not unique")? as f64,
        })
    }

    pub fn is_full(&self) -> bool {
        self.squares >= 0.45 && self.block_size >= 3.0 && self.filler <= 0.25
    }
}

/// A column for each named set of puzzles.
pub fn print_table(sets: &[(String, Vec<Proportions>)]) {
    let row = |name: &str, figure: &dyn Fn(&[Proportions]) -> String| {
        println!(
            "| {name} | {} |",
            Vec::from_iter(sets.iter().map(|set| figure(&set.1))).join(" | ")
        );
    };
    type Measure = fn(&Proportions) -> f64;
    let mean =
        |set: &[Proportions], of: Measure| set.iter().map(of).sum::<f64>() / set.len() as f64;
    let shares = |name, of: Measure| row(name, &|set| format!("{:.0}%", 100.0 * mean(set, of)));
    let numbers = |name, of: Measure| row(name, &|set| format!("{:.1}", mean(set, of)));
    println!("| Mean | {} |", Vec::from_iter(sets.iter().map(|set| set.0.as_str())).join(" | "));
    println!("|---|{}", "--:|".repeat(sets.len()));
    shares("Cells that are squares", |puzzle| puzzle.squares);
    shares("Cells that the player draws", |puzzle| puzzle.drawn);
    shares("Filler: arrows that only grow one square into two", |puzzle| puzzle.filler);
    numbers("Size of a block", |puzzle| puzzle.block_size);
    shares("Dead cells, with no square on or beside them", |puzzle| puzzle.dead);
    shares("Cells with a clue", |puzzle| puzzle.clues);
    numbers("Steps that compare shapes", |puzzle| puzzle.shape_steps);
    row("The fewest such steps", &|set| {
        set.iter().map(|puzzle| puzzle.shape_steps).fold(f64::INFINITY, f64::min).to_string()
    });
    numbers("Steps that need a search", |puzzle| puzzle.search_steps);
    row("Difficulty (median)", &|set| {
        format!("{:.0}", median(set.iter().map(|puzzle| puzzle.difficulty)))
    });
    shares("Full boards", |puzzle| f64::from(u8::from(puzzle.is_full())));
}
