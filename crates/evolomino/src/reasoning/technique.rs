//! The named ways of reasoning, from the easiest to the hardest.

use quadrat_core::Grade;
use serde::Serialize;

/// A way to decide cells. docs/techniques.md shows each on a board.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    strum::IntoStaticStr,
    strum::VariantArray,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Technique {
    /// A square here would give a block two anchors.
    TwoAnchors,
    /// An arrow has no other place for two blocks, as when it has three cells.
    TwoBlocks,
    /// A loose square has one open side.
    OneExit,
    /// A cell is walled in, so a square there would be a block of one, which cannot be.
    LoneCell,
    /// A block after the first needs a second square, and has one open side.
    SecondSquare,
    /// No block can reach the cell.
    Unreachable,
    /// A block has the size that its neighbours on the arrow allow, and is finished.
    FinishedBlock,
    /// A loose square has only one way to an arrow.
    OnlyWay,
    /// A block on this arrow cell could not have the size that it would need.
    WrongSize,
    /// A block cannot get to its size without the cell.
    NeedsRoom,
    /// The cell is too far away for a block of any possible size.
    TooFar,
    /// No block on this arrow cell fits the shapes of its neighbours.
    NoFit,
    /// Every way to fit a block and its neighbour agrees on the cell.
    EveryFit,
    /// Every way to take in a loose square agrees on the cell.
    EveryOwner,
    /// No shape that fits covers the cell.
    NoCover,
    /// The opposite leads to a contradiction within a few steps.
    Supposition,
    /// The techniques ran out, and the solver decided the cell.
    Search,
}

impl Technique {
    /// All techniques, in the order in which they are tried.
    pub const ALL: &[Technique] = <Self as strum::VariantArray>::VARIANTS;

    /// The word that JSON uses.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// The grade of a board whose hardest technique this is.
    pub fn grade(self) -> Grade {
        match self {
            _ if self <= Self::SecondSquare => Grade::Easy,
            _ if self <= Self::TooFar => Grade::Medium,
            _ if self <= Self::NoCover => Grade::Hard,
            _ => Grade::Expert,
        }
    }

    /// The techniques that need no supposition, up to `grade`.
    pub(super) fn direct(grade: Grade) -> impl Iterator<Item = Technique> {
        Self::ALL
            .iter()
            .copied()
            .filter(move |technique| technique.grade() <= grade.min(Grade::Hard))
    }
}
