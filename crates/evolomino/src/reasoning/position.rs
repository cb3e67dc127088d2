//! A board as a person sees it part-way through, and what a technique finds on it.

use super::Technique;
use crate::shapes::{Bitboard, Place, cells_where, with_joined_squares};
use crate::{Clue, Puzzle};

/// What never changes.
pub(super) struct Board<B> {
    pub(super) cells: B,
    pub(super) on_arrows: B,
    pub(super) arrows: Vec<Arrow<B>>,
}

pub(super) struct Arrow<B> {
    pub(super) places: Vec<Place>,
    pub(super) cells: B,
}

/// The cells that are decided. Shaded cells are empty.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Position<B> {
    pub(super) squares: B,
    pub(super) empty: B,
}

/// Why a finding holds, as far as its sentence needs more than the technique.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Detail {
    None,
    /// The size that a block has or needs.
    Size(usize),
    /// The ways for an arrow to hold two successive blocks, if they can be counted.
    ArrowPlacements(Option<usize>),
    /// The same, for a block and the next one.
    OnwardPlacements(Option<usize>),
    /// For a block and the one before.
    BackwardPlacements(Option<usize>),
    /// For a block and either neighbour, or for a loose square.
    Placements(Option<usize>),
}

/// One use of a technique.
#[derive(Clone, Copy)]
pub(super) struct Finding<B> {
    pub(super) technique: Technique,
    /// The cell, block or arrow that it is about, by one of its cells.
    pub(super) subject: Place,
    pub(super) detail: Detail,
    pub(super) evidence: B,
    /// The cells that it decides. `None` is a contradiction.
    pub(super) decides: Option<Position<B>>,
}

impl<B: Bitboard> Board<B> {
    pub(super) fn of(puzzle: &Puzzle) -> Self {
        let arrow = |arrow: &crate::Arrow| {
            let places: Vec<Place> = arrow.cells().iter().map(|&cell| cell.into()).collect();
            Arrow {
                cells: places.iter().fold(B::EMPTY, |cells, &place| cells | B::single(place)),
                places,
            }
        };
        let arrows: Vec<_> = puzzle.arrows().iter().map(arrow).collect();
        let on_arrows = arrows.iter().fold(B::EMPTY, |cells, arrow| cells | arrow.cells);
        Self { cells: cells_where(puzzle.clues(), |_| true), on_arrows, arrows }
    }

    pub(super) fn undecided(&self, position: &Position<B>) -> B {
        self.cells - position.squares - position.empty
    }
}

impl<B: Bitboard> Position<B> {
    pub(super) const BLANK: Self = Self { squares: B::EMPTY, empty: B::EMPTY };

    pub(super) fn of_clues(puzzle: &Puzzle) -> Self {
        let where_is = |wanted: Clue| cells_where(puzzle.clues(), |&clue| clue == wanted);
        Self { squares: where_is(Clue::Square), empty: where_is(Clue::Shaded) }
    }

    pub(super) fn of_squares(squares: B) -> Self {
        Self { squares, ..Self::BLANK }
    }

    pub(super) fn of_empty(empty: B) -> Self {
        Self { empty, ..Self::BLANK }
    }

    pub(super) fn of_cell(place: Place, is_square: bool) -> Self {
        if is_square {
            Self::of_squares(B::single(place))
        } else {
            Self::of_empty(B::single(place))
        }
    }

    pub(super) fn with(self, more: Self) -> Self {
        Self { squares: self.squares | more.squares, empty: self.empty | more.empty }
    }

    pub(super) fn decided(self) -> B {
        self.squares | self.empty
    }

    /// The cell, and the squares that are joined to it.
    pub(super) fn group(&self, place: Place) -> B {
        with_joined_squares(B::single(place), self.squares)
    }
}

/// The side-connected parts of `cells`, each with its first cell.
pub(super) fn parts<B: Bitboard>(mut cells: B) -> impl Iterator<Item = (Place, B)> {
    std::iter::from_fn(move || {
        let first = cells.first()?;
        let part = B::single(first).flood(cells);
        cells = cells - part;
        Some((first, part))
    })
}
