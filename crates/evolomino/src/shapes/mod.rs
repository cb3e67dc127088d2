//! Sets of cells as bitboards, and how one block fits into the next. The solver, the reasoning and the
//! generator build on these.

pub(crate) mod bitboard;
mod board;
mod cell_set;
mod crossings;
pub(crate) mod fit;
pub(crate) mod link;
mod neighbourhood;
mod patch;
pub(crate) mod paths;
pub(crate) mod place;
mod place_map;
mod probe;
#[cfg(any(target_feature = "sse2", target_feature = "simd128"))]
mod register;
mod sides;
mod sizes;
#[cfg(any(target_feature = "sse2", target_feature = "simd128"))]
mod vector_rows;
mod word_rows;

pub(crate) use bitboard::{Bitboard, Window};
pub(crate) use board::{cells_where, covered_once_and_twice, whole_board};
pub(crate) use fit::Pair;
pub(crate) use link::{Extent, grows_into, with_joined_squares};
pub(crate) use place::{Place, Shift};
pub(crate) use place_map::PlaceMap;
pub(crate) use sizes::{BitboardFn, Smallest, run_in, run_in_small};
