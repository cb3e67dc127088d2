//! The orders that the crate takes.

/// The largest order that is read, checked or made.
pub const MAX_ORDER: usize = 10_000;

/// The largest order that is completed or counted.
pub const MAX_SEARCHED_ORDER: usize = 40;
