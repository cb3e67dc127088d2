//! Makes puzzles with one solution: draw a solution, give every clue, and carve clues away.

pub(crate) mod carving;
mod drawing;

use std::ops::RangeInclusive;

use quadrat_core::{Budget, Cell, CheckerVeto, Error, Fingerprint, Grid, Meter, Status};
use quadrat_milp::Solver;
use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;
use serde::Serialize;

use self::carving::{Carving, clue_for};
use self::drawing::Drawing;
pub use self::drawing::Style;
use crate::ilp::{self};
use crate::reasoning::grader_for;
use crate::solver::Solutions;
use crate::{Arrow, Clue, Goal, Grade, Mark, Problem, Puzzle, Solution, check, marks};

/// The widths and heights that [`generate`] takes.
pub const GENERATED_SIDES: RangeInclusive<usize> = 4..=50;
/// A request is given up after drawings of this many cells in all.
const CELLS_TO_TRY: usize = 60_000;

/// How clues are taken away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Carver {
    /// The grade wanted. Below expert, clues stay that only a harder technique could do without.
    pub grade: Option<Grade>,
    /// The steps of search that the check of one clue may take. After that the clue is kept.
    pub steps_per_clue: u64,
}

impl Default for Carver {
    fn default() -> Self {
        Self { grade: None, steps_per_clue: 20_000_000 }
    }
}

/// What to generate.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Recipe {
    /// The number of columns.
    pub width: usize,
    /// The number of rows.
    pub height: usize,
    /// How the solution is drawn.
    pub style: Style,
    /// How the clues are chosen.
    pub carver: Carver,
}

/// A puzzle that is proved to have one solution.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Generated {
    /// The board.
    #[serde(rename = "url")]
    pub puzzle: Puzzle,
    /// Its solution.
    pub solution: Solution,
    /// The seed that gives it again.
    #[serde(serialize_with = "quadrat_core::exact_integer")]
    pub seed: u64,
    /// Its grade.
    pub grade: Grade,
    /// Whether it is proved that no clue can be removed.
    pub minimal: bool,
}

impl Fingerprint for Generated {
    fn fingerprint(&self) -> String {
        self.puzzle.fingerprint()
    }
}

impl Recipe {
    /// The paper's parameters, at any grade.
    pub fn new(width: usize, height: usize) -> Self {
        Self { width, height, style: Style::default(), carver: Carver::default() }
    }

    /// Refuses a size or a chance that is out of range.
    pub fn validate(&self) -> Result<(), Error> {
        let Self { width, height, style, .. } = *self;
        if !GENERATED_SIDES.contains(&width) || !GENERATED_SIDES.contains(&height) {
            let (least, most) = GENERATED_SIDES.into_inner();
            return Err(Error::Invalid(format!(
                "cannot generate {width}x{height}: width and height must be from {least} to {most}"
            )));
        }
        let ranges = [
            ("chance to go on", style.go_on, 1.0),
            ("chance to turn", style.turn, 0.5),
            ("chance to grow", style.grow, 0.95),
            ("share of arrows", style.arrow_share, 1.0),
            ("share of squares", style.square_share, 1.0),
            ("number of tries", style.tries.into(), 10_000.0),
        ];
        match ranges.into_iter().find(|&(_, value, most)| !(0.0..=most).contains(&value)) {
            Some((name, value, most)) => {
                Err(Error::Invalid(format!("the {name} is {value}, but must be from 0 to {most}")))
            }
            None => Ok(()),
        }
    }
}

/// Makes a puzzle. The same recipe and seed give the same puzzle on every platform, within one
/// version. With a `solver`, uniqueness is decided by the integer programme, as in the paper.
pub fn generate(
    recipe: &Recipe,
    seed: u64,
    mut solver: Option<&mut (dyn Solver + '_)>,
    budget: &Budget,
) -> Result<Generated, Error> {
    recipe.validate()?;
    let (mut rng, mut meter) = (ChaCha8Rng::seed_from_u64(seed), Meter::start(budget));
    let (drawings, mut with_arrows) = (CELLS_TO_TRY / (recipe.width * recipe.height).max(100), 0);
    for _ in 0..drawings {
        meter.remaining()?;
        let Drawing { arrows, mut squares, .. } =
            Drawing::new(recipe.width, recipe.height, &recipe.style, &mut rng);
        if arrows.is_empty() {
            continue;
        }
        with_arrows += 1;
        let bare = Puzzle::new(squares.map(|_| Clue::Blank), arrows)
            .map_err(|error| CheckerVeto::new(error.to_string()))?;
        // An empty arrow cell has no clue, and a lone square there may start its arrow one block
        // earlier. That is a solution too, so it becomes the one drawn.
        while let Some(rival) =
            rival(&fully_clued(&bare, &squares), &squares, solver.as_deref_mut(), &mut meter)?
        {
            squares = rival;
        }
        let puzzle = fully_clued(&bare, &squares);
        let mut order = puzzle.clued_cells();
        order.shuffle(&mut rng);
        if let Some(generated) = recipe.carver.carve(
            puzzle,
            squares,
            (seed, &order),
            solver.as_deref_mut(),
            &mut meter,
        )? {
            return Ok(generated);
        }
    }
    Err(Error::NotFound(match recipe.carver.grade.filter(|_| with_arrows > 0) {
        Some(grade) => format!(
            "none of {with_arrows} boards of {}x{} came out {}: try another size or grade",
            recipe.width,
            recipe.height,
            grade.name()
        ),
        None => format!(
            "no arrow with two blocks fitted in {drawings} drawings: allow more tries and larger shares, or let blocks grow less"
        ),
    }))
}

/// Finds clues for the arrows of `puzzle` and the solution in `marks`. The board's own clues are the
/// last to be taken away. An arrow cell is shaded only where nothing else keeps a square off it.
pub fn carve(
    puzzle: &Puzzle,
    marks: &Grid<Mark>,
    carver: &Carver,
    seed: u64,
    budget: &Budget,
) -> Result<Generated, Error> {
    const ORDERS_TO_TRY: usize = 30;
    if let Some(Problem { message, cells, .. }) = check(puzzle, marks)?.problems.into_iter().next()
    {
        let message = format!("the answer is no solution. {message}");
        return Err(Error::Broken { message, cells });
    }
    let (mut rng, mut meter) = (ChaCha8Rng::seed_from_u64(seed), Meter::start(budget));
    let squares = marks::squares(puzzle, marks);
    let mut full = fully_clued(puzzle, &squares);
    while let Some(rival) = rival(&full, &squares, None, &mut meter)? {
        squares
            .cells()
            .filter(|&cell| rival[cell] != squares[cell])
            .for_each(|cell| full.clues_mut()[cell] = Clue::Shaded);
    }
    let mut order = full.clued_cells();
    for _ in 0..ORDERS_TO_TRY {
        order.shuffle(&mut rng);
        order.sort_by_key(|&cell| puzzle.clues()[cell] != Clue::Blank);
        if let Some(generated) =
            carver.carve(full.clone(), squares.clone(), (seed, &order), None, &mut meter)?
        {
            return Ok(generated);
        }
    }
    Err(Error::NotFound(format!(
        "none of {ORDERS_TO_TRY} choices of clues gave this solution that grade: try another grade"
    )))
}

/// Every square given, and every other cell off the arrows shaded.
fn fully_clued(puzzle: &Puzzle, squares: &Grid<bool>) -> Puzzle {
    let mut full = puzzle.clone();
    *full.clues_mut() = squares.map(|&is_square| clue_for(is_square));
    for &cell in puzzle.arrows().iter().flat_map(Arrow::cells).filter(|&&cell| !squares[cell]) {
        full.clues_mut()[cell] = puzzle.clues()[cell];
    }
    full
}

/// A solution other than `squares`.
fn rival(
    puzzle: &Puzzle,
    squares: &Grid<bool>,
    solver: Option<&mut (dyn Solver + '_)>,
    meter: &mut Meter,
) -> Result<Option<Grid<bool>>, Error> {
    let Some(solver) = solver else {
        return Ok(Solutions::other_than(puzzle, squares, meter)?);
    };
    let verdict = ilp::solve(puzzle, Goal::Uniqueness, solver, &meter.remaining()?)?;
    match (verdict.stopped, verdict.status) {
        (Some(stop), _) => Err(stop.into()),
        (_, Status::None) => {
            Err(CheckerVeto::new("The solver found no solution of a board that has one.").into())
        }
        _ => Ok(verdict
            .solutions
            .iter()
            .map(Solution::squares)
            .find(|&other| other != squares)
            .cloned()),
    }
}

impl Carver {
    /// Carves a board with one solution, in the order that came of a seed. `None` if the result has the wrong grade.
    fn carve(
        &self,
        puzzle: Puzzle,
        squares: Grid<bool>,
        (seed, order): (u64, &[Cell]),
        solver: Option<&mut (dyn Solver + '_)>,
        meter: &mut Meter,
    ) -> Result<Option<Generated>, Error> {
        let grader = grader_for(&puzzle);
        let mut carving = Carving { puzzle, solution: &squares };
        let minimal = match (self.grade.filter(|&grade| grade < Grade::Expert), solver) {
            (Some(grade), _) if grader.grade(&carving.puzzle, meter)? > grade => return Ok(None),
            (Some(grade), _) => {
                carving.by_reasoning(order, grade, &*grader, meter)?;
                carving.is_minimal(self.steps_per_clue, meter)?
            }
            (None, Some(solver)) => {
                carving.by_programme(order, self.steps_per_clue, solver, meter)?
            }
            (None, None) => carving.by_search(order, self.steps_per_clue, meter)?,
        };
        let (puzzle, grade) = (carving.puzzle.clone(), grader.grade(&carving.puzzle, meter)?);
        if self.grade.is_some_and(|wanted| wanted != grade) {
            return Ok(None);
        }
        // The techniques have proved it unique, and the solver confirms that independently.
        if self.grade.is_some_and(|grade| grade < Grade::Expert)
            && rival(&puzzle, &squares, None, meter)?.is_some()
        {
            return Err(CheckerVeto::new(
                "The techniques finished a board that has two solutions.",
            )
            .into());
        }
        Ok(Some(Generated {
            solution: Solution::checked(&puzzle, squares)?,
            puzzle,
            seed,
            grade,
            minimal,
        }))
    }
}
