//! A count that can be asked for more than its number.

use std::fmt;

use quadrat_core::{Error, pick};

use super::big_count::BigCount;
use crate::Puzzle;
use crate::solver::exact_cover::ExactCover;

/// A count of a board's solutions. If it is complete, it also gives each cell's share of them, and
/// draws them at random.
pub struct Census {
    pub(super) puzzle: Puzzle,
    pub(super) count: BigCount,
    /// Without this, the solutions were listed, and can be listed again.
    pub(super) cover: Option<ExactCover>,
}

impl Census {
    /// How many solutions there are, or are at least.
    pub fn count(&self) -> &BigCount {
        &self.count
    }

    pub(super) fn require_complete(&self) -> Result<(), Error> {
        match self.count.stopped {
            Some(stop) => Err(stop.into()),
            None if self.count.complete => Ok(()),
            None => Err(Error::Invalid(
                pick(
                    "the count reached its limit, so not all solutions are known",
                    "a contagem chegou ao limite, logo nem todas as soluções são conhecidas",
                )
                .to_owned(),
            )),
        }
    }
}

impl fmt::Debug for Census {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Census").field("count", &self.count).finish_non_exhaustive()
    }
}
