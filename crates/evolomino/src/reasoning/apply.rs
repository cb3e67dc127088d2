//! Which method looks for each technique.

use super::Technique;
use super::analysis::{Findings, PositionAnalysis};
use super::position::Finding;
use crate::shapes::Bitboard;

impl<B: Bitboard> PositionAnalysis<'_, B> {
    /// Every use of one of the techniques that need no supposition.
    pub(super) fn apply(&self, technique: Technique) -> Vec<Finding<B>> {
        let mut found = Findings { technique, undecided: self.undecided, list: Vec::new() };
        let look: fn(&Self, &mut Findings<B>) = match technique {
            Technique::TwoAnchors => Self::two_anchors,
            Technique::TwoBlocks => Self::two_blocks,
            Technique::OneExit => Self::one_exit,
            Technique::LoneCell => Self::lone_cell,
            Technique::SecondSquare => Self::second_square,
            Technique::Unreachable => Self::unreachable,
            Technique::FinishedBlock => Self::finished_block,
            Technique::OnlyWay => Self::only_way,
            Technique::WrongSize => Self::wrong_size,
            Technique::NeedsRoom => Self::needs_room,
            Technique::TooFar => Self::too_far,
            Technique::NoFit => Self::no_fit,
            Technique::EveryFit => Self::every_fit,
            Technique::EveryOwner => Self::every_owner,
            Technique::NoCover => Self::no_cover,
            Technique::Supposition | Technique::Search => |_, _| {},
        };
        look(self, &mut found);
        found.list
    }
}
