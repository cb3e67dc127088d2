//! Why a request has no result.

use std::ops::RangeInclusive;

use crate::{Cell, CheckerVeto, Grid, ReadError, Stop, pick, say};

/// Why a request has no result, in any subject. It is displayed as a clause for people.
///
/// That a puzzle has no solution, or that time ran out during its search, is a result and no error.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A text could not be read. Readers give the [`ReadError`] itself; this lets `?` pass it on.
    #[error(transparent)]
    Read(#[from] ReadError),
    /// The request makes no sense; the text says how to mend it.
    #[error("{0}")]
    Invalid(String),
    /// The input breaks a rule that it must keep, as a Latin square with a symbol twice in a row.
    #[error("{message}")]
    Broken {
        /// The first fault.
        message: String,
        /// The cells that show it.
        cells: Vec<Cell>,
    },
    /// The request is beyond a limit, and no work was done.
    #[error("{0}")]
    TooLarge(String),
    /// What the request needs is proved not to exist.
    #[error("{0}")]
    Impossible(String),
    /// Nothing that was tried met the request, which is no proof that nothing does.
    #[error("{0}")]
    NotFound(String),
    /// The budget ran out before there was anything to return.
    #[error(transparent)]
    Stopped(#[from] Stop),
    /// An integer solver could not be started, or failed.
    #[error("{0}")]
    Solver(String),
    /// The checker refused a result.
    #[error(transparent)]
    Veto(#[from] CheckerVeto),
}

/// Refuses an order outside `orders`. `job` is a verb.
pub fn require_order(order: usize, orders: RangeInclusive<usize>, job: &str) -> Result<(), Error> {
    let (first, last) = orders.into_inner();
    if order == 0 && first == 1 {
        Err(Error::Invalid(
            pick("0 is no order: the least is 1", "0 não é uma ordem: a menor é 1").to_owned(),
        ))
    } else if order < first {
        Err(Error::Invalid(say!(
            "order {order} is too small to {job}: the least is {first}",
            "a ordem {order} é pequena demais para {job}: a menor é {first}"
        )))
    } else if order > last {
        Err(Error::TooLarge(say!(
            "order {order} is too large to {job}: the limit is {last}",
            "a ordem {order} é grande demais para {job}: o limite é {last}"
        )))
    } else {
        Ok(())
    }
}

/// Refuses a grid that is not a square of an order from 1 to `limit`.
pub fn require_square<T>(grid: &Grid<T>, limit: usize) -> Result<(), Error> {
    let (width, height) = (grid.width(), grid.height());
    if width != height {
        let cause = say!(
            "the grid has {height} rows of {width}, so it is not square",
            "a grade tem {height} linhas de {width}, logo não é quadrada"
        );
        return Err(Error::Invalid(cause));
    }
    require_order(width, 1..=limit, pick("hold", "guardar"))
}
