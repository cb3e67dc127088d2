//! Applies the techniques, the easiest first, and follows suppositions to their contradictions.

use std::cell::RefCell;

use quadrat_core::{Grade, Meter, Stop};

use super::Technique;
use super::analysis::PositionAnalysis;
use super::placements::PlacementCache;
use super::position::{Board, Finding, Position};
use crate::Puzzle;
use crate::shapes::{Bitboard, Place};

/// A person can follow about this many consequences of a supposition.
pub const MAX_CHAIN_LENGTH: usize = 6;
/// Suppositions are followed for this many rounds, first the cheap ones. Most of what a round
/// finds plays no part in the contradiction, and is left out of the chain.
const DEPTHS: [(Grade, usize); 4] =
    [(Grade::Medium, 4), (Grade::Hard, 3), (Grade::Hard, 8), (Grade::Hard, 24)];

pub(super) struct Reasoner<B> {
    pub(super) board: Board<B>,
    cache: RefCell<PlacementCache<B>>,
}

/// A cell's wrong value, and what follows from it. The last finding is a contradiction.
pub(super) struct Refutation<B> {
    pub(super) place: Place,
    pub(super) supposed_square: bool,
    pub(super) chain: Vec<Finding<B>>,
}

/// Where a supposition leads.
enum Lead<B> {
    /// The findings up to it.
    Contradiction(Vec<Finding<B>>),
    /// The techniques find nothing more.
    Stuck,
    Unfinished,
}

impl<B: Bitboard> Reasoner<B> {
    pub(super) fn new(puzzle: &Puzzle) -> Self {
        Self {
            board: Board::of(puzzle),
            cache: RefCell::new(PlacementCache::new(puzzle.arrows().len())),
        }
    }

    /// All findings of the first of `techniques` that has any.
    fn first_findings(
        &self,
        position: Position<B>,
        techniques: impl Iterator<Item = Technique>,
        meter: &mut Meter,
    ) -> Result<Vec<Finding<B>>, Stop> {
        let analysis = PositionAnalysis::new(&self.board, position, &self.cache);
        for technique in techniques {
            let findings = analysis.apply(technique);
            let work = std::mem::take(&mut self.cache.borrow_mut().work);
            meter.spend((8 * self.board.arrows.len() + work + 1) * size_of::<B>() / 32)?;
            if !findings.is_empty() {
                return Ok(findings);
            }
        }
        Ok(Vec::new())
    }

    /// All findings of the easiest technique, up to `grade`, that has any.
    pub(super) fn easiest(
        &self,
        position: Position<B>,
        grade: Grade,
        meter: &mut Meter,
    ) -> Result<Vec<Finding<B>>, Stop> {
        self.first_findings(position, Technique::direct(grade), meter)
    }

    /// Decides the `goal` cells of a board that has a solution, with the direct techniques up to
    /// `grade`. Returns the grade of the hardest one needed, or `None` if they do not suffice.
    pub(super) fn decide(
        &self,
        mut position: Position<B>,
        goal: B,
        grade: Grade,
        meter: &mut Meter,
    ) -> Result<Option<Grade>, Stop> {
        let mut hardest = Grade::Easy;
        while !goal.is_subset(position.decided()) {
            let findings = self.easiest(position, grade, meter)?;
            let Some(first) = findings.first().filter(|first| first.decides.is_some()) else {
                return Ok(None);
            };
            hardest = hardest.max(first.technique.grade());
            position = findings
                .iter()
                .filter_map(|finding| finding.decides)
                .fold(position, Position::with);
        }
        Ok(Some(hardest))
    }

    /// A short refutation of some cell's value, if one is found. Only the value that `solution`
    /// does not have can be refuted. The cells from `start` on are tried first.
    pub(super) fn suppose(
        &self,
        position: Position<B>,
        solution: B,
        start: Place,
        meter: &mut Meter,
    ) -> Result<Option<Refutation<B>>, Stop> {
        // Having found one, this many more cells are tried for a shorter one.
        const PATIENCE: usize = 12;
        let mut places = self.board.undecided(&position).places();
        let before_start = places.partition_point(|&place| place < start);
        places.rotate_left(before_start);
        // A square or an anchor opens up more than an empty cell in the open does.
        places.sort_by_key(|&place| {
            !solution.contains(place) && !self.board.on_arrows.contains(place)
        });
        for (grade, rounds) in DEPTHS {
            let mut best: Option<Refutation<B>> = None;
            let (mut patience, mut unfinished) = (PATIENCE, Vec::new());
            for &place in &places {
                let supposed_square = !solution.contains(place);
                let supposed = position.with(Position::of_cell(place, supposed_square));
                let lead = self.follow(supposed, grade, rounds, meter)?;
                if !matches!(lead, Lead::Stuck) || grade < Grade::Hard {
                    unfinished.push(place);
                }
                if let Lead::Contradiction(chain) = lead {
                    let chain = self.shortened(supposed, chain, meter)?;
                    if chain.len()
                        <= best.as_ref().map_or(MAX_CHAIN_LENGTH + 1, |best| best.chain.len() - 1)
                    {
                        best = Some(Refutation { place, supposed_square, chain });
                    }
                }
                patience -= usize::from(best.is_some());
                if patience == 0 {
                    break;
                }
            }
            if best.is_some() {
                return Ok(best);
            }
            places = unfinished;
        }
        Ok(None)
    }

    /// Follows a supposition for at most `rounds`.
    fn follow(
        &self,
        mut position: Position<B>,
        grade: Grade,
        rounds: usize,
        meter: &mut Meter,
    ) -> Result<Lead<B>, Stop> {
        let mut chain = Vec::new();
        for _ in 0..rounds {
            // Every technique is applied in each round, so a contradiction is seen at once.
            let analysis = PositionAnalysis::new(&self.board, position, &self.cache);
            let mut findings = Vec::new();
            for technique in Technique::direct(grade) {
                findings.extend(analysis.apply(technique));
                if let Some(&contradiction) =
                    findings.iter().find(|finding| finding.decides.is_none())
                {
                    chain.push(contradiction);
                    return Ok(Lead::Contradiction(chain));
                }
            }
            let work = std::mem::take(&mut self.cache.borrow_mut().work);
            meter.spend((64 * self.board.arrows.len() + work) * size_of::<B>() / 32)?;
            let before = position;
            for finding in findings {
                let Some(decides) = finding.decides else { continue };
                let clashes = !((decides.squares & position.empty)
                    | (decides.empty & position.squares))
                    .is_empty();
                if !clashes && position.with(decides) != position {
                    position = position.with(decides);
                    chain.push(finding);
                }
            }
            if position == before {
                return Ok(Lead::Stuck);
            }
        }
        Ok(Lead::Unfinished)
    }

    /// Drops each finding without which the rest still lead to a contradiction.
    fn shortened(
        &self,
        start: Position<B>,
        mut chain: Vec<Finding<B>>,
        meter: &mut Meter,
    ) -> Result<Vec<Finding<B>>, Stop> {
        let mut index = chain.len() - 1;
        let mut needed = 0;
        while index > 0 && needed <= 2 * MAX_CHAIN_LENGTH {
            index -= 1;
            let before = chain[..index]
                .iter()
                .filter_map(|finding| finding.decides)
                .fold(start, Position::with);
            match self.replayed(before, &chain[index + 1..], meter)? {
                Some(rest) => _ = chain.splice(index.., rest),
                None => needed += 1,
            }
        }
        // Told in order, each finding names only what is new.
        Ok(self.replayed(start, &chain, meter)?.unwrap_or(chain))
    }

    /// The findings as they come out from `position`, if they still end in a contradiction.
    fn replayed(
        &self,
        mut position: Position<B>,
        chain: &[Finding<B>],
        meter: &mut Meter,
    ) -> Result<Option<Vec<Finding<B>>>, Stop> {
        let mut replayed = Vec::new();
        for original in chain {
            let findings =
                self.first_findings(position, std::iter::once(original.technique), meter)?;
            if let Some(&contradiction) = findings.iter().find(|finding| finding.decides.is_none())
            {
                replayed.push(contradiction);
                return Ok(Some(replayed));
            }
            let wanted = original.decides.map_or(B::EMPTY, Position::decided);
            let overlap = |finding: &&Finding<B>| {
                finding.decides.map_or(0, |decides| (decides.decided() & wanted).len())
            };
            if let Some(&finding) =
                findings.iter().max_by_key(overlap).filter(|finding| overlap(finding) > 0)
            {
                position = finding.decides.into_iter().fold(position, Position::with);
                replayed.push(finding);
            }
        }
        Ok(None)
    }
}
