//! Puzzles whose answer is a set of orthogonal squares.

use std::ops::RangeInclusive;

use quadrat_core::{
    Budget, Cell, Error, Existence, Fingerprint, Grade, Grid, Meter, PuzzleSpec, StableRng,
    Symmetry, exact_integer, pick, require_order, say, setting_line,
};
use serde::Serialize;

use super::carving::{Carved, carved};
use super::{are_usual, verify};
use crate::orthogonal::require_room;
use crate::{Partial, Square, Symbols, mols};

/// The orders that puzzles of orthogonal squares are made of, but for 6, which has no pair.
pub const GENERATED_SET_ORDERS: RangeInclusive<usize> = 3..=10;

/// A partly filled set with exactly one completion.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct GeneratedSet {
    /// The clues of each square.
    pub puzzle: Vec<Partial>,
    /// Their only completion.
    pub solution: Vec<Square>,
    /// All the symbols of each square, which the clues may not show.
    pub symbols: Vec<Symbols>,
    /// The seed that gives this puzzle.
    #[serde(serialize_with = "exact_integer")]
    pub seed: u64,
    /// That of its hardest step.
    pub grade: Grade,
}

impl GeneratedSet {
    /// The comment that gives a reader the symbols, if the clues would suggest others.
    pub fn settings(&self) -> Vec<String> {
        let lists = serde_json::to_string(&self.symbols).unwrap_or_default();
        Vec::from_iter((!self.puzzle.iter().all(are_usual)).then(|| setting_line("symbols", lists)))
    }
}

impl Fingerprint for GeneratedSet {
    fn fingerprint(&self) -> String {
        let image = |symmetry| {
            Vec::from_iter(self.puzzle.iter().map(|partial| partial.cells.transformed(symmetry)))
        };
        format!("{:?}", Symmetry::ALL.map(image).iter().min())
    }

    fn answer_fingerprint(&self) -> Option<String> {
        Some(self.solution.iter().map(Square::to_string).collect())
    }
}

/// Refuses what no set of `count` squares of this order can meet, without making one.
pub fn require_set_spec(order: usize, count: usize, spec: PuzzleSpec) -> Result<(), Error> {
    require_order(
        order,
        GENERATED_SET_ORDERS,
        pick("set a puzzle of orthogonal squares", "criar um problema de quadrados ortogonais"),
    )?;
    if count < 2 {
        return Err(Error::Invalid(say!(
            "a set has at least two squares",
            "um conjunto tem pelo menos dois quadrados"
        )));
    }
    require_room(order, count)?;
    // The grades that exist, which a test confirms from all puzzles of the small orders.
    let grades: &[Grade] = match order {
        3 => &[Grade::Easy],
        4 if count == 2 => &[Grade::Easy, Grade::Medium, Grade::Expert],
        _ => &Grade::ALL,
    };
    // Two symbols of a square that no clue shows could change places.
    spec.require_possible(grades, count * (order - 1), count * order * order)
}

/// Makes a puzzle with a square for each of `symbols`. Its answer is a built set, with its rows,
/// columns and symbols shuffled.
pub fn generate_set(
    symbols: &[Symbols],
    spec: PuzzleSpec,
    seed: u64,
    budget: &Budget,
) -> Result<GeneratedSet, Error> {
    let order = symbols.first().map_or(0, Symbols::len);
    require_set_spec(order, symbols.len(), spec)?;
    let asked = mols(order, Some(symbols.len()), budget)?;
    match (asked.status, asked.reason) {
        (Existence::None, Some(reason)) => return Err(Error::Impossible(reason)),
        (_, Some(reason)) => return Err(Error::NotFound(reason)),
        (_, None) => {}
    }
    let built = mols(order, None, budget)?.squares;
    // Renaming refuses a list of symbols of another length.
    symbols.iter().try_for_each(|names| built[0].clone().rename(names.clone()))?;
    let draw = |rng: &mut StableRng, _: &mut Meter| {
        let [rows, columns] = [(); 2].map(|()| rng.permutation(order));
        let chosen = rng.permutation(built.len());
        let shuffled = |(symbols, index): (&Symbols, usize)| {
            let names = rng.permutation(order);
            let symbol =
                |cell: Cell| built[index].cells[Cell::new(rows[cell.row], columns[cell.column])];
            Square {
                cells: Grid::from_fn(order, order, |cell| names[usize::from(symbol(cell))] as u16),
                symbols: symbols.clone(),
            }
        };
        Ok(symbols.iter().zip(chosen).map(shuffled).collect())
    };
    let mut meter = Meter::start(budget);
    let Carved { puzzle, solution, grade } =
        carved(spec, draw, &mut StableRng::for_puzzle(seed, spec.grade), &mut meter)?;
    verify(&puzzle, &solution, &mut meter)?;
    Ok(GeneratedSet { puzzle, solution, symbols: symbols.to_vec(), seed, grade })
}
