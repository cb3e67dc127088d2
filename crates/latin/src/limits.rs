//! The orders that the crate takes.

/// The largest order that is read, checked or built.
pub const MAX_ORDER: usize = 10_000;

/// The largest order that is searched: a row's choices fit one 128-bit word.
pub const MAX_SEARCHED_ORDER: usize = 128;
