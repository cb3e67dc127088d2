//! The named ways of reasoning.

use serde::Serialize;

/// What a step of an explanation does.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, strum::IntoStaticStr,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Technique {
    /// Finds the sum of a line.
    Sum,
    /// Fills the one blank of a line.
    FinishLine,
    /// At order 3 the centre is a third of the sum, and the mean of two opposite cells.
    Centre,
    /// Two lines have the same sum, and their shared blank drops out.
    CompareLines,
    /// Only one number is in a group that fits each line through a cell.
    OnlyGroup,
    /// Only one cell can take a number.
    OnlyPlace,
    /// Several lines are added and taken away until one blank is left.
    CombineLines,
    /// Each other value of a cell is supposed, and leads to a contradiction.
    Cases,
    /// Lists the groups of three that have the sum.
    Groups,
    /// Lists the groups that one number is in.
    Family,
    /// The numbers with three groups go in the corners.
    Corners,
    /// The numbers with two groups go on the edges.
    Edges,
    /// Turns and mirrors the square.
    Symmetry,
    /// Several values would do.
    Choice,
    /// Shows that there is no square.
    Contradiction,
    /// Points at an entry that is to blame.
    WrongEntry,
    /// Sets up an equation with letters, and solves it.
    Equation,
    /// Puts the values of letters into their cells.
    Substitute,
}

impl Technique {
    /// The word that JSON uses.
    pub fn name(self) -> &'static str {
        self.into()
    }
}
