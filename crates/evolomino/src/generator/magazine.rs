//! Sets a puzzle as a magazine would: a full board, and a path that starts gently and uses shapes.

use quadrat_core::{Cell, CheckerVeto, Error, Grade, Grid, Meter, pick, say};
use rand_chacha::ChaCha8Rng;

use super::cluing::Cluing;
use super::generated::Carved;
use super::packing::Packing;
use super::recipe::{Recipe, Theme};
use crate::shapes::{Bitboard, BitboardFn, Place, Window, cells_where, run_in};
use crate::{Clue, Puzzle};

/// The cells in a hundred that should hold squares.
const SQUARE_SHARE: usize = 46;
/// If none of this many drawings has that share, the fullest is taken.
const DRAWINGS: usize = 8;
/// The steps that must use the growth of a shape.
const SHAPE_STEPS: usize = 3;
/// Below this side, a board is too small to insist on a pleasant path for long.
const MIN_PLEASANT_SIDE: usize = 6;
/// The rounds in which arrows that the clues cannot settle are drawn again.
const REDRAWS: usize = 40;
/// The theme of few clues takes the best of puzzles with this many cells in all.
const CELLS_FOR_FEW_CLUES: usize = 4000;

/// Tries up to `attempts` boards.
pub(super) fn set(
    recipe: &Recipe,
    attempts: usize,
    rng: &mut ChaCha8Rng,
    meter: &mut Meter,
) -> Result<Carved, Error> {
    let window = Window { top: 0, left: 0, height: recipe.height, width: recipe.width };
    run_in(window, Setter { recipe, attempts, rng, meter })
}

struct Setter<'a> {
    recipe: &'a Recipe,
    attempts: usize,
    rng: &'a mut ChaCha8Rng,
    meter: &'a mut Meter,
}

impl BitboardFn for Setter<'_> {
    type Output = Result<Carved, Error>;

    fn run<B: Bitboard>(mut self) -> Self::Output {
        let Recipe { width, height, theme, carver, .. } = *self.recipe;
        let wanted = match theme {
            Some(Theme::FewClues) => (CELLS_FOR_FEW_CLUES / (width * height)).clamp(2, 40),
            _ => 1,
        };
        let mut made = Vec::new();
        for attempt in 0..self.attempts {
            self.meter.remaining()?;
            let is_lenient = width.min(height) < MIN_PLEASANT_SIDE && attempt >= self.attempts / 10;
            made.extend(self.attempt::<B>(is_lenient)?);
            if made.len() == wanted {
                break;
            }
        }
        made.into_iter().min_by_key(|carved| carved.puzzle.clued_cells().len()).ok_or_else(|| {
            let grade = carver.grade.map_or(pick("solvable by reasoning", "resolúvel por raciocínio"), Grade::label);
            let (theme, other) = theme.map_or((String::new(), ""), |theme| {
                (say!(" with the theme {}", " com o tema {}", theme.name()), pick("theme, ", "tema, "))
            });
            Error::NotFound(say!(
                "none of {} boards of {width}x{height}{theme} came out {grade}: try another {other}size or grade", "nenhum de {} tabuleiros {width}x{height}{theme} saiu {grade}: tente outro {other}tamanho ou nível",
                self.attempts
            ))
        })
    }
}

impl Setter<'_> {
    fn attempt<B: Bitboard>(&mut self, is_lenient: bool) -> Result<Option<Carved>, Error> {
        let Recipe { theme, carver, .. } = *self.recipe;
        let mut packing = self.full_drawing::<B>(is_lenient)?;
        let limit = carver.grade.unwrap_or(Grade::Hard);
        for round in 0..REDRAWS {
            if packing.chains.is_empty() {
                break;
            }
            let (arrows, solution) = self.board(&packing)?;
            let squares = packing.squares();
            let allowed = match theme {
                Some(Theme::NoShading) => squares,
                Some(Theme::NoGivenSquares) => B::FULL - packing.on_arrows() - squares,
                _ => (B::FULL - packing.on_arrows()) | squares,
            };
            let allowed = allowed & cells_where(&solution, |_| true);
            let cluing = Cluing::new(&arrows, &solution, allowed);
            let unsettled = cluing.unsettled(limit, self.meter)?;
            if !unsettled.is_empty() {
                packing.clear_near(unsettled);
                let settled = packing.chains.len();
                packing.fill(self.rng, self.meter)?;
                // An arrow that ends at its blocks is more easily settled.
                if round < REDRAWS / 2 {
                    packing.overshoot(settled, self.rng);
                }
                continue;
            }
            let is_pleasant = |carved: &Carved| {
                let has_shapes = carved.rating.shape_steps >= SHAPE_STEPS;
                carved.rating.starts_gently && (has_shapes || theme == Some(Theme::NoGivenSquares))
            };
            let carved = cluing.carve(carver.grade, self.rng, self.meter)?;
            return Ok(carved.filter(|carved| is_lenient || is_pleasant(carved)));
        }
        Ok(None)
    }

    fn full_drawing<B: Bitboard>(&mut self, is_lenient: bool) -> Result<Packing<B>, Error> {
        let Recipe { width, height, theme, .. } = *self.recipe;
        let is_sparse = matches!(theme, Some(Theme::NoGivenSquares | Theme::LongArrow));
        let mut best = Packing::<B>::new(width, height, theme);
        for _ in 0..if is_lenient || is_sparse { 1 } else { DRAWINGS } {
            let mut packing = Packing::<B>::new(width, height, theme);
            packing.fill(self.rng, self.meter)?;
            if packing.squares().len() > best.squares().len() {
                best = packing;
            }
            if 100 * best.squares().len() >= SQUARE_SHARE * width * height {
                break;
            }
        }
        best.overshoot(0, self.rng);
        Ok(best)
    }

    /// The arrows on a board without clues, and the solution.
    fn board<B: Bitboard>(
        &self,
        packing: &Packing<B>,
    ) -> Result<(Puzzle, Grid<bool>), CheckerVeto> {
        let blank = Grid::filled(self.recipe.width, self.recipe.height, Clue::Blank);
        let mut solution = blank.map(|_| false);
        packing.squares().for_each(|place| solution[place.cell()] = true);
        let cells =
            |places: &[Place]| -> Vec<Cell> { places.iter().map(|place| place.cell()).collect() };
        let arrows = packing.chains.iter().map(|chain| cells(&chain.arrow)).collect();
        let arrows =
            Puzzle::new(blank, arrows).map_err(|error| CheckerVeto::new(error.to_string()))?;
        Ok((arrows, solution))
    }
}
