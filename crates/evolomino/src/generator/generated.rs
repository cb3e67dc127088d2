//! A finished puzzle, and its last checks.

use quadrat_core::{CheckerVeto, Error, Fingerprint, Grade, Grid, Meter, pick};
use serde::Serialize;

use super::carving::Carving;
use super::recipe::Carver;
use crate::reasoning::Rating;
use crate::solver::Solutions;
use crate::{Puzzle, Solution};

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
    /// The difficulty that [`explain`](crate::explain) gives it.
    pub difficulty: u64,
    /// Whether it is proved that no clue can be removed.
    pub minimal: bool,
}

impl Fingerprint for Generated {
    fn fingerprint(&self) -> String {
        self.puzzle.fingerprint()
    }

    fn answer_fingerprint(&self) -> Option<String> {
        Some(self.solution.fingerprint())
    }
}

/// A board whose clues are chosen.
pub(super) struct Carved {
    pub(super) puzzle: Puzzle,
    pub(super) squares: Grid<bool>,
    pub(super) rating: Rating,
    /// Known if a search chose the clues. Otherwise the techniques did, and the solver has yet to agree.
    pub(super) is_minimal: Option<bool>,
}

impl Carved {
    pub(super) fn proved(
        self,
        carver: &Carver,
        seed: u64,
        meter: &mut Meter,
    ) -> Result<Generated, Error> {
        let Self { puzzle, squares, rating: Rating { grade, difficulty, .. }, is_minimal } = self;
        let carving = Carving { puzzle, solution: &squares };
        let minimal = match is_minimal {
            Some(is_minimal) => is_minimal,
            None if Solutions::other_than(&carving.puzzle, &squares, meter)?.is_some() => {
                let fault = pick(
                    "The techniques finished a board that has two solutions.",
                    "As técnicas completaram um tabuleiro que tem duas soluções.",
                );
                return Err(CheckerVeto::new(fault).into());
            }
            None => carving.is_minimal(carver.steps_per_clue, meter)?,
        };
        let puzzle = carving.puzzle;
        let solution = Solution::checked(&puzzle, squares)?;
        Ok(Generated { puzzle, solution, seed, grade, difficulty, minimal })
    }
}
