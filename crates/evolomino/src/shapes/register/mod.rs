//! The few operations on 128-bit registers that bitboards need, for each processor that has them.

use bytemuck::Pod;

use super::bitboard::Word;

#[cfg_attr(target_feature = "sse2", path = "sse2.rs")]
#[cfg_attr(target_feature = "simd128", path = "wasm.rs")]
mod instructions;

pub(super) use self::instructions::{Register, is_zero, without};

/// A word of which a register holds several, each a row.
pub(crate) trait Lane: Word + Pod {
    /// Each row moved right and then left by so many columns.
    fn slid(rows: Register, right: u64, left: u64) -> Register;
    /// The rows above and below those of `rows`, given the registers before and after it.
    fn above_and_below(before: Register, rows: Register, after: Register) -> Register;
}
