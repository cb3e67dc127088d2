//! The techniques that look for ways between cells and arrows.

use super::candidates::Candidate;
use super::finding::{Finding, Reason};
use super::position::Position;
use super::study::Study;
use super::technique::Technique;
use crate::shapes::paths::cut_vertices;
use crate::shapes::{Bitboard, Place};

/// Leads a group of loose squares through the cells that every way to an arrow passes.
pub(super) fn only_way<B: Bitboard>(
    study: &Study<B>,
    first: Place,
    group: B,
) -> Option<Finding<B>> {
    let open = study.board.cells - study.position.empty;
    let goal = (study.board.on_arrows & open) | study.anchored;
    let Some(needed) = cut_vertices(group, goal, open, usize::MAX) else {
        return Some(Finding::new(Technique::OneExit, first, Reason::None, group.flood(open)));
    };
    let needed = needed & study.undecided;
    if needed.is_empty() {
        return None;
    }
    let pocket = group.flood(open - needed);
    let technique = if pocket == group { Technique::OneExit } else { Technique::OnlyWay };
    Some(
        Finding::new(technique, first, Reason::None, pocket).deciding(Position::of_squares(needed)),
    )
}

/// The cells that no block can reach. Little follows from them, so they wait for the other easy steps.
pub(super) fn out_of_reach<B: Bitboard>(study: &Study<B>) -> Option<Finding<B>> {
    let beyond = |technique, covers: fn(&Candidate<B>) -> B| {
        let blocks = (0..study.board.arrows.len()).flat_map(|arrow| &study.view(arrow).blocks);
        let cells = blocks.fold(study.undecided, |cells, block| cells - covers(block));
        let evidence = cells | (cells.dilate().dilate() & study.anchored).flood(study.anchored);
        let finding = Finding::new(technique, cells.first()?, Reason::None, evidence);
        Some(finding.deciding(Position::of_empty(cells)))
    };
    beyond(Technique::Unreachable, |block| block.reach)
        .or_else(|| beyond(Technique::TooFar, |block| block.room))
}
