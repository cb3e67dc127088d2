//! Makes puzzles with one solution: draw a solution, and find clues for it.

pub(crate) mod carving;
mod chains;
mod cluing;
mod drawing;
mod generated;
mod magazine;
mod packing;
mod recipe;

use quadrat_core::{Budget, CheckerVeto, Error, Grid, Meter, Status, pick, say};
use quadrat_milp::Solver;
use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;

use self::carving::{Carving, clue_for};
use self::drawing::Drawing;
pub use self::drawing::Style;
use self::generated::Carved;
pub use self::generated::Generated;
pub use self::recipe::{Carver, GENERATED_SIDES, Method, Recipe, Theme};
use crate::reasoning::rate;
use crate::solver::Solutions;
use crate::{Arrow, Clue, Goal, Grade, Mark, Problem, Puzzle, Solution, check, ilp, marks};

/// A request is given up after drawings of this many cells in all.
const CELLS_TO_TRY: usize = 60_000;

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
    rng.set_stream(Grade::stream(recipe.carver.grade));
    let drawings = CELLS_TO_TRY / (recipe.width * recipe.height).max(100);
    let carved = match recipe.method {
        Method::Magazine => magazine::set(recipe, drawings, &mut rng, &mut meter)?,
        Method::Paper => {
            as_in_the_paper(recipe, drawings, solver.as_deref_mut(), &mut rng, &mut meter)?
        }
    };
    let is_by_reasoning = recipe.method == Method::Magazine || recipe.carver.grade.is_some();
    if is_by_reasoning
        && solver.is_some()
        && rival(&carved.puzzle, &carved.squares, solver, &mut meter)?.is_some()
    {
        return Err(CheckerVeto::new(pick(
            "The integer programme found a second solution.",
            "O programa inteiro achou uma segunda solução.",
        ))
        .into());
    }
    carved.proved(&recipe.carver, seed, &mut meter)
}

fn as_in_the_paper(
    recipe: &Recipe,
    drawings: usize,
    mut solver: Option<&mut (dyn Solver + '_)>,
    rng: &mut ChaCha8Rng,
    meter: &mut Meter,
) -> Result<Carved, Error> {
    let mut with_arrows = 0;
    for _ in 0..drawings {
        meter.remaining()?;
        let Drawing { arrows, mut squares, .. } =
            Drawing::new(recipe.width, recipe.height, &recipe.style, rng);
        if arrows.is_empty() {
            continue;
        }
        with_arrows += 1;
        let bare = Puzzle::new(squares.map(|_| Clue::Blank), arrows)
            .map_err(|error| CheckerVeto::new(error.to_string()))?;
        // An empty arrow cell has no clue, and a lone square there may start its arrow one block
        // earlier. That is a solution too, so it becomes the one drawn.
        while let Some(rival) =
            rival(&fully_clued(&bare, &squares), &squares, solver.as_deref_mut(), meter)?
        {
            squares = rival;
        }
        let carving = Carving { puzzle: fully_clued(&bare, &squares), solution: &squares };
        if let Some(carved) =
            choose_clues(carving, &recipe.carver, None, solver.as_deref_mut(), rng, meter)?
        {
            return Ok(carved);
        }
    }
    Err(Error::NotFound(match recipe.carver.grade.filter(|_| with_arrows > 0) {
        Some(grade) => say!(
            "none of {with_arrows} boards of {}x{} came out {}: try another size or grade",
            "nenhum de {with_arrows} tabuleiros {}x{} saiu {}: tente outro tamanho ou nível",
            recipe.width,
            recipe.height,
            grade.label()
        ),
        None => say!(
            "no arrow with two blocks fitted in {drawings} drawings: allow more tries and larger shares, or let blocks grow less",
            "nenhuma seta com dois blocos coube em {drawings} desenhos: permita mais tentativas e proporções maiores, ou deixe os blocos crescer menos"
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
        let message =
            say!("the answer is no solution. {message}", "a resposta não é uma solução. {message}");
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
    let preferred = puzzle.clues().map(|&clue| clue != Clue::Blank);
    for _ in 0..ORDERS_TO_TRY {
        let carving = Carving { puzzle: full.clone(), solution: &squares };
        if let Some(carved) =
            choose_clues(carving, carver, Some(&preferred), None, &mut rng, &mut meter)?
        {
            return carved.proved(carver, seed, &mut meter);
        }
    }
    Err(Error::NotFound(say!(
        "none of {ORDERS_TO_TRY} choices of clues gave this solution that grade: try another grade",
        "nenhuma de {ORDERS_TO_TRY} escolhas de pistas deu esse nível a esta solução: tente outro nível"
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
        (_, Status::None) => Err(CheckerVeto::new(pick(
            "The solver found no solution of a board that has one.",
            "O resolvedor não achou solução de um tabuleiro que tem uma.",
        ))
        .into()),
        _ => Ok(verdict
            .solutions
            .iter()
            .map(Solution::squares)
            .find(|&other| other != squares)
            .cloned()),
    }
}

/// Keeps some of the clues of a board with one solution, the `preferred` ones if it can. `None` if the
/// result has the wrong grade.
fn choose_clues(
    mut carving: Carving,
    carver: &Carver,
    preferred: Option<&Grid<bool>>,
    solver: Option<&mut (dyn Solver + '_)>,
    rng: &mut ChaCha8Rng,
    meter: &mut Meter,
) -> Result<Option<Carved>, Error> {
    if let Some(grade) = carver.grade {
        return Ok(cluing::at_grade(&carving, preferred, grade, rng, meter)?);
    }
    let mut order = carving.puzzle.clued_cells();
    order.shuffle(rng);
    order.sort_by_key(|&cell| preferred.is_some_and(|preferred| preferred[cell]));
    let is_minimal = match solver {
        Some(solver) => carving.by_programme(&order, carver.steps_per_clue, solver, meter)?,
        None => carving.by_search(&order, carver.steps_per_clue, meter)?,
    };
    let Carving { puzzle, solution } = carving;
    let rating = rate(&puzzle, solution, meter)?;
    Ok(Some(Carved { puzzle, squares: solution.clone(), rating, is_minimal: Some(is_minimal) }))
}
