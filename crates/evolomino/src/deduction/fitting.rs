//! The hard techniques, which compare shapes along an arrow.

use super::analysis::{Findings, PositionAnalysis};
use super::candidates::CandidateBlock;
use super::position::{Detail, Position};
use super::ways::Way;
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

    fn add_way(&mut self, way: &Way<B>, candidates: &[CandidateBlock<B>]) {
        let between = candidates[way.from + 1..way.to]
            .iter()
            .fold(B::EMPTY, |all, candidate| all | B::single(candidate.anchor));
        self.add(&[way.earlier, way.later], between, way.is_definite());
    }

    fn count(&self) -> Option<usize> {
        self.is_countable.then_some(self.cases)
    }
}

impl<B: Bitboard> PositionAnalysis<'_, B> {
    /// Each arrow whose ways are listed: its number, its candidates and its ways.
    fn listed_arrows(&self) -> impl Iterator<Item = (usize, &[CandidateBlock<B>], &[Way<B>])> {
        let arrows = self.candidates().iter().zip(self.ways()).enumerate();
        arrows.filter_map(|(index, (candidates, ways))| {
            Some((index, &candidates[..], ways.as_deref()?))
        })
    }

    fn arrow_evidence(&self, arrow: usize) -> B {
        let cells = self.board.arrows[arrow].cells;
        cells | self.blocks_on(cells)
    }

    pub(super) fn no_fit(&self, found: &mut Findings<B>) {
        for (arrow, candidates, ways) in self.listed_arrows() {
            if ways.is_empty() {
                found.contradict(
                    self.board.arrows[arrow].places[0],
                    Detail::ArrowWays(None),
                    self.arrow_evidence(arrow),
                );
                continue;
            }
            for (index, candidate) in candidates.iter().enumerate() {
                if !ways.iter().any(|way| way.from == index || way.to == index) {
                    found.rule_out(candidate.anchor, Detail::None, self.arrow_evidence(arrow));
                }
            }
        }
    }

    pub(super) fn every_fit(&self, found: &mut Findings<B>) {
        for (arrow, candidates, ways) in self.listed_arrows() {
            let mut conclude = |subject,
                                detail: fn(Option<usize>) -> Detail,
                                is_case: &dyn Fn(&Way<B>) -> bool| {
                let mut agreement = Agreement::new();
                ways.iter()
                    .filter(|way| is_case(way))
                    .for_each(|way| agreement.add_way(way, candidates));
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
                let has = |is_case: fn(&Way<B>, usize) -> bool| {
                    ways.iter().any(|way| is_case(way, index))
                };
                let needs_next = !candidate.may_be_last || !has(|way, index| way.to == index);
                let needs_previous =
                    !candidate.may_be_first || !has(|way, index| way.from == index);
                if needs_next {
                    conclude(candidate.anchor, Detail::OnwardWays, &|way| way.from == index);
                }
                if needs_previous {
                    conclude(candidate.anchor, Detail::BackwardWays, &|way| way.to == index);
                }
                if !needs_next && !needs_previous {
                    conclude(candidate.anchor, Detail::Ways, &|way| {
                        way.from == index || way.to == index
                    });
                }
            }
            if !candidates.iter().any(|candidate| candidate.is_certain) {
                conclude(self.board.arrows[arrow].places[0], Detail::ArrowWays, &|_| true);
            }
        }
    }

    pub(super) fn every_owner(&self, found: &mut Findings<B>) {
        for (first, group) in self.loose_groups() {
            let mut agreement = Agreement::new();
            let holding = |block: Extent<B>| Extent { must: block.must | group, ..block };
            for (candidates, ways) in self.candidates().iter().zip(self.ways()) {
                let owners =
                    candidates.iter().filter(|candidate| candidate.extent.may.contains(first));
                let Some(ways) = ways.as_deref() else {
                    owners
                        .for_each(|owner| agreement.add(&[holding(owner.extent)], B::EMPTY, false));
                    continue;
                };
                if owners.count() == 0 {
                    continue;
                }
                for way in ways {
                    if way.earlier.may.contains(first) {
                        agreement
                            .add_way(&Way { earlier: holding(way.earlier), ..*way }, candidates);
                    }
                    if way.later.may.contains(first) {
                        agreement.add_way(&Way { later: holding(way.later), ..*way }, candidates);
                    }
                }
            }
            if agreement.cases > 0 {
                let evidence =
                    group | (agreement.evidence & (self.position.squares | self.board.on_arrows));
                found.decide(first, Detail::Ways(agreement.count()), evidence, agreement.common);
            }
        }
    }

    pub(super) fn no_cover(&self, found: &mut Findings<B>) {
        let mut covered = B::EMPTY;
        for (candidates, ways) in self.candidates().iter().zip(self.ways()) {
            covered = match ways.as_deref() {
                Some(ways) => {
                    ways.iter().fold(covered, |all, way| all | way.earlier.may | way.later.may)
                }
                None => {
                    candidates.iter().fold(covered, |all, candidate| all | candidate.extent.may)
                }
            };
        }
        self.rule_out_beyond(found, covered);
    }
}
