//! The list of constructions.

use super::planner::Construction;
use super::{
    arcs, field, greig, listed, matrices, point_sets, preprint, product, punctured, seiden,
    separable, spike, subplanes, thwart, vectors, wilson,
};

/// Of constructions that give equally many squares, the earliest is used.
pub(super) const CONSTRUCTIONS: [Construction; 16] = [
    field::propose,
    product::propose,
    matrices::propose,
    listed::propose,
    vectors::propose,
    wilson::propose,
    spike::propose,
    thwart::propose,
    arcs::propose,
    preprint::propose,
    greig::propose,
    punctured::propose,
    separable::propose,
    seiden::propose,
    point_sets::propose,
    subplanes::propose,
];

/// Seeded results use only the first so many constructions. Do not reorder these or change their data: a
/// seed would then give other squares.
pub(super) const STABLE_CONSTRUCTIONS: usize = 9;
