//! The hard techniques, which compare shapes along an arrow.

use super::analysis::{Findings, PositionAnalysis};
use super::candidates::CandidateBlock;
use super::placements::Placement;
use super::position::{Detail, Position};
use crate::shapes::{Bitboard, Extent};

/// What holds in each of several cases.
struct Agreement<B> {
    common: Position<B>,
    evidence: B,
    cases: usize,
    is_countable: bool,
}

impl<B: Bitboard> Agreement<B> {
    fn new() -> Self {
        Self {
            common: Position { squares: B::FULL, empty: B::FULL },
            evidence: B::EMPTY,
            cases: 0,
            is_countable: true,
        }
    }

    fn add(&mut self, blocks: &[Extent<B>], empty: B, is_definite: bool) {
        let squares = blocks.iter().fold(B::EMPTY, |all, block| all | block.must);
        let empty = blocks.iter().fold(empty, |all, block| all | (block.must.dilate() - block.may));
        self.common =
            Position { squares: self.common.squares & squares, empty: self.common.empty & empty };
        self.evidence = self.evidence | squares;
        self.cases += 1;
        self.is_countable &= is_definite;
    }

    fn add_placement(&mut self, placement: &Placement<B>, candidates: &[CandidateBlock<B>]) {
        let between = candidates[placement.from + 1..placement.to]
            .iter()
            .fold(B::EMPTY, |all, candidate| all | B::single(candidate.anchor));
        self.add(&[placement.earlier, placement.later], between, placement.is_definite());
    }

    fn count(&self) -> Option<usize> {
        self.is_countable.then_some(self.cases)
    }
}

impl<B: Bitboard> PositionAnalysis<'_, B> {
    /// Each arrow whose placements are listed: its number, its candidates and its placements.
    fn listed_arrows(
        &self,
    ) -> impl Iterator<Item = (usize, &[CandidateBlock<B>], &[Placement<B>])> {
        let arrows = self.candidates().iter().zip(self.placements()).enumerate();
        arrows.filter_map(|(index, (candidates, placements))| {
            Some((index, &candidates[..], placements.as_deref()?))
        })
    }

    fn arrow_evidence(&self, arrow: usize) -> B {
        let cells = self.board.arrows[arrow].cells;
        cells | self.blocks_on(cells)
    }

    pub(super) fn no_fit(&self, found: &mut Findings<B>) {
        for (arrow, candidates, placements) in self.listed_arrows() {
            if placements.is_empty() {
                found.contradict(
                    self.board.arrows[arrow].places[0],
                    Detail::ArrowPlacements(None),
                    self.arrow_evidence(arrow),
                );
                continue;
            }
            for (index, candidate) in candidates.iter().enumerate() {
                if !placements
                    .iter()
                    .any(|placement| placement.from == index || placement.to == index)
                {
                    found.rule_out(candidate.anchor, Detail::None, self.arrow_evidence(arrow));
                }
            }
        }
    }

    pub(super) fn every_fit(&self, found: &mut Findings<B>) {
        for (arrow, candidates, placements) in self.listed_arrows() {
            let mut conclude =
                |subject,
                 detail: fn(Option<usize>) -> Detail,
                 is_case: &dyn Fn(&Placement<B>) -> bool| {
                    let mut agreement = Agreement::new();
                    placements
                        .iter()
                        .filter(|placement| is_case(placement))
                        .for_each(|placement| agreement.add_placement(placement, candidates));
                    if agreement.cases > 0 {
                        found.decide(
                            subject,
                            detail(agreement.count()),
                            self.arrow_evidence(arrow),
                            agreement.common,
                        );
                    }
                };
            for (index, candidate) in
                candidates.iter().enumerate().filter(|(_, candidate)| candidate.is_certain)
            {
                let has = |is_case: fn(&Placement<B>, usize) -> bool| {
                    placements.iter().any(|placement| is_case(placement, index))
                };
                let needs_next =
                    !candidate.may_be_last || !has(|placement, index| placement.to == index);
                let needs_previous =
                    !candidate.may_be_first || !has(|placement, index| placement.from == index);
                if needs_next {
                    conclude(candidate.anchor, Detail::OnwardPlacements, &|placement| {
                        placement.from == index
                    });
                }
                if needs_previous {
                    conclude(candidate.anchor, Detail::BackwardPlacements, &|placement| {
                        placement.to == index
                    });
                }
                if !needs_next && !needs_previous {
                    conclude(candidate.anchor, Detail::Placements, &|placement| {
                        placement.from == index || placement.to == index
                    });
                }
            }
            if !candidates.iter().any(|candidate| candidate.is_certain) {
                conclude(self.board.arrows[arrow].places[0], Detail::ArrowPlacements, &|_| true);
            }
        }
    }

    pub(super) fn every_owner(&self, found: &mut Findings<B>) {
        for (first, group) in self.loose_groups() {
            let mut agreement = Agreement::new();
            let holding = |block: Extent<B>| Extent { must: block.must | group, ..block };
            for (candidates, placements) in self.candidates().iter().zip(self.placements()) {
                let owners =
                    candidates.iter().filter(|candidate| candidate.extent.may.contains(first));
                let Some(placements) = placements.as_deref() else {
                    owners
                        .for_each(|owner| agreement.add(&[holding(owner.extent)], B::EMPTY, false));
                    continue;
                };
                if owners.count() == 0 {
                    continue;
                }
                for placement in placements {
                    if placement.earlier.may.contains(first) {
                        agreement.add_placement(
                            &Placement { earlier: holding(placement.earlier), ..*placement },
                            candidates,
                        );
                    }
                    if placement.later.may.contains(first) {
                        agreement.add_placement(
                            &Placement { later: holding(placement.later), ..*placement },
                            candidates,
                        );
                    }
                }
            }
            if agreement.cases > 0 {
                let evidence =
                    group | (agreement.evidence & (self.position.squares | self.board.on_arrows));
                found.decide(
                    first,
                    Detail::Placements(agreement.count()),
                    evidence,
                    agreement.common,
                );
            }
        }
    }

    pub(super) fn no_cover(&self, found: &mut Findings<B>) {
        let mut covered = B::EMPTY;
        for (candidates, placements) in self.candidates().iter().zip(self.placements()) {
            covered = match placements.as_deref() {
                Some(placements) => placements.iter().fold(covered, |all, placement| {
                    all | placement.earlier.may | placement.later.may
                }),
                None => {
                    candidates.iter().fold(covered, |all, candidate| all | candidate.extent.may)
                }
            };
        }
        self.rule_out_beyond(found, covered);
    }
}
