//! The answer to a request for orthogonal squares.

use quadrat_core::{Error, Existence, Meter, pick};
use serde::Serialize;

use super::bounds::{self, why_impossible};
use super::planner::Planner;
use crate::Square;
use crate::check::verify;

/// The answer to a request for mutually orthogonal squares.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Mols {
    /// Whether they were built, are impossible, or neither.
    pub status: Existence,
    /// Their order.
    pub order: usize,
    /// The squares, all checked. The first row of each is its symbols in order.
    pub squares: Vec<Square>,
    /// How they were made.
    pub recipe: Option<String>,
    /// The most that are known to exist at this order. Order 1 has any number.
    pub best_known: Option<usize>,
    /// Where and when that was shown.
    pub best_known_source: Option<String>,
    /// Why there are no squares.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reason: Option<String>,
}

impl Mols {
    fn of(status: Existence, order: usize, planner: &Planner) -> Self {
        let known = bounds::best_known(order, planner.squares(order));
        let (best_known, best_known_source) =
            known.map(|known| (known.squares, known.source)).unzip();
        let squares = Vec::new();
        let recipe = None;
        let reason = None;
        Self { status, order, squares, recipe, best_known, best_known_source, reason }
    }

    pub(super) fn without_squares(
        status: Existence,
        order: usize,
        reason: String,
        planner: &Planner,
    ) -> Self {
        Self { reason: Some(reason), ..Self::of(status, order, planner) }
    }

    pub(super) fn checked(
        squares: Vec<Square>,
        recipe: String,
        planner: &Planner,
        meter: &Meter,
    ) -> Result<Self, Error> {
        verify(&squares, meter)?;
        let found = Self::of(Existence::Found, squares[0].order(), planner);
        Ok(Self { squares, recipe: Some(recipe), ..found })
    }

    /// Refuses a count of 0, and answers one that is impossible.
    pub(super) fn ruled_out(
        order: usize,
        count: Option<usize>,
        planner: &Planner,
    ) -> Result<Option<Self>, Error> {
        if count == Some(0) {
            return Err(Error::Invalid(
                pick("the count must be at least 1", "a quantidade deve ser pelo menos 1")
                    .to_owned(),
            ));
        }
        let reason = count.and_then(|count| why_impossible(order, count));
        Ok(reason.map(|reason| Self::without_squares(Existence::None, order, reason, planner)))
    }
}
