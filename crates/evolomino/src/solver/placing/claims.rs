//! What each arrow claims of the board, and what that leaves to the others.

use crate::shapes::{Bitboard, covered_once_and_twice};
use crate::solver::domains::Halt;

#[derive(Clone, Copy)]
pub(super) struct Claim<B> {
    /// The cells that the arrow may cover.
    pub(super) reach: B,
    /// The cells that it covers or touches in any case.
    pub(super) halo: B,
    /// The halos of the others.
    pub(super) barred: B,
    /// The given squares that no other arrow can reach.
    pub(super) own_squares: B,
    /// How many of its listed placements are left. They stand first in the list.
    pub(super) left: usize,
    /// Whether the arrow has yet to heed `barred` or `own_squares`.
    pub(super) is_stale: bool,
}

#[derive(Clone)]
pub(super) struct Claims<B> {
    pub(super) arrows: Vec<Claim<B>>,
    pub(super) given: B,
}

impl<B: Bitboard> Claims<B> {
    /// Every arrow may cover everything.
    pub(super) fn new(arrows: usize, given: B) -> Result<Self, Halt> {
        let claim = Claim {
            reach: B::FULL,
            halo: B::EMPTY,
            barred: B::EMPTY,
            own_squares: B::EMPTY,
            left: 0,
            is_stale: true,
        };
        let mut claims = Self { arrows: vec![claim; arrows], given };
        claims.hand_out(given).map(|()| claims)
    }

    /// Records an arrow's smaller reach and larger halo, and marks the others that are concerned.
    pub(super) fn narrow(&mut self, arrow: usize, reach: B, halo: B) -> Result<(), Halt> {
        let claim = &mut self.arrows[arrow];
        let (lost, new_halo) = ((claim.reach - reach) & self.given, halo - claim.halo);
        (claim.reach, claim.halo) = (claim.reach & reach, claim.halo | halo);
        if !new_halo.is_empty() {
            for (index, other) in self.arrows.iter_mut().enumerate() {
                if index != arrow && !(new_halo & other.reach).is_empty() {
                    (other.barred, other.is_stale) = (other.barred | new_halo, true);
                }
            }
        }
        if lost.is_empty() { Ok(()) } else { self.hand_out(lost) }
    }

    /// Records that an arrow has been listed, with so many placements.
    pub(super) fn set_listed(&mut self, arrow: usize, placements: usize) -> Result<(), Halt> {
        (self.arrows[arrow].left, self.arrows[arrow].is_stale) = (placements, true);
        if placements == 0 { Err(Halt::Contradiction) } else { Ok(()) }
    }

    /// The given squares that no three arrows can reach.
    pub(super) fn squares_of_at_most_two(&self) -> B {
        let add = |[once, twice, thrice]: [B; 3], claim: &Claim<B>| {
            [once | claim.reach, twice | (once & claim.reach), thrice | (twice & claim.reach)]
        };
        self.given - self.arrows.iter().fold([B::EMPTY; 3], add)[2]
    }

    /// Gives each of `squares` that only one arrow can reach to that arrow.
    fn hand_out(&mut self, squares: B) -> Result<(), Halt> {
        let (once, twice) = covered_once_and_twice(self.arrows.iter().map(|claim| claim.reach));
        if !squares.is_subset(once) {
            return Err(Halt::Contradiction);
        }
        let uncontested = squares - twice;
        if !uncontested.is_empty() {
            for claim in
                self.arrows.iter_mut().filter(|claim| !(claim.reach & uncontested).is_empty())
            {
                claim.own_squares = claim.own_squares | (claim.reach & uncontested);
                claim.is_stale = true;
            }
        }
        Ok(())
    }
}
