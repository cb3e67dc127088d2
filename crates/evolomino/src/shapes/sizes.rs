//! The sizes of bitboard, and the choice of one.

use super::bitboard::{Bitboard, Window};
use super::word_rows::WordRows;

/// A function that is generic over the size of its bitboards, which a closure cannot be.
pub(crate) trait BitboardFn {
    type Output;
    fn run<B: Bitboard>(self) -> Self::Output;
}

/// Runs `function` on the smallest bitboards that hold `window`.
pub(crate) fn run_in<J: BitboardFn>(window: Window, function: J) -> J::Output {
    match (window.width, window.height) {
        (..=16, ..=16) => function.run::<WordRows<u16, 16>>(),
        (..=32, ..=24) => function.run::<WordRows<u32, 24>>(),
        (..=32, ..=32) => function.run::<WordRows<u32, 32>>(),
        (..=64, ..=64) => function.run::<WordRows<u64, 64>>(),
        _ => function.run::<WordRows<u128, { crate::MAX_SIDE }>>(),
    }
}
