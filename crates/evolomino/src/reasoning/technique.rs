//! The named ways of reasoning.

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
    /// A square here would join a block to loose squares, and make it too large.
    TooLarge,
    /// Two blocks differ in size by more than one, so another lies between them.
    BlockBetween,
    /// A loose square can belong to few blocks, or to one, by their sizes.
    WhichArrow,
    /// A finished shape has one place in the next block.
    CopyForward,
    /// A finished shape can come from only one shape in the block before.
    CopyBack,
    /// What is known of one unfinished block is true of its neighbour too.
    CarryOver,
    /// A copy has a few places, and all but one fail.
    TryPlaces,
}

impl Technique {
    /// All techniques.
    pub const ALL: &[Technique] = <Self as strum::VariantArray>::VARIANTS;

    /// The word that JSON uses.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// A rough guide to how hard the technique is. A step's own [`grade`](crate::Step::grade) comes
    /// from its effort, and is what grades a board.
    pub fn grade(self) -> Grade {
        match self {
            Self::TooLarge | Self::CopyForward | Self::CopyBack => Grade::Easy,
            Self::BlockBetween | Self::WhichArrow | Self::CarryOver | Self::TryPlaces => {
                Grade::Medium
            }
            _ if self <= Self::SecondSquare => Grade::Easy,
            _ if self <= Self::TooFar => Grade::Medium,
            _ if self <= Self::NoCover => Grade::Hard,
            _ => Grade::Expert,
        }
    }
}
