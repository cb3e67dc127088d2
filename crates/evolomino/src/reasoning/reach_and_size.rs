//! The medium techniques, which look at how far one block can reach and how large it must be.

use super::analysis::{Findings, PositionAnalysis};
use super::candidates::CandidateBlock;
use super::position::{Detail, Position, parts};
use crate::shapes::Bitboard;

impl<B: Bitboard> PositionAnalysis<'_, B> {
    fn all_prospects(&self) -> impl Iterator<Item = &CandidateBlock<B>> {
        self.candidates().iter().flatten()
    }

    /// The block, and the other blocks of its arrow, which set its size.
    fn size_evidence(&self, candidate: &CandidateBlock<B>) -> B {
        let arrow = self.board.arrows.iter().find(|arrow| arrow.cells.contains(candidate.anchor));
        let cells = arrow.map_or(B::EMPTY, |arrow| arrow.cells);
        candidate.extent.must | cells | self.blocks_on(cells)
    }

    /// Cells outside `covered` are empty, and squares outside it a contradiction.
    pub(super) fn rule_out_beyond(&self, found: &mut Findings<B>, covered: B) {
        for (first, part) in parts(self.board.cells - self.position.empty - covered) {
            let evidence = self.with_walls(part)
                | (part.dilate().dilate() & self.anchored).flood(self.anchored);
            match (part & self.position.squares).first() {
                Some(square) => found.contradict(square, Detail::None, evidence),
                None => found.decide(first, Detail::None, evidence, Position::of_empty(part)),
            }
        }
    }

    pub(super) fn unreachable(&self, found: &mut Findings<B>) {
        self.rule_out_beyond(
            found,
            self.all_prospects().fold(B::EMPTY, |all, candidate| all | candidate.reach),
        );
    }

    pub(super) fn too_far(&self, found: &mut Findings<B>) {
        self.rule_out_beyond(
            found,
            self.all_prospects().fold(B::EMPTY, |all, candidate| all | candidate.extent.may),
        );
    }

    pub(super) fn finished_block(&self, found: &mut Findings<B>) {
        for candidate in self
            .all_prospects()
            .filter(|candidate| candidate.is_certain && !candidate.sizes.is_none())
        {
            let block = candidate.extent.must;
            if candidate.sizes.most == block.len() && !(block.dilate() & self.undecided).is_empty()
            {
                found.decide(
                    candidate.anchor,
                    Detail::Size(block.len()),
                    self.size_evidence(candidate),
                    Position::of_empty(block.dilate()),
                );
            }
        }
    }

    pub(super) fn wrong_size(&self, found: &mut Findings<B>) {
        for candidate in self.all_prospects().filter(|candidate| candidate.sizes.is_none()) {
            found.rule_out(candidate.anchor, Detail::None, self.size_evidence(candidate));
        }
    }

    pub(super) fn needs_room(&self, found: &mut Findings<B>) {
        for candidate in self
            .all_prospects()
            .filter(|candidate| candidate.is_certain && !candidate.sizes.is_none())
        {
            let (block, room, least) =
                (candidate.extent.must, candidate.reach, candidate.sizes.least);
            // A cell further away leaves enough room on the way to it.
            let near = (block.len()..least).fold(block, |near, _| near.dilate() & room);
            let cells = (near & self.undecided).places().into_iter().map(B::single);
            let needed = cells
                .filter(|&cell| block.flood(room - cell).len() < least)
                .fold(B::EMPTY, |all, cell| all | cell);
            if !needed.is_empty() {
                found.decide(
                    candidate.anchor,
                    Detail::Size(least),
                    self.size_evidence(candidate),
                    Position::of_squares(needed),
                );
            }
        }
    }

    pub(super) fn only_way(&self, found: &mut Findings<B>) {
        for (first, group) in self.loose_groups() {
            let owners: Vec<_> = self
                .all_prospects()
                .filter(|candidate| candidate.extent.may.contains(first))
                .collect();
            let shared =
                owners.iter().fold(self.undecided, |shared, owner| shared & owner.extent.may);
            let Some(owner) = owners.first() else { continue };
            // A cell on every way is on this one.
            let candidates =
                shortest_way(group, B::single(owner.anchor), owner.extent.may) & shared;
            let is_needed = |&cell: &B| {
                owners
                    .iter()
                    .all(|owner| !group.flood(owner.extent.may - cell).contains(owner.anchor))
            };
            let needed = candidates
                .places()
                .into_iter()
                .map(B::single)
                .filter(is_needed)
                .fold(B::EMPTY, |all, cell| all | cell);
            let evidence = owners
                .iter()
                .fold(self.with_walls(group), |all, owner| all | B::single(owner.anchor));
            found.decide(first, Detail::None, evidence, Position::of_squares(needed));
        }
    }
}

/// The cells of one shortest way from `start` to the cell `goal`, or none.
fn shortest_way<B: Bitboard>(start: B, goal: B, space: B) -> B {
    let mut waves = vec![start];
    while let Some(&wave) = waves.last().filter(|wave| !goal.is_subset(**wave)) {
        let next = wave.dilate() & space;
        if next.is_subset(wave) {
            return B::EMPTY;
        }
        waves.push(next);
    }
    waves.pop();
    let step_back = |(way, last): (B, B), wave: &B| {
        let cell = (last.dilate() & *wave).first().map_or(B::EMPTY, B::single);
        (way | cell, cell)
    };
    waves.iter().rev().fold((goal, goal), step_back).0
}
