//! The answer to a request for orthogonal squares.

use quadrat_core::{Error, Existence, Meter, pick};
use serde::Serialize;

use super::bounds::{self, why_impossible};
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
    /// The most that anyone has published at this order, where that is on record here.
    pub best_known: Option<usize>,
    /// Why there are no squares.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reason: Option<String>,
}

impl Mols {
    pub(super) fn without_squares(status: Existence, order: usize, reason: String) -> Self {
        let best_known = bounds::best_known(order);
        Self { status, order, squares: Vec::new(), recipe: None, best_known, reason: Some(reason) }
    }

    pub(super) fn checked(
        squares: Vec<Square>,
        recipe: String,
        meter: &Meter,
    ) -> Result<Self, Error> {
        verify(&squares, meter)?;
        let order = squares[0].order();
        let best_known = bounds::best_known(order);
        Ok(Self {
            status: Existence::Found,
            order,
            squares,
            recipe: Some(recipe),
            best_known,
            reason: None,
        })
    }

    /// Refuses a count of 0, and answers one that is impossible.
    pub(super) fn ruled_out(order: usize, count: Option<usize>) -> Result<Option<Self>, Error> {
        if count == Some(0) {
            return Err(Error::Invalid(
                pick("the count must be at least 1", "a quantidade deve ser pelo menos 1")
                    .to_owned(),
            ));
        }
        let reason = count.and_then(|count| why_impossible(order, count));
        Ok(reason.map(|reason| Self::without_squares(Existence::None, order, reason)))
    }
}
