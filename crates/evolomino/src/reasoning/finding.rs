//! What a technique finds: a deduction with its evidence. Words come later.

use super::candidates::Bound;
use super::effort;
use super::position::Position;
use super::study::Study;
use super::technique::Technique;
use crate::shapes::{Bitboard, Place};

/// One use of a technique.
#[derive(Clone)]
pub(super) struct Finding<B> {
    pub(super) technique: Technique,
    /// The cell, block or arrow that it is about, by one of its cells.
    pub(super) subject: Place,
    pub(super) reason: Reason,
    /// The cells to look at.
    pub(super) evidence: B,
    /// Points of effort for what must be held in mind.
    pub(super) depth: usize,
    pub(super) cases: Vec<Case<B>>,
    /// For a supposition, what follows from it. The last is a contradiction.
    pub(super) chain: Vec<Finding<B>>,
    /// The cells that it decides. `None` is a contradiction.
    pub(super) decides: Option<Position<B>>,
}

/// Why a finding holds, as far as its sentence needs more than the technique.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Reason {
    None,
    AtLeast(Bound),
    AtMost(Bound),
    /// No size is within both bounds.
    NoSize {
        least: Bound,
        most: Bound,
    },
    /// A square would join `size` squares to a block at `anchor`.
    Joins {
        anchor: Place,
        size: usize,
        most: Bound,
    },
    /// The subject has at most `most` squares, and the block at `later` at least `least`.
    Gap {
        most: Bound,
        later: Place,
        least: Bound,
    },
    /// The block at `later` is the one at `earlier` and up to `added` squares.
    Link {
        earlier: Place,
        later: Place,
        added: usize,
        /// Why there are no cases, if there are none.
        mismatch: Option<Mismatch>,
    },
    /// The subject has a block after it, at one of several cells.
    Next,
    /// The subject has a block before it, at one of several cells.
    Previous,
    /// The subject has a block on one side or the other.
    Neighbour,
    /// The loose squares of the subject belong to one of several blocks.
    Owners {
        /// The nearest block that is left out only as it is too small to get there, and its greatest size.
        too_small: Option<(Place, Bound)>,
        compares_shapes: bool,
    },
}

/// One of the ways things could be.
#[derive(Clone)]
pub(super) struct Case<B> {
    /// The arrow cell of the block that is tried.
    pub(super) anchor: Place,
    /// That block's squares, as far as the case fixes them.
    pub(super) block: B,
    /// Of those, the squares that join loose squares to the arrow, and owe nothing to a shape.
    pub(super) way: B,
    /// The block's greatest size, if a larger block would have other ways.
    pub(super) way_limit: Option<Bound>,
    /// The anchors of the earlier and the later block, if it compares two.
    pub(super) pair: Option<[Place; 2]>,
    /// The cell that the earlier block's anchor is copied to.
    pub(super) copied_to: Option<Place>,
    /// The later block's added square, if the place of the copy shows which it is.
    pub(super) added: Option<Place>,
    /// The squares of the blocks that it is about, and all else that it would decide.
    pub(super) outcome: Position<B>,
    pub(super) failure: Option<Failure<B>>,
}

#[derive(Clone)]
pub(super) enum Failure<B> {
    /// The block at `anchor` would take in a square that does not belong to its shape.
    Touches {
        square: Place,
        anchor: Place,
    },
    /// The two blocks would touch.
    Meets,
    /// The block at `anchor` could have no squares but `room`, which are too few.
    TooSmall {
        anchor: Place,
        room: B,
        least: Bound,
    },
    TooLarge {
        size: usize,
        most: Bound,
    },
    /// The earlier block of the pair has no copy anywhere in the later.
    NoCopy(Mismatch),
    /// The room that both blocks have does not join up the squares of the copy.
    Apart,
    /// These squares of the later block are not in the copy, and cannot all be added to it.
    LeftOver {
        squares: B,
        added: usize,
    },
    /// It leads at once to this contradiction.
    Breaks(Box<Finding<B>>),
}

/// Why one block has no copy at all in a later one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Mismatch {
    /// The earlier block's squares fit nowhere in the later block's room.
    NoRoom,
    /// The later block has `least` squares or more, which the earlier cannot grow to.
    Outgrown { least: usize, most: Bound },
    /// The earlier block has `least` squares or more, and the later cannot be larger.
    Stunted { least: usize, most: Bound },
    /// The later block spans more rows, or columns, than the earlier block's room can grow to.
    Span { in_rows: bool, later: usize, room: usize },
    /// The earlier block is finished, and every copy leaves this many squares of the later or more.
    LeftOver(usize),
    /// Whichever square is the added one, the rest of the later block is not in the earlier's room.
    NoOriginal,
}

impl<B: Bitboard> Finding<B> {
    /// A contradiction, until it is given cells to decide.
    pub(super) fn new(technique: Technique, subject: Place, reason: Reason, evidence: B) -> Self {
        let (cases, chain) = (Vec::new(), Vec::new());
        Self { technique, subject, reason, evidence, depth: 0, cases, chain, decides: None }
    }

    /// The supposition about `place` that `chain` refutes.
    pub(super) fn refuting(
        place: Place,
        supposed: Position<B>,
        chain: Vec<Finding<B>>,
    ) -> Finding<B> {
        let outcome = chain.iter().fold(supposed, |all, finding| all.with(finding.cells()));
        let evidence = chain.iter().fold(outcome.decided(), |all, finding| all | finding.evidence);
        // "No block can take this square in" needs no supposing to be understood.
        let is_homeless = matches!(&chain[..], [only] if matches!(only.reason, Reason::Owners { .. })
        && only.evidence.contains(place) && !supposed.squares.is_empty());
        let technique = if is_homeless { Technique::NoCover } else { Technique::Supposition };
        let case = Case { outcome, ..Case::new(place, outcome.squares) };
        let truth = Position { squares: supposed.empty, empty: supposed.squares };
        let finding = Finding::new(technique, place, Reason::None, evidence).deciding(truth);
        Finding { cases: vec![case], chain, ..finding }
    }

    /// The cells `empty`, where a square would give a block two anchors.
    pub(super) fn keeping_apart(study: &Study<B>, empty: B) -> Self {
        let blocks = (empty.dilate() & study.anchored).flood(study.anchored);
        let anchor = (blocks & study.board.on_arrows).first().unwrap_or_default();
        Self::new(Technique::TwoAnchors, anchor, Reason::None, blocks)
            .deciding(Position::of_empty(empty))
    }

    pub(super) fn deciding(self, cells: Position<B>) -> Self {
        Self { decides: Some(cells), ..self }
    }

    pub(super) fn at_depth(self, depth: usize) -> Self {
        Self { depth, ..self }
    }

    /// The cells that it decides, which a contradiction has none of.
    pub(super) fn cells(&self) -> Position<B> {
        self.decides.unwrap_or(Position::BLANK)
    }

    /// For a supposition, the value that is supposed: the opposite of what it decides.
    pub(super) fn supposed(&self) -> Option<Position<B>> {
        let Position { squares, empty } = self.cells();
        (!self.chain.is_empty()).then_some(Position { squares: empty, empty: squares })
    }

    pub(super) fn effort(&self) -> u32 {
        match self.technique {
            Technique::TwoAnchors | Technique::Unreachable | Technique::TooFar => effort::GLANCE,
            Technique::Search => effort::SEARCH,
            Technique::Supposition | Technique::NoCover => {
                let chain: u32 = self.chain.iter().map(Self::effort).sum();
                chain + effort::of(1, 0, effort::SUPPOSING * (self.chain.len() + 1))
            }
            _ => {
                let cells = (self.evidence | self.cells().squares).len();
                effort::of(self.cases.len(), cells, self.depth)
            }
        }
    }

    /// Whether it uses the growth of a shape, and not only sizes.
    pub(super) fn compares_shapes(&self) -> bool {
        match self.reason {
            Reason::Link { .. } | Reason::Next | Reason::Previous | Reason::Neighbour => true,
            Reason::Owners { compares_shapes, .. } => compares_shapes,
            _ => self.chain.iter().any(Self::compares_shapes),
        }
    }
}

impl<B: Bitboard> Case<B> {
    /// The case that the block at `anchor` has the squares `block`, with nothing yet against it.
    pub(super) fn new(anchor: Place, block: B) -> Self {
        let outcome = Position::of_squares(block);
        Self {
            anchor,
            block,
            way: B::EMPTY,
            way_limit: None,
            pair: None,
            copied_to: None,
            added: None,
            outcome,
            failure: None,
        }
    }

    pub(super) fn fits(&self) -> bool {
        self.failure.is_none()
    }
}
