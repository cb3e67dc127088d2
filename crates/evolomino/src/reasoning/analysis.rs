//! One position under study. What the techniques need of it is worked out once, when first asked for.

use std::cell::{OnceCell, RefCell};
use std::rc::Rc;

use super::Technique;
use super::candidates::{self, CandidateBlock};
use super::placements::{ArrowPlacements, PlacementCache};
use super::position::{Board, Detail, Finding, Position, parts};
use crate::shapes::{Bitboard, Place};

pub(super) struct PositionAnalysis<'a, B> {
    pub(super) board: &'a Board<B>,
    pub(super) position: Position<B>,
    pub(super) undecided: B,
    /// The squares that are joined to an arrow.
    pub(super) anchored: B,
    cache: &'a RefCell<PlacementCache<B>>,
    candidates: OnceCell<Vec<Vec<CandidateBlock<B>>>>,
    placements: OnceCell<Vec<Rc<ArrowPlacements<B>>>>,
}

/// Collects the findings of one technique.
pub(super) struct Findings<B> {
    pub(super) technique: Technique,
    pub(super) undecided: B,
    pub(super) list: Vec<Finding<B>>,
}

impl<B: Bitboard> Findings<B> {
    /// Nothing is recorded unless a cell is newly decided.
    pub(super) fn decide(
        &mut self,
        subject: Place,
        detail: Detail,
        evidence: B,
        cells: Position<B>,
    ) {
        let decides = Position {
            squares: cells.squares & self.undecided,
            empty: cells.empty & self.undecided,
        };
        if !decides.decided().is_empty() {
            self.list.push(Finding {
                technique: self.technique,
                subject,
                detail,
                evidence,
                decides: Some(decides),
            });
        }
    }

    pub(super) fn contradict(&mut self, subject: Place, detail: Detail, evidence: B) {
        self.list.push(Finding {
            technique: self.technique,
            subject,
            detail,
            evidence,
            decides: None,
        });
    }

    /// There can be no square at `place`, which is a contradiction if there is one.
    pub(super) fn rule_out(&mut self, place: Place, detail: Detail, evidence: B) {
        if self.undecided.contains(place) {
            self.decide(place, detail, evidence, Position::of_cell(place, false));
        } else {
            self.contradict(place, detail, evidence);
        }
    }
}

impl<'a, B: Bitboard> PositionAnalysis<'a, B> {
    pub(super) fn new(
        board: &'a Board<B>,
        position: Position<B>,
        cache: &'a RefCell<PlacementCache<B>>,
    ) -> Self {
        Self {
            board,
            position,
            undecided: board.undecided(&position),
            anchored: (position.squares & board.on_arrows).flood(position.squares),
            cache,
            candidates: OnceCell::new(),
            placements: OnceCell::new(),
        }
    }

    /// The groups of squares that are not joined to an arrow yet.
    pub(super) fn loose_groups(&self) -> impl Iterator<Item = (Place, B)> {
        parts(self.position.squares - self.anchored)
    }

    /// For each arrow, its cells that are not empty.
    pub(super) fn candidates(&self) -> &[Vec<CandidateBlock<B>>] {
        self.candidates.get_or_init(|| {
            self.board
                .arrows
                .iter()
                .map(|arrow| candidates::along(self.board, self.position, arrow))
                .collect()
        })
    }

    pub(super) fn placements(&self) -> &[Rc<ArrowPlacements<B>>] {
        self.placements.get_or_init(|| {
            let of_arrow = |(index, candidates): (usize, &Vec<_>)| {
                self.cache.borrow_mut().get(index, candidates, self.position.squares)
            };
            self.candidates().iter().enumerate().map(of_arrow).collect()
        })
    }

    /// The squares on `cells`, and those joined to them.
    pub(super) fn blocks_on(&self, cells: B) -> B {
        (cells & self.position.squares).flood(self.position.squares)
    }

    /// `cells`, and the decided cells that wall them in.
    pub(super) fn with_walls(&self, cells: B) -> B {
        cells | (cells.dilate() & self.position.decided())
    }
}
