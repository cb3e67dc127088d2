//! A board as a person sees it part-way through.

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

impl<B: Bitboard> Board<B> {
    pub(super) fn of(puzzle: &Puzzle) -> Self {
        let arrow = |arrow: &crate::Arrow| {
            let places: Vec<Place> = arrow.cells().iter().map(|&cell| cell.into()).collect();
            Arrow { cells: set_of(places.iter().copied()), places }
        };
        let arrows: Vec<_> = puzzle.arrows().iter().map(arrow).collect();
        let on_arrows = arrows.iter().fold(B::EMPTY, |cells, arrow| cells | arrow.cells);
        Self { cells: cells_where(puzzle.clues(), |_| true), on_arrows, arrows }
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

    /// What the two positions agree on.
    pub(super) fn shared_with(self, other: Self) -> Self {
        Self { squares: self.squares & other.squares, empty: self.empty & other.empty }
    }

    pub(super) fn within(self, cells: B) -> Self {
        Self { squares: self.squares & cells, empty: self.empty & cells }
    }

    pub(super) fn decided(self) -> B {
        self.squares | self.empty
    }

    /// `cells`, and the squares that are joined to them.
    pub(super) fn joined(&self, cells: B) -> B {
        with_joined_squares(cells, self.squares)
    }
}

pub(super) fn set_of<B: Bitboard>(places: impl IntoIterator<Item = Place>) -> B {
    places.into_iter().fold(B::EMPTY, |cells, place| cells | B::single(place))
}
