//! The sizes of bitboard, and the choice of one.

use super::bitboard::{Bitboard, Window};
use super::word_rows::WordRows;

#[cfg(any(target_feature = "sse2", target_feature = "simd128"))]
mod small {
    use crate::shapes::vector_rows::VectorRows;

    pub(super) type Of16x16 = VectorRows<u16, 2>;
    pub(super) type Of32x20 = VectorRows<u32, 5>;
    pub(super) type Of32x32 = VectorRows<u32, 8>;
}

#[cfg(not(any(target_feature = "sse2", target_feature = "simd128")))]
mod small {
    use crate::shapes::word_rows::WordRows;

    pub(super) type Of16x16 = WordRows<u16, 16>;
    pub(super) type Of32x20 = WordRows<u32, 20>;
    pub(super) type Of32x32 = WordRows<u32, 32>;
}

/// Each size has its own copy of the searches.
const HAS_ALL_SIZES: bool = !cfg!(feature = "small-code");

/// The quickest bitboard, of 16x16 cells.
pub(crate) type Smallest = small::Of16x16;

/// A function that is generic over the size of its bitboards, which a closure cannot be.
pub(crate) trait BitboardFn {
    type Output;
    fn run<B: Bitboard>(self) -> Self::Output;
}

/// Runs `function` on the smallest bitboards that hold `window`.
pub(crate) fn run_in<J: BitboardFn>(window: Window, function: J) -> J::Output {
    run_in_small(window, function).unwrap_or_else(|function| {
        match window.width.max(window.height) {
            ..=64 if HAS_ALL_SIZES => function.run::<WordRows<u64, 64>>(),
            _ => function.run::<WordRows<u128, { crate::MAX_SIDE }>>(),
        }
    })
}

/// The same up to 32x32. For a larger window, `function` is handed back.
pub(crate) fn run_in_small<J: BitboardFn>(window: Window, function: J) -> Result<J::Output, J> {
    match (window.width, window.height) {
        (..=16, ..=16) if HAS_ALL_SIZES => Ok(function.run::<small::Of16x16>()),
        (..=32, ..=20) if HAS_ALL_SIZES => Ok(function.run::<small::Of32x20>()),
        (..=32, ..=32) => Ok(function.run::<small::Of32x32>()),
        _ => Err(function),
    }
}
